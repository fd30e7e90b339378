package ceph

import (
	"math"
	"strconv"
	"strings"

	"winnow/parsers/manifest"
)

type fields []struct {
	name  string
	value manifest.Value
}

// record leaves out missing fields, and is itself missing if all are.
func record(at manifest.Place, all fields) manifest.Value {
	var members []manifest.Member
	for _, field := range all {
		if field.value.Exists() {
			members = append(members, manifest.Member{Name: field.name, Value: field.value})
		}
	}
	if len(members) == 0 {
		return manifest.Value{}
	}
	return manifest.NewMap(at, members...)
}

// list is missing if it is empty, since the command may not have run.
func list(items []manifest.Value) manifest.Value {
	if len(items) == 0 {
		return manifest.Value{}
	}
	return manifest.NewList(items[0].Place(), items...)
}

// names splits a list such as "a,b, c".
func names(at manifest.Place, text string) manifest.Value {
	var items []manifest.Value
	for name := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		items = append(items, manifest.NewScalar(at, name))
	}
	return list(items)
}

// percent turns Ceph's number into a float of one decimal.
func percent(number manifest.Value, factor float64) manifest.Value {
	if !number.Exists() {
		return number
	}
	return manifest.NewScalar(number.Place(), math.Round(number.Float()*factor*10)/10)
}

func bytesOf(kibibytes manifest.Value) manifest.Value {
	if !kibibytes.Exists() {
		return kibibytes
	}
	return manifest.NewScalar(kibibytes.Place(), kibibytes.Int()<<10)
}

// line is a trimmed line of text output. The values made from it quote it.
type line struct {
	at       manifest.Place
	text     string
	indented bool
}

func linesOf(text string, at manifest.Place) []line {
	var lines []line
	for raw := range strings.Lines(text) {
		if trimmed := strings.TrimSpace(raw); trimmed != "" {
			lines = append(lines, line{at, trimmed, raw[0] == ' '})
		}
		at.Line++
	}
	return lines
}

// labelled finds the first line that starts with the label, and gives the rest of it.
func labelled(lines []line, label string) (line, string) {
	for _, l := range lines {
		if rest, ok := strings.CutPrefix(l.text, label); ok {
			return l, strings.TrimSpace(rest)
		}
	}
	return line{}, ""
}

func scalar[T string | int64 | float64 | bool](l line, value T) manifest.Value {
	return manifest.NewScalar(l.at, value).Quoting(l.text)
}

// numberBefore reads the 3 of "3 up".
func (l line) numberBefore(unit string) manifest.Value {
	words := strings.Fields(l.text)
	for i := 1; i < len(words); i++ {
		if n, err := strconv.ParseInt(words[i-1], 10, 64); err == nil && strings.TrimRight(words[i], ",:;") == unit {
			return scalar(l, n)
		}
	}
	return manifest.Value{}
}

func (l line) decimal(text string) manifest.Value {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return manifest.Value{}
	}
	return scalar(l, n)
}
