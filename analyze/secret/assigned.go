package secret

import (
	"slices"
	"strings"

	"winnow/parsers/lazy"
)

// A scanner finds the values that are secret because of their field's name.
// Its methods return the offset that they have read to, so the text is read once.
type scanner struct {
	s        string
	spans    []Span
	isSecret *bool // the text holds a Secret object; nil until asked
}

var (
	envValue = lazy.Regexp(`^[\\"',\s]*(?:\\+n\s*)?[Vv]alue[\\"']*\s*[:=]`)
	flagGap  = lazy.Regexp(`^(?: +|\\*", ?|\n *- )`)
)

func findAssigned(s string) []Span {
	sc := scanner{s: s}
	for at := 0; at < len(s); at++ {
		if s[at] == ':' || s[at] == '=' {
			at = max(at, sc.field(fieldAt(s, at))-1)
		}
	}
	sc.spacedFlags()
	return sc.spans
}

func holdsSecretObject(s string) bool {
	lower := lowerASCII(s)
	return slices.ContainsFunc(shape{keywords: []string{"secret", "opaque", "kubernetes.io/"}}.stretches(lower), func(at Span) bool {
		return containsAny(lower[at.Start:at.End], "kind", "type", "secret{") && secretMark().MatchString(s[at.Start:at.End])
	})
}

func (sc *scanner) add(v value, kind Kind) int {
	if !isPlaceholder(sc.s[v.start:v.end]) {
		sc.spans = append(sc.spans, Span{v.start, v.end, kind})
	}
	return v.end
}

func (sc *scanner) field(f field) int {
	switch f.name {
	case "name", "Name":
		return sc.envPair(f)
	case "key":
		if f.separator == '=' { // <add key="Password" value="..."/>
			return sc.envPair(f)
		}
	case "data", "Data", "stringData", "StringData":
		return sc.dataMap(f)
	}
	kind := secretKind(f.name)
	if kind == "" || f.separator == ':' && !f.spaced && isSegment(sc.s, f) {
		return f.rest
	}
	v := valueAt(sc.s, f.rest)
	text := sc.s[v.start:v.end]
	if !v.quoted && f.spaced && continuesMessage(f, kind, text, sc.s[v.start:min(v.end+100, len(sc.s))]) {
		return v.start
	}
	if refersToSecret(f.name, kind, text) {
		return v.end
	}
	if v = sc.widen(f, v); isPublic(sc.s[v.start:v.end]) {
		return v.start
	}
	return sc.add(v, kind)
}

func (sc *scanner) widen(f field, v value) value {
	if f.isYAML() && !v.quoted && v.end > v.start {
		return yamlValue(sc.s, f)
	}
	return v
}

// isSegment recognises the colon of an ARN, an image tag or a host's port.
func isSegment(s string, f field) bool {
	return f.nameStart > 0 && strings.IndexByte(":/", s[f.nameStart-1]) >= 0 && isNameByte(s[f.rest-2])
}

// continuesMessage tells "failed to get token: connection refused" from a field and its value.
func continuesMessage(f field, kind Kind, word, rest string) bool {
	if f.separator != ':' || f.isYAML() && strings.TrimSpace(rest[:until(rest, 0, "\n")]) == word {
		return false
	}
	if isErrorWord(strings.TrimPrefix(word, "[")) || aboutSecret().MatchString(rest) {
		return true
	}
	if f.isYAML() {
		return kind != Password && strings.HasSuffix(word, ":")
	}
	return strings.HasSuffix(word, ":") || kind != Password && isWords(strings.TrimPrefix(word, "["))
}

// refersToSecret reports whether a value only says where a secret is kept, or what sort it is.
func refersToSecret(name string, kind Kind, text string) bool {
	switch {
	case kind == Secret && name != strings.ToUpper(name) && objectName().MatchString(text):
		return true
	case kind != Password && indirect().MatchString(text), isPublic(text):
		return true
	case name == "NOPASSWD", name == "passwd" && slices.Contains([]string{"files", "sss", "compat"}, text):
		return true // sudoers and nsswitch.conf
	case kind == Auth && isWords(text[:until(text, 0, " ")]):
		return true // a scheme; what follows it is one of the shapes
	}
	return location().MatchString(text)
}

// envPair reads a container's {name: DB_PASSWORD, value: ...}.
func (sc *scanner) envPair(f field) int {
	start := skip(sc.s, f.rest, `\"'`)
	end := nameEnd(sc.s, start)
	name := sc.s[start:end]
	kind := secretKind(name)
	if kind == "" {
		return f.rest
	}
	gap := len(envValue().FindString(sc.s[end:min(end+200, len(sc.s))]))
	if gap == 0 {
		return f.rest
	}
	f = fieldAt(sc.s, end+gap-1)
	v := valueAt(sc.s, f.rest)
	if refersToSecret(name, kind, sc.s[v.start:v.end]) {
		return v.end
	}
	return sc.add(sc.widen(f, v), kind)
}

// dataMap masks the values of a Secret and keeps its keys. A ConfigMap has data
// too, so data counts only beside a Secret's kind or type, or where it is base64.
func (sc *scanner) dataMap(f field) int {
	s := sc.s
	at, end, closers := f.rest, len(s), ""
	switch rest := s[f.rest:]; {
	case strings.HasPrefix(rest, "map[string][]byte{"), strings.HasPrefix(rest, "map[string]string{"):
		at, closers = until(s, at, "{"), "}"
	case strings.HasPrefix(rest, "{"), strings.HasPrefix(rest, "map["):
		closers = "}]"
	case f.indent >= 0 && (strings.HasPrefix(rest, "\n") || strings.HasPrefix(rest, "\r\n")):
		end = blockEnd(s, at, f.indent)
	default:
		return f.rest
	}
	if sc.isSecret == nil {
		sc.isSecret = new(holdsSecretObject(s))
	}
	all := strings.EqualFold(f.name, "stringData") || *sc.isSecret
	for {
		at = until(s, at, ":"+closers)
		if at >= end || s[at] != ':' {
			return min(at, end)
		}
		entry := fieldAt(s, at)
		v := sc.widen(entry, valueAt(s, entry.rest))
		text := s[v.start:v.end]
		switch {
		case strings.HasPrefix(s[entry.rest:], Mask):
			at = entry.rest + len(Mask)
		case all || isEncodedText(text):
			at = sc.add(v, SecretData)
			if v.quoted && at < len(s) && s[v.start-1] == '[' {
				at++
			}
		default:
			return at // ordinary data: its fields are read like any others
		}
	}
}

// spacedFlags reads "--password value", also as two items of an argument list.
func (sc *scanner) spacedFlags() {
	s := sc.s
	for at := 0; ; {
		dashes := strings.Index(s[at:], "--")
		if dashes < 0 {
			return
		}
		dashes += at
		at = nameEnd(s, dashes)
		name := s[dashes+len("--") : at]
		kind := secretKind(name)
		if kind == "" || dashes > 0 && strings.IndexByte(" \t\r\n\"'[", s[dashes-1]) < 0 {
			continue
		}
		if gap := len(flagGap().FindString(s[at:min(at+200, len(s))])); gap > 0 {
			v := valueAt(s, at+gap)
			if text := s[v.start:v.end]; !strings.HasPrefix(text, "-") && !isErrorWord(text) && !refersToSecret(name, kind, text) {
				at = sc.add(v, kind)
			}
		}
	}
}
