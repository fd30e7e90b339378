package analyze_test

import (
	"testing"

	"winnow/analyze/report"
	bt "winnow/parsers/bundletest"
)

func TestTheReportSaysWhatTheClusterIsDoing(t *testing.T) {
	const config = "config.openshift.io/v1"
	version := func(history string) string {
		return bt.Object(config, "ClusterVersion", "", "version", "status: {history: ["+history+"]}")
	}
	operator := func(name, at, available string) string {
		return bt.Object(config, "ClusterOperator", "", name, "status: {versions: [{name: operator, version: "+at+"}], "+
			"conditions: [{type: Available, status: '"+available+"'}, {type: Progressing, status: 'True'}]}")
	}
	node := func(created string) string {
		return "{apiVersion: v1, kind: Node, metadata: {name: n1, creationTimestamp: '" + created + "'}, " +
			"status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2030-05-01T11:55:00Z'}]}}"
	}
	const partial, completed = "{state: Partial, version: 4.16.2}", "{state: Completed, version: 4.16.1}"
	for want, objects := range map[string][]string{
		"An install of 4.16.2 is under way: 1 of 2 operators are available. It waits for the control plane (operator etcd).": {
			version(partial), operator("etcd", "4.16.2", "False"), operator("dns", "4.16.2", "True")},
		"An update to 4.16.2 is under way: 1 of 2 operators are updated. It waits for operator dns.": {
			version(partial + ", " + completed), operator("etcd", "4.16.2", "True"), operator("dns", "4.16.1", "True")},
		"A machine config rollout is under way: 1 of 3 nodes are updated. It waits for pool worker.": {
			bt.Object("machineconfiguration.openshift.io/v1", "MachineConfigPool", "", "worker",
				"status: {machineCount: 3, updatedMachineCount: 1, conditions: [{type: Updating, status: 'True'}]}")},
		"A recovery is under way: node n1 became Ready again.": {node("2030-01-01T00:00:00Z")},
		"": {version(completed), node("2030-05-01T11:54:00Z")},
	} {
		var files []file
		for i, text := range objects {
			files = append(files, file{string(rune('a'+i)) + ".yaml", text})
		}
		found := diagnose(t, engineOf(t, slow), files)
		if found.Activity.Text != want || found.Verdict == report.Fault {
			t.Errorf("the verdict is %s with %q; want %q", found.Verdict, found.Activity.Text, want)
		}
	}
}

func TestWhatWaitsForWorkInProgressIsNoFault(t *testing.T) {
	const waiting = "id: t.waiting\nlayer: health\nseverity: error\neach: Deployment\nwhere: 'true'"
	const work = "id: t.work\nseverity: warning\neach: Node\nwhere: 'true'\nexplains: [t.waiting]\naffects: \"'*'\""
	files := filesOf(object("Node", "n", ""), object("Deployment", "web", ""))
	for tags, want := range map[string]report.Verdict{"": report.Fault, "\ntags: [under-way]": report.Clear} {
		if got := diagnose(t, engineOf(t, waiting, work+tags), files).Verdict; got != want {
			t.Errorf("with %q the verdict is %s; want %s", tags, got, want)
		}
	}
}
