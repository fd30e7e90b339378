// Package secret finds and masks secrets in text, and leaves alone the
// messages that only speak of them.
package secret

import (
	"cmp"
	"slices"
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
func Text(s string) string {
	spans := Find(s)
	if len(spans) == 0 {
		return s
	}
	var b strings.Builder
	at := 0
	for _, span := range spans {
		b.WriteString(s[at:span.Start])
		b.WriteString(Mask)
		at = span.End
	}
	b.WriteString(s[at:])
	return b.String()
}

// Find locates the secrets in s, in order and without overlap. Masks and
// placeholders such as <password> are not secrets.
func Find(s string) []Span {
	lower := lowerASCII(s)
	return merge(append(findShapes(s, lower), findAssigned(s, lower)...))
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
