package manifest

import "strings"

func (v Value) yamlKind() Kind {
	raw := v.raw()
	if raw != "" && strings.IndexByte(`"'|>`, raw[0]) >= 0 {
		return String
	}
	return plainKind(plainText(raw))
}

func (v Value) yamlText() string {
	raw := v.raw()
	if raw == "" {
		return ""
	}
	switch raw[0] {
	case '\'':
		return strings.ReplaceAll(fold(raw[1:quoteEnd(raw, 0)-1]), "''", "'")
	case '"':
		if body := raw[1 : quoteEnd(raw, 0)-1]; strings.IndexByte(body, '\\') < 0 {
			return fold(body)
		}
		return v.fragment().text()
	case '|', '>':
		if text, simple := literalText(raw, int(v.indent)); simple {
			return text
		}
		return v.fragment().text()
	}
	text := plainText(raw)
	if len(text) <= len("null") && plainKind(text) == Null {
		return ""
	}
	return text
}

// literalText reads the usual literal block, in which scripts and certificates are written: "|" or "|-", and then lines of ASCII.
func literalText(raw string, parent int) (text string, simple bool) {
	header, body, _ := strings.Cut(raw, "\n")
	indent := skipIndent(body, 0)
	if header != "|" && header != "|-" || indent <= parent || byteAt(body, indent) <= ' ' ||
		strings.ContainsFunc(body, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' && r != '\t' }) {
		return "", false
	}
	var lines strings.Builder
	lines.Grow(len(body))
	for line := range strings.Lines(body) {
		rest, indented := strings.CutPrefix(line, body[:indent])
		if !indented && line != "\n" {
			return "", false
		}
		lines.WriteString(rest)
	}
	text = lines.String()
	end := len(strings.TrimRight(text, "\n"))
	if header == "|" {
		end = min(end+1, len(text))
	}
	return text[:end], true
}

// plainText returns an unquoted scalar without the comments that follow it.
func plainText(raw string) string { return fold(trimSpaceRight(raw[:commentStart(raw)])) }

// commentStart returns the offset of the first comment in unquoted text, or its length.
func commentStart(text string) int {
	if first := strings.IndexByte(text, '#'); first >= 0 {
		for i := max(first, 1); i < len(text); i++ {
			if text[i] == '#' && isSpace(text[i-1]) {
				return i
			}
		}
	}
	return len(text)
}

// fold joins the lines of a scalar: one break is a space, and each further one a newline.
func fold(text string) string {
	if strings.IndexByte(text, '\n') < 0 {
		return text
	}
	var folded strings.Builder
	folded.Grow(len(text))
	for {
		line, rest, more := strings.Cut(text, "\n")
		if !more {
			folded.WriteString(line)
			return folded.String()
		}
		folded.WriteString(trimSpaceRight(line))
		gap := skipSpace(rest, 0)
		if breaks := strings.Count(rest[:gap], "\n"); breaks > 0 {
			folded.WriteString(strings.Repeat("\n", breaks))
		} else {
			folded.WriteByte(' ')
		}
		text = rest[gap:]
	}
}

// quoteEnd returns the offset past the quote that closes the one at start, or -1.
func quoteEnd(text string, start int) int {
	quote := text[start]
	for i := start + 1; ; i++ {
		n := strings.IndexByte(text[i:], quote)
		if n < 0 {
			return -1
		}
		i += n
		if quote == '\'' {
			if byteAt(text, i+1) != '\'' {
				return i + 1
			}
			i++
			continue
		}
		backslashes := 0
		for text[i-1-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return i + 1
		}
	}
}
