package mustgather_test

import (
	"fmt"
	"testing"

	bt "winnow/parsers/bundletest"
)

func TestLogsOfProductsHaveTheirOrigin(t *testing.T) {
	for file, want := range map[string]string{
		"namespaces/vms/importer-disk/importer-disk.log": "vms/importer-disk ",
		"nodes/oak/audit.log":                            "/ oakaudit",
		"nodes/oak/audit":                                "/ oakaudit",
		"worker.nodes.log":                               "/ ",
		"gather-acm.log":                                 "",
		"namespaces/net/pods/frr/frr/frr/logs/frr.conf":  "",
	} {
		g, _ := bt.Files{"namespaces/a/a.yaml": bt.Object("v1", "Namespace", "", "a", ""), file: "text\n"}.Load(t)
		var got string
		for _, log := range g.Logs {
			got += fmt.Sprintf("%s/%s %s%s", log.Namespace, log.Pod, log.Host, log.Unit)
			bt.Equal(t, file+" is a host's", log.Journal, log.Pod == "")
		}
		bt.Equal(t, file, got, want)
	}
}

func TestAMangledCustomResourceKeepsItsGroup(t *testing.T) {
	for file, group := range map[string]string{
		"namespaces/a/example.com/widgets.yaml":                   "example.com",
		"namespaces/a/crs/widgets.example.com/w.yaml":             "example.com",
		"namespaces/a/kubevirt.io/virtualmachines/custom/vm.yaml": "kubevirt.io",
		"namespaces/a/oc_output/storagecluster.yaml":              "ocs.openshift.io",
	} {
		g, _ := bt.Files{"namespaces/a/a.yaml": bt.Object("v1", "Namespace", "", "a", ""), file: "kind: a: {b\n"}.Load(t)
		if losses := bt.Losses(g); len(losses) == 0 || losses[0].Holds.Group != group {
			t.Errorf("%s: %+v", file, losses)
		}
	}
}

func TestALogNamedAfterItsPodIsItsOnlyContainers(t *testing.T) {
	g, _ := bt.Files{
		"namespaces/a/core/pods/copy.yaml": "apiVersion: v1\nkind: Pod\nmetadata: {name: copy, namespace: a}\nspec: {containers: [{name: importer}]}\n",
		"namespaces/a/copy/copy.log":       "text\n",
	}.Load(t)
	bt.Equal(t, "container", g.Logs[0].Container, "importer")
}
