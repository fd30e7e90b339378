package kubeapi

import (
	"bufio"
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"winnow/analyze"
	"winnow/parsers/byteio"
	"winnow/signatures"
)

const (
	password = "hunter2-Zq81x"
	asTable  = "application/json;as=Table;v=v1;g=meta.k8s.io,application/json"
	shop     = "/api/v1/namespaces/shop"
)

func pod(name, app string) string {
	return fmt.Sprintf(`- apiVersion: v1
  kind: Pod
  metadata: {name: %s, namespace: shop, labels: {app: %s}, creationTimestamp: "2026-01-01T00:00:00Z", annotations: {db: "postgres://u:%s@db/x"}}
  spec: {nodeName: n1, containers: [{name: app, env: [{name: DB_PASSWORD, value: %[3]s}]}]}
`, name, app, password)
}

var gather = map[string]string{
	"mg/timestamp":                      "2026-01-01 01:00:00 +0000 UTC\n",
	"mg/namespaces/shop/core/pods.yaml": "apiVersion: v1\nitems:\n" + pod("db", "db") + pod("web-1", "web") + pod("web-2", "web") + "kind: PodList\n",
	"mg/namespaces/shop/core/secrets.yaml": "apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: Secret\n  metadata: {name: login, namespace: shop}\n" +
		"  data: {password: aHVudGVyMi1acTgxeA==}\nkind: SecretList\n",
	"mg/namespaces/shop/example.com/widgets/w.yaml":       "apiVersion: example.com/v1beta2\nkind: Widget\nmetadata: {name: w, namespace: shop}\n",
	"mg/namespaces/shop/pods/db/app/app/logs/current.log": "2026-01-01T00:10:00Z starting with password=" + password + "\n2026-01-01T00:59:30Z ready\n",
	"mg/host_service_logs/masters/kubelet_service.log":    "Jan 01 00:10:00.000000 n1 kubelet[1]: first\nJan 01 00:50:00.000000 n1 kubelet[1]: second\n",
}

type client struct {
	*Server
	t    *testing.T
	http *http.Client
}

func serve(t *testing.T, files map[string]string, showSecrets bool) client {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	packed, err := byteio.Tar(files)
	must(err)
	all, err := signatures.Load()
	must(err)
	engine, err := analyze.New(all)
	must(err)
	upload := analyze.Upload{Inputs: []string{"-"}}
	upload.Stdin = bytes.NewReader(packed)
	held, err := analyze.Hold(t.Context(), upload, engine)
	must(err)
	server, err := Listen(New(held, showSecrets))
	must(err)
	t.Cleanup(func() { _, _ = server.Close(), held.Close() })
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(server.certificate)
	return client{server, t, &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}}
}

// start sends a request. Headers come as name and value.
func (c client) start(method, path, body string, headers ...string) *http.Response {
	request, _ := http.NewRequestWithContext(c.t.Context(), method, c.url+path, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+c.token)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := c.http.Do(request)
	if err != nil {
		c.t.Error(err)
		return &http.Response{Body: http.NoBody}
	}
	return response
}

func (c client) ask(method, path, body string, headers ...string) (status int, text, warning string) {
	response := c.start(method, path, body, headers...)
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	if err != nil {
		c.t.Error(err)
	}
	return response.StatusCode, string(read), response.Header.Get("Warning")
}

// answers are the right ones. pick is a path into the JSON, or empty for the whole text.
var answers = []struct {
	path, accept string
	status       int
	pick, want   string
	warning      string
}{
	{"/apis", "", 200, `groups.#(name=="example.com").preferredVersion.version`, "v1beta2", ""},
	{"/api/v1", "", 200, `resources.#(name=="pods").[shortNames,categories]`, `[["po"],["all"]]`, ""},
	{"/apis/example.com/v1beta2/namespaces/shop/widgets/w", "", 200, "kind", "Widget", ""},
	{shop + "/pods?labelSelector=app%3Dweb&limit=1", "", 200, "[items.#.metadata.name,metadata.continue]", `[["web-1"],"2"]`, ""},
	{shop + "/pods?labelSelector=app%3Dweb&limit=1&continue=2", "", 200, "[items.#.metadata.name,metadata.continue]", `[["web-2"]]`, ""},
	{shop + "/pods?fieldSelector=metadata.name%3Ddb", "", 200, "items.#", "1", ""},
	{shop + "/pods?continue=-1", "", 400, "reason", "BadRequest", ""},
	{shop + "/pods?labelSelector=%3D%3D", "", 400, "reason", "BadRequest", ""},
	{shop + "/pods", asTable, 200, "[columnDefinitions.4.name,rows.0.cells.4,rows.0.object.metadata.name]", `["Age","60m","db"]`, ""},
	{shop + "/pods/gone", "", 404, "reason", "NotFound", ""},
	{shop + "/secrets/login", "", 200, "data.password", "W3JlZGFjdGVkXQ==", ""},
	{"/api/v1/pods", "", 200, "items.#", "3", "may be partial"},
	{"/api/v1/namespaces/other/pods/db", "", 424, "reason", "NotCollected", ""},
	{"/api/v1/namespaces/other/pods", asTable, 424, "message", "pods in namespace other: not collected; collect with: oc adm inspect ns/other", ""},
	{"/api/v1/namespaces/other/pods?watch=true", "", 424, "reason", "NotCollected", ""},
	{"/api/v1/namespaces/other/pods", "application/json, */*", 200, "items", "[]", "not collected"},
	{"/apis/project.openshift.io/v1/projects/shop", "", 200, "kind", "Project", "only the name"},
	{shop + "/pods/db/log?tailLines=1", "", 200, "", "ready\n", ""},
	{shop + "/pods/db/log?sinceSeconds=60&timestamps=true", "", 200, "", "2026-01-01T00:59:30.000000000Z ready\n", ""},
	{shop + "/pods/db/log?limitBytes=5", "", 200, "", "start", ""},
	{shop + "/pods/web-1/log", "", 424, "reason", "NotCollected", ""},
	{"/api/v1/nodes/n1/proxy/logs/journal?unit=kubelet&since=-20m", "", 200, "", "Jan 01 00:50:00.000000 n1 kubelet[1]: second\n", ""},
	{"/api/v1/nodes/n1/proxy/logs/journal?grep=fir&tail=1", "", 200, "", "Jan 01 00:10:00.000000 n1 kubelet[1]: first\n", ""},
	{"/api/v1/nodes/n2/proxy/logs/journal", "", 424, "reason", "NotCollected", ""},
	{shop + "/pods/db/exec", "", 405, "reason", "MethodNotAllowed", ""},
}

func TestFiftyClientsAtOnceGetTheRightAnswers(t *testing.T) {
	c := serve(t, gather, false)
	var clients sync.WaitGroup
	for first := range 50 {
		clients.Go(func() {
			for i := 0; i < len(answers) && !t.Failed(); i++ {
				a := answers[(first+i)%len(answers)]
				status, got, warning := c.ask("GET", a.path, "", "Accept", a.accept)
				if a.pick != "" {
					got = gjson.Get(got, a.pick).String()
				}
				if status != a.status || got != a.want || !strings.Contains(warning, a.warning) {
					t.Errorf("%s: %d %q, warning %q; want %d %q, warning %q", a.path, status, got, warning, a.status, a.want, a.warning)
				}
			}
		})
	}
	clients.Wait()
}

func TestWrongTokenIsRefused(t *testing.T) {
	c, other := serve(t, gather, false), serve(t, gather, false)
	for _, header := range []string{"", "Bearer ", "Bearer " + other.token, c.token} {
		for _, path := range []string{"/version", shop + "/pods"} {
			if status, text, _ := c.ask("GET", path, "", "Authorization", header); status != 401 || strings.Contains(text, "web") {
				t.Errorf("%s with %q: %d %s", path, header, status, text)
			}
		}
	}
}

func TestWriteIsRefused(t *testing.T) {
	c := serve(t, gather, false)
	for _, method := range []string{"POST", "PUT", "PATCH", "DELETE"} {
		if status, text, _ := c.ask(method, shop+"/pods/db", "{}"); status != 405 {
			t.Errorf("%s: %d %s", method, status, text)
		}
	}
	for asked, want := range map[string]bool{`"list", "namespace": "shop"`: true, `"delete", "namespace": "shop"`: false, `"list", "namespace": "other"`: false} {
		_, text, _ := c.ask("POST", "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", `{"spec": {"resourceAttributes": {"resource": "pods", "verb": `+asked+`}}}`)
		if got := gjson.Get(text, "status.allowed"); !got.Exists() || got.Bool() != want {
			t.Errorf("may I %s: %s", asked, text)
		}
	}
}

func TestSecretsShowOnlyIfAskedFor(t *testing.T) {
	for _, show := range []bool{false, true} {
		c := serve(t, gather, show)
		for _, path := range []string{"/pods", "/pods/db", "/pods?includeObject=Object", "/pods/db/log"} {
			for _, accept := range []string{"", asTable} {
				if _, text, _ := c.ask("GET", shop+path, "", "Accept", accept); strings.Contains(text, password) != show {
					t.Errorf("%s, %q, secrets shown %v: %s", path, accept, show, text)
				}
			}
		}
	}
}

func TestWatchSendsTheObjectsAndStaysOpen(t *testing.T) {
	response := serve(t, gather, false).start("GET", shop+"/pods?watch=true&sendInitialEvents=true&labelSelector=app%3Ddb", "")
	defer response.Body.Close()
	lines := bufio.NewScanner(response.Body)
	for _, want := range []string{"ADDED", "BOOKMARK"} {
		if lines.Scan(); gjson.Get(lines.Text(), "type").Str != want {
			t.Errorf("got %q, want %s", lines.Text(), want)
		}
	}
	if response.ContentLength >= 0 {
		t.Error("the answer has an end")
	}
}

func TestDiscoveryFollowsTheGather(t *testing.T) {
	list := func(group, resource, kind string) string {
		return fmt.Sprintf("items:\n- metadata: {name: %q}\n  versions:\n  - version: v1\n    resources:\n"+
			"    - {resource: %s, responseKind: {kind: %s}, scope: Namespaced, shortNames: [zz], verbs: [list]}\nkind: APIGroupDiscoveryList\n", group, resource, kind)
	}
	c := serve(t, map[string]string{
		"mg/timestamp": gather["mg/timestamp"], "mg/namespaces/shop/core/pods.yaml": gather["mg/namespaces/shop/core/pods.yaml"],
		"mg/aggregated-discovery-api.yaml": list("", "pods", "Pod"), "mg/aggregated-discovery-apis.yaml": list("example.com", "geese", "Goose"),
	}, false)
	if _, text, _ := c.ask("GET", "/apis/example.com/v1", ""); gjson.Get(text, "resources.0.[name,shortNames]").Raw != `["geese",["zz"]]` {
		t.Error(text)
	}
}

func TestKubeconfigIsPrivateAndKeepsItsTokenWithAProject(t *testing.T) {
	c, path := serve(t, gather, false), filepath.Join(t.TempDir(), "kubeconfig")
	if err := c.WriteKubeconfig(path, "123"); err != nil {
		t.Fatal(err)
	}
	if err := SetProject(path, "shop"); err != nil || Project(path) != "shop" {
		t.Error(Project(path), err)
	}
	text, _ := os.ReadFile(path)
	info, _ := os.Stat(path)
	if !strings.Contains(string(text), c.token) || !strings.Contains(string(text), "https://127.0.0.1:") || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("%v\n%s", info.Mode(), text)
	}
}
