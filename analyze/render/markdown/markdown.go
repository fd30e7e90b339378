// Package markdown keeps text from a bundle text in a Markdown document.
package markdown

import (
	"strings"

	"winnow/analyze/render/terminal"
	"winnow/parsers/lazy"
)

// linkable matches what GitHub or Jira would make a mention, address, issue reference or emoji of.
// They do that after parsing, so a backslash does not stop them. Only a code span does.
var linkable = lazy.Regexp(`@|#\d|://|www\.|[\pL\d]\.\pL{2}|[A-Z]{2}\w*-\d|(?i:\bgh-\d)|:[\w+-]*[a-z+][\w+-]*:`)

// Text makes s one inert line, fit for a paragraph, a list item or a table cell.
func Text(s string) string {
	words := strings.Split(terminal.Line(s), " ")
	for i, word := range words {
		// In a table a bar ends the cell even inside a code span.
		pieces := strings.Split(word, "|")
		for j, piece := range pieces {
			pieces[j] = inert(piece, i+j == 0)
		}
		words[i] = strings.Join(pieces, `\|`)
	}
	return strings.Join(words, " ")
}

func inert(word string, opensLine bool) string {
	start := len(word) - len(strings.TrimLeft(word, `"'(`))
	if core := strings.TrimRight(word[start:], `"'),.:;`); linkable().MatchString(word) {
		return word[:start] + Code(core) + word[start+len(core):]
	}
	var b strings.Builder
	for i := range len(word) {
		if strings.IndexByte("\\`*_[]<>~&#$", word[i]) >= 0 || opensLine && opensBlock(word, i) {
			b.WriteByte('\\')
		}
		b.WriteByte(word[i])
	}
	return b.String()
}

// opensBlock says whether a byte of a line's first word would make the line a list item or an underline.
func opensBlock(word string, at int) bool {
	switch word[at] {
	case '-', '+', '=':
		return at == 0
	case '.', ')':
		return at > 0 && at+1 == len(word) && strings.TrimLeft(word[:at], "0123456789") == ""
	}
	return false
}

// Code makes s a code span.
func Code(s string) string {
	if s = terminal.Line(s); s == "" {
		return ""
	}
	ticks := ticksAround(s, 1)
	if strings.Contains(s, "`") {
		s = " " + s + " "
	}
	return ticks + s + ticks
}

// Fence makes s a code block that nothing in s can end. It is empty if s is.
func Fence(language, s string) string {
	if strings.TrimSpace(s) == "" {
		return ""
	}
	ticks := ticksAround(s, 3)
	lines := strings.Split(strings.TrimRight(s, "\n"), "\n")
	for i, line := range lines {
		lines[i] = terminal.Safe(line)
	}
	return ticks + language + "\n" + strings.Join(lines, "\n") + "\n" + ticks
}

// ticksAround gives a run of backticks longer than any in s.
func ticksAround(s string, least int) string {
	run := 0
	for i := range len(s) {
		if run++; s[i] != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}

// Link leaves bare a web address that a signature gives, which makes it a link. Anything else stays text.
func Link(address string) string {
	if !strings.HasPrefix(address, "https://") || strings.ContainsAny(address, " \t\\<>[]()*`") || terminal.Safe(address) != address {
		return Text(address)
	}
	return address
}

// Table writes a header and rows, and escapes every cell.
func Table(header []string, rows [][]string) string {
	var b strings.Builder
	line := func(cells []string) {
		for _, cell := range cells {
			b.WriteString("| " + Text(cell) + " ")
		}
		b.WriteString("|\n")
	}
	line(header)
	b.WriteString(strings.Repeat("|---", len(header)) + "|\n")
	for _, row := range rows {
		line(row)
	}
	return b.String()
}
