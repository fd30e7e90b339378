package render

import (
	"fmt"
	"io"
	"strings"

	"winnow/analyze/query/summary"
	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
)

// mostNotable keeps a section of a badly broken cluster from pushing the others off the screen.
const mostNotable = 5

// WriteSummary masks s, and prints the one screen or else the given sections in full.
func WriteSummary(w io.Writer, s *summary.Summary, expand []summary.Section, o Options) error {
	secret.Hide(s)
	p := &page{Options: o, narrowest: 40}
	if len(expand) == 0 {
		p.screen(s)
	}
	for i, section := range expand {
		for j, part := range s.Parts(section) {
			if i+j > 0 {
				p.blank()
			}
			p.line(gutter(section), plain, terminal.Line(part.Gist))
			for _, note := range part.Notes {
				p.line(gutter(""), plain, terminal.Line(note))
			}
			if len(part.Rows) > 0 {
				p.WriteString("\n" + terminal.Tabulate("", append([][]string{part.Header}, part.Rows...)))
			}
		}
	}
	return p.send(w)
}

func (p *page) screen(s *summary.Summary) {
	rest, width := gutter(""), max(p.Width, minWidth)
	cluster, captured := s.Heading()
	p.wrapped(gutter("cluster"), rest, plain, cluster)
	p.wrapped(gutter("captured"), rest, plain, captured)
	p.wrapped(gutter("verdict"), rest, plain, s.Verdict)
	p.blank()
	for _, section := range s.Relevant() {
		for _, part := range s.Parts(section) {
			p.wrapped(gutter(section), rest, plain, part.Gist)
			for _, note := range part.Notes {
				p.cut(rest+terminal.Line(note), width)
			}
			p.cut(terminal.Tabulate(rest, part.Notable[:min(len(part.Notable), mostNotable)]), width)
			if more := len(part.Notable) - mostNotable; more > 0 {
				p.wrapped(rest, rest, plain, fmt.Sprintf("and %d more: winnow summary %s", more, section))
			}
		}
	}
}

func gutter(name summary.Section) string { return fmt.Sprintf("%-14s", strings.ToUpper(string(name))) }
