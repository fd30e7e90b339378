// Package terminal makes text from a bundle fit to be shown on a terminal.
package terminal

import (
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// DefaultWidth is the width of output that goes to a file or a pipe.
const DefaultWidth = 100

// Detect says whether w may be coloured, and how many columns it has.
func Detect(w io.Writer) (color bool, width int) {
	if width = Columns(w); width == 0 {
		return false, DefaultWidth
	}
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb", width
}

// IsTerminal says whether w is a terminal.
func IsTerminal(w io.Writer) bool { return Columns(w) > 0 }

// Columns is the width of a terminal, and zero for anything else. A writer that leads to another process's output says so itself.
func Columns(w io.Writer) int {
	if remote, ok := w.(interface{ TerminalColumns() int }); ok {
		return remote.TerminalColumns()
	}
	f, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(f.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(f.Fd())); err == nil && width > 0 {
		return width
	}
	return DefaultWidth
}

// Safe spells out, as Go escapes, whatever a terminal would act on: control
// characters other than tab (line breaks too), direction overrides and invalid UTF-8.
func Safe(s string) string {
	if isPlain(s) {
		return s
	}
	var b strings.Builder
	copied := 0
	for i := 0; i < len(s); {
		if c := s[i]; c >= ' ' && c <= '~' || c == '\t' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if r == utf8.RuneError && size == 1 || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			b.WriteString(s[copied:i])
			b.WriteString(strings.Trim(fmt.Sprintf("%+q", s[i:i+size]), `"`))
			copied = i + size
		}
		i += size
	}
	if copied == 0 {
		return s
	}
	return b.String() + s[copied:]
}

// isPlain says that s is printable ASCII. It tests eight bytes at a time.
func isPlain(s string) bool {
	const ones, highBits = 0x0101010101010101, 0x8080808080808080
	for ; len(s) >= 8; s = s[8:] {
		if word := binary.LittleEndian.Uint64([]byte(s[:8])); (word|(word-' '*ones)|(word+ones))&highBits != 0 {
			return false
		}
	}
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// SafeLines is Safe for text that keeps its line breaks.
func SafeLines(text string) string {
	if isPlain(text) {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Safe(line)
	}
	return strings.Join(lines, "\n")
}
