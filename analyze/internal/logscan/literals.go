package logscan

import (
	"cmp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

const (
	minLiteral = 4
	// ampleLiteral is the length beyond which a literal is no faster to search for.
	ampleLiteral = 20
	// maxVariants bounds how far classes and alternations are multiplied out.
	maxVariants = 32
)

type literal struct {
	text string // in lower case if fold
	fold bool
}

// Literals returns texts of which a line that matches expr, once unescaped, holds at least one byte for byte.
// It returns nil if there are none to derive. Text under (?i) gives every ASCII spelling of a short piece.
func Literals(expr string) []string {
	var texts []string
	for _, l := range required(expr) {
		if !l.fold {
			texts = append(texts, l.text)
			continue
		}
		for capitals := range 1 << minLiteral {
			piece := []byte(l.text[len(l.text)-minLiteral:])
			for i, c := range piece {
				if capitals>>i&1 == 1 {
					piece[i] = byte(unicode.ToUpper(rune(c)))
				}
			}
			texts = append(texts, string(piece))
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

func required(expr string) []literal {
	tree, err := syntax.Parse(expr, syntax.Perl)
	if err != nil {
		return nil
	}
	return analyze(tree).best()
}

// facts is what is known of every match of a regexp.
type facts struct {
	heads    []literal // it starts with one of these,
	complete bool      // and is nothing more
	inner    []literal // it holds one of these searchable literals
}

func (f facts) best() []literal { return better(f.inner, searchable(f.heads)) }

var emptyText = []literal{{}}

func analyze(re *syntax.Regexp) facts {
	switch re.Op {
	case syntax.OpLiteral:
		return facts{heads: []literal{{string(re.Rune), re.Flags&syntax.FoldCase != 0}}, complete: true}
	case syntax.OpEmptyMatch, syntax.OpBeginLine, syntax.OpEndLine, syntax.OpBeginText, syntax.OpEndText, syntax.OpWordBoundary, syntax.OpNoWordBoundary:
		return facts{heads: emptyText, complete: true}
	case syntax.OpCharClass:
		return analyzeClass(re.Rune)
	case syntax.OpCapture:
		return analyze(re.Sub[0])
	case syntax.OpQuest:
		sub := analyze(re.Sub[0])
		return facts{heads: slices.Concat(sub.heads, emptyText), complete: sub.complete}
	case syntax.OpPlus, syntax.OpRepeat:
		if re.Op == syntax.OpPlus || re.Min > 0 {
			sub := analyze(re.Sub[0])
			return facts{heads: sub.heads, inner: sub.inner}
		}
	case syntax.OpConcat:
		return analyzeSequence(re.Sub)
	case syntax.OpAlternate:
		return analyzeChoice(re.Sub)
	}
	return facts{heads: emptyText}
}

func analyzeClass(ranges []rune) facts {
	const maxMembers = 6
	f := facts{complete: true}
	for i := 0; i < len(ranges); i += 2 {
		for r := ranges[i]; r <= ranges[i+1]; r++ {
			if len(f.heads) == maxMembers {
				return facts{heads: emptyText}
			}
			f.heads = append(f.heads, literal{text: string(r)})
		}
	}
	return f
}

func analyzeChoice(options []*syntax.Regexp) facts {
	f, covered := facts{complete: true}, true
	for _, option := range options {
		sub := analyze(option)
		best := sub.best()
		f.heads, f.inner = append(f.heads, sub.heads...), append(f.inner, best...)
		f.complete, covered = f.complete && sub.complete, covered && best != nil
	}
	if !covered {
		f.inner = nil
	}
	return f
}

func analyzeSequence(parts []*syntax.Regexp) facts {
	f, run := facts{complete: true}, emptyText
	endRun := func() {
		if f.complete {
			f.heads, f.complete = run, false
		}
		f.inner, run = better(f.inner, searchable(run)), emptyText
	}
	for _, part := range parts {
		sub := analyze(part)
		if len(run) > 1 && len(run)*len(sub.heads) > maxVariants {
			endRun()
		}
		if len(sub.heads) > 1 {
			f.inner = better(f.inner, searchable(run))
		}
		f.inner, run = better(f.inner, sub.best()), product(run, sub.heads)
		if !sub.complete {
			endRun()
		}
	}
	if f.inner = better(f.inner, searchable(run)); f.complete {
		f.heads = run
	}
	return f
}

func product(left, right []literal) []literal {
	joined := make([]literal, 0, len(left)*len(right))
	for _, l := range left {
		for _, r := range right {
			joined = append(joined, literal{l.text + r.text, l.fold || r.fold})
		}
	}
	return joined
}

// mayBeEscaped reports whether loggers write r differently inside a quoted value.
func mayBeEscaped(r rune) bool {
	return r < ' ' || r > '~' || r == '"' || r == '\\' || r == '<' || r == '>' || r == '&'
}

// searchable cuts each text down to its longest piece that escaping leaves alone. It gives nil if one is too short.
func searchable(texts []literal) []literal {
	var pieces []literal
	for _, l := range texts {
		longest := ""
		for piece := range strings.FieldsFuncSeq(l.text, mayBeEscaped) {
			if len(piece) > len(longest) {
				longest = piece
			}
		}
		if len(longest) < minLiteral {
			return nil
		}
		if l.fold {
			longest = strings.ToLower(longest)
		}
		if piece := (literal{longest, l.fold}); !slices.Contains(pieces, piece) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

func shortest(set []literal) int {
	if len(set) == 0 {
		return 0
	}
	return len(slices.MinFunc(set, func(a, b literal) int { return len(a.text) - len(b.text) }).text)
}

// better prefers long literals, then few.
func better(a, b []literal) []literal {
	lengthA, lengthB := shortest(a), shortest(b)
	if cmp.Or(min(lengthA, ampleLiteral)-min(lengthB, ampleLiteral), len(b)-len(a), lengthA-lengthB) >= 0 {
		return a
	}
	return b
}
