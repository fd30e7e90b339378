package parsers_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"winnow/parsers"
	"winnow/parsers/bundle"
	bt "winnow/parsers/bundletest"
	"winnow/parsers/graph"
	"winnow/parsers/mustgather"
)

func TestNoData(t *testing.T) {
	for want, files := range map[string]bt.Files{
		"no data: found no":      {"mg/timestamp": mustgather.Timestamp(noon), "notes.txt": "see attached\n"},
		"gather did not start":   {"mg/must-gather.logs": "[must-gather-x] OUT gather did not start: unable to pull image\n"},
		"pods.yaml: the file is": {"mg/namespaces/a/core/pods.yaml": ""},
	} {
		if _, err := parsers.Load(t.Context(), []string{files.Dir(t)}, parsers.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnInputThatYieldsNothingIsNamed(t *testing.T) {
	idle := bt.Files{"notes.txt": "see attached\n"}.Dir(t)
	g, err := parsers.Load(t.Context(), []string{gather("c1", 0).Dir(t), idle}, parsers.Options{})
	if err != nil || len(bt.Losses(g)) != 1 || g.Problems[0].Input != idle || !strings.Contains(g.Problems[0].Message, "no data") {
		t.Fatal(g, err)
	}
}

func TestLimitsAreReportedAndProveNothingAbsent(t *testing.T) {
	list := "apiVersion: v1\nitems:\n"
	for i := range 100 {
		list += fmt.Sprintf("- metadata:\n    name: p%d\n    namespace: shop\n", i)
	}
	dir := bt.Files{"namespaces/shop/core/pods.yaml": list + "kind: PodList\n", "namespaces/a/pods/p/c/c/logs/current.log": "up\n"}.Dir(t)
	var smallFiles parsers.Options
	smallFiles.MaxManifest = 1000
	for flag, options := range map[string]parsers.Options{"--max-memory": {MaxMemory: 5000}, "--max-manifest": smallFiles} {
		g, err := parsers.Load(t.Context(), []string{dir}, options)
		if err != nil {
			t.Fatal(err)
		}
		if len(g.Problems) != 1 || g.Problems[0].Kind != graph.OverLimit || !strings.Contains(g.Problems[0].Message, flag) {
			t.Errorf("%s: problems are %v", flag, g.Problems)
		}
		if g.Count() >= 100 || g.Listed(graph.Pod, "shop") {
			t.Errorf("%s: %d objects, listed %v", flag, g.Count(), g.Listed(graph.Pod, "shop"))
		}
	}
}

func TestTheOrderOfFilesDoesNotMatter(t *testing.T) {
	pod := bt.Object("v1", "Pod", "shop", "web", "  resourceVersion: '7'\n")
	files := gather("c1", 0).With(bt.Files{
		"namespaces/shop/pods/web/web.yaml": pod, "plugin/web.yaml": pod, "namespaces/shop/core/pods/web.yaml": pod,
		"namespaces/shop/pods/web/c/c/logs/current.log": "up\n", "plugin/b.log": "down\n", "namespaces/shop/core/events.yaml": "items:\n- {\n",
	}).Under("mg/").With(bt.Files{"web.yaml": pod})
	order, random := slices.Sorted(maps.Keys(files)), rand.New(rand.NewPCG(1, 2))
	var first string
	for range 20 {
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		g, err := parsers.Load(t.Context(), []string{"-"}, parsers.Options{Stdin: strings.NewReader(files.Tar(t, order...))})
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprint(bt.Summary(g), bt.Keys(g), g.List(graph.Pod, "shop")[0].Body.Place(), *g.Logs[0], *g.Logs[1], g.Problems)
		if first == "" {
			first = got
		}
		bt.Equal(t, "graph", got, first)
	}
}

func TestAFolderNamedLikeOneOfAGathersIsStillRead(t *testing.T) {
	g, _ := bt.Files{"insights-data/a.tar": insights("c1").Tar(t), "network_logs/router.log": "refused\n"}.Load(t)
	bt.Equal(t, "formats", g.Formats, []string{"files", "insights"})
}

func TestALooseListIsHeldToTheLimitThoughItIsReadInPieces(t *testing.T) {
	item := "- apiVersion: v1\n  kind: ConfigMap\n  metadata:\n    name: c\n  data:\n    text: " + strings.Repeat("x", 4000) + "\n"
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	fmt.Fprint(packer, "apiVersion: v1\nitems:\n", strings.Repeat(item, 3*bundle.ShedFrom/len(item)), "kind: List\n")
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	var options parsers.Options
	options.MaxManifest = 2 * bundle.ShedFrom
	g, err := parsers.Load(t.Context(), []string{bt.Files{"list.yaml.gz": packed.String()}.Dir(t)}, options)
	if err != nil || len(g.Problems) != 1 || !strings.Contains(g.Problems[0].Message, "--max-manifest") {
		t.Errorf("got %v and %v", g, err)
	}
}
