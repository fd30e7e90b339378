package insights_test

import (
	"testing"

	bt "winnow/parsers/bundletest"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

const (
	requestFile = "config/certificatesigningrequests/csr-a.json"
	request     = `{"ObjectMeta":{"name":"csr-a"},"Spec":{"Username":"system:node:n1"},"Status":{"Conditions":[{"type":"Approved","status":"True"}]}}`
	cephFile    = "config/storage/disks/cephclusters/main.json"
)

func TestRecordsBecomeObjects(t *testing.T) {
	g, _ := archive.With(bt.Files{requestFile: request, cephFile: `{"phase":"Ready"}`}).Load(t)
	csr := g.Ref(graph.Key{GroupKind: graph.GroupKind{Group: "certificates.k8s.io", Kind: "CertificateSigningRequest"}, Name: "csr-a"})
	bt.Equal(t, "requester", csr.Body.Get("spec", "username").Str(), "system:node:n1")
	bt.Equal(t, "approved", csr.Is("Approved", "True"), true)
	ceph := g.Ref(graph.Key{GroupKind: graph.GroupKind{Group: "ceph.rook.io", Kind: "CephCluster"}, Namespace: "disks", Name: "main"})
	bt.Equal(t, "phase", ceph.Body.Get("status", "phase").Str(), "Ready")
	bt.Equal(t, "losses", len(bt.Losses(g)), 0)
}

func TestLogsBelowNamespacesAreTheirPods(t *testing.T) {
	const rapid, conditional = "namespaces/shop/pods/db/sql/previous.log", "conditional/namespaces/shop/pods/db/containers/sql/logs/last-9-lines.log"
	g, logs := archive.With(bt.Files{
		rapid: "before\n", conditional: "now\n", "conditional/namespaces/shop/pods/db/db.json": `{"metadata":{"name":"db","namespace":"shop"}}`,
	}).Load(t)
	bt.Equal(t, "formats", g.Formats, []string{"insights"})
	bt.Equal(t, "pods", len(g.List(graph.Pod, "shop")), 2)
	bt.Equal(t, "rapid", logs.Texts[logline.Source{File: rapid, Namespace: "shop", Pod: "db", Container: "sql", Previous: true}], "before\n")
	bt.Equal(t, "conditional", logs.Texts[logline.Source{File: conditional, Namespace: "shop", Pod: "db", Container: "sql"}], "now\n")
}

func FuzzRecordsLeaveTheRestAlone(f *testing.F) {
	f.Add(request)
	f.Fuzz(func(t *testing.T, text string) {
		g, _ := archive.With(bt.Files{requestFile: text, cephFile: text}).Load(t)
		bt.Equal(t, "cluster", g.ClusterID, "c1")
	})
}
