package clusterdump_test

import (
	"fmt"
	"strings"
	"testing"

	bt "winnow/parsers/bundletest"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

const (
	nodes = `{"kind": "NodeList", "apiVersion": "v1", "items": [{"metadata": {"name": "n1", "creationTimestamp": "2024-05-01T11:00:00Z"}}]}` + "\n"
	pods  = `{"kind": "PodList", "apiVersion": "v1", "items": [{"metadata": {"name": "web", "namespace": "shop"}}]}` + "\n"
)

func section(container, text string) string {
	return "==== START logs for container " + container + " of pod shop/web ====\n" + text + "==== END logs for container " + container + " of pod shop/web ====\n"
}

var (
	long = strings.Repeat("x", 200_000) + "\n"
	logs = section("app", long+pods) + section("idle", "") + section("lost", "Request log error: refused\n") + section("side", "no line end")
)

func wantLogs(file string, offset int) map[logline.Source]string {
	return map[logline.Source]string{
		{File: file, LineOffset: offset + 1, Namespace: "shop", Pod: "web", Container: "app"}:   long + pods,
		{File: file, LineOffset: offset + 10, Namespace: "shop", Pod: "web", Container: "side"}: "no line end",
	}
}

func TestDirectory(t *testing.T) {
	g, read := bt.Files{
		"nodes.json": nodes, "shop/pods.json": pods, "shop/web/logs.txt": logs,
		"shop/services.yaml": "apiVersion: v1\nitems: []\nkind: ServiceList\n",
	}.Under("out/").Load(t)
	bt.Equal(t, "bundle", bt.Summary(g), "[cluster-info-dump] 2024-05-01T11:00:00Z")
	bt.Equal(t, "objects", bt.Keys(g), []string{"Node n1", "Pod shop/web"})
	bt.Equal(t, "logs", read.Texts, wantLogs("out/shop/web/logs.txt", 0))
	bt.Equal(t, "listed", []bool{g.Listed(graph.Node, ""), g.Listed(graph.Pod, "shop"), g.Listed(graph.Service, "shop"), g.Listed(graph.Pod, "bank")}, []bool{true, true, true, false})
}

func TestStream(t *testing.T) {
	g, read := bt.Files{"dump.txt": nodes + pods + logs + "---\napiVersion: v1\nitems:\n- metadata:\n    name: db\n    namespace: bank\nkind: PodList\n"}.Load(t)
	bt.Equal(t, "bundle", bt.Summary(g), "[cluster-info-dump] 2024-05-01T11:00:00Z")
	bt.Equal(t, "objects", bt.Keys(g), []string{"Node n1", "Pod bank/db", "Pod shop/web"})
	bt.Equal(t, "logs", read.Texts, wantLogs("dump.txt", 2))
	bt.Equal(t, "line after the logs", g.List(graph.Pod, "bank")[0].Body.Get("metadata", "name").Place().Line, 18)
}

func TestInternalForm(t *testing.T) {
	g, _ := bt.Files{"dump.json": `{
    "selfLink": "/api/v1/namespaces/shop/pods",
    "Items": [{
        "name": "web", "namespace": "shop", "labels": {"Tier": "front"},
        "Spec": {"NodeName": "oak", "Hostname": "", "NodeSelector": {"Disk": "ssd"}, "Containers": [{"LivenessProbe": {"HTTPGet": {"Port": 80}}}]},
        "Status": {"PodIP": "192.0.2.1", "ContainerStatuses": [{"LastTerminationState": {"Waiting": null, "Terminated": {"ExitCode": 1}}}]}
    }]
}
` + section("app", "hello\n")}.Load(t)
	bt.Equal(t, "objects", bt.Keys(g), []string{"Pod shop/web"})
	body := g.Objects()[0].Body
	bt.Equal(t, "body", fmt.Sprint(body.Decode()), "map[metadata:map[labels:map[Tier:front] name:web namespace:shop] "+
		"spec:map[containers:[map[livenessProbe:map[httpGet:map[port:80]]]] nodeName:oak nodeSelector:map[Disk:ssd]] "+
		"status:map[containerStatuses:[map[lastState:map[terminated:map[exitCode:1]]]] podIP:192.0.2.1]]")
	bt.Equal(t, "line", body.Get("status", "podIP").Place().Line, 6)
}

func TestALogBelowACommentStaysInItsDump(t *testing.T) {
	g, _ := bt.Files{"out/nodes.json": nodes, "out/shop/web/logs.txt": "# edited\n\n" + section("app", "2024-05-01T09:00:00Z hello\n")}.Load(t)
	bt.Equal(t, "logs", len(g.PodLogs(graph.Key{GroupKind: graph.Pod, Namespace: "shop", Name: "web"})), 1)
}
