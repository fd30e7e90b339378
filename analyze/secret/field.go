package secret

import "strings"

// A field is a name and its separator, in any of JSON, escaped JSON, YAML,
// key=value and Go's %v.
type field struct {
	name      string
	nameStart int
	separator byte
	spaced    bool // a space follows the separator
	indent    int  // of a name that starts its line, else -1
	rest      int  // where the value may start
}

// A value is the text at [start, end), without its quotes.
type value struct {
	start, end int
	quoted     bool
}

func isNameByte(c byte) bool { return isAlphanumeric(c) || c == '_' || c == '-' || c == '.' }

// nameEnd gives the first offset from at whose byte is no part of a name.
func nameEnd(s string, at int) int {
	for at < len(s) && isNameByte(s[at]) {
		at++
	}
	return at
}

// skip gives the first offset from at whose byte is not in set.
func skip(s string, at int, set string) int {
	for at < len(s) && strings.IndexByte(set, s[at]) >= 0 {
		at++
	}
	return at
}

// until gives the first offset from at whose byte is in set, or the end of s.
func until(s string, at int, set string) int {
	if n := strings.IndexAny(s[at:], set); n >= 0 {
		return at + n
	}
	return len(s)
}

// fieldAt reads the field whose separator is s[at].
func fieldAt(s string, at int) field {
	end := at
	if at > 0 && !isNameByte(s[at-1]) {
		end = len(strings.TrimRight(strings.TrimRight(s[:at], " \t"), `\"'`))
	}
	start := end
	for start > 0 && isNameByte(s[start-1]) {
		start--
	}
	f := field{name: s[start:end], nameStart: start, separator: s[at], indent: -1, rest: skip(s, at+1, " \t")}
	if strings.HasPrefix(s[at:], "=>") { // a hash in Ruby, Perl or PHP
		f.rest = skip(s, at+2, " \t")
	}
	f.spaced = f.rest > at+1
	if start > 0 && s[start-1] == '\\' && f.name != "" { // the n of an escaped line break
		f.name = f.name[1:]
	}
	before := start
	for before > 0 && (s[before-1] == ' ' || s[before-1] == '\t' || s[before-1] == '-') {
		before--
	}
	if before == 0 || s[before-1] == '\n' {
		f.indent = start - before
	}
	return f
}

func (f field) isYAML() bool { return f.indent >= 0 && f.separator == ':' && f.spaced }

// valueAt reads a quoted string, a Go slice or one bare word. A map has no value of its own.
func valueAt(s string, at int) value {
	open := skip(s, at, `\`)
	switch rest := s[at:]; {
	case open < len(s) && (s[open] == '"' || s[open] == '\''):
		return value{open + 1, closingQuote(s, open, open-at), true}
	case strings.HasPrefix(rest, Mask), strings.HasPrefix(rest, "{"), strings.HasPrefix(rest, "map["), strings.HasPrefix(rest, "&"):
		return value{start: at, end: at}
	case strings.HasPrefix(rest, "["+Mask):
		return value{at + 1, at + 1 + len(Mask), true}
	case strings.HasPrefix(rest, `["`), strings.HasPrefix(rest, `[\"`):
		return valueAt(s, at+1)
	case strings.HasPrefix(rest, "[") && (s[at-1] == ':' || skip(s, at+1, "0123456789") > at+1):
		return value{at + 1, until(s, at, "]\n"), true}
	case strings.HasPrefix(rest, "<"):
		if end := until(s, at+1, "<>\n"); end < len(s) && isPlaceholder(s[at:end+1]) {
			return value{start: at, end: at}
		}
	}
	end := at
	for end < len(s) && !endsWord(s, end) {
		end++
	}
	if strings.HasPrefix(s[at:], "$") && isPlaceholder(s[at:end]) {
		return value{start: at, end: end}
	}
	return value{start: at, end: at + len(strings.TrimRight(s[at:end], ",;)]}'"))}
}

// closingQuote finds the end of a string whose opening quote stood behind depth
// backslashes. A string that was cut short ends with its line.
func closingQuote(s string, open, depth int) int {
	slashes := 0
	for i := open + 1; i < len(s); i++ {
		switch {
		case s[i] == '\\':
			slashes++
			continue
		case s[i] == '\n':
			return i
		case s[i] == s[open] && slashes%(2*depth+2) == depth:
			return i - depth
		}
		slashes = 0
	}
	return len(s)
}

// endsWord lets punctuation stand inside a password unless another field follows it.
func endsWord(s string, at int) bool {
	switch s[at] {
	case ' ', '\t', '\r', '\n', '"':
		return true
	case '\\':
		return at+1 == len(s) || strings.IndexByte(`n"\`, s[at+1]) >= 0
	case ',', ';', '&':
		next := nameEnd(s, at+1)
		return next > at+1 && next < len(s) && (s[next] == '=' || s[next] == ':')
	}
	return false
}

// yamlValue widens a bare word to the rest of its line and the deeper lines below.
func yamlValue(s string, f field) value {
	end := blockEnd(s, f.rest, f.indent)
	start := f.rest
	if header := until(s, start, "\n"); strings.Trim(s[start:header], "|>+- \r") == "" {
		start = min(skip(s, header, " \r\n"), end)
	}
	return value{start: start, end: start + len(strings.TrimRight(s[start:end], " \r\n"))}
}

// blockEnd finds the end of the line at offset at and of the following lines deeper than indent.
func blockEnd(s string, at, indent int) int {
	end := until(s, at, "\n")
	for end < len(s) {
		text := skip(s, end+1, " \r")
		if text < len(s) && s[text] != '\n' && text-end-1 <= indent {
			break
		}
		end = until(s, text, "\n")
	}
	return end
}
