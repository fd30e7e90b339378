package expr

import (
	"strings"
	"sync"

	"winnow/analyze/secret"
)

// Template is text with ${expressions}. $${ stands for a literal ${.
type Template struct {
	parse func() ([]piece, error)
}

type piece struct {
	literal string
	source  string
	program *Program
	offset  int
	// sized says that the expression sets its own length.
	sized bool
}

// NewTemplate returns the template for a source text. Like a Program, it is parsed when first used.
func NewTemplate(source string) *Template {
	return &Template{sync.OnceValues(func() ([]piece, error) { return parseTemplate(source) })}
}

func parseTemplate(source string) ([]piece, error) {
	var pieces []piece
	for rest := source; ; {
		literal, after, found := strings.Cut(rest, "${")
		if !found {
			return append(pieces, piece{literal: literal}), nil
		}
		if strings.HasSuffix(literal, "$") {
			pieces, rest = append(pieces, piece{literal: literal + "{"}), after
			continue
		}
		offset, end := len(source)-len(after), closingBrace(after)
		if end < 0 {
			return nil, &SyntaxError{offset - 2, "${ is not closed"}
		}
		pieces, rest = append(pieces, piece{literal, after[:end], New(after[:end]), offset, setsOwnLength(after)}), after[end+1:]
	}
}

func setsOwnLength(source string) bool {
	return strings.HasPrefix(source, "abridge(") || strings.HasPrefix(source, "trouble.summary}")
}

func closingBrace(source string) int {
	depth, quote := 0, byte(0)
	for i := 0; i < len(source); i++ {
		switch c := source[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '\'' || c == '"':
			quote = c
		case c == '{':
			depth++
		case c == '}' && depth == 0:
			return i
		case c == '}':
			depth--
		}
	}
	return -1
}

// Variables compiles the template and returns the names that it reads.
func (t *Template) Variables() ([]Reference, error) {
	pieces, err := t.parse()
	var all []Reference
	for _, p := range pieces {
		if p.program == nil {
			continue
		}
		references, err := p.program.Variables()
		if err != nil {
			return nil, &SyntaxError{p.offset + OffsetOf(err), err.Error()}
		}
		for _, reference := range references {
			all = append(all, Reference{reference.Name, p.offset + reference.Offset})
		}
	}
	return all, err
}

// maxInterpolated keeps one long message from swamping a summary.
const maxInterpolated = 320

// maskShown masks what an expression puts into a template, unless the expression spells it out.
// Most values were masked as they were read; this is for whole sections, base64 and what functions found.
func maskShown(shown, expression string) string {
	if strings.Contains(expression, shown) {
		return shown
	}
	return secret.Text(shown)
}

// Prose fills the template in for people to read.
func (t *Template) Prose(scope *Scope) (string, error) {
	filled, err := t.fill(scope, func(p piece, _ string, value Value) string {
		if p.sized {
			return maskShown(Show(value), p.source)
		}
		return Cut(maskShown(Show(value), p.source), "", maxInterpolated)
	})
	return strings.Join(strings.Fields(filled), " "), err
}

// Command fills the template in so that a shell reads each value as text, inside or outside quotes.
func (t *Template) Command(scope *Scope) (string, error) {
	filled, err := t.fill(scope, func(p piece, before string, value Value) string { return shellWords(before, value, p.source) })
	return strings.TrimSpace(filled), err
}

func (t *Template) fill(scope *Scope, show func(p piece, before string, value Value) string) (string, error) {
	pieces, err := t.parse()
	var out strings.Builder
	for _, p := range pieces {
		out.WriteString(p.literal)
		if p.program != nil {
			value, err := p.program.Eval(scope)
			if err != nil {
				return "", err
			}
			out.WriteString(show(p, out.String(), value))
		}
	}
	return out.String(), err
}
