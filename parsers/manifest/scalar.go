package manifest

import (
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/tidwall/gjson"
)

// Str returns a scalar as text, and "" for null, lists and maps. The result
// never aliases the input buffer.
func (v Value) Str() string { return v.src.own(v.text()) }

// Peek is Str without the copy: the result may alias the input buffer, and so must not be kept.
func (v Value) Peek() string { return v.text() }

func (v Value) text() string {
	switch v.form {
	case tree:
		return v.node.text
	case yamlScalar:
		return v.yamlText()
	case jsonText:
		switch v.jsonKind() {
		case String:
			return gjson.Parse(v.raw()).Str
		case Bool, Int, Float:
			return v.raw()
		}
	}
	return ""
}

// Int returns a number, or a string that spells one, without its fraction and
// clamped to the range of int64. It is 0 for anything else.
func (v Value) Int() int64 {
	if n, ok := v.exactInt(); ok {
		return n
	}
	switch f := v.Float(); {
	case math.IsNaN(f):
		return 0
	case f >= math.MaxInt64:
		return math.MaxInt64
	case f <= math.MinInt64:
		return math.MinInt64
	default:
		return int64(f)
	}
}

func (v Value) exactInt() (int64, bool) {
	if v.Kind() == Int {
		return parseInt(v.text())
	}
	n, err := strconv.ParseInt(v.text(), 10, 64)
	return n, err == nil
}

// Float returns a number, or a string that spells one. It is 0 for anything else.
func (v Value) Float() float64 {
	if v.Kind() == Int {
		n, _ := parseInt(v.text())
		return float64(n)
	}
	f, _ := parseFloat(v.text())
	return f
}

// Bool reports whether v is the boolean true.
func (v Value) Bool() bool { return v.Kind() == Bool && isTrue(v.text()) }

// Time returns an RFC 3339 timestamp in UTC, and the zero time for anything else.
func (v Value) Time() time.Time {
	text := v.text()
	if text == "" {
		return time.Time{} // spares the error
	}
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return time.Time{}
	}
	return t.UTC()
}

// plainKind types an unquoted scalar by the YAML 1.1 rules that Kubernetes uses.
func plainKind(text string) Kind {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return Null
	case "false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF":
		return Bool
	}
	if isTrue(text) {
		return Bool
	}
	if c := text[0]; c > '9' || c < '+' {
		return String
	}
	return numberKind(text)
}

func numberKind(text string) Kind {
	if _, ok := parseInt(text); ok {
		return Int
	}
	if _, ok := parseFloat(text); ok {
		return Float
	}
	return String
}

func isTrue(text string) bool {
	switch text {
	case "true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON":
		return true
	}
	return false
}

func parseInt(text string) (int64, bool) {
	// A failed strconv call allocates, so addresses, UIDs and quantities are turned away first.
	digits := strings.TrimLeft(text, "+-")
	prefixed := len(digits) > 2 && digits[0] == '0' && strings.IndexByte("xXoObB", digits[1]) >= 0
	if !prefixed && strings.TrimLeft(digits, "0123456789_") != "" {
		return 0, false
	}
	n, err := strconv.ParseInt(strings.ReplaceAll(text, "_", ""), 0, 64)
	return n, err == nil
}

func parseFloat(text string) (float64, bool) {
	if text == "" || strings.TrimLeft(text, "0123456789_.eE+-") != "" {
		return 0, false
	}
	f, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	if err != nil {
		return 0, false
	}
	return f, true
}

// escapesMayHide reports whether raw could spell word with the help of an escape.
func escapesMayHide(raw, word string) bool {
	if strings.Contains(word, "'") && strings.Contains(raw, "''") {
		return true
	}
	unusual := strings.ContainsFunc(word, func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII })
	for {
		_, rest, found := strings.Cut(raw, `\`)
		if !found || rest == "" {
			return false
		}
		if unusual || escapeMayBeIn(rest, word) {
			return true
		}
		raw = rest
	}
}

// escapeMayBeIn judges the text after one backslash.
func escapeMayBeIn(escape, word string) bool {
	digits := 0
	switch escape[0] {
	case '"', '\\', '/', '\'':
		return strings.IndexByte(word, escape[0]) >= 0
	case '\r', '\n':
		// A line joined to the next can split a word, unless an escaped space follows.
		return !strings.HasPrefix(strings.TrimLeft(escape, " \r\n"), `\ `)
	case 'x':
		digits = 2
	case 'u':
		digits = 4
	case 'U':
		digits = 8
	}
	if digits == 0 || len(escape) <= digits {
		return false
	}
	code, err := strconv.ParseInt(escape[1:1+digits], 16, 32)
	return err == nil && strings.ContainsRune(word, rune(code))
}
