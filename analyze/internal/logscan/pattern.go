// Package logscan matches patterns against logs in one pass and keeps only bounded results.
package logscan

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"path"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"sync"

	"winnow/parsers/lazy"
	"winnow/parsers/logline"
)

// Pattern says which logs to read and what to find in them. A loose log gets every pattern.
type Pattern struct {
	Namespace, Pod, Container string // path.Match globs, alternatives separated by |; empty is any
	Journal                   bool   // host logs instead of container logs
	Unit                      string // a glob on the line's unit, or else the source's

	Match   string // RE2, on the unescaped message; named groups are captures
	After   string // RE2: the latest of the 200 lines before that matches adds its captures and becomes Hit.Lead
	Measure string // a capture that is a number or a Go duration; it feeds Max and Sum instead of the grouping
}

// Validate reports why the pattern cannot be used.
func (p Pattern) Validate() error {
	for _, globs := range []string{p.Namespace, p.Pod, p.Container, p.Unit} {
		for glob := range strings.SplitSeq(globs, "|") {
			if _, err := path.Match(glob, ""); err != nil {
				return fmt.Errorf("glob %q: %w", glob, err)
			}
		}
	}
	exprs, measured := []string{p.Match}, p.Measure == ""
	if p.After != "" {
		exprs = append(exprs, p.After)
	}
	for _, expr := range exprs {
		tree, err := syntax.Parse(expr, syntax.Perl)
		if err != nil {
			return err
		}
		if required(expr) == nil {
			return fmt.Errorf("pattern %q needs, in every alternative, %d or more bytes of plain ASCII text without quotes, backslashes or <>&", expr, minLiteral)
		}
		measured = measured || slices.Contains(tree.CapNames(), p.Measure)
	}
	if !measured {
		return fmt.Errorf("measure %q is not a named group of the pattern", p.Measure)
	}
	return nil
}

func matchGlobs(globs, name string) bool {
	if globs == "" {
		return true
	}
	for glob := range strings.SplitSeq(globs, "|") {
		if mayMatch(glob, name) {
			if ok, _ := path.Match(glob, name); ok {
				return true
			}
		}
	}
	return false
}

// mayMatch turns most names away by the first plain text of the glob.
func mayMatch(glob, name string) bool {
	if rest, floats := strings.CutPrefix(glob, "*"); floats {
		return strings.Contains(name, plainStart(rest))
	}
	return glob == "" || glob[0] < 'a' || name != "" && name[0] == glob[0] && strings.HasPrefix(name, plainStart(glob))
}

// plainStart is the text before a glob's first wildcard.
func plainStart(glob string) string {
	for i := range len(glob) {
		if c := glob[i]; c == '*' || c == '?' || c == '[' || c == '\\' {
			return glob[:i]
		}
	}
	return glob
}

func isLoose(src *logline.Source) bool { return !src.Journal && src.Pod == "" }

// Selects says whether the pattern applies to a log.
func (p Pattern) Selects(src *logline.Source) bool {
	if isLoose(src) {
		return !p.Journal || !src.OfContainer
	}
	if p.Journal || src.Journal {
		return p.Journal == src.Journal
	}
	return matchGlobs(p.Namespace, src.Namespace) && p.selectsInNamespace(src)
}

func (p *Pattern) selectsInNamespace(src *logline.Source) bool {
	// A format may learn the container only after the pass.
	return matchGlobs(p.Pod, src.Pod) && (src.Container == "" || matchGlobs(p.Container, src.Container))
}

// Matcher holds patterns and what has been compiled of them so far. Concurrent scans may share it.
type Matcher struct {
	patterns []Pattern
	// A pattern's Match is expression 2i and its After 2i+1.
	expressions []expression
	byScope     lazy.Map[scope, []int]    // the patterns that may select a log there
	finders     lazy.Map[string, *finder] // by set of patterns
	scratches   sync.Pool
}

// Compile returns a matcher and leaves all work until a log needs it. A pattern that fails Validate may find nothing.
func Compile(patterns []Pattern) *Matcher {
	m := &Matcher{patterns: slices.Clone(patterns), expressions: make([]expression, 2*len(patterns))}
	m.scratches.New = func() any { return new(scratch) }
	for i, p := range patterns {
		m.expressions[2*i].source, m.expressions[2*i+1].source = p.Match, p.After
	}
	return m
}

type scope struct {
	loose, journal bool
	namespace      string
}

func (m *Matcher) inScope(s scope) []int {
	return m.byScope.Get(s, func() (found []int) {
		for i, p := range m.patterns {
			if s.loose || p.Journal == s.journal && (s.journal || matchGlobs(p.Namespace, s.namespace)) {
				found = append(found, i)
			}
		}
		return found
	})
}

// selecting appends the patterns that select a log.
func (m *Matcher) selecting(selected []int, src *logline.Source) []int {
	ofPod := !src.Journal && !isLoose(src)
	for _, i := range m.inScope(scope{isLoose(src), src.Journal, src.Namespace}) {
		if p := &m.patterns[i]; ofPod && p.selectsInNamespace(src) || !ofPod && p.Selects(src) {
			selected = append(selected, i)
		}
	}
	return selected
}

// rareLength is that from which a literal neither slows the search nor turns up in many lines.
const rareLength = 8

// inJournal leaves out the patterns that have a common literal and whose unit cannot have written into this block.
func (m *Matcher) inJournal(selected []int, src *logline.Source, block []byte) []int {
	named := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(selected), func(i int) bool {
		globs := m.patterns[i].Unit
		// The kernel's lines need not name it.
		if shortest(m.expressions[2*i].literals()) >= rareLength || matchGlobs(globs, src.Unit) || matchGlobs(globs, "kernel") {
			return false
		}
		for glob := range strings.SplitSeq(globs, "|") {
			unit := plainStart(glob)
			if _, known := named[unit]; !known {
				named[unit] = bytes.Contains(block, []byte(unit))
			}
			if named[unit] {
				return false
			}
		}
		return true
	})
}

// finderOf returns the finder for the literals of some patterns and maybe for the landmarks, or nil for none.
func (m *Matcher) finderOf(selected []int, landmarks bool) *finder {
	if len(selected) == 0 && !landmarks {
		return nil
	}
	key := strconv.AppendBool(make([]byte, 0, 256), landmarks)
	for _, i := range selected {
		key = binary.AppendUvarint(key, uint64(i))
	}
	return m.finders.Get(string(key), func() *finder {
		var needles []needle
		if landmarks {
			needles = landmarkNeedles()
		}
		for _, i := range selected {
			for id := 2 * i; id <= 2*i+1; id++ {
				for _, l := range m.expressions[id].literals() {
					needles = append(needles, needle{l, id})
				}
			}
		}
		return newFinder(needles)
	})
}
