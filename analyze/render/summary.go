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
			p.part(section, part)
		}
	}
	return p.send(w)
}

// WriteSummaryJSON masks s, and writes the data of the given sections, or else of those on the one screen.
func WriteSummaryJSON(w io.Writer, s *summary.Summary, sections []summary.Section) error {
	secret.Hide(s)
	return terminal.WriteJSON(w, s.Document(sections), "  ")
}

func (p *page) part(section summary.Section, part summary.Part) {
	width, first := 0, gutter(section)
	if part.Narrow {
		width = max(p.Width, minWidth)
	}
	for _, text := range append([]string{part.Gist}, part.Notes...) {
		if part.Narrow {
			p.wrapped(first, gutter(""), plain, text)
		} else {
			p.line(first, plain, terminal.Line(text))
		}
		first = gutter("")
	}
	for _, table := range append([]summary.Table{{Header: part.Header, Rows: part.Rows}}, part.Tables...) {
		if len(table.Rows) > 0 {
			p.blank()
			p.cut(terminal.Tabulate("", append([][]string{table.Header}, table.Rows...)), width)
		}
	}
	for _, chart := range part.Charts {
		p.chart(chart)
	}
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
