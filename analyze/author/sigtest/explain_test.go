package sigtest

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"winnow/analyze"
	"winnow/analyze/render"
	"winnow/analyze/report/explanation"
	"winnow/signatures"
)

// The first firing test and near miss of each signature double as a check that explain can take its clauses apart.
func TestExplainAgreesWithEveryBuiltInSignature(t *testing.T) {
	t.Chdir("../../..")
	all := must(signatures.Load())
	engine := must(analyze.New(all))
	for _, signature := range all {
		file := must(signatures.ReadTests(signatures.TestsPath(signature.File)))
		for _, fires := range []bool{true, false} {
			test := &file.Tests[slices.IndexFunc(file.Tests, func(test signatures.Test) bool { return (test.Fires != nil) == fires })]
			var options analyze.Options
			options.Stdin = bytes.NewReader(must(pack(&file.TestBundle, test)))
			answer := must(must(analyze.Upload{Inputs: []string{"-"}, Options: options}.Open(t.Context(), analyze.Needs{Engine: engine})).Explain(t.Context(), analyze.Question{ID: signature.ID.Value, All: true}))
			var text strings.Builder
			must(0, render.WriteExplanation(&text, answer))
			stands := slices.ContainsFunc(answer.Candidates, func(c explanation.Candidate) bool {
				return c.Verdict == explanation.Fires && !strings.HasPrefix(c.Because, "as recovered")
			})
			if fires && answer.Counts[explanation.Fires] == 0 || !fires && stands || len(answer.Candidates)+len(answer.Notes) == 0 ||
				strings.Contains(text.String(), "→ fails: ") {
				t.Errorf("%s:\n%s", test.Name.Value, text.String())
			}
		}
	}
}
