package sigtest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"winnow/analyze"
	"winnow/analyze/render/terminal"
	"winnow/signatures"
)

// RunAll runs the tests of the given signatures and writes a line for each test. It says whether all passed.
func RunAll(ctx context.Context, w io.Writer, engine *analyze.Engine, tested []*signatures.Signature) (bool, error) {
	passed, failed := 0, 0
	for _, signature := range tested {
		results, err := Run(ctx, engine, signature)
		if err != nil {
			results = []Result{{Name: "its tests", Err: err}}
		}
		warnings := Unmarked(signature)
		if len(warnings) > 0 && shipped(signature) {
			results, warnings = append(results, Result{Name: "its remedy", Err: errors.Join(warnings...)}), nil
		}
		var out strings.Builder
		for _, result := range results {
			name := terminal.Line(signature.ID.Value + ": " + result.Name)
			if result.Err == nil {
				passed++
				out.WriteString("ok    " + name + "\n")
				continue
			}
			failed++
			out.WriteString("FAIL  " + name + "\n")
			for line := range strings.Lines(result.Err.Error()) {
				out.WriteString("      " + terminal.Line(line) + "\n")
			}
		}
		for _, field := range Untested(engine, signature) {
			warnings = append(warnings, field.Errorf("no test sets %s, and winnow cannot tell that it is spelt right", field.Value))
		}
		for _, warning := range warnings {
			out.WriteString("warn  " + terminal.Line(warning.Error()) + "\n")
		}
		if _, err := io.WriteString(w, out.String()); err != nil {
			return false, err
		}
	}
	_, err := fmt.Fprintf(w, "%d passed, %d failed\n", passed, failed)
	return failed == 0, err
}

// Untested lists the fields that neither a known API nor the signature's tests vouch for, each once.
func Untested(engine *analyze.Engine, signature *signatures.Signature) []signatures.Text {
	tests, _ := os.ReadFile(signatures.TestsPath(signature.File)) // Run reports the fault
	seen := map[string]bool{}
	return slices.DeleteFunc(engine.Unconfirmed(signature.ID.Value), func(field signatures.Text) bool {
		defer func() { seen[field.Value] = true }()
		return seen[field.Value] || regexp.MustCompile(`\W`+regexp.QuoteMeta(field.Value)+`\W`).Match(tests)
	})
}
