package sigtest_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/agnivade/levenshtein"

	"winnow/analyze"
	"winnow/analyze/author/sigtest"
	"winnow/signatures"
)

func orPanic[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// apiWords are the names of all fields of all known APIs.
func apiWords() (words []string) {
	for _, file := range orPanic(filepath.Glob("analyze/internal/expr/apis*.txt")) {
		for line := range strings.Lines(string(orPanic(os.ReadFile(file)))) {
			if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" {
				for _, field := range fields[1:] {
					name, _, _ := strings.Cut(field, ":")
					words = append(words, name)
				}
			}
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// suspectFields is for values of unknown kind, which the loader must let pass.
func suspectFields(engine *analyze.Engine, signature *signatures.Signature, words []string) (faults error) {
	for _, field := range sigtest.Untested(engine, signature) {
		near := func(word string) bool { return levenshtein.ComputeDistance(word, field.Value) <= 2 }
		if !slices.Contains(words, field.Value) && slices.ContainsFunc(words, near) {
			faults = errors.Join(faults, field.Errorf("no API has %s and no test sets it%s", field.Value, signatures.DidYouMean(field.Value, words)))
		}
	}
	return faults
}

func TestNoBuiltInSignatureReadsASuspectField(t *testing.T) {
	t.Chdir("../../..")
	all, words := orPanic(signatures.Load()), apiWords()
	engine := orPanic(analyze.New(all))
	for _, signature := range all {
		if err := suspectFields(engine, signature, words); err != nil {
			t.Error(err)
		}
	}
}

var (
	selection = regexp.MustCompile(`'[^']*'|"[^"]*"|\.([a-zA-Z]\w+)(\(?)`)
	embedded  = regexp.MustCompile(`\$\{[^}]*`)
)

type site struct {
	text       *string
	start, end int
}

func fieldSites(signature *signatures.Signature) (sites []site) {
	find := func(text *string, from, to int) {
		for _, at := range selection.FindAllStringSubmatchIndex((*text)[from:to], -1) {
			if at[2] >= 0 && at[4] == at[5] {
				sites = append(sites, site{text, from + at[2], from + at[3]})
			}
		}
	}
	signature.Walk(func(e *signatures.Expression) { find(&e.Value, 0, len(e.Value)) }, func(t *signatures.Template) {
		for _, at := range embedded.FindAllStringIndex(t.Value, -1) {
			find(&t.Value, at[0], at[1])
		}
	})
	return sites
}

// misspell drops, doubles or swaps a letter.
func misspell(random *rand.Rand, name string) string {
	for {
		i := random.IntN(len(name) - 1)
		wrong := []string{name[:i+1] + name[i+2:], name[:i+1] + name[i:], name[:i] + name[i+1:i+2] + name[i:i+1] + name[i+2:]}[random.IntN(3)]
		if wrong != name {
			return wrong
		}
	}
}

// The signatures' own tests are not run here, so the count is a lower bound.
func TestMisspeltFieldsAreCaught(t *testing.T) {
	t.Chdir("../../..")
	all, words, random := orPanic(signatures.Load()), apiWords(), rand.New(rand.NewPCG(1, 2))
	tried, refused, suspected := 0, 0, 0
	for _, i := range random.Perm(len(all)) {
		signature, sites := all[i], fieldSites(all[i])
		if len(sites) == 0 || tried == 100 {
			continue
		}
		tried++
		at := sites[random.IntN(len(sites))]
		right := *at.text
		wrong := misspell(random, right[at.start:at.end])
		*at.text, signature.BuiltIn = right[:at.start]+wrong+right[at.end:], false
		switch engine, err := analyze.New(all); {
		case err != nil && strings.Contains(err.Error(), wrong):
			refused++
		case err != nil:
			t.Errorf("%s is refused for another reason: %v", wrong, err)
		case suspectFields(engine, signature, words) != nil:
			suspected++
		default:
			t.Logf("%s hides %s", signature.ID.Value, wrong)
		}
		*at.text, signature.BuiltIn = right, true
	}
	t.Logf("of %d, %d are refused at load and %d by the test of suspect fields", tried, refused, suspected)
	if refused+suspected < 95 {
		t.Fail()
	}
}

func TestAFieldThatNoTestSetsIsAWarning(t *testing.T) {
	folder := t.TempDir()
	orPanic(0, os.Mkdir(filepath.Join(folder, "tests"), 0o700))
	for name, text := range map[string]string{
		"a.yaml": "{version: 1, id: t.a, about: a, severity: error, each: Ledger.shop.io, when: self.spec.locked || self.spec.frozn,\n" +
			"title: a, summary: a, evidence: self.spec, remedy: [{text: a}]}",
		"tests/a.yaml": "objects: '{apiVersion: shop.io/v1, kind: Ledger, metadata: {name: a}, spec: {locked: true, frozen: false}}'\n" +
			"tests: [{name: a, fires: Ledger a}, {name: b, edit: {'true': 'false'}, quiet: true}]",
	} {
		orPanic(0, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	all := orPanic(signatures.Load(folder))
	engine := orPanic(analyze.New(all))
	var out strings.Builder
	passed := orPanic(sigtest.RunAll(t.Context(), &out, engine, slices.DeleteFunc(all, func(s *signatures.Signature) bool { return s.BuiltIn })))
	if !passed || strings.Count(out.String(), "warn ") != 1 || !strings.Contains(out.String(), "when: no test sets frozn") {
		t.Error(out.String())
	}
}
