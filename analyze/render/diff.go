package render

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"winnow/analyze/query/diff"
	"winnow/analyze/render/markdown"
	"winnow/analyze/render/terminal"
)

func leftOut(count int) string { return fmt.Sprintf("%d not shown; use --all", count) }

// WriteDiff writes the form for a terminal.
func WriteDiff(w io.Writer, r *diff.Result, options Options) error {
	p := &page{Options: options, narrowest: 40}
	for _, b := range diffOutline(r, options.All) {
		if b.Title != "" {
			p.line("\n", plain, terminal.Line(b.Title))
		}
		for _, line := range b.Lines {
			p.wrapped("", "  ", plain, line)
		}
		table := terminal.Table{Indent: "  "}
		for _, row := range b.Rows {
			switch b.Header[0] {
			case "Severity":
				p.wrapped(fmt.Sprintf("  %-9s", row[0]), strings.Repeat(" ", 11), plain, row[1]+": "+row[2])
			case "Object":
				p.wrapped("  ", "  ", plain, row[0])
				p.line("    ", plain, terminal.Line(changeLine(row[1], row[2], row[3])))
			default:
				table.Add(row...)
			}
		}
		p.WriteString(table.String())
		if b.Left > 0 {
			p.WriteString("  " + leftOut(b.Left) + "\n")
		}
	}
	return p.send(w)
}

func changeLine(field, before, after string) string {
	if cmp.Or(before, after) == "" {
		return field
	}
	return field + ": " + before + " → " + after
}

// WriteDiffMarkdown writes the form for a ticket.
func WriteDiffMarkdown(w io.Writer, r *diff.Result, options Options) error {
	var p page
	p.WriteString("# What changed\n\n")
	for _, b := range diffOutline(r, options.All) {
		if b.Title != "" {
			p.WriteString("\n## " + markdown.Text(b.Title) + "\n\n")
		}
		for _, line := range b.Lines {
			p.WriteString("- " + markdown.Text(line) + "\n")
		}
		if len(b.Rows) > 0 {
			p.WriteString(markdown.Table(b.Header, b.Rows))
		}
		if b.Left > 0 {
			p.WriteString("\n" + leftOut(b.Left) + "\n")
		}
	}
	return p.send(w)
}
