package diff

import (
	"encoding/json"
	"slices"
	"strings"

	"winnow/analyze/secret"
	"winnow/parsers/manifest"
)

// longestValue is in characters; leadIn is how many of them come before the first difference.
const longestValue, leadIn = 120, 30

// contrast shows two values where they first differ. Each is masked whole before it is cut, since a piece may not look like a secret.
func contrast(name string, before, after manifest.Value, isSecret bool) (string, string) {
	was, is := masked(name, before, isSecret), masked(name, after, isSecret)
	if was == is {
		return secret.Mask, secret.Mask
	}
	a, b := []rune(was), []rune(is)
	common := 0
	for common < min(len(a), len(b)) && a[common] == b[common] {
		common++
	}
	start := 0
	if max(len(a), len(b)) > longestValue || strings.Contains(was+is, "\n") {
		start = common
		for start > max(0, common-leadIn) && a[start-1] != '\n' {
			start--
		}
	}
	return excerpt(a, start, common), excerpt(b, start, common)
}

// excerpt runs from start to the end of the line that differs.
func excerpt(text []rune, start, differsAt int) string {
	end := min(len(text), start+longestValue)
	if from := differsAt + 1; from < end {
		if i := slices.Index(text[from:end], '\n'); i >= 0 {
			end = from + i
		}
	}
	piece := strings.TrimSpace(string(text[start:end]))
	if start > 0 {
		piece = "…" + piece
	}
	if strings.TrimSpace(string(text[end:])) != "" {
		piece += "…"
	}
	return piece
}

func masked(name string, v manifest.Value, isSecret bool) string {
	if !v.Exists() {
		return ""
	}
	if isSecret {
		return secret.Mask
	}
	return secret.Text(plain(secret.Field(name, v)))
}

// plain writes a list of scalars as words, the way a command's arguments stand, and any other structure as JSON.
func plain(v manifest.Value) string {
	if v.Kind() != manifest.List && v.Kind() != manifest.Map {
		return v.Str()
	}
	if _, keyed := members(v); !keyed {
		var words []string
		for item := range v.Items() {
			words = append(words, plain(item))
		}
		return "[" + strings.Join(words, " ") + "]"
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(v.Decode()) != nil {
		return "{…}" // it holds a number that JSON cannot write
	}
	return strings.TrimSpace(text.String())
}
