package terminal

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"
)

// WriteJSON writes value on one line, or indented if indent is not empty. It also escapes what JSON
// allows in a string but a terminal would act on, so the text is safe to show and decodes to the same value.
func WriteJSON(w io.Writer, value any, indent string) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	var safe []byte
	rest := text.Bytes()
	for {
		at := bytes.IndexFunc(rest, func(r rune) bool { return r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
		if at < 0 {
			break
		}
		r, size := utf8.DecodeRune(rest[at:])
		safe, rest = fmt.Appendf(append(safe, rest[:at]...), `\u%04x`, r), rest[at+size:]
	}
	if safe != nil {
		rest = append(safe, rest...)
	}
	_, err := w.Write(rest)
	return err
}
