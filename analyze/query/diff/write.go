package diff

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"winnow/analyze/render/markdown"
	"winnow/analyze/render/terminal"
)

// Options shape the table and the Markdown form.
type Options struct {
	// All lifts the limits on long lists, and shows info findings.
	All bool
	// Width is the number of columns at which the table wraps its sentences.
	Width int
}

func leftOut(count int) string { return fmt.Sprintf("%d not shown; use --all", count) }

// WriteTable writes the form for a terminal.
func WriteTable(w io.Writer, r *Result, options Options) error {
	var out strings.Builder
	wrapped := func(first, rest, text string) {
		for _, line := range terminal.Wrap(text, max(40, options.Width-len(rest))) {
			out.WriteString(first + line + "\n")
			first = rest
		}
	}
	for _, b := range r.Outline(options.All) {
		if b.Title != "" {
			out.WriteString("\n" + terminal.Line(b.Title) + "\n")
		}
		for _, line := range b.Lines {
			wrapped("", "  ", line)
		}
		table := terminal.Table{Indent: "  "}
		for _, row := range b.Rows {
			switch b.Header[0] {
			case "Severity":
				wrapped(fmt.Sprintf("  %-9s", row[0]), strings.Repeat(" ", 11), row[1]+": "+row[2])
			case "Object":
				if row[0] != "" {
					wrapped("  ", "  ", row[0])
				}
				out.WriteString("    " + terminal.Line(changeLine(row[1], row[2], row[3])) + "\n")
			default:
				table.Add(row...)
			}
		}
		_ = table.Write(&out) // a Builder does not fail
		if b.Left > 0 {
			out.WriteString("  " + leftOut(b.Left) + "\n")
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func changeLine(field, before, after string) string {
	if cmp.Or(before, after) == "" {
		return field
	}
	return field + ": " + before + " → " + after
}

// WriteMarkdown writes the form for a ticket.
func WriteMarkdown(w io.Writer, r *Result, options Options) error {
	var out strings.Builder
	out.WriteString("# What changed\n\n")
	for _, b := range r.Outline(options.All) {
		if b.Title != "" {
			out.WriteString("\n## " + markdown.Text(b.Title) + "\n\n")
		}
		for _, line := range b.Lines {
			out.WriteString("- " + markdown.Text(line) + "\n")
		}
		if len(b.Rows) > 0 {
			out.WriteString(markdown.Table(b.Header, b.Rows))
		}
		if b.Left > 0 {
			out.WriteString("\n" + leftOut(b.Left) + "\n")
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}
