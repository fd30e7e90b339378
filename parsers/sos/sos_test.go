package sos_test

import (
	"archive/tar"
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"winnow/parsers"
	"winnow/parsers/bundle"
	"winnow/parsers/bundletest"
	"winnow/parsers/graph"
	"winnow/parsers/sos"
)

// pack makes a link of each text that starts with "-> ".
func pack(t *testing.T, root string, files map[string]string) string {
	t.Helper()
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[root+name] = &fstest.MapFile{Data: []byte(text)}
		if target, ok := strings.CutPrefix(text, "-> "); ok {
			tree[root+name] = &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
		}
	}
	var packed bytes.Buffer
	writer := tar.NewWriter(&packed)
	if err := writer.AddFS(tree); err != nil || writer.Close() != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func load(t *testing.T, root string, files map[string]string) *graph.Graph {
	t.Helper()
	g, err := parsers.Load(t.Context(), []string{"-"}, parsers.Options{Stdin: strings.NewReader(pack(t, root, files))})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("\n got %s\nwant %s", text, want)
	}
}

func keys(g *graph.Graph) (all []graph.Key) {
	for _, object := range g.Objects() {
		all = append(all, object.Key)
	}
	return all
}

const pod = `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "till", "namespace": "shop"}, "spec": {"containers": [{"name": "app"}]}}`

func TestObjects(t *testing.T) {
	g := load(t, "upload/", map[string]string{
		"hostname":                           "-> sos_commands/host/hostname",
		"sos_commands/host/hostname":         "oak\n",
		"sos_commands/host/uptime":           " 14:00:00 up 5 min,  1 user,  load average: 0.1, 0.1, 0.1\n",
		"sos_commands/date/date_--utc":       "Wed May  1 12:00:00 UTC 2024\n",
		"etc/kubernetes/manifests/etcd.yaml": strings.Replace(pod, "till", "static", 1),
		"opt/app/pod.yaml":                   strings.Replace(pod, "till", "stray", 1),
		"sos_commands/kubernetes/kubectl_get_-o_json_--namespace_shop_pods": "W0501 12:00:00.1 7 a.go:1] slow\nWarning: old\n" +
			`{"apiVersion": "v1", "items": [` + strings.Repeat(" ", 9000) + pod + `], "kind": "List"}`,
		"sos_commands/kubernetes/kubectl_get_-o_json_--namespace_bank_pods":    `{"apiVersion": "v1", "items": [], "kind": "List"}` + "\nError from server (Forbidden): no\n",
		"sos_commands/kubernetes/kubectl_get_-o_json_nodes":                    "error: no server\n",
		"sos_commands/openshift/namespaces/shop/secrets/tls.yaml":              "apiVersion: v1\ndata:\n  tls.key: *******\nkind: Secret\nmetadata:\n  name: tls\n  namespace: shop\n",
		"sos_commands/microshift/namespaces/shop/core/services.yaml":           "apiVersion: v1\nitems:\n- metadata: {name: web, namespace: shop}\nkind: ServiceList\n",
		"sos_strings/kubernetes/kubectl_get_-o_json_--namespace_x_pods.tailed": "  }]\n}\n",
	})
	expect(t, keys(g), "[Host oak Pod shop/till Secret shop/tls Service shop/web]")
	expect(t, []any{g.Formats, g.CapturedAt.Format(time.RFC3339), len(bundletest.Losses(g))}, "[[sosreport] 2024-05-01T12:00:00Z 1]")
	expect(t, []bool{g.Listed(graph.Pod, "shop"), g.Listed(graph.Pod, "bank"), g.Listed(graph.Node, "")}, "[true false false]")
	expect(t, g.List(graph.Pod, "shop")[0].Body.Place().Line, "3")
}

func TestLogs(t *testing.T) {
	files := map[string]string{
		"sos_commands/kubernetes/kubectl_get_-o_json_--namespace_shop_pods": pod,
		"sos_commands/crio/containers/crictl_inspect_ab": `"io.kubernetes.container.name": "db",` + "\n" +
			`"io.kubernetes.pod.name": "vault",` + "\n" + `"io.kubernetes.pod.namespace": "bank",`,
		"var/log/containers/old_bank_app-cd.log": "-> ../../lib/docker/containers/cd/cd-json.log",
	}
	want := map[string]string{
		"sos_commands/openshift/journalctl_--no-pager_--unit_kubelet":         "elm kubelet",
		"sos_commands/kernel/dmesg":                                           "elm kernel",
		"sos_strings/logs/var.log.messages.tailed":                            "elm",
		"var/log/audit/audit.log":                                             "elm audit",
		"var/log/pods/shop_a.b_u1/web/3.log":                                  "shop a.b web previous",
		"sos_strings/container_log/var.log.pods.shop_a.b_u1.web.4.log.tailed": "shop a.b web",
		"sos_commands/crio/containers/logs/crictl_logs_-t_ab":                 "bank vault db",
		"var/lib/docker/containers/cd/cd-json.log":                            "bank old app",
		"sos_commands/openshift/podlogs/oc_logs_--namespace_shop_-p_till":     "shop till app previous",
	}
	for file := range want {
		files[file] = "a line\n"
	}
	g := load(t, "sosreport-elm-01234567-2024-05-01-abcdefg/", files)
	expect(t, len(g.Logs), fmt.Sprint(len(want)))
	for _, log := range g.Logs {
		got := slices.DeleteFunc([]string{log.Host, log.Unit, log.Namespace, log.Pod, log.Container, map[bool]string{true: "previous"}[log.Previous]},
			func(s string) bool { return s == "" })
		_, file, _ := strings.Cut(log.File, "/")
		expect(t, strings.Join(got, " "), want[file])
	}
}

func TestCollectionOfPlainReports(t *testing.T) {
	report := func(name string) string {
		return pack(t, "r/", map[string]string{"hostname": name, "df": "/dev/a 10 9 1 90% /\n", "run/x/userdata/hostname": "container"})
	}
	g := load(t, "sos-collector-x/", map[string]string{
		"a.tar": report("ash"), "b.tar": report("elm"),
		"sos_logs/sos.log": "2024-05-01 12:00:00,1 INFO: start\n2024-05-01 12:05:00,1 ERROR: Plugin logs timed out\n",
	})
	expect(t, keys(g), "[Host ash Host elm]")
	expect(t, []any{g.List(graph.Host, "")[0].Body.Field("filesystems").Index(0).Field("percent").Int(), g.Complete()}, "[90 false]")
}

func TestRouteSkipsBulkAndLeavesOtherBundles(t *testing.T) {
	for _, file := range []string{"x/proc/77/status", "x/sys/module/a/version", "sosreport-a/etc/pam.d/ps", "x/sos_commands/logs/journalctl_--disk-usage"} {
		if route, ok := (sos.Format{}).Route(file); !ok || route.Content != bundle.Ignored {
			t.Errorf("%s is not ignored", file)
		}
	}
	for _, file := range []string{"var/tmp/mg/timestamp", "mg/namespaces/sys/kernel/a.yaml", "etc/pod.yaml", "sosreport-a.tar.xz"} {
		if _, ok := (sos.Format{}).Route(file); ok {
			t.Errorf("%s is claimed", file)
		}
	}
}
