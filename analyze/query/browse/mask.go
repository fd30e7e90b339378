package browse

import (
	"winnow/analyze/secret"
	"winnow/parsers/graph"
)

// Masking hides the secrets in what a browsing command prints, unless they were asked for.
type Masking struct{ ShowSecrets bool }

// MaskText masks a cell or a message.
func (m Masking) MaskText(text string) string {
	if m.ShowSecrets {
		return text
	}
	return secret.Text(text)
}

// MaskLine masks a line of a log, with the part that secret.Lines found in it.
func (m Masking) MaskLine(line string, continued []byte) string {
	if m.ShowSecrets {
		return line
	}
	return secret.Line(line, continued)
}

// MaskObject gives a copy to print, from which no path or template can draw a secret.
func (m Masking) MaskObject(object *graph.Object) *graph.Object {
	if m.ShowSecrets {
		return object
	}
	masked := *object
	masked.Body = secret.Object(object.Kind, object.Body)
	return &masked
}
