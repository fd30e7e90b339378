package render

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"winnow/analyze/query/neighbours"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
)

// diagram is a view with each object once. Boxes go by their numbers, so that no text of the bundle is an identifier.
type diagram struct {
	boxes  []*neighbours.Node
	arrows []arrow
}

// An arrow points at what is depended on.
type arrow struct {
	from, to int
	edge     graph.EdgeType
}

func diagramOf(v *neighbours.View) diagram {
	secret.Hide(v)
	d := diagram{boxes: []*neighbours.Node{v.Root}}
	numbers, drawn := map[graph.Key]int{v.Root.Key: 0}, map[arrow]bool{}
	var walk func(parent int, nodes []*neighbours.Node, outward bool)
	walk = func(parent int, nodes []*neighbours.Node, outward bool) {
		for _, n := range nodes {
			number, seen := numbers[n.Key]
			if !seen || n.Folded > 0 {
				number, d.boxes = len(d.boxes), append(d.boxes, n)
				numbers[n.Key] = number
			}
			a := arrow{number, parent, n.Edge}
			if outward {
				a.from, a.to = parent, number
			}
			if !drawn[a] {
				d.arrows, drawn[a] = append(d.arrows, a), true
			}
			walk(number, n.Next, outward)
		}
	}
	walk(0, v.Dependencies, true)
	walk(0, v.Dependents, false)
	return d
}

func boxLabel(n *neighbours.Node, escape func(string) string, lineBreak string) string {
	lines := append([]string{terminal.Line(nodeName(n, ""))}, terminal.Wrap(nodeHealth(n), 50)...)
	for i, line := range lines {
		lines[i] = escape(line)
	}
	return strings.Join(lines, lineBreak)
}

func boxFill(n *neighbours.Node) string {
	switch {
	case n.Finding != nil && n.Finding.Severity == report.Warning:
		return "#fff3c4"
	case n.Finding != nil || n.Presence == graph.Absent:
		return "#ffd0d0"
	case n.Presence == graph.NotCollected:
		return "#e4e4e4"
	}
	return "#ffffff"
}

// WriteDOT writes the view for Graphviz.
func WriteDOT(w io.Writer, v *neighbours.View) error {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;").Replace
	d := diagramOf(v)
	var out page
	out.WriteString("digraph winnow {\n  rankdir=LR;\n  node [shape=box, style=filled];\n  n0 [penwidth=3];\n")
	for i, n := range d.boxes {
		fmt.Fprintf(&out, "  n%d [label=\"%s\", fillcolor=%q];\n", i, boxLabel(n, escape, `\n`), boxFill(n))
	}
	for _, a := range d.arrows {
		fmt.Fprintf(&out, "  n%d -> n%d [label=%q];\n", a.from, a.to, a.edge)
	}
	out.WriteString("}\n")
	return out.send(w)
}

// WriteMermaid writes the view as a flowchart.
func WriteMermaid(w io.Writer, v *neighbours.View) error {
	d := diagramOf(v)
	var out page
	out.WriteString("flowchart LR\n")
	for i, n := range d.boxes {
		fmt.Fprintf(&out, "  n%d[\"%s\"]\n  style n%d fill:%s,color:#000000\n", i, boxLabel(n, escapeMermaid, "<br>"), i, boxFill(n))
	}
	for _, a := range d.arrows {
		fmt.Fprintf(&out, "  n%d -->|%s| n%d\n", a.from, a.edge, a.to)
	}
	out.WriteString("  style n0 stroke-width:3px\n")
	return out.send(w)
}

// escapeMermaid writes as entity codes all that Mermaid, Markdown or HTML might read.
func escapeMermaid(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" .,/-", r) {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "#%d;", r)
		}
	}
	return b.String()
}
