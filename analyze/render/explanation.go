package render

import (
	"fmt"
	"io"
	"strings"

	"winnow/analyze/report/explanation"
)

// WriteExplanation prints an explanation for a terminal.
func WriteExplanation(w io.Writer, e *explanation.Explanation) error {
	var p page
	p.indented(0, "%s: %s", e.Signature, e.About)
	var counts []string
	for _, verdict := range explanation.Verdicts {
		if e.Counts[verdict] > 0 {
			counts = append(counts, fmt.Sprintf("%s: %d", verdict, e.Counts[verdict]))
		}
	}
	if len(counts) > 0 {
		p.indented(0, "Candidates: %s.", strings.Join(counts, ", "))
	}
	for _, note := range e.Notes {
		p.indented(0, "%s", note)
	}
	for _, c := range e.Candidates {
		p.blank()
		p.indented(0, "%s: %s, %s", c.Subject, c.Verdict, c.Because)
		p.values(1, c.Clauses)
		if len(c.Lookups) > 0 {
			p.indented(1, "Lookups:")
			p.values(2, c.Lookups)
		}
	}
	if len(e.Others) > 0 {
		p.blank()
		p.indented(0, "Others, by what decided (name one as KIND/NAME, or give --all):")
	}
	for _, g := range e.Others {
		p.indented(1, "%d × %s%s", g.Count, g.Verdict, strings.TrimSuffix(" by "+g.Field+": "+g.Clause, " by : "))
		p.indented(2, "such as %s", strings.Join(g.Examples, ", "))
	}
	return p.send(w)
}

// indented keeps runs of spaces, which matter to the author of a pattern.
func (p *page) indented(depth int, format string, arguments ...any) {
	p.line(strings.Repeat("  ", depth), plain, fmt.Sprintf(format, arguments...))
}

func (p *page) values(depth int, values []explanation.Value) {
	for _, v := range values {
		if v.Line > 0 {
			p.indented(depth, "line %d: %s → %s", v.Line, v.Source, v.Value)
		} else {
			p.indented(depth, "%s → %s", v.Source, v.Value)
		}
		p.values(depth+1, v.Behind)
	}
}
