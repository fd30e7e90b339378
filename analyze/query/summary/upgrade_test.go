package summary_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"winnow/analyze"
	"winnow/analyze/query/summary"
	bt "winnow/parsers/bundletest"
	"winnow/parsers/graph"
	"winnow/parsers/mustgather"
	"winnow/signatures"
)

const (
	config = "config.openshift.io/v1"
	since  = `lastTransitionTime: "2024-05-01T09:00:00Z"`
)

var engine = sync.OnceValues(func() (*analyze.Engine, error) {
	all, err := signatures.Load()
	if err != nil {
		return nil, err
	}
	return analyze.New(all)
})

func list(apiVersion, kind string, items ...string) string {
	return fmt.Sprintf("apiVersion: %s\nkind: %sList\nitems:\n- {apiVersion: %[1]s, kind: %[2]s, %s}\n", apiVersion, kind,
		strings.Join(items, fmt.Sprintf("}\n- {apiVersion: %s, kind: %s, ", apiVersion, kind)))
}

func operator(name string) string {
	return fmt.Sprintf(`metadata: {name: %s}, status: {conditions: [{type: Available, status: "True", %s}, {message: %[1]s objects, type: Upgradeable, status: "True"},
   {message: %[1]s is unwell, type: Degraded, status: "False", %[2]s}]}`, name, since)
}

// ready is a cluster at 4.16.55 that nothing keeps from 4.17.46, by kind.
var ready = map[string]string{
	"ClusterVersion": list(config, "ClusterVersion", `metadata: {name: version}, spec: {channel: stable-4.17}, status: {desired: {version: 4.16.55},
   history: [{version: 4.16.55, state: Completed}], availableUpdates: [{version: 4.17.46}],
   conditionalUpdates: [{release: {version: 4.17.44}, conditions: [{type: Recommended, status: "False", reason: Runc, message: Pods fail}]}],
   conditions: [{type: RetrievedUpdates, status: "True"}, {type: Upgradeable, status: "True"}]}`),
	"ClusterOperator": list(config, "ClusterOperator", operator("etcd"), operator("storage")),
	"Infrastructure":  list(config, "Infrastructure", "metadata: {name: cluster}, status: {platformStatus: {type: GCP}}"),
	"Node":            list("v1", "Node", `metadata: {name: worker-1}, status: {conditions: [{type: Ready, status: "True", `+since+`}]}`),
	"ClusterServiceVersion": list("operators.coreos.com/v1alpha1", "ClusterServiceVersion",
		`metadata: {name: shop.v1, namespace: shop, annotations: {olm.properties: '[{"type": "olm.maxOpenShiftVersion", "value": 4.17}]'}}, status: {phase: Succeeded}`),
	"APIRequestCount": list("apiserver.openshift.io/v1", "APIRequestCount", `metadata: {name: flowschemas.v1beta3.flowcontrol.apiserver.k8s.io},
   status: {removedInRelease: "1.32", requestCount: 4, last24h: [{byNode: [{byUser: [{username: "system:serviceaccount:shop:tuner"}]}]}]}`),
	"PodDisruptionBudget": list("policy/v1", "PodDisruptionBudget",
		"metadata: {name: cart, namespace: shop}, spec: {minAvailable: 1}, status: {expectedPods: 2, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1}"),
	"MachineConfigPool": list("machineconfiguration.openshift.io/v1", "MachineConfigPool",
		`metadata: {name: worker}, spec: {paused: false}, status: {machineCount: 1, updatedMachineCount: 1, conditions: [{type: Degraded, status: 'False'}]}`),
	"ConfigMap": list("v1", "ConfigMap", "metadata: {name: admin-gates, namespace: openshift-config-managed}, data: {ack-4.16-removals: Read this, ack-4.15-old: Past}",
		`metadata: {name: admin-acks, namespace: openshift-config}, data: {ack-4.16-removals: "true"}`),
}

const noAlerts = `"alerts": []`

func alert(name string) string {
	return `"alerts": [{"state": "firing", "labels": {"alertname": "` + name + `", "namespace": "shop", "poddisruptionbudget": "till"}}]`
}

func upgradeOf(t *testing.T, to, without string, edits ...string) (*summary.Upgrade, error) {
	t.Helper()
	files := bt.Files{"timestamp": "2024-05-01 12:00:00 +0000 UTC\n"}
	files["monitoring/prometheus/rules.json"] = strings.NewReplacer(edits...).Replace(`{"data": {"groups": [{"rules": [{` + noAlerts + `}]}]}}`)
	for kind, text := range ready {
		if kind != without {
			apiVersion, _, _ := strings.Cut(strings.TrimPrefix(text, "apiVersion: "), "\n")
			files[mustgather.ListPath(graph.KindOf(apiVersion, kind), graph.AllNamespaces)] = strings.NewReplacer(edits...).Replace(text)
		}
	}
	e, err := engine()
	if err != nil {
		t.Fatal(err)
	}
	c, found, err := analyze.Diagnose(t.Context(), analyze.Upload{Inputs: []string{files.Dir(t)}}, analyze.Needs{Engine: e})
	if err != nil {
		t.Fatal(err)
	}
	return summary.UpgradeOf(c.Graph, found, c.Exposures(), to)
}

func TestAReadyClusterPassesEveryCheck(t *testing.T) {
	for _, to := range []string{"4.17.46", "v4.17", ""} {
		u, err := upgradeOf(t, to, "")
		if err != nil || u.Result != summary.Passed || len(u.Checks) != 10 || !strings.HasPrefix(u.To, "4.17") {
			t.Errorf("to %q: %+v, %v", to, u, err)
		}
	}
}

func TestEachCheckFailsOrAsksForWhatItLacks(t *testing.T) {
	const pass, fail, unknown = summary.Passed, summary.Failed, summary.NotCollected
	objects := []string{`storage objects, type: Upgradeable, status: "True"`, `storage objects, type: Upgradeable, status: "False"`}
	for _, test := range []struct {
		check, to, without string
		edits              []string
		want               summary.Result
		says               string
	}{
		{"health", "", "", []string{`Ready, status: "True"`, `Ready, status: "False"`}, fail, "worker-1"},
		{"health", "", "", []string{"history: [", "history: [{version: 4.16.56, state: Partial}, "}, fail, "still updating"},
		{"health", "", "Node", nil, unknown, "nodes"},
		{"upgradeable", "", "", objects, fail, "storage objects"},
		{"upgradeable", "4.16.60", "", objects, pass, "patch"},
		{"upgradeable", "4.16.60", "", []string{`{type: Upgradeable, status: "True"}`, `{type: Upgradeable, status: "False", reason: ClusterVersionOverridesSet}`}, fail, "overrides"},
		{"upgradeable", "", "ClusterVersion", nil, unknown, "clusterversions"},
		{"admin-acks", "", "", []string{`removals: "true"`, `removals: "false"`}, fail, "ack-4.16-removals"},
		{"admin-acks", "", "ConfigMap", []string{`{type: Upgradeable, status: "True"}`, `{type: Upgradeable, status: "False", reason: AdminAckRequired, message: Agree}`}, fail, "Agree"},
		{"admin-acks", "", "ClusterVersion", nil, unknown, "clusterversions"},
		{"admin-acks", "4.18", "", nil, unknown, "each minor"},
		{"operator-limits", "4.18.30", "", nil, fail, "maxOpenShiftVersion is 4.17"},
		{"operator-limits", "", "ClusterServiceVersion", nil, unknown, "clusterserviceversions"},
		{"removed-apis", "4.19", "", nil, fail, "use flowcontrol.apiserver.k8s.io/v1. Called by system:serviceaccount:shop:tuner"},
		{"removed-apis", "4.18", "", nil, pass, "1.32"},
		{"removed-apis", "", "APIRequestCount", nil, unknown, "apirequestcounts"},
		{"budgets", "", "", []string{"desiredHealthy: 1, disruptionsAllowed: 1", "desiredHealthy: 2"}, fail, "never allow"},
		{"budgets", "", "", []string{"currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1", "currentHealthy: 1, desiredHealthy: 1"}, fail, "1 of 2 pods"},
		{"budgets", "", "PodDisruptionBudget", nil, unknown, "poddisruptionbudgets"},
		{"budgets", "", "", []string{"currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1", "currentHealthy: 1, desiredHealthy: 1", "cart, namespace: shop", "cart, namespace: openshift-dns"}, pass, "1 of 2 pods"},
		{"budgets", "", "PodDisruptionBudget", []string{noAlerts, alert("Watchdog")}, pass, "no alert"},
		{"budgets", "", "PodDisruptionBudget", []string{noAlerts, alert("PodDisruptionBudgetAtLimit")}, fail, "shop/till"},
		{"pools", "", "", []string{"paused: false", "paused: true"}, fail, "paused"},
		{"pools", "", "", []string{"'False'", "'True'"}, fail, "degraded"},
		{"pools", "", "MachineConfigPool", nil, unknown, "machineconfigpools"},
		{"etcd", "", "", []string{`etcd is unwell, type: Degraded, status: "False"`, `etcd is unwell, type: Degraded, status: "True"`}, fail, "etcd is unwell"},
		{"etcd", "", "ClusterOperator", nil, unknown, "must-gather"},
		{"update-path", "4.17.44", "", nil, fail, "Pods fail"},
		{"update-path", "4.17.99", "", nil, fail, "no direct update"},
		{"update-path", "4.18.30", "", nil, unknown, "4.18 channel"},
		{"update-path", "4.17.99", "", []string{`RetrievedUpdates, status: "True"`, `RetrievedUpdates, status: "False"`}, unknown, "not retrieved"},
		{"known-defects", "4.17.44", "", nil, fail, "Fixed in 4.17.45"},
		{"known-defects", "4.17.46", "", []string{"4.16.55", "4.16.53"}, pass, "Fixes defect.runc"},
		{"known-defects", "4.17.44", "", []string{"4.16.55", "4.16.53"}, pass, "Keeps defect.runc"},
		{"known-defects", "4.17.39", "", []string{"GCP", "BareMetal"}, fail, "Brings defect.nmstate"},
		{"known-defects", "4.17.39", "", nil, pass, "none"},
		{"known-defects", "4.17.39", "Infrastructure", nil, unknown, "May bring defect.nmstate"},
		{"known-defects", "4.99.1", "", nil, unknown, "no list"},
		{"known-defects", "4.17", "", nil, pass, "choose 4.17.45"},
	} {
		u, err := upgradeOf(t, test.to, test.without, test.edits...)
		if err != nil {
			t.Fatal(err)
		}
		checks := map[string]summary.Check{}
		for _, c := range u.Checks {
			checks[c.Name] = c
		}
		if got := checks[test.check]; got.Result != test.want || !strings.Contains(fmt.Sprint(got), test.says) || test.want != pass && u.Result == pass {
			t.Errorf("%+v\ngot %+v", test, got)
		}
	}
}

func TestATargetThatIsNoLaterVersionIsRefused(t *testing.T) {
	for _, to := range []string{"latest", "4", "1.29", "4.15", "4.16.54"} {
		if u, err := upgradeOf(t, to, ""); err == nil {
			t.Errorf("to %q: %+v", to, u)
		}
	}
}
