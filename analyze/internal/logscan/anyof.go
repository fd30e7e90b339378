package logscan

import (
	"slices"
	"strings"
)

// AnyOf is a list of patterns. One regexp of them all would step through every alternative at each byte,
// so each runs, and is compiled, only for a text that holds one of its literals.
type AnyOf []expression

// NewAnyOf puts flags, such as (?i), before each pattern. A faulty pattern matches nothing.
func NewAnyOf(flags string, patterns []string) AnyOf {
	all := make(AnyOf, len(patterns))
	for i, pattern := range patterns {
		all[i].source = flags + pattern
	}
	return all
}

// In says whether any of the patterns matches the text.
func (a AnyOf) In(text string) bool {
	lower := strings.ToLower(text)
	holds := func(l literal) bool {
		return l.fold && strings.Contains(lower, l.text) || strings.Contains(text, l.text)
	}
	for i := range a {
		e := &a[i]
		if literals := e.literals(); (literals == nil || slices.ContainsFunc(literals, holds)) && e.usable() && e.re.MatchString(text) {
			return true
		}
	}
	return false
}
