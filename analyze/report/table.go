package report

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/tw"

	"winnow/analyze/render/terminal"
)

const (
	firstScreen = 24  // lines that hold the verdict and the table
	minWidth    = 60  // columns below which the table would say nothing
	maxWidth    = 140 // columns beyond which prose is hard to read
)

// TableOptions shape the terminal report.
type TableOptions struct {
	All   bool // also show info and recovered findings
	Color bool
	Width int // columns; 0 means terminal.DefaultWidth
}

// WriteTable writes r for a person at a terminal.
func WriteTable(w io.Writer, r *Report, o TableOptions) error {
	o.Width = min(max(cmp.Or(o.Width, terminal.DefaultWidth), minWidth), maxWidth)
	p := &page{TableOptions: o, bundled: r.Bundle}
	roots := r.Roots(o.All)
	p.bundle(r.Bundle)
	p.alerts(r)
	p.blank()
	outcome := r.Outcome()
	p.brief("", toneStyles[outcome.Tone], outcome.Verdict, 3)
	if err := p.table(roots); err != nil {
		return err
	}
	p.causes(roots)
	p.leads(r.Leads)
	p.unchecked(r)
	p.problems(r)
	p.scope(r)
	if hidden := len(r.Findings) - Size(roots); hidden > 0 {
		p.blank()
		p.line("", dim, Plural(hidden, "info or recovered finding")+" hidden; --all shows everything.")
	}
	_, err := io.WriteString(w, p.String())
	return err
}

var toneStyles = map[Tone]style{Broken: red, Doubtful: yellow, Clean: green}

func (p *page) bundle(b Bundle) {
	p.clipped("", bold, b.Name())
	for _, line := range b.facts() {
		p.clipped("", plain, line)
	}
}

// Name gives the inputs and their formats.
func (b Bundle) Name() string {
	name := some(b.Inputs, len(b.Inputs))
	if len(b.Formats) > 0 {
		name += " (" + strings.Join(b.Formats, ", ") + ")"
	}
	return name
}

// facts gives a line on whose bundle it is, if that is known, and one on what it holds.
func (b Bundle) facts() []string {
	var identity []string
	if b.Version != "" {
		identity = append(identity, "OpenShift "+b.Version)
	}
	if b.ClusterID != "" {
		identity = append(identity, "cluster "+b.ClusterID)
	}
	if len(b.Hosts) > 0 {
		identity = append(identity, "on "+some(b.Hosts, len(b.Hosts)))
	}
	contents := Plural(b.Objects, "object") + " · " + Plural(b.Logs, "log")
	if !b.CapturedAt.IsZero() {
		contents += " · captured " + b.CapturedAt.UTC().Format(TimeLayout)
	}
	if len(identity) == 0 {
		return []string{contents}
	}
	return []string{strings.Join(identity, " · "), contents}
}

// TimeLayout is how reports for people write a time.
const TimeLayout = "2006-01-02 15:04 MST"

// table fills what is left of the first screen with one row per cause.
func (p *page) table(roots []*Node) error {
	if len(roots) == 0 {
		return nil
	}
	p.blank()
	const frame, rowHeight = 4, 2 // three rules and the header; title and subject
	room := p.Width - len("| 1 | suspected |  | Symptoms |")
	lines := firstScreen - strings.Count(p.String(), "\n") - frame - 1
	// The first cause is wrapped. The others only point to what follows, and are cut.
	first := p.causeCell(roots[0], room, min(max(lines/2, 1), 3))
	fit := 1 + max(lines-len(first), 0)/rowHeight
	table := tablewriter.NewTable(p,
		tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithHeaderAlignment(tw.AlignLeft),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithRowAlignmentConfig(tw.CellAlignment{PerColumn: []tw.Align{tw.AlignRight, tw.AlignLeft, tw.AlignLeft, tw.AlignRight}}))
	table.Header("#", "Severity", "Cause", "Symptoms")
	for i, n := range roots[:min(fit, len(roots))] {
		severity := p.paint(n.style(), terminal.Line(string(n.Severity)))
		if n.State != Active {
			severity += "\n" + terminal.Line(string(n.State))
		} else if n.Baseline != "" {
			severity += "\n" + terminal.Line(string(n.Baseline))
		}
		cause := first
		if i > 0 {
			cause = p.causeCell(n, room, 1)
		}
		if err := table.Append(strconv.Itoa(i+1), severity, strings.Join(cause, "\n"), Number(Size(n.Symptoms))); err != nil {
			return fmt.Errorf("table of causes: %w", err)
		}
	}
	if err := table.Render(); err != nil {
		return fmt.Errorf("table of causes: %w", err)
	}
	if len(roots) > fit {
		p.line("  ", dim, "and "+Number(len(roots)-fit)+" more below")
	}
	return nil
}

// causeCell gives the lines of a title and of its subject, at most limit for each.
func (p *page) causeCell(n *Node, room, limit int) []string {
	lines := abridge(n.Title, room, limit)
	for _, line := range abridge(n.Subjects(), room, limit) {
		lines = append(lines, p.paint(dim, line))
	}
	return lines
}

// Subjects names f's subject and counts the others that it affects.
func (f Finding) Subjects() string { return some([]string{f.Subject.String()}, f.Count) }
