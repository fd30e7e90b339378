package secret

import (
	"cmp"
	"slices"
	"strings"
)

const (
	// AllowMark lets a deliberate fake pass, on its line or on a line of its own above.
	AllowMark = "winnow:allow-credential"
	// Removed stands in place of a credential. It is valid in YAML, JSON, a URL and base64.
	Removed = "REDACTED"
	// Unsearchable is the kind of an encoded text that nests or inflates past the limits.
	Unsearchable Kind = "unsearchable"
)

// Leak locates a credential, and does not hold it.
type Leak struct {
	Span
	Line int
	// Encodings are those around the credential, outermost first.
	Encodings []string
}

// Scan finds the credentials that are not marked as fakes, at most one for each line.
func Scan(text string) []Leak {
	var leaks []Leak
	line, counted, previousEnd := 1, 0, -1
	for _, leak := range newDecoder().find(text, looksLive) {
		leak.Line = line + strings.Count(text[counted:leak.Start], "\n")
		if (leak.Line > line || previousEnd < 0) && !allowed(text, leak.Start, previousEnd) {
			leaks = append(leaks, leak)
		}
		line, counted, previousEnd = leak.Line, leak.Start, leak.End
	}
	return leaks
}

// Remove replaces every credential, marked or not. An encoded text that holds one goes as a whole.
func Remove(text string) string {
	var out strings.Builder
	at := 0
	for _, leak := range newDecoder().find(text, mayBeLive) {
		if leak.Start >= at {
			out.WriteString(text[at:leak.Start] + Removed)
		}
		at = max(at, leak.End)
	}
	return out.String() + text[at:]
}

func (d decoder) find(text string, isLive judge) []Leak {
	var leaks []Leak
	for _, span := range liveSpans(text, isLive) {
		leaks = append(leaks, Leak{Span: span})
	}
	for run := range d.runs(text) {
		if run.overLimit {
			leaks = append(leaks, Leak{Span: Span{Start: run.start, End: run.end, Kind: Unsearchable}, Encodings: []string{run.encoding}})
		} else if inner := d.deeper().find(run.text, isLive); len(inner) > 0 {
			span := Span{Start: run.start, End: run.end, Kind: inner[0].Kind}
			leaks = append(leaks, Leak{Span: span, Encodings: append([]string{run.encoding}, inner[0].Encodings...)})
		}
	}
	slices.SortStableFunc(leaks, func(a, b Leak) int { return cmp.Compare(a.Start, b.Start) })
	return leaks
}

// allowed does not let the mark of one credential cover another on the next line.
func allowed(text string, at, previousEnd int) bool {
	start := strings.LastIndexByte(text[:at], '\n') + 1
	own, _, _ := strings.Cut(text[start:], "\n")
	if strings.Contains(own, AllowMark) {
		return true
	}
	for start > 0 {
		end := start - 1
		start = strings.LastIndexByte(text[:end], '\n') + 1
		switch above := text[start:end]; {
		case previousEnd > start:
			return false
		case strings.Contains(above, AllowMark):
			return true
		case !strings.Contains(above, "-----BEGIN ") && !strings.HasSuffix(strings.TrimRight(above, "+- \r"), ": |"):
			return false
		}
	}
	return false
}
