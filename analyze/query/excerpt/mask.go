package excerpt

import (
	"bytes"
	"strings"

	"winnow/analyze/secret"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
)

// A reading says which bytes of a line are content, and what joins them to those of the next.
type reading func(line string) (from, to int, joint string)

// readings are the ways in which a secret may run on from the line that gives it away.
var readings = []reading{
	func(line string) (int, int, string) { return 0, len(line), "\n" },
	// A log's messages, without the time that the runtime put before each.
	func(line string) (int, int, string) {
		if message := logline.Parse([]byte(line)).Message; strings.HasSuffix(line, string(message)) {
			return len(line) - len(message), len(line), "\n"
		}
		return 0, len(line), "\n"
	},
	// A folded YAML scalar or a continued command.
	func(line string) (int, int, string) {
		from := len(line) - len(strings.TrimLeft(line, " \t\\"))
		if from < len(line) && strings.HasSuffix(line, `\`) {
			return from, len(line) - 1, ""
		}
		return from, len(line), " "
	},
}

// masked gives each row's text without what any reading takes for a secret.
func masked(rows []row) []string {
	hidden := make([][]bool, len(rows))
	for i, r := range rows {
		hidden[i] = make([]bool, len(r.text))
	}
	previous := ""
	for _, read := range readings {
		var text strings.Builder
		type piece struct{ at, from, to int }
		pieces := make([]piece, len(rows))
		for i, r := range rows {
			from, to, joint := read(r.text)
			if i == 0 && joint != "\n" {
				text.WriteString("… ") // or a first field would own all that is joined to it
			}
			pieces[i] = piece{text.Len(), from, to}
			text.WriteString(r.text[from:to] + joint)
		}
		if text.String() == previous {
			continue
		}
		previous = text.String()
		for _, span := range secret.Find(previous) {
			for i, p := range pieces {
				for at := max(span.Start-p.at, 0) + p.from; at < min(span.End-p.at+p.from, p.to); at++ {
					hidden[i][at] = true
				}
			}
		}
	}
	texts := make([]string, len(rows))
	for i, r := range rows {
		texts[i] = hide(r.text, hidden[i])
	}
	return texts
}

func hide(text string, hidden []bool) string {
	start := len(text) - len(strings.TrimLeft(text, " \t"))
	out := []byte(text[:start])
	for at := start; at < len(text); at++ {
		if !hidden[at] {
			out = append(out, text[at])
		} else if at == start || !hidden[at-1] {
			out = append(out, secret.Mask...)
		}
	}
	return string(out)
}

// dataBlock follows a file's indentation, to know the lines whose secrecy is decided far away:
// by the kind that follows a data section, the name that goes with a value, or the key of a long block.
type dataBlock struct {
	open   bool
	indent int
}

func (d *dataBlock) holds(line []byte) bool {
	text := bytes.TrimLeft(line, " \t-")
	indent := len(line) - len(text)
	if d.open && (len(text) == 0 || indent > d.indent) {
		return true
	}
	d.open, d.indent = false, indent
	key, value, _ := bytes.Cut(text[:min(len(text), 64)], []byte(": "))
	switch name := string(bytes.Trim(key, `":`)); {
	case name == "data", name == "stringData", name == "binaryData", name == "value", bytes.HasPrefix(bytes.TrimLeft(value, `"'`), []byte("data:")):
		d.open = true
	case bytes.HasPrefix(value, []byte("|")), bytes.HasPrefix(value, []byte(">")):
		d.open = len(secret.Find(name+": "+sampleSecret)) > 0
	}
	return d.open
}

// sampleSecret stands in for a value, to ask whether a field's name gives a secret away.
const sampleSecret = "x9Qz7Lm2Xw"

var (
	leadingKey  = lazy.Regexp(`^[\s-]*(?:"?[\w./-]+"?:(?: +|$))?`)
	inlineValue = lazy.Regexp(`("value": ?")(?:[^"\\]|\\.)+|(\\"value\\": ?\\").+?(\\"|$)|([{,] ?value: )(?:"[^"]*"|'[^']*'|[^,}]+)`)
	base64Run   = lazy.Regexp(`[A-Za-z0-9+/]{40,}=*`)
)

// guarded also withholds what might be a secret. Nobody asked for the text around a quote, so doubt counts against it.
func guarded(text string, inData, opensLine bool) string {
	if inData {
		key := ""
		if opensLine {
			key = leadingKey().FindString(text)
		}
		if strings.Trim(text[len(key):], ` "',|>+-{}`) == "" {
			return text
		}
		return key + secret.Mask
	}
	text = inlineValue().ReplaceAllString(text, "${1}${2}${4}"+secret.Mask+"${3}")
	return base64Run().ReplaceAllStringFunc(text, func(run string) string {
		capitals := 0
		for _, c := range run {
			if c >= 'A' && c <= 'Z' {
				capitals++
			}
		}
		if capitals*8 < len(run) || !strings.ContainsAny(run, "0123456789") { // a path, a digest or a name in camel case
			return run
		}
		return secret.Mask
	})
}
