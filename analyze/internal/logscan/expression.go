package logscan

import (
	"bytes"
	"regexp"
	"regexp/syntax"
	"sync"
	"unicode/utf8"

	"winnow/parsers/lazy"
)

// expression is a regexp that is parsed when a log selects it and compiled when a line holds its literal.
type expression struct {
	source            string
	derived, compiled sync.Once
	required          []literal
	re                *lazy.Pattern

	// Every match holds one of the pivots, if there are any. Starting there spares the regexp most of a line.
	pivots []pivot
	// pivotSieve finds them in one pass, if they are many.
	pivotSieve *sieve

	blindness *blindness
}

func (e *expression) literals() []literal {
	e.derived.Do(func() { e.required = required(e.source) })
	return e.required
}

func (e *expression) compile() {
	tree, err := syntax.Parse(e.source, syntax.Perl)
	if err != nil {
		return
	}
	if compiled, err := regexp.Compile(e.source); err == nil {
		e.re = lazy.Learning(compiled)
	}
	e.blindness = blindnessOf(tree)
	var leadIn [256]bool
	for c := utf8.RuneSelf; c < len(leadIn); c++ {
		leadIn[c] = true
	}
	if e.pivots = pivotsOf(tree, leadIn); len(e.pivots) > fewPivots && len(e.pivots) <= maxSievedPivots {
		needles := make([]needle, len(e.pivots))
		for i, p := range e.pivots {
			needles[i] = needle{literal{text: string(p.text)}, i}
		}
		e.pivotSieve = newSieve(needles)
	}
}

const (
	fewPivots       = 2
	maxSievedPivots = 64 // the bits of a word
)

// pivot is a text that a match holds with only leadIn bytes before it. Nil allows any.
type pivot struct {
	text   []byte
	leadIn *[256]bool
}

// pivotsOf gives a pivot for each branch of re, or none at all.
func pivotsOf(re *syntax.Regexp, leadIn [256]bool) (pivots []pivot) {
	switch re.Op {
	case syntax.OpLiteral:
		if text := []byte(string(re.Rune)); re.Flags&syntax.FoldCase == 0 && len(text) >= minLiteral && !bytes.ContainsRune(text, utf8.RuneError) {
			return []pivot{{text, &leadIn}}
		}
	case syntax.OpConcat, syntax.OpCapture:
		for _, part := range re.Sub {
			if pivots = pivotsOf(part, leadIn); pivots != nil || !markBytes(part, &leadIn) {
				break
			}
		}
	case syntax.OpAlternate:
		for _, branch := range re.Sub {
			own := pivotsOf(branch, leadIn)
			if own == nil {
				own = loosePivots(branch)
			}
			if own == nil {
				return nil
			}
			pivots = append(pivots, own...)
		}
	}
	return pivots
}

// loosePivots are for a branch that may start anywhere, so that a line which lacks its literals still profits from the pivots of the others.
func loosePivots(re *syntax.Regexp) (pivots []pivot) {
	for _, l := range analyze(re).best() {
		if l.fold {
			return nil
		}
		pivots = append(pivots, pivot{text: []byte(l.text)})
	}
	return pivots
}

// earliest is the first offset at which a match can start, or -1.
func (e *expression) earliest(text []byte) int {
	if e.pivots == nil {
		return 0
	}
	first := -1
	note := func(p *pivot, at int) {
		if p.leadIn == nil {
			at = 0
		}
		for at > 0 && p.leadIn[text[at-1]] {
			at--
		}
		if first < 0 || at < first {
			first = at
		}
	}
	if e.pivotSieve == nil {
		for i, p := range e.pivots {
			if at := bytes.Index(text, p.text); at >= 0 {
				note(&e.pivots[i], at)
			}
		}
		return first
	}
	var seen uint64
	e.pivotSieve.each(text, func(at int, n *needle) {
		if seen&(1<<n.id) == 0 {
			seen |= 1 << n.id
			note(&e.pivots[n.id], at)
		}
	})
	return first
}

// markBytes marks the ASCII bytes that re may consume. It fails if re is tied to the start of the text.
func markBytes(re *syntax.Regexp, set *[256]bool) bool {
	mark := func(low, high rune) {
		for c := low; c <= min(high, utf8.RuneSelf); c++ {
			set[c] = true
		}
	}
	switch re.Op {
	case syntax.OpBeginLine, syntax.OpBeginText:
		return false
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		mark(0, utf8.RuneSelf)
	case syntax.OpCharClass:
		for i := 0; i < len(re.Rune); i += 2 {
			mark(re.Rune[i], re.Rune[i+1])
		}
	case syntax.OpLiteral:
		for _, r := range re.Rune {
			mark(r, r)
			if re.Flags&syntax.FoldCase != 0 {
				mark(r^0x20, r^0x20)
			}
		}
	}
	for _, sub := range re.Sub {
		if !markBytes(sub, set) {
			return false
		}
	}
	return true
}

// usable compiles the regexp, and is false if it is faulty.
func (e *expression) usable() bool {
	e.compiled.Do(e.compile)
	return e.re != nil
}

// names is SubexpNames.
func (e *expression) names() []string {
	if !e.usable() {
		return nil
	}
	return e.re.SubexpNames()
}
