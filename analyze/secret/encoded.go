package secret

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"
)

const (
	maxDepth    = 8
	maxInflated = 256 << 20 // for one text, at all depths
	minBase64   = 16
	minWrapped  = 60 // tools wrap base64 at 64 or 76 columns

	gzipOpening = "H4sI"

	urlEncoding    = "URL"
	base64Encoding = "base64"
	gzipEncoding   = "gzip+base64"
)

// run is an encoded stretch of a text, and what it decodes to.
type run struct {
	start, end int
	encoding   string
	text       string
	overLimit  bool
}

type decoder struct {
	depth      int
	inflatable *int64
}

func newDecoder() decoder { return decoder{inflatable: new(int64(maxInflated))} }

// maskingDecoder inflates less, since masking has a cheap way out: it hides what it has not read.
func maskingDecoder() decoder { return decoder{inflatable: new(int64(maxInflated / 16))} }

func (d decoder) deeper() decoder { return decoder{d.depth + 1, d.inflatable} }

// Rewrite applies edit to each encoded text inside text, innermost first, and then to the rest.
// What it changes is encoded again as it was.
func Rewrite(text string, edit func(string) string) string { return newDecoder().rewrite(text, edit) }

func (d decoder) rewrite(text string, edit func(string) string) string {
	var out strings.Builder
	at := 0
	for run := range d.runs(text) {
		original := text[run.start:run.end]
		out.WriteString(edit(text[at:run.start]))
		if run.overLimit {
			out.WriteString(Removed)
		} else if edited := d.deeper().rewrite(run.text, edit); edited != run.text {
			out.WriteString(encode(edited, run.encoding, original))
		} else {
			out.WriteString(original)
		}
		at = run.end
	}
	return out.String() + edit(text[at:])
}

// runs yields the encoded stretches in order and without overlap.
func (d decoder) runs(text string) iter.Seq[run] {
	return func(yield func(run) bool) {
		for at := 0; at < len(text); {
			escaped := nextEscaped(text, at)
			for found := range d.base64Runs(text[:escaped.start], at) {
				if found.overLimit = found.overLimit || d.depth >= maxDepth; !yield(found) {
					return
				}
			}
			if escaped.overLimit = d.depth >= maxDepth; escaped.start == len(text) || !yield(escaped) {
				return
			}
			at = escaped.end
		}
	}
}

// nextEscaped finds the next word with a percent escape. Without one, it starts at the end of the text.
func nextEscaped(text string, from int) run {
	const delimiters = " \t\r\n\"'\\"
	for at := from; ; at++ {
		next := strings.IndexByte(text[at:], '%')
		if next < 0 {
			return run{start: len(text), end: len(text)}
		}
		if at += next; !isEscape(text, at) {
			continue
		}
		start, end := from+strings.LastIndexAny(text[from:at], delimiters)+1, until(text, at, delimiters)
		if start > 0 && text[start-1] == '\\' && start < at {
			start++
		}
		if scheme := strings.Index(text[start:at], "data:"); scheme >= 0 {
			start += scheme + strings.IndexByte(text[start+scheme:at], ',') + 1
		}
		return run{start: start, end: end, encoding: urlEncoding, text: unescape(text[start:end])}
	}
}

func isEscape(text string, at int) bool {
	const digits = "0123456789abcdefABCDEF"
	return text[at] == '%' && at+2 < len(text) && strings.IndexByte(digits, text[at+1]) >= 0 && strings.IndexByte(digits, text[at+2]) >= 0
}

// unescape keeps a stray percent sign, for which net/url would refuse the whole text.
func unescape(word string) string {
	out := make([]byte, 0, len(word))
	for i := 0; i < len(word); i++ {
		if isEscape(word, i) {
			out, _ = hex.AppendDecode(out, []byte(word[i+1:i+3])) // isEscape saw two digits
			i += 2
		} else {
			out = append(out, word[i])
		}
	}
	return string(out)
}

var inAlphabet = func() (table [256]bool) {
	for _, c := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/" {
		table[c] = true
	}
	return table
}()

func alphabetEnd(text string, at int) int {
	for at < len(text) && inAlphabet[text[at]] {
		at++
	}
	return at
}

func (d decoder) base64Runs(text string, from int) iter.Seq[run] {
	return func(yield func(run) bool) {
		for at := from; at < len(text); at++ {
			start := at
			if at = alphabetEnd(text, at); at-start < minBase64 {
				continue
			}
			if start > 0 && text[start-1] == '\\' {
				start++
			}
			if !opensAsText(text[start:at]) {
				_, at = unwrap(text, start, at)
				continue
			}
			var digits string
			digits, at = unwrap(text, start, at)
			if found, ok := d.decodeBase64(digits); ok {
				found.start, found.end = start, len(text)-len(strings.TrimLeft(text[at:], "="))
				if !yield(found) {
					return
				}
			}
		}
	}
}

// opensAsText spares paths, hashes and long names from being decoded.
func opensAsText(digits string) bool {
	var head [9]byte
	n, _ := base64.RawStdEncoding.Decode(head[:], []byte(digits[:12])) // they are all of the alphabet
	return strings.HasPrefix(digits, gzipOpening) || isText(head[:n]) || isText(head[:n-1]) || isText(head[:n-2]) || isText(head[:n-3])
}

// unwrap joins the lines of wrapped base64, of which text[start:end] is the first.
func unwrap(text string, start, end int) (string, int) {
	if end-start < minWrapped {
		return text[start:end], end
	}
	lines, width := []string{text[start:end]}, end-start
	for width%4 == 0 && len(lines[len(lines)-1]) == width {
		rest, broken := strings.CutPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
		if !broken {
			rest, broken = strings.CutPrefix(rest, `\n`)
		}
		next := len(text) - len(strings.TrimLeft(rest, " "))
		stop := alphabetEnd(text, next)
		if !broken || stop == next || stop-next > width || stop < len(text) && !strings.ContainsRune("=\r\n\\\"'", rune(text[stop])) {
			break
		}
		lines, end = append(lines, text[next:stop]), stop
	}
	return strings.Join(lines, ""), end
}

func (d decoder) decodeBase64(digits string) (run, bool) {
	data, _ := base64.RawStdEncoding.DecodeString(digits) // of a text cut short, the rest still counts
	if !strings.HasPrefix(digits, gzipOpening) {
		return run{encoding: base64Encoding, text: string(data)}, isText(data)
	}
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return run{}, false
	}
	data, _ = io.ReadAll(io.LimitReader(reader, *d.inflatable+1)) // likewise
	*d.inflatable -= int64(len(data))
	return run{encoding: gzipEncoding, text: string(data), overLimit: *d.inflatable < 0}, true
}

func isText(data []byte) bool {
	for _, c := range data {
		if c < ' ' && c != '\n' && c != '\r' && c != '\t' {
			return false
		}
	}
	return len(data) > 0 && utf8.Valid(data)
}

func encode(text, encoding, original string) string {
	var out bytes.Buffer
	switch encoding {
	case urlEncoding:
		var literal [256]bool
		for _, c := range []byte(original + "-._~") {
			literal[c] = c != '%'
		}
		for _, c := range []byte(text) {
			if literal[c] || inAlphabet[c] && c != '+' && c != '/' {
				out.WriteByte(c)
			} else {
				fmt.Fprintf(&out, "%%%02X", c)
			}
		}
		return out.String()
	case gzipEncoding:
		writer := gzip.NewWriter(&out)
		_, _ = io.WriteString(writer, text) // a buffer never fails
		_ = writer.Close()
	default:
		out.WriteString(text)
	}
	return base64.StdEncoding.EncodeToString(out.Bytes())
}
