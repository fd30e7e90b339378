package columns

import (
	"strings"
	"testing"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

func TestEveryTemplateNamesAKnownKindAndFunction(t *testing.T) {
	for kind, lines := range builtIn() {
		if _, known := graph.LookupKind(kind); !known {
			t.Errorf("%s is no known kind", kind)
		}
		for _, line := range lines {
			if header := strings.TrimPrefix(line, "+"); !strings.Contains(line, ": ") && usual[header] == "" {
				t.Errorf("%s: %s has no template", kind, line)
			}
			for _, field := range strings.Split(line, "{")[1:] {
				field, _, _ = strings.Cut(field, "}")
				field, _, _ = strings.Cut(field, " ?")
				if _, function, _ := strings.Cut(field, " "); function != "#" && cells[function] == nil {
					t.Errorf("%s: no function %q", kind, function)
				}
			}
		}
	}
}

func TestCells(t *testing.T) {
	const (
		two     = `spec: {containers: [{name: a}, {name: b}]}, `
		inits   = `spec: {initContainers: [{name: i}, {name: j}], containers: [{name: a}]}, `
		running = `{ready: true, state: {running: {}}}`
		done    = `{state: {terminated: {exitCode: 0, reason: Completed}}}`
		deleted = `metadata: {deletionTimestamp: "2024-05-01T11:00:00Z"}, `
	)
	for _, c := range []struct{ kind, body, want string }{
		{"pod", two + `status: {phase: Running, containerStatuses: [` + running + `, {restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}]}`,
			"READY=1/2|STATUS=CrashLoopBackOff|RESTARTS=3"},
		{"pod", two + `status: {phase: Running, containerStatuses: [` + done + `, ` + running + `]}`, "STATUS=NotReady"},
		{"pod", two + `status: {phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [` + done + `, ` + running + `]}`, "STATUS=Running"},
		{"pod", two + `status: {phase: Failed, containerStatuses: [` + done + `, {state: {terminated: {exitCode: 2}}}]}`, "STATUS=ExitCode:2"},
		{"pod", `status: {phase: Failed, reason: Evicted}`, "STATUS=Evicted"},
		{"pod", deleted + `status: {phase: Running}`, "STATUS=Terminating"},
		{"pod", deleted + `status: {phase: Succeeded, containerStatuses: [` + done + `]}`, "STATUS=Completed"},
		{"pod", deleted + `status: {phase: Running, reason: NodeLost}`, "STATUS=Unknown"},
		{"pod", inits + `status: {phase: Pending, initContainerStatuses: [` + done + `, {restartCount: 2, state: {running: {}}}]}`, "READY=0/1|STATUS=Init:1/2|RESTARTS=2"},
		{"pod", inits + `status: {initContainerStatuses: [{state: {terminated: {exitCode: 137, signal: 9}}}]}`, "STATUS=Init:Signal:9"},
		{"pod", `spec: {initContainers: [{name: s, restartPolicy: Always}], containers: [{name: a}]}, status: {phase: Running,
			initContainerStatuses: [{name: s, started: true, ready: true, restartCount: 1, state: {running: {}}}], containerStatuses: [` + running + `]}`,
			"READY=2/2|STATUS=Running|RESTARTS=1"},
		{"node", `metadata: {labels: {node-role.kubernetes.io/worker: "", node-role.kubernetes.io/infra: ""}}, spec: {unschedulable: true},
			status: {conditions: [{type: Ready, status: Unknown}]}`, "STATUS=NotReady,SchedulingDisabled|ROLES=infra,worker"},
		{"svc", `spec: {type: LoadBalancer, ports: [{port: 80, nodePort: 30080}, {port: 53, protocol: UDP}]}`, "EXTERNAL-IP=<pending>|PORT(S)=80:30080/TCP,53/UDP"},
		{"deploy", `spec: {replicas: 3, selector: {matchLabels: {a: b}, matchExpressions: [{key: c, operator: NotIn, values: [d, e]}]}}`, "READY=0/3|SELECTOR=a=b,c notin (d,e)"},
		{"hpa", `spec: {metrics: [{type: Resource, resource: {name: cpu, target: {averageUtilization: 80}}}]}`, "TARGETS=cpu: <unknown>/80%"},
		{"csr", `status: {certificate: eA==, conditions: [{type: Approved}]}`, "CONDITION=Approved,Issued"},
		{"route", `spec: {host: h}, status: {ingress: [{conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed}]}]}`, "HOST/PORT=HostAlreadyClaimed"},
		{"co", `status: {conditions: [{type: Progressing, status: "True", message: rolling}, {type: Degraded, status: "True", message: "broken\nbadly"}]}`, "MESSAGE=broken..."},
		{"clusterversion", `status: {history: [{state: Partial, version: 4.15.1}, {state: Completed, version: 4.14.8}, {state: Completed, version: 4.14.2}]}`, "VERSION=4.14.8"},
	} {
		documents, problems := manifest.Parse([]byte("kind: X\nbody: {"+strings.Join(strings.Fields(c.body), " ")+"}\n"), manifest.Place{Line: 1})
		if len(problems) > 0 {
			t.Fatal(c.body, problems)
		}
		kind, _ := graph.LookupKind(c.kind)
		object := &graph.Object{Key: graph.Key{GroupKind: kind.GroupKind}, Body: documents[0].Root.Field("body")}
		got := map[string]string{}
		for _, column := range For(graph.New(), object) {
			got[column.Header] = column.Cell(object.Body, time.Time{})
		}
		for cell := range strings.SplitSeq(c.want, "|") {
			if header, want, _ := strings.Cut(cell, "="); got[header] != want {
				t.Errorf("%s {%s}: %s is %q, want %q", c.kind, c.body, header, got[header], want)
			}
		}
	}
}
