package grep

import (
	"bufio"
	"fmt"
	"strings"

	"winnow/analyze/render/terminal"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// hitWriter gives a pipe one whole line for each hit. Paths are long, so a terminal gets each once, as a heading.
type hitWriter struct {
	*bufio.Writer
	headings, withInput bool
	heading             string
	found               bool
}

// hit leaves errors to Flush.
func (w *hitWriter) hit(owner string, at manifest.Place, text string) {
	file := at.File
	if w.withInput {
		file = at.Input + ":" + file
	}
	heading := terminal.Safe(owner + "  " + file)
	switch {
	case !w.headings:
		_, _ = w.WriteString(heading + ":")
	case heading != w.heading:
		if w.found {
			_ = w.WriteByte('\n')
		}
		_, _ = w.WriteString(heading + "\n")
	}
	w.heading, w.found = heading, true
	_, _ = fmt.Fprintf(w, "%d: %s\n", at.Line, terminal.Safe(text))
}

func origin(log *logline.Source) string {
	switch {
	case log.Journal:
		return strings.Join(strings.Fields("Journal "+log.Host+" "+log.Unit), " ")
	case log.Pod == "":
		return "Log"
	}
	text := graph.Key{GroupKind: graph.Pod, Namespace: log.Namespace, Name: log.Pod}.String() + " [" + log.Container
	if log.Previous {
		text += ", previous"
	}
	return text + "]"
}
