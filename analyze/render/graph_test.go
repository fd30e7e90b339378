package render

import (
	"fmt"
	"strings"
	"testing"

	"winnow/analyze/query/neighbours"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

func TestABusyNodeIsFolded(t *testing.T) {
	g, found := graph.New(), &report.Report{Findings: []report.Finding{{Severity: report.Error, Title: "crashes"}}}
	for i := range 200 {
		documents, _ := manifest.Parse(fmt.Appendf(nil, "apiVersion: v1\nkind: Pod\nmetadata: {name: web-%d, namespace: shop}\nspec: {nodeName: kiln}\n", i), manifest.Place{Line: 1})
		pod, _ := graph.Identify(documents[0].Root, graph.Pod)
		if g.Add(&pod); i >= 150 {
			found.Findings[0].Members = append(found.Findings[0].Members, pod.Key)
		}
	}
	draw := func(options neighbours.Options) string {
		var out strings.Builder
		if err := WriteTree(&out, neighbours.Build(g, found, graph.Key{GroupKind: graph.Node, Name: "kiln"}, options)); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	folded := draw(neighbours.Options{Depth: 2})
	if strings.Count(folded, "ERROR: crashes") != 12 || !strings.Contains(folded, "runs 38 more pods [with findings") || !strings.Contains(folded, "runs 150 pods [no findings]") {
		t.Errorf("folded:\n%s", folded)
	}
	if got := strings.Count(draw(neighbours.Options{Depth: 2, All: true}), "runs Pod "); got != 200 {
		t.Errorf("with All, %d pods are listed, want 200", got)
	}
}
