package installer_test

import (
	"testing"

	bt "winnow/parsers/bundletest"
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
	bt.Equal(t, "objects", bt.Keys(g), []string{"Node n1"})
	bt.Equal(t, "logs", logs.Texts, map[logline.Source]string{
		{File: "bootstrap/journals/bootkube.log", Journal: true, Unit: "bootkube"}:                      "waiting\n",
		{File: "control-plane/10.0.0.5/containers/etcd-0a1b.log", Container: "etcd", OfContainer: true}: "2024-05-01T11:00:00Z no leader\n",
	})
}
