package expr_test

import (
	"testing"

	"winnow/analyze/internal/expr"
)

func TestPartsOfATemplateComeAndGo(t *testing.T) {
	scope := scopeWith(t, nil)
	for source, want := range map[string]string{
		"a${? is ${self.name}}.":                                  "a is ledger-0.",
		"a${? is ${self.name} on ${self.spec.nodeName}}.":         "a.",
		"a${? has ${list('Secret')}}.":                            "a.",
		"${?${self.name}${? on ${self.spec.nodeName}} runs}":      "ledger-0 runs",
		"${if self.spec}a${else if self.status}b${else}c${end}":   "b",
		"${if self.spec}${if true}a${else}b${end}${else}c${end}":  "c",
		"${if list('Secret')}some${else}none${end}.":              ".",
		"${if false}${1 / 0}${end}a":                              "a",
		"a${? and ${more([1], 'pod')}}":                           "a",
		"a${? and ${more([1, 2, 3], 'pod')}}":                     "a and 2 more pods",
		"${size(seen('Secret'))} ${seen(list('Secret'), [1, 2])}": "0 1 and 2",
		"[a] {b} $${if c} $${?d}":                                 "[a] {b} ${if c} ${?d}",
	} {
		if got, err := expr.NewTemplate(source).Prose(scope); err != nil || got != want {
			t.Errorf("%s gives %q, %v; want %q", source, got, err, want)
		}
	}
}

func TestAnOpenPartIsRefused(t *testing.T) {
	for _, source := range []string{"a ${?b ${self}", "a ${if self}b", "a ${if self}b}"} {
		if _, err := expr.NewTemplate(source).Variables(); err == nil || expr.OffsetOf(err) != 2 {
			t.Errorf("%s: %v at %d", source, err, expr.OffsetOf(err))
		}
	}
}

func TestEndIsANameOutsideAChoice(t *testing.T) {
	if names, err := expr.NewTemplate("until ${end}").Variables(); err != nil || len(names) != 1 {
		t.Errorf("got %v, %v", names, err)
	}
}
