package installer_test

import (
	"path"
	"testing"

	bt "winnow/parsers/bundletest"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

func TestLogBundle(t *testing.T) {
	g, logs := bt.Files{
		"bootstrap/journals/bootkube.log":                     "waiting\n",
		"control-plane/10.0.0.5/containers/etcd-0a1b.log":     "2024-05-01T11:00:00Z no leader\n",
		"control-plane/10.0.0.5/containers/etcd-0a1b.inspect": `{"metadata": {"name": "etcd"}, "kind": "Container"}`,
		"rendered-assets/openshift/manifests/pod.yaml":        bt.Object("v1", "Pod", "kube-system", "planned", ""),
		"resources/nodes.json":                                `{"kind":"List","items":[{"apiVersion":"v1","kind":"Node","metadata":{"name":"n1"}}]}`,
	}.Load(t)
	bt.Equal(t, "bundle", bt.Summary(g), "[installer] 2024-05-01T11:00:00Z")
	bt.Equal(t, "objects", bt.Keys(g), []string{"Host 10.0.0.5", "Host bootstrap", "Node n1"})
	bt.Equal(t, "logs", logs.Texts, map[logline.Source]string{
		{File: "bootstrap/journals/bootkube.log", Journal: true, Unit: "bootkube"}:                      "waiting\n",
		{File: "control-plane/10.0.0.5/containers/etcd-0a1b.log", Container: "etcd", OfContainer: true}: "2024-05-01T11:00:00Z no leader\n",
	})
}

func inspected(attempt, state, exitCode string) string {
	return `{"status": {"metadata": {"attempt": ` + attempt + `}, "state": "CONTAINER_` + state + `", "exitCode": ` + exitCode + `, "labels": {
"io.kubernetes.container.name": "etcd", "io.kubernetes.pod.name": "etcd-localhost", "io.kubernetes.pod.namespace": "openshift-etcd"}}}`
}

func TestOfPodsWithOneNameThatWhichFailsIsKept(t *testing.T) {
	g, _ := bt.Files{
		"control-plane/10.0.0.5/containers/etcd-0a.inspect": inspected("0", "RUNNING", "0"),
		"control-plane/10.0.0.5/containers/etcd-0a.log":     "serving\n",
		"control-plane/10.0.0.6/containers/etcd-0b.inspect": inspected("4", "EXITED", "1"),
		"control-plane/10.0.0.6/containers/etcd-0b.log":     "failed\n",
		"control-plane/10.0.0.6/containers/etcd-0c.inspect": inspected("5", "EXITED", "1"),
		"control-plane/10.0.0.6/containers/etcd-0c.log":     "failed again\n",
		"control-plane/10.0.0.6/containers/etcd-0d.inspect": "FATA[0000] no such container\n",
	}.Load(t)
	pod := g.Ref(graph.Key{GroupKind: graph.Pod, Namespace: "openshift-etcd", Name: "etcd-localhost"})
	bt.Equal(t, "node", pod.Body.Get("spec", "nodeName").Str(), "10.0.0.6")
	bt.Equal(t, "not ready", pod.Is("Ready", "False"), true)
	bt.Equal(t, "restarts", pod.Body.Get("status", "containerStatuses").Index(0).Field("restartCount").Int(), 5)
	previous := map[string]bool{}
	for _, log := range g.PodLogs(pod.Key) {
		previous[path.Base(log.File)] = log.Previous
	}
	bt.Equal(t, "previous logs", previous, map[string]bool{"etcd-0b.log": true, "etcd-0c.log": false})
}

func TestTheHeadingOfAJournalDatesTheBundle(t *testing.T) {
	g, _ := bt.Files{"bootstrap/journals/crio.log": "-- Logs begin at Wed 2024-05-01 10:00:00 UTC, end at Wed 2024-05-01 10:41:00 UTC. --\n" +
		"May 01 10:01:00 bootstrap systemd[1]: Started crio.\n"}.Load(t)
	bt.Equal(t, "bundle", bt.Summary(g), "[installer] 2024-05-01T10:41:00Z")
}
