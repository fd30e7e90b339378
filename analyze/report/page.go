package report

import (
	"strconv"
	"strings"

	"winnow/analyze/render/terminal"
)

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

func (f Finding) style() style {
	switch {
	case !f.Notable():
		return dim
	case f.Severity == Warning:
		return yellow
	}
	return red
}

// A page is a terminal report being written. Its methods make their text safe;
// prefixes are the report's own and are written as they are.
type page struct {
	strings.Builder
	TableOptions
	bundled Bundle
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

func (p *page) room(prefix string) int { return max(p.Width-terminal.Width(prefix), 20) }

// Place writes file:line in about room columns. It drops the directories that
// wrap a bundle, then, while the path is too long, further leading ones.
func (b Bundle) Place(input, file string, line, room int) string {
	lead, tail := "", ""
	if file == "" {
		file = input
	} else if len(b.Inputs) > 1 && input != file && input != "" {
		lead = input[strings.LastIndexByte(strings.TrimRight(input, "/"), '/')+1:] + ": "
	}
	if line > 0 {
		tail = ":" + strconv.Itoa(line)
	}
	parts := strings.Split(file, "/")
	from := 0
	for i, dir := range parts[:len(parts)-1] {
		if strings.Contains(dir, "sha256-") {
			from = i + 1
		}
	}
	for ; ; from++ {
		path := strings.Join(parts[from:], "/")
		if from > 0 {
			path = "…/" + path
		}
		// The last five parts of a log's path name its pod and container.
		if text := lead + path + tail; len(parts)-from <= 5 || terminal.Width(text) <= room {
			return text
		}
	}
}

func (p *page) rule() {
	p.blank()
	p.line("", dim, strings.Repeat("─", p.Width))
}

func (p *page) section(title string) {
	p.rule()
	p.line("", bold, title)
}
