package render

import (
	"fmt"
	"io"
	"strings"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/neighbours"
	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
)

// nodeName leaves out the namespace where it is that of the object before.
func nodeName(n *neighbours.Node, namespace string) string {
	switch {
	case n.Folded > 0 && (n.Worst > 0 || n.Presence == graph.Absent):
		return fmt.Sprintf("%d more %s", n.Folded, n.Key.Plural())
	case n.Folded > 0:
		return fmt.Sprintf("%d %s", n.Folded, n.Key.Plural())
	case n.Key.Namespace == namespace || n.Key.Namespace == "":
		return browse.KindName(n.Key.GroupKind) + " " + n.Key.Name
	}
	return browse.KindName(n.Key.GroupKind) + " " + n.Key.Namespace + "/" + n.Key.Name
}

// nodeHealth never calls an object healthy: it only has no finding.
func nodeHealth(n *neighbours.Node) string {
	var words []string
	switch {
	case n.Presence == graph.Absent:
		words = append(words, "ABSENT")
	case n.Presence == graph.NotCollected:
		words = append(words, "not collected")
	case n.Folded > 0 && n.Worst > 0:
		words = append(words, "with findings at or beyond them")
	case n.Folded > 0:
		words = append(words, "no findings")
	case n.State != "":
		words = append(words, n.State)
	}
	if n.Finding != nil {
		words = append(words, strings.ToUpper(string(n.Finding.Severity))+": "+n.Finding.Title)
	}
	return strings.Join(words, "; ")
}

// WriteTree draws both directions for a terminal.
func WriteTree(w io.Writer, v *neighbours.View) error {
	secret.Hide(v)
	var t tree
	t.node("", "", v.Root, "")
	t.WriteString("\nDepends on\n")
	t.branches(v.Dependencies, "", v.Root.Key.Namespace, func(edge graph.EdgeType) string { return string(edge) })
	t.WriteString("\nNeeded by\n")
	t.branches(v.Dependents, "", v.Root.Key.Namespace, func(edge graph.EdgeType) string { return passive[edge] })
	if t.folded {
		t.WriteString("\nLike neighbours are folded; --all lists them.\n")
	}
	return t.send(w)
}

// passive reads an edge from its far end.
var passive = map[graph.EdgeType]string{
	graph.Owns: "owned by", graph.Selector: "selected by", graph.RunsOn: "runs", graph.Volume: "stores for", graph.Config: "read by",
	graph.Backend: "serves", graph.Related: "managed by", graph.Contains: "in", graph.Needs: "needed by", graph.Installs: "installed by",
}

type tree struct {
	page
	folded bool
}

func (t *tree) branches(nodes []*neighbours.Node, indent, namespace string, verb func(graph.EdgeType) string) {
	if len(nodes) == 0 && indent == "" {
		t.WriteString("└─ nothing known\n")
	}
	for i, n := range nodes {
		branch, stem := fork(i, len(nodes))
		t.node(indent+branch, verb(n.Edge), n, namespace)
		t.branches(n.Next, indent+stem, n.Key.Namespace, verb)
	}
}

func (t *tree) node(prefix, verb string, n *neighbours.Node, namespace string) {
	text := verb + " " + nodeName(n, namespace)
	if health := nodeHealth(n); health != "" {
		text += " [" + health + "]"
	}
	if n.Repeated {
		text += " (repeated)"
	} else if n.Beyond > 0 {
		text += fmt.Sprintf(" (+%d)", n.Beyond)
	}
	t.folded = t.folded || n.Folded > 0
	t.line(prefix, plain, terminal.Line(text))
}
