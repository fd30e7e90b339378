package troubleshoot_test

import (
	"testing"

	bt "winnow/parsers/bundletest"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

func TestSupportBundle(t *testing.T) {
	const log = "cluster-resources/pods/logs/shop/web/app-previous.log"
	g, logs := bt.Files{
		"cluster-resources/custom-resource-definitions.json":             `{"items":[{"metadata":{"name":"pools.example.com"}}]}`,
		"cluster-resources/pods/shop.json":                               `{"kind":"PodList","apiVersion":"v1","items":[{"metadata":{"name":"web","namespace":"shop"}}]}`,
		"cluster-resources/pvcs/shop.json":                               `{"kind":"PersistentVolumeClaimList","apiVersion":"v1","items":[]}`,
		"cluster-resources/pods-errors.json":                             `["forbidden"`,
		"cluster-resources/custom-resources/pools.example.com/shop.yaml": "- {apiVersion: example.com/v1, kind: Pool, metadata: {name: p, namespace: shop}}\n",
		log: "2024-05-01T11:00:00Z crash\n",
	}.Load(t)
	bt.Equal(t, "bundle", bt.Summary(g), "[support-bundle] 2024-05-01T11:00:00Z")
	bt.Equal(t, "objects", bt.Keys(g), []string{"CustomResourceDefinition pools.example.com", "Pool shop/p", "Pod shop/web"})
	bt.Equal(t, "logs", logs.Texts, map[logline.Source]string{{File: log, Namespace: "shop", Pod: "web", Container: "app", Previous: true}: "2024-05-01T11:00:00Z crash\n"})
	bt.Equal(t, "listed", []bool{g.Listed(graph.Pod, "shop"), g.Listed(graph.PersistentVolumeClaim, "shop"), g.Listed(graph.Pod, "bank")}, []bool{true, true, false})
	bt.Equal(t, "problems", bt.Losses(g), nil)
}
