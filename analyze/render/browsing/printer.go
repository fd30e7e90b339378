// Package browsing prints what get, describe, events, logs and grep found, as oc would.
package browsing

import (
	"bufio"
	"io"

	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
)

// Printer masks secrets, unless they were asked for. Its methods leave errors of writing to Flush.
type Printer struct {
	*bufio.Writer
	showSecrets, onTerminal bool
	// managedFields keeps those in JSON and YAML.
	managedFields bool
	// heading is that of the last hit of grep, or the file of the last line of a log.
	heading string
}

// NewPrinter prints to w.
func NewPrinter(w io.Writer, showSecrets bool) *Printer {
	return &Printer{Writer: bufio.NewWriter(w), showSecrets: showSecrets, onTerminal: terminal.IsTerminal(w)}
}

func (p *Printer) print(text string) { _, _ = p.WriteString(text) }

// maskText masks a cell or a message.
func (p *Printer) maskText(text string) string {
	if p.showSecrets {
		return text
	}
	return secret.Text(text)
}

// MaskLine masks a line of a log, with the part that secret.Lines found in it.
func (p *Printer) MaskLine(line string, continued []byte) string {
	if p.showSecrets {
		return line
	}
	return secret.Line(line, continued)
}

// MaskFile masks a file, or a run of its lines, and keeps each line in its place.
func (p *Printer) MaskFile(path, text string) string {
	if p.showSecrets {
		return text
	}
	return secret.File(path, text)
}

// MaskObject gives a copy to print, from which no path or template can draw a secret.
func (p *Printer) MaskObject(object *graph.Object) *graph.Object {
	if p.showSecrets {
		return object
	}
	masked := *object
	masked.Body = secret.Object(object.Kind, object.Body)
	return &masked
}
