package expr_test

import (
	"strings"
	"testing"

	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/expr"
	"winnow/parsers"
)

const twoNodes = `apiVersion: v1
kind: Node
metadata: {name: east}
spec: {unschedulable: true}
status: {addresses: [{address: 192.0.2.1}, {address: 192.0.2.1}, {address: 192.0.2.9}]}
---
apiVersion: v1
kind: Node
metadata: {name: west}
status: {addresses: [{address: 192.0.2.2}, {address: 192.0.2.9}]}
`

func TestLookupsOverAKindFollowTheCandidate(t *testing.T) {
	g, err := parsers.Load(t.Context(), []string{"-"}, parsers.Options{Stdin: strings.NewReader(twoNodes)})
	if err != nil {
		t.Fatal(err)
	}
	world := &expr.World{Graph: g}
	for source, want := range map[string][2]string{
		"list('Node').filter(n, n.spec.unschedulable).map(n, n.name + v)":             {"easteast", "eastwest"},
		"list('Node').exists(n, n.name == v && n.spec.unschedulable)":                 {"true", "false"},
		"[v].map(w, list('Node').filter(n, n.name == w)[0].name)":                     {"east", "west"},
		"[v].map(n, list('Node').filter(x, [1].exists(y, x.name == n))[0].name)":      {"east", "west"},
		"cel.bind(w, v, list('Node').filter(n, n.name != w)[0].name)":                 {"west", "east"},
		"size(list('Node').filter(n, true) + [v])":                                    {"3", "3"},
		"having('Node', 'metadata.name', v)[0].name":                                  {"east", "west"},
		"having('Node', 'status.addresses.address', '192.0.2.1').map(n, n.name)":      {"east", "east"},
		"size(having('Node', 'status.addresses.address', '192.0.2.9'))":               {"2", "2"},
		"size(having('Node', 'spec.providerID', null) + having('Secret', 'type', v))": {"0", "0"},
	} {
		program := expr.New(source)
		for i, v := range []string{"east", "west"} {
			scope := expr.NewScope(world, func(string) (expr.Value, bool) { return types.String(v), true })
			if value, err := program.Eval(scope); err != nil || expr.Show(value) != want[i] {
				t.Errorf("%s for %s gives %s, %v; want %s", source, v, expr.Show(value), err, want[i])
			}
		}
	}
}

func TestASharedLoopTellsEachCandidateWhatToCollect(t *testing.T) {
	world, program := scopeWith(t, nil).World, expr.New("list('Pod', 'books').exists(p, p.name)")
	for range 2 {
		scope := expr.NewScope(world, nil)
		value, err := program.Eval(scope)
		if gaps := scope.Gaps(value); err != nil || len(gaps) != 1 || !strings.Contains(gaps[0].Collect, "ns/books") {
			t.Errorf("got %v, %v", gaps, err)
		}
	}
}
