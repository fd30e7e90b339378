package parsers_test

import (
	"fmt"
	"strings"
	"testing"

	"winnow/parsers"
	bt "winnow/parsers/bundletest"
	"winnow/parsers/graph"
)

// inspected is an inspect tree with one object, taken at that minute.
func inspected(minute int, file, apiVersion, kind, namespace, name string) bt.Files {
	return bt.Files{
		"timestamp": strings.Repeat(fmt.Sprintf("2024-05-01 12:%02d:00 +0000 UTC m=+1\n", minute), 2),
		file:        bt.Object(apiVersion, kind, namespace, name, ""),
	}
}

func withNode(name string) bt.Files {
	return inspected(0, "cluster-scoped-resources/core/nodes/"+name+".yaml", "v1", "Node", "", name)
}

func TestTreesInsideTrees(t *testing.T) {
	custom := func(minute int, kind string) bt.Files {
		return inspected(minute, "namespaces/store/example.test/"+kind+"s/a.yaml", "example.test/v1", kind, "store", "a")
	}
	bootstrap := func(at string) bt.Files { return bt.Files{"bootstrap/journals/kubelet.log": at + " up\n"} }
	for name, c := range map[string]struct {
		files bt.Files
		cases int
	}{
		"a plug-in's trees":  {withNode("oak").With(custom(2, "disk").Under("disks/")).With(custom(9, "bucket").Under("buckets/")), 1},
		"bootstrap in place": {bootstrap("2024-05-01T12:00:00Z").With(bootstrap("2024-05-01T11:00:00Z").Under("log-bundle-bootstrap/")), 1},
		"a hosted cluster":   {withNode("oak").With(withNode("elm").Under("hostedcluster-a/")), 2},
		"two hosted ones":    {withNode("oak").With(withNode("elm").Under("hostedcluster-a/")).With(custom(0, "disk").Under("hostedcluster-b/")), 3},
	} {
		cases, err := parsers.LoadAll(t.Context(), []string{c.files.Dir(t)}, parsers.Options{})
		if err != nil || len(cases) != c.cases {
			t.Errorf("%s: %d cases, want %d: %v", name, len(cases), c.cases, err)
		}
	}
}

func TestACollectorsErrorIsNoLog(t *testing.T) {
	const logs = "namespaces/shop/pods/web/app/app/logs/"
	g, _ := withNode("oak").With(bt.Files{
		logs + "previous.log": "unable to retrieve container logs for cri-o://0a1b",
		logs + "current.log":  "", logs + "current.insecure.log": "",
		"namespaces/shop/pods/job/oc/oc/logs/current.log": "Error from server (Forbidden): secrets is forbidden\n",
		"gather-debug.log": "error: no such resource\n",
	}).Load(t)
	if len(g.Logs) != 1 || g.Logs[0].Pod != "job" {
		t.Errorf("logs are %v", g.Logs)
	}
	bt.Equal(t, "listed", bt.Problems(g, graph.PassedOver), []string{"gather-debug.log", logs + "current.insecure.log", logs + "previous.log"})
}

func TestLogsNamedAfterPodAndContainer(t *testing.T) {
	g, _ := inspected(0, "namespaces/hcp/core/pods/api-0.yaml", "v1", "Pod", "hcp", "api-0").
		With(bt.Files{"namespaces/hcp/core/pods/logs/api-0-audit-logs-previous.log": "hello\n"}).Load(t)
	bt.Equal(t, "origin", fmt.Sprintln(g.Logs[0].Pod, g.Logs[0].Container, g.Logs[0].Previous), "api-0 audit-logs true\n")
}

func TestProblemsOfAGather(t *testing.T) {
	const table = "NAME   READY\nweb    0/1\n"
	g, _ := withNode("oak").With(bt.Files{
		"cluster-scoped-resources/core/nodes/elm.yaml": "apiVersion: v1\nkind: No",
		"gather.logs":      "error: unable to retrieve served resources: timeout\n",
		"plug-in/get/pods": table, "plug-in/get/jobs": table, "network_logs/a": "a", "network_logs/b": "b",
		"added-by-hand.txt": table, "inner/pods": table,
	}).With(withNode("oak").Under("inner/")).Load(t)
	var got []string
	for _, problem := range g.Problems {
		got = append(got, fmt.Sprint(problem.Kind, " ", problem.File, " ", problem.Holds.Kind))
	}
	bt.Equal(t, "problems", got, []string{
		fmt.Sprint(graph.CutShort, " gather.logs "), fmt.Sprint(graph.Unread, " added-by-hand.txt "),
		fmt.Sprint(graph.Unparsed, " cluster-scoped-resources/core/nodes/elm.yaml Node"),
		fmt.Sprint(graph.PassedOver, " inner/pods "), fmt.Sprint(graph.PassedOver, " network_logs/ "), fmt.Sprint(graph.PassedOver, " plug-in/ "),
	})
}

func TestCommandsThatSosTimedOutOn(t *testing.T) {
	for line, complete := range map[string]bool{
		"[plugin:crio] command 'journalctl --no-pager --unit crio' timed out after 300s": false,
		"[plugin:process] command 'lsof -b' timed out after 300s":                        true,
	} {
		g, _ := bt.Files{"sos_logs/sos.log": "2024-05-01 12:00:00,001 WARNING: " + line + "\n", "sos_commands/kernel/dmesg": "[    1.000000] up\n"}.Load(t)
		if len(bt.Losses(g)) != 1 || g.Complete() != complete {
			t.Errorf("%s: problems are %v", line, g.Problems)
		}
	}
}

func TestEventsOfTheEventsAPIAreCoreEvents(t *testing.T) {
	newer := func(name string) string {
		return "- metadata: {name: " + name + ", namespace: shop}\n  note: it broke\n  deprecatedCount: 4\n" +
			"  deprecatedLastTimestamp: \"2024-05-01T11:00:00Z\"\n  regarding: {kind: Pod, name: web, namespace: shop}\n"
	}
	g, _ := bt.Files{
		"namespaces/shop/events.k8s.io/events.yaml": "apiVersion: events.k8s.io/v1\nitems:\n" + newer("a") + newer("b") + "kind: EventList\n",
		"namespaces/shop/core/events/a.yaml":        bt.Object("v1", "Event", "shop", "a", "involvedObject: {kind: Pod, name: web, namespace: shop}\n"),
	}.Load(t)
	events := g.Events(graph.Key{GroupKind: graph.Pod, Namespace: "shop", Name: "web"})
	if g.Count() != 2 || len(events) != 2 || !g.Listed(graph.Event, "shop") {
		t.Fatalf("objects are %v", bt.Keys(g))
	}
	message := events[0].Body.Field("message")
	bt.Equal(t, "event", fmt.Sprintln(message.Str(), message.Place().Line, events[0].Body.Field("count").Str(), events[0].Time().Hour()), "it broke 9 4 11\n")
}
