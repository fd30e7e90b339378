package explanation

import (
	"fmt"
	"io"
	"strings"

	"winnow/analyze/render/terminal"
)

// Write prints an explanation for a terminal.
func Write(w io.Writer, e *Explanation) error {
	var p page
	p.line(0, "%s: %s", e.Signature, e.About)
	var counts []string
	for _, verdict := range Verdicts {
		if e.Counts[verdict] > 0 {
			counts = append(counts, fmt.Sprintf("%s: %d", verdict, e.Counts[verdict]))
		}
	}
	if len(counts) > 0 {
		p.line(0, "Candidates: %s.", strings.Join(counts, ", "))
	}
	for _, note := range e.Notes {
		p.line(0, "%s", note)
	}
	for _, c := range e.Candidates {
		p.WriteByte('\n')
		p.line(0, "%s: %s, %s", c.Subject, c.Verdict, c.Because)
		p.values(1, c.Clauses)
		if len(c.Lookups) > 0 {
			p.line(1, "Lookups:")
			p.values(2, c.Lookups)
		}
	}
	if len(e.Others) > 0 {
		p.WriteByte('\n')
		p.line(0, "Others, by what decided (name one as KIND/NAME, or give --all):")
	}
	for _, g := range e.Others {
		p.line(1, "%d × %s%s", g.Count, g.Verdict, strings.TrimSuffix(" by "+g.Field+": "+g.Clause, " by : "))
		p.line(2, "such as %s", strings.Join(g.Examples, ", "))
	}
	_, err := io.WriteString(w, p.String())
	return err
}

type page struct{ strings.Builder }

// line keeps runs of spaces, which matter to the author of a pattern.
func (p *page) line(depth int, format string, arguments ...any) {
	p.WriteString(strings.Repeat("  ", depth) + terminal.Safe(fmt.Sprintf(format, arguments...)) + "\n")
}

func (p *page) values(depth int, values []Value) {
	for _, v := range values {
		if v.Line > 0 {
			p.line(depth, "line %d: %s → %s", v.Line, v.Source, v.Value)
		} else {
			p.line(depth, "%s → %s", v.Source, v.Value)
		}
		p.values(depth+1, v.Behind)
	}
}
