package expr

import (
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"

	"winnow/parsers/graph"
)

// Needs is what an expression can read beyond the values that it is given.
type Needs struct {
	Kinds                            []graph.GroupKind
	AnyKind, ContainerLogs, HostLogs bool
}

// Add widens n by other.
func (n *Needs) Add(other Needs) {
	n.Kinds = append(n.Kinds, other.Kinds...)
	n.AnyKind, n.ContainerLogs, n.HostLogs = n.AnyKind || other.AnyKind, n.ContainerLogs || other.ContainerLogs, n.HostLogs || other.HostLogs
}

var needsEverything = Needs{AnyKind: true, ContainerLogs: true, HostLogs: true}

// selfContained functions read only their arguments and what every reading keeps: the date, version, Nodes and Hosts.
const selfContained = `abridge age bytes certificate clip clusterVersion collected condition containers countWithin dated distinct extract
	extractAll failingConditions first flat fromBase64 gist host is join last lasted matches mismatches node now operatorFaults or parse percent persists
	plural quantity requestedName selects size sum take template time versionBefore`

// needsOf takes a function that it does not know to read everything, which is slower but never wrong.
func needsOf(function string, arguments []ast.Expr) Needs {
	switch function {
	case "get", "ref", "list", "listed", "having":
		if len(arguments) > 0 {
			if literal, ok := arguments[0].AsLiteral().(types.String); ok {
				kind, _ := graph.ParseKind(string(literal))
				return Needs{Kinds: []graph.GroupKind{kind}}
			}
		}
		return Needs{AnyKind: true}
	case "events", "warnings":
		return Needs{Kinds: []graph.GroupKind{graph.Event}}
	case "serviceAt", "servicesIn":
		return Needs{Kinds: []graph.GroupKind{graph.Service}}
	case "source":
		return Needs{Kinds: []graph.GroupKind{graph.Pod}}
	case "logErrors", "lastWords", "loggedAbout":
		return Needs{ContainerLogs: true}
	case "complaintsAbout", "dependencies", "dependents", "driverPods", "involved", "operators", "operatorsOf", "owner", "placement", "pods", "workload":
		return Needs{AnyKind: true}
	}
	if slices.Contains(strings.Fields(selfContained), function) {
		return Needs{}
	}
	return needsEverything
}

// Needs compiles the program and says what it can read.
func (p *Program) Needs() (needs Needs) {
	c, err := p.compile()
	if err != nil {
		return needsEverything
	}
	for _, call := range c.calls {
		needs.Add(needsOf(call.function, call.arguments))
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
