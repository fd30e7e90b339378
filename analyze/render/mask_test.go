package render

import (
	"io"
	"strings"
	"testing"

	"winnow/analyze/query/neighbours"
	"winnow/analyze/query/summary"
	"winnow/analyze/query/timeline"
	"winnow/parsers/graph"
)

func TestWritersMaskWhatQueriesGive(t *testing.T) {
	const leak = "password=hunter2"
	view := func() *neighbours.View {
		return &neighbours.View{Root: &neighbours.Node{Presence: graph.Present, State: leak}}
	}
	for name, write := range map[string]func(io.Writer) error{
		"tree": func(w io.Writer) error { return WriteTree(w, view()) },
		"dot":  func(w io.Writer) error { return WriteDOT(w, view()) },
		"summary": func(w io.Writer) error {
			return WriteSummary(w, &summary.Summary{Operators: []summary.Operator{{Message: leak}}}, summary.Sections, Options{})
		},
		"timeline": func(w io.Writer) error {
			return WriteTimeline(w, &timeline.Timeline{Entries: []timeline.Entry{{Text: leak}}}, 0)
		},
		"rates": func(w io.Writer) error {
			return WriteRates(w, &timeline.Timeline{Rates: []timeline.Rate{{Stream: leak, Minutes: []timeline.Minute{{Errors: 1}}}}})
		},
	} {
		var out strings.Builder
		if err := write(&out); err != nil || strings.Contains(out.String(), "hunter2") || !strings.Contains(out.String(), "password=") {
			t.Errorf("%s: %v\n%s", name, err, &out)
		}
	}
}
