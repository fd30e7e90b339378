package logline

import (
	"bytes"
	"unsafe"
)

// Line is one parsed line. Message, Host and Unit share the memory of the bytes given to Parse:
// clone them to keep them once those bytes change.
type Line struct {
	Stamp      Stamp
	Level      Level
	Host, Unit string
	Message    []byte // without the API, CRI, Docker or journal prefix; otherwise as written
}

// fieldReach is how far into a structured line its level and time are looked for.
const fieldReach = 160

// Parse splits a line into its layers. The outermost stamp wins. It does not allocate.
func Parse(line []byte) Line {
	l := parseWrapper(cutPodPrefix(line))
	stamp, level := parseHeader(l.Message, l.Stamp.IsZero())
	if l.Stamp.IsZero() {
		l.Stamp = stamp
	}
	l.Level = level
	return l
}

// parseWrapper removes what the collector put around the program's own text.
func parseWrapper(line []byte) Line {
	if stamp, rest := cutISO(line); stamp.IsAbsolute() && line[10] == 'T' && (len(rest) == 0 || rest[0] == ' ') {
		rest = rest[min(1, len(rest)):]
		if text, _, ok := cutStream(rest); ok {
			return Line{Stamp: stamp, Message: text}
		}
		// The API writes nine digits of fraction or ends in Z; ISO syslog has a numeric offset and at most six.
		if end := len(line) - len(rest); end < 35 && line[end-2] != 'Z' {
			if l, ok := parseSyslog(stamp, rest); ok {
				return l
			}
		}
		return Line{Stamp: stamp, Message: rest}
	}
	if stamp, rest := cutSyslog(line); len(rest) > 0 && rest[0] == ' ' {
		l, _ := parseSyslog(stamp, rest[1:])
		return l
	}
	if stamp, rest := cutDmesg(line); !stamp.IsZero() {
		return parseMonotonic(stamp, rest)
	}
	if l, ok := parseJournalForm(line); ok && !l.Stamp.IsZero() {
		return l
	}
	if bytes.HasPrefix(line, []byte("type=")) || bytes.HasPrefix(line, []byte("node=")) {
		stamp, _ := cutSeconds(after(line, " msg=audit("), absolute)
		return Line{Stamp: stamp, Message: line}
	}
	if text, ok := bytes.CutPrefix(line, []byte(`{"log":"`)); ok {
		if end := bytes.LastIndex(text, []byte(`","stream":"`)); end >= 0 {
			stamp, _ := cutISO(after(text[end:], `"time":"`))
			return Line{Stamp: stamp, Message: bytes.TrimSuffix(bytes.TrimSuffix(text[:end], []byte(`\n`)), []byte(`\r`))}
		}
	}
	return Line{Message: line}
}

// cutStream removes CRI's "stdout F ".
func cutStream(b []byte) (text []byte, partial, ok bool) {
	if len(b) < 8 || string(b[:7]) != "stdout " && string(b[:7]) != "stderr " || b[7] != 'F' && b[7] != 'P' || len(b) > 8 && b[8] != ' ' {
		return nil, false, false
	}
	return b[min(9, len(b)):], b[7] == 'P', true
}

// parseSyslog reads "host ident[pid]: text", also without the host.
func parseSyslog(stamp Stamp, b []byte) (Line, bool) {
	host, rest, _ := bytes.Cut(b, []byte(" "))
	hostless := namesProgram(host)
	if hostless {
		host, rest = nil, b
	}
	ident, text, _ := bytes.Cut(rest, []byte(" "))
	ident, ok := bytes.CutSuffix(ident, []byte(":"))
	if !hostless && (!ok || len(host) == 0 || host[0] == '[' || host[len(host)-1] == ':' || levelNamed(host) != Unknown) {
		return Line{Stamp: stamp, Message: b}, false
	}
	ident, _, _ = bytes.Cut(ident, []byte("["))
	if string(ident) == "kernel" {
		if offset, rest := cutDmesg(text); !offset.IsZero() {
			text = rest
		}
	}
	return Line{Stamp: stamp, Host: view(host), Unit: view(ident), Message: text}, true
}

func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// after returns what follows the first key in b, or nil.
func after(b []byte, key string) []byte {
	_, rest, _ := bytes.Cut(b, []byte(key))
	return rest
}

// parseHeader reads the time and level that the program itself wrote.
func parseHeader(b []byte, wantStamp bool) (Stamp, Level) {
	if stamp, level, _ := cutKlog(b); level != Unknown {
		return stamp, level
	}
	if opensCrash(b) {
		return Stamp{}, Fatal
	}
	stamp, level, rest := cutPlainHeader(b)
	if level != Unknown {
		return stamp, level
	}
	head := rest[:min(len(rest), fieldReach)]
	if level = levelNamed(leadingWord(field(head, "level"))); level == Unknown && len(head) > 0 && head[0] == '{' {
		level = levelNamed(leadingWord(field(head, "severity")))
	}
	if wantStamp && stamp.IsZero() {
		stamp = fieldStamp(head)
	}
	return stamp, level
}

var klogLevels = [256]Level{'I': Info, 'W': Warning, 'E': Error, 'F': Fatal}

// cutKlog reads "E0418 13:39:02.224359       1 main.go:149] ".
func cutKlog(b []byte) (Stamp, Level, []byte) {
	if len(b) < 14 || b[5] != ' ' {
		return Stamp{}, Unknown, b
	}
	level := klogLevels[b[0]]
	if level == Unknown {
		return Stamp{}, Unknown, b
	}
	stamp, rest := cutClock(b[6:], yearless, leapYear, twoDigits(b[1:]), twoDigits(b[3:]))
	if stamp.IsZero() {
		return Stamp{}, Unknown, b
	}
	if end := bytes.IndexByte(rest, ']'); end >= 0 {
		rest = rest[end+1:]
	}
	return stamp, level, rest
}

// cutPlainHeader reads an optional time, bare or in brackets, and then an optional level tag.
// That covers the Ansible broker, zap's console form, Python, nginx, Open vSwitch and NetworkManager.
func cutPlainHeader(b []byte) (Stamp, Level, []byte) {
	b = skipColour(b)
	stamp, rest := cutISO(bytes.TrimPrefix(b, []byte("[")))
	switch {
	case stamp.IsZero():
		rest = b
	case len(rest) > 0 && rest[0] == ']':
		rest = rest[1:]
	}
	if bytes.HasPrefix(rest, []byte("|")) || bytes.HasPrefix(rest, []byte("ovs|")) {
		// Open vSwitch puts a sequence number and a module first.
		if level, text := cutLevelTag(after(after(after(rest, "|"), "|"), "|")); level != Unknown {
			return stamp, level, text
		}
	}
	level, rest := cutLevelTag(skipColour(rest))
	return stamp, level, rest
}

// field returns the text from the value of a logfmt or JSON key on, without the opening quote.
func field(b []byte, key string) []byte {
	for from := 0; ; {
		i := bytes.Index(b[from:], []byte(key))
		if i < 0 {
			return nil
		}
		i += from
		from = i + len(key)
		rest := bytes.TrimLeft(b[from:], `\"`)
		logfmt := len(rest) > 0 && rest[0] == '=' && (i == 0 || b[i-1] == ' ')
		json := len(rest) > 0 && rest[0] == ':' && i > 0 && b[i-1] == '"' && b[0] == '{'
		if logfmt || json {
			return bytes.TrimLeft(rest[1:], ` \"`)
		}
	}
}

func fieldStamp(b []byte) Stamp {
	for _, key := range [...]string{"time", "ts", "timestamp"} {
		value := field(b, key)
		if stamp, _ := cutISO(value); !stamp.IsZero() {
			return stamp
		}
		if countDigits(value) == 10 {
			stamp, _ := cutSeconds(value, absolute)
			return stamp
		}
	}
	return Stamp{}
}
