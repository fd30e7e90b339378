package expr

import (
	"cmp"
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"

	"winnow/parsers/graph"
)

// Needs is what an expression can read beyond the values that it is given.
type Needs struct {
	Kinds                            []graph.GroupKind
	AnyKind, ContainerLogs, HostLogs bool
	// Fields are the names that it selects, at any depth.
	Fields []string
}

// Add widens n by other.
func (n *Needs) Add(other Needs) {
	n.Kinds, n.Fields = append(n.Kinds, other.Kinds...), append(n.Fields, other.Fields...)
	n.AnyKind, n.ContainerLogs, n.HostLogs = n.AnyKind || other.AnyKind, n.ContainerLogs || other.ContainerLogs, n.HostLogs || other.HostLogs
}

var (
	needsEverything = Needs{AnyKind: true, ContainerLogs: true, HostLogs: true}
	// nothingMore leaves what every reading keeps: the date, version, Nodes and Hosts.
	nothingMore, anyObjects, containerLogs = &Needs{}, &Needs{AnyKind: true}, &Needs{ContainerLogs: true}
)

func objectsOf(kinds ...graph.GroupKind) *Needs { return &Needs{Kinds: kinds} }

func (f Function) needs(arguments []ast.Expr) Needs {
	needs := Needs{Fields: strings.Split(f.literal("path", arguments), ".")}
	needs.Add(*cmp.Or(f.reads, &needsEverything))
	if slices.Contains(f.parameters(), "kind") {
		kind, named := graph.ParseKind(f.literal("kind", arguments))
		needs.Add(Needs{Kinds: []graph.GroupKind{kind}, AnyKind: !named})
	}
	return needs
}

// Needs compiles the program and says what it can read.
func (p *Program) Needs() (needs Needs) {
	c, err := p.compile()
	if err != nil {
		return needsEverything
	}
	needs.Fields = slices.Clone(c.fields)
	for _, call := range c.calls {
		needs.Add(language().own[call.function].needs(call.arguments))
	}
	return needs
}

// Needs compiles the template and says what it can read.
func (t *Template) Needs() (needs Needs) {
	pieces, err := t.parse()
	if err != nil {
		return needsEverything
	}
	for _, p := range pieces {
		if p.program != nil {
			needs.Add(p.program.Needs())
		}
	}
	return needs
}

// ownCall is a call of one of winnow's functions.
type ownCall struct {
	function  string
	arguments []ast.Expr
}
