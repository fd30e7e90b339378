package terminal

import (
	"strings"

	"github.com/clipperhouse/displaywidth"
)

// Width is the number of columns that s takes. Colours take none.
func Width(s string) int {
	if isPlain(s) {
		return len(s)
	}
	return displaywidth.Options{ControlSequences: true}.String(s)
}

// Truncate shortens s to width columns, ending it with … if anything is cut.
func Truncate(s string, width int) string {
	if len(s) <= width { // no character has more columns than bytes
		return s
	}
	return displaywidth.TruncateString(s, width, "…")
}

// Words joins the words of s with single spaces.
func Words(s string) string {
	if isPlain(s) && !strings.Contains(s, "  ") {
		return strings.TrimSpace(s)
	}
	return strings.Join(strings.Fields(s), " ")
}

// Line makes s safe and joins its words with single spaces.
func Line(s string) string { return Safe(Words(s)) }

// Wrap makes s safe and fills its words into lines of width columns. A longer
// word stays whole, so that a name or an address can be copied.
func Wrap(s string, width int) []string {
	s = Line(s)
	var lines []string
	start, at, used := 0, 0, 0
	for word := range strings.SplitSeq(s, " ") {
		n := Width(word)
		if at > start && used+n > width {
			lines = append(lines, s[start:at-1])
			start, used = at, 0
		}
		at += len(word) + 1
		used += n + 1
	}
	if start < len(s) {
		lines = append(lines, s[start:])
	}
	return lines
}
