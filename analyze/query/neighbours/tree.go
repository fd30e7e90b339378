package neighbours

import (
	"fmt"
	"io"
	"strings"

	"winnow/analyze/query/browse"
	"winnow/analyze/render/terminal"
	"winnow/parsers/graph"
)

// name leaves out the namespace where it is that of the object before.
func (n *Node) name(namespace string) string {
	switch {
	case n.Folded > 0 && (n.worst > 0 || n.Presence == graph.Absent):
		return fmt.Sprintf("%d more %s", n.Folded, n.Key.Plural())
	case n.Folded > 0:
		return fmt.Sprintf("%d %s", n.Folded, n.Key.Plural())
	case n.Key.Namespace == namespace || n.Key.Namespace == "":
		return browse.KindName(n.Key.GroupKind) + " " + n.Key.Name
	}
	return browse.KindName(n.Key.GroupKind) + " " + n.Key.Namespace + "/" + n.Key.Name
}

// health never calls an object healthy: it only has no finding.
func (n *Node) health() string {
	var words []string
	switch {
	case n.Presence == graph.Absent:
		words = append(words, "ABSENT")
	case n.Presence == graph.NotCollected:
		words = append(words, "not collected")
	case n.Folded > 0 && n.worst > 0:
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
func WriteTree(w io.Writer, v *View) error {
	t := tree{}
	t.line("", "", v.Root, "")
	t.WriteString("\nDepends on\n")
	t.branches(v.Dependencies, "", v.Root.Key.Namespace, func(edge graph.EdgeType) string { return string(edge) })
	t.WriteString("\nNeeded by\n")
	t.branches(v.Dependents, "", v.Root.Key.Namespace, func(edge graph.EdgeType) string { return passive[edge] })
	if t.folded {
		t.WriteString("\nLike neighbours are folded; --all lists them.\n")
	}
	_, err := io.WriteString(w, t.String())
	return err
}

// passive reads an edge from its far end.
var passive = map[graph.EdgeType]string{
	graph.Owns: "owned by", graph.Selector: "selected by", graph.RunsOn: "runs", graph.Volume: "stores for", graph.Config: "read by",
	graph.Backend: "serves", graph.Related: "managed by", graph.Contains: "in", graph.Needs: "needed by", graph.Installs: "installed by",
}

type tree struct {
	strings.Builder
	folded bool
}

func (t *tree) branches(nodes []*Node, indent, namespace string, verb func(graph.EdgeType) string) {
	if len(nodes) == 0 && indent == "" {
		t.WriteString("└─ nothing known\n")
	}
	for i, n := range nodes {
		fork, stem := "├─ ", "│  "
		if i == len(nodes)-1 {
			fork, stem = "└─ ", "   "
		}
		t.line(indent+fork, verb(n.Edge), n, namespace)
		t.branches(n.Next, indent+stem, n.Key.Namespace, verb)
	}
}

func (t *tree) line(prefix, verb string, n *Node, namespace string) {
	text := verb + " " + n.name(namespace)
	if health := n.health(); health != "" {
		text += " [" + health + "]"
	}
	if n.Repeated {
		text += " (repeated)"
	} else if n.Beyond > 0 {
		text += fmt.Sprintf(" (+%d)", n.Beyond)
	}
	t.folded = t.folded || n.Folded > 0
	t.WriteString(prefix + terminal.Line(text) + "\n")
}
