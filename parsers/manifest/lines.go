package manifest

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unsafe"
)

// byteAt reads past the end of text as a line break.
func byteAt(text string, i int) byte {
	if i < len(text) {
		return text[i]
	}
	return '\n'
}

func isSpace(c byte) bool { return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t') }

func skipSpace(text string, i int) int {
	for i < len(text) && isSpace(text[i]) {
		i++
	}
	return i
}

// skipBlanks stays on the line.
func skipBlanks(text string, i int) int {
	for i < len(text) && (text[i] == ' ' || text[i] == '\t') {
		i++
	}
	return i
}

func trimSpaceRight(text string) string {
	for text != "" && isSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// skipIndent reads eight bytes at a time, because indentation is much of a manifest.
func skipIndent(text string, i int) int {
	const spaces = 0x2020202020202020
	for data := unsafe.Slice(unsafe.StringData(text), len(text)); i+8 <= len(data); i += 8 {
		if others := binary.LittleEndian.Uint64(data[i:]) ^ spaces; others != 0 {
			return i + bits.TrailingZeros64(others)/8
		}
	}
	for i < len(text) && text[i] == ' ' {
		i++
	}
	return i
}

// nextLine returns the start of the line after the one holding offset i.
func nextLine(text string, i int) int {
	if n := strings.IndexByte(text[i:], '\n'); n >= 0 {
		return i + n + 1
	}
	return len(text)
}

// endsLine reports whether c, where a token could start, leaves nothing more on the line.
func endsLine(c byte) bool { return c == '\n' || c == '\r' || c == '#' }

// contentLine finds the first line from start on that is neither blank nor a
// comment. At the end of text its indent is -1.
func contentLine(text string, start int) (line, indent int) {
	for start < len(text) {
		i := skipIndent(text, start)
		if c := byteAt(text, i); c > '#' || !endsLine(byteAt(text, skipBlanks(text, i))) {
			return start, i - start
		}
		start = nextLine(text, i)
	}
	return len(text), -1
}

// hasIndicator reports whether the dash, colon or question mark c stands alone at i.
func hasIndicator(text string, i int, c byte) bool {
	return byteAt(text, i) == c && isSpace(byteAt(text, i+1))
}

// isDocumentMarker reports whether the line at start is "---" or "...".
func isDocumentMarker(text string, start int) bool {
	rest := text[start:]
	return (strings.HasPrefix(rest, "---") || strings.HasPrefix(rest, "...")) && isSpace(byteAt(rest, 3))
}

var endsPlainKey = [256]bool{':': true, '#': true, '\n': true}

// inWordKey is what nearly all keys are made of.
var inWordKey = func() (in [256]bool) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-" {
		in[c] = true
	}
	return in
}()

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

// wordKeyColon is keyColon for a key that is one word, which reads as it is written. It is -1 for any other.
func wordKeyColon(text string, start int) int {
	i := start
	// managedFields has a colon in each key.
	if strings.HasPrefix(text[i:], "f:") && inWordKey[byteAt(text, i+2)] {
		i += len("f:")
	}
	for i < len(text) && inWordKey[text[i]] {
		i++
	}
	if i+1 < len(text) && text[i] == ':' && (text[i+1] == ' ' || text[i+1] == '\n') && isLetter(text[start]) {
		return i
	}
	return -1
}

// keyColon returns the offset of the colon that ends a key starting at start, or -1.
func keyColon(text string, start int) int {
	switch byteAt(text, start) {
	case '"', '\'':
		end := quoteEnd(text[:nextLine(text, start)], start)
		if end > 0 && hasIndicator(text, skipBlanks(text, end), ':') {
			return skipBlanks(text, end)
		}
		return -1
	case '{', '[', '|', '>', '#':
		return -1
	}
	for i := start; i < len(text); i++ {
		c := text[i]
		if !endsPlainKey[c] {
			continue
		}
		if c == ':' && isSpace(byteAt(text, i+1)) {
			return i
		}
		if c == '\n' || c == '#' && isSpace(text[i-1]) {
			break
		}
	}
	return -1
}

// entryEnd returns the start of the first line after that at start which is indented no deeper than column.
func entryEnd(text string, start, column int) int {
	for {
		line, indent := contentLine(text, nextLine(text, start))
		if indent <= column {
			return line
		}
		start = line + indent
	}
}
