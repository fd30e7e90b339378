package logline

import (
	"cmp"
	"strings"

	"winnow/parsers/lazy"
)

// Gist returns the human part of a message, escaped or not: no header, no logger's fields, and the error joined to the text.
func Gist(message string) string {
	b := Unescape([]byte(message))
	if opensCrash(b) {
		return strings.TrimSpace(string(b))
	}
	_, level, rest := cutKlog(b)
	if level == Unknown {
		_, _, rest = cutPlainHeader(b)
	}
	text := strings.TrimSpace(string(rest))
	summary := cmp.Or(value(text, "msg"), value(text, "message"))
	if level != Unknown && strings.HasPrefix(text, `"`) {
		summary = quoted(text[1:])
	}
	if summary == "" {
		return text
	}
	if cause := cmp.Or(value(text, "err"), value(text, "error"), value(text, "error.message"), value(text, "exception"), splitError(text)); cause != "" && cause != "null" && cause != "<nil>" {
		return strings.TrimRight(summary, ": ") + ": " + cause
	}
	return summary
}

// splitError joins an error that a logger spreads over two fields.
func splitError(text string) string {
	return strings.Trim(value(text, "err.message")+": "+value(text, "err.detail"), ": ")
}

// value returns a key's value in unescaped logfmt or JSON.
func value(text, key string) string {
	var rest string
	switch first, _, _ := strings.Cut(text, " "); {
	case strings.HasPrefix(text, "{"):
		_, rest, _ = strings.Cut(text, `"`+key+`":`)
		rest = strings.TrimPrefix(rest, " ")
	case strings.HasPrefix(text, `"`) || strings.Contains(first, "="):
		_, rest, _ = strings.Cut(" "+text, " "+key+"=")
	}
	if inner, ok := strings.CutPrefix(rest, `"`); ok {
		return strings.TrimSpace(quoted(inner))
	}
	if end := strings.IndexAny(rest, " ,}"); end >= 0 {
		return rest[:end]
	}
	return rest
}

// Inner quotes have lost their backslashes, so a value ends only at a quote that the next key or the end follows.
var valueEnd = lazy.Regexp(`"(?: [\w./-]+=|, ?"[\w./-]+":|\}?\s*$)`)

func quoted(text string) string {
	if end := valueEnd().FindStringIndex(text); end != nil {
		return text[:end[0]]
	}
	return text
}

// Kubernetes draws generated name suffixes from an alphabet without vowels.
const generated = `[bcdfghjklmnpqrstvwxz24-9]`

var variablePart = lazy.Regexp(`[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}` +
	`|\bsha(?:256|512)[:-][0-9a-f]+` +
	`|(?:-` + generated + `{6,10})?-` + generated + `{5}\b` +
	`|\[[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*\](?::\d+)?` +
	`|(?:\b0x[0-9a-f]+|(?:\b|\d[\d.]*-)[0-9a-f]{7,})\b` +
	`|\d+(?:(?:[-.:,T]|[hm])\d+)*(?:(?:[nuµm]?s|[mhZ])\b)?`)

// Template returns a key that like errors share: the gist, with # for each number, address, hash, UUID, time and pod suffix.
func Template(message string) string {
	// No variable part holds a space, and most words hold none.
	words, variable := strings.Split(Gist(message), " "), variablePart()
	for i, word := range words {
		if variable.MatchString(word) {
			words[i] = templateWords.Get(word, func(word string) string { return variable.ReplaceAllLiteralString(word, "#") })
		}
	}
	return strings.Join(words, " ")
}

var templateWords lazy.Recent[string]
