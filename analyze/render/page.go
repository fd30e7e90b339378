// Package render writes the answers of the engine and the queries for a terminal, as Markdown or as JSON. It never loads a bundle.
package render

import (
	"io"
	"strings"

	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

// Options shape what is written for people.
type Options struct {
	All   bool // shorten no list, and also show info and recovered findings
	Color bool
	Width int // columns
}

// A style is the parameters of an SGR escape sequence.
type style string

const (
	plain  style = ""
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	cyan   style = "36"
)

func styleOf(f *report.Finding) style {
	switch {
	case !f.Notable():
		return dim
	case f.Severity == report.Warning:
		return yellow
	}
	return red
}

// A page is text for a terminal, being written. Its methods make their text safe;
// prefixes are the writer's own and are written as they are.
type page struct {
	strings.Builder
	Options
	bundled report.Bundle
	// narrowest is the fewest columns that text gets, however deep its prefix.
	narrowest int
}

func (p *page) send(w io.Writer) error {
	_, err := io.WriteString(w, p.String())
	return err
}

// cut writes lines that are already safe, each cut to width columns if that is above zero.
func (p *page) cut(lines string, width int) {
	for line := range strings.Lines(lines) {
		if line = strings.TrimSuffix(line, "\n"); width > 0 {
			line = terminal.Truncate(line, width)
		}
		p.WriteString(line + "\n")
	}
}

// fork gives the lines of a tree that lead to the ith of n siblings, and to what lies below it.
func fork(i, n int) (branch, stem string) {
	if i == n-1 {
		return "└─ ", "   "
	}
	return "├─ ", "│  "
}

func (p *page) paint(s style, text string) string {
	if !p.Color || s == plain {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (p *page) blank() { p.WriteByte('\n') }

func (p *page) line(prefix string, s style, text string) {
	p.WriteString(prefix + p.paint(s, terminal.Safe(text)) + "\n")
}

// clipped writes text on one line, cut to fit.
func (p *page) clipped(prefix string, s style, text string) {
	p.line(prefix, s, terminal.Truncate(terminal.Line(text), p.room(prefix)))
}

// wrapped writes text after first, and its further lines after rest, which is as wide.
func (p *page) wrapped(first, rest string, s style, text string) {
	for _, line := range terminal.Wrap(text, p.room(rest)) {
		p.line(first, s, line)
		first = rest
	}
}

// brief wraps text to at most limit lines.
func (p *page) brief(prefix string, s style, text string, limit int) {
	for _, line := range abridge(text, p.room(prefix), limit) {
		p.line(prefix, s, line)
	}
}

// abridge wraps text to width columns, and cuts it after limit lines.
func abridge(text string, width, limit int) []string {
	lines := terminal.Wrap(text, width)
	if len(lines) > limit {
		lines = append(lines[:limit-1], lines[limit-1]+" "+lines[limit])
	}
	for i, line := range lines {
		lines[i] = terminal.Truncate(line, width)
	}
	return lines
}

// command is never wrapped or cut, so that it can be pasted.
func (p *page) command(prefix, command string) {
	for line := range strings.Lines(command) {
		p.line(prefix, cyan, strings.TrimSuffix(line, "\n"))
	}
}

func (p *page) heading(prefix, text string) {
	p.blank()
	p.line(prefix, bold, text)
}

func (p *page) room(prefix string) int { return max(p.Width-terminal.Width(prefix), p.narrowest) }

func (p *page) rule() {
	p.blank()
	p.line("", dim, strings.Repeat("─", p.Width))
}

func (p *page) section(title string) {
	p.rule()
	p.line("", bold, title)
}
