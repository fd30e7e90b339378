package browsing

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"winnow/analyze/render/terminal"
	"winnow/parsers/graph"
)

const mostWarnings = 15

// inside shows a namespace's pods, its latest warnings and the findings on what it holds.
func (p *page) inside() {
	in := p.Inside
	if in == nil {
		return
	}
	orNone := func(text string, kind graph.GroupKind) string {
		if !p.Graph.Listed(kind, p.Object.Name) {
			return cmp.Or(text, "not collected") + "; collect all with: " + graph.InspectNamespace(p.object.Name)
		}
		return cmp.Or(text, "none")
	}
	var phases []string
	for _, phase := range slices.Sorted(maps.Keys(in.Phases)) {
		phases = append(phases, fmt.Sprintf("%d %s", in.Phases[phase], cmp.Or(phase, "without a phase")))
	}
	p.line("\nPods inside: %s", p.maskText(orNone(strings.Join(phases, ", "), graph.Pod)))
	latest, count := in.Warnings[max(0, len(in.Warnings)-mostWarnings):], ""
	if len(latest) > 0 {
		count = fmt.Sprintf("the latest %d of %d", len(latest), len(in.Warnings))
	}
	p.line("\nWarnings inside: %s", orNone(count, graph.Event))
	var rows [][]string
	for _, event := range latest {
		body := p.MaskObject(event).Body
		about := body.Get("involvedObject", "kind").Str() + "/" + body.Get("involvedObject", "name").Str()
		rows = append(rows, []string{p.age(event.Time()), body.Field("reason").Str(), about, clip(body.Field("message").Str())})
	}
	p.print(terminal.Tabulate("  ", rows))
	rows = nil
	for _, f := range in.Findings {
		state := string(f.Severity)
		if !f.Stands() {
			state = string(f.State)
		}
		rows = append(rows, []string{state, f.Subject.String(), clip(f.Title)})
	}
	if len(rows) > 0 {
		p.print("\nFindings inside:\n" + terminal.Tabulate("  ", rows))
	}
}
