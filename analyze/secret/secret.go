// Package secret finds and masks secrets in text, and leaves alone the
// messages that only speak of them.
package secret

import (
	"cmp"
	"slices"
	"sort"
	"strings"
)

// Mask stands in place of a secret.
const Mask = "[redacted]"

// Kind says what sort of secret a span holds.
type Kind string

// The kinds of secret.
const (
	Password   Kind = "password"
	Token      Kind = "token"
	Key        Kind = "key"
	Secret     Kind = "secret"
	SecretData Kind = "secret-data"
	Auth       Kind = "auth"
	PrivateKey Kind = "private-key"
)

// Span is the secret at bytes [Start, End) of a text.
type Span struct {
	Start, End int
	Kind       Kind
}

// Text replaces every secret in s with Mask.
func Text(s string) string { return hide(s, Find(s), 0, len(s)) }

// Readable is Text, but leaves base64 as it is, for a caller that masks it once it is decoded or shown.
func Readable(s string) string {
	if !strings.Contains(s, "%") {
		return hide(s, findPlain(s), 0, len(s))
	}
	return hide(s, maskingDecoder().spans(s, false), 0, len(s))
}

// Parts masks a text, and returns a function that masks the pieces cut from it, which on their own may not look like secrets.
func Parts(whole string) (masked string, mask func(part string) string) {
	spans := Find(whole)
	return hide(whole, spans, 0, len(whole)), func(part string) string {
		if len(spans) == 0 {
			return part
		}
		at := strings.Index(whole, part)
		if at < 0 {
			return Text(part)
		}
		// A part that also stands in the open, such as a short name or number, gives nothing away.
		for from := at; ; from++ {
			next := strings.Index(whole[from:], part)
			if next < 0 {
				return hide(whole, spans, at, at+len(part))
			}
			from += next
			if i := sort.Search(len(spans), func(i int) bool { return spans[i].End > from }); i == len(spans) || spans[i].Start >= from+len(part) {
				return part
			}
		}
	}
}

// hide returns s[from:to] with a mask for each span that reaches into it.
func hide(s string, spans []Span, from, to int) string {
	var b strings.Builder
	for _, span := range spans {
		if span.End > from && span.Start < to {
			b.WriteString(s[from:max(span.Start, from)])
			b.WriteString(Mask)
			from = min(span.End, to)
		}
	}
	if b.Len() == 0 {
		return s[from:to]
	}
	return b.String() + s[from:to]
}

// Find locates the secrets in s, also in encoded text, in order and without overlap. Masks and
// placeholders such as <password> are not secrets.
func Find(s string) []Span {
	if len(s) < minBase64 && !strings.Contains(s, "%") {
		return findPlain(s)
	}
	return maskingDecoder().spans(s, true)
}

func findPlain(s string) []Span {
	awake, spans := readCues(s)
	spans = append(spans, findUserinfo(s)...)
	if awake&^fieldCue != 0 {
		spans = append(spans, findShapes(s, awake)...)
	}
	if awake&fieldCue != 0 {
		spans = append(spans, findAssigned(s)...)
	}
	return merge(spans)
}

// spans narrows a secret in URL encoding to its own bytes. Base64 that holds one, or cannot be searched, goes as a whole.
func (d decoder) spans(s string, withBase64 bool) []Span {
	spans := findPlain(s)
	for run := range d.runs(s) {
		if run.encoding != urlEncoding && !withBase64 {
			continue
		}
		if run.overLimit {
			spans = append(spans, Span{run.start, run.end, Unsearchable})
			continue
		}
		inner := d.deeper().spans(run.text, withBase64)
		if run.encoding == urlEncoding {
			spans = append(spans, escapedSpans(s, run.start, inner)...)
		} else if len(inner) > 0 {
			spans = append(spans, Span{run.start, run.end, inner[0].Kind})
		}
	}
	return merge(spans)
}

// escapedSpans moves spans from a decoded text to its URL encoding, which starts at s[at].
func escapedSpans(s string, at int, spans []Span) []Span {
	decoded := 0
	seek := func(offset int) int {
		for ; decoded < offset; decoded++ {
			if isEscape(s, at) {
				at += 2
			}
			at++
		}
		return at
	}
	for i, span := range spans {
		spans[i].Start, spans[i].End = seek(span.Start), seek(span.End)
	}
	return spans
}

func merge(spans []Span) []Span {
	slices.SortStableFunc(spans, func(a, b Span) int { return cmp.Compare(a.Start, b.Start) })
	merged := spans[:0]
	for _, span := range spans {
		if last := len(merged) - 1; last >= 0 && span.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, span.End)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}
