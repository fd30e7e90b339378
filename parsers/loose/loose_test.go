package loose_test

import (
	"path/filepath"
	"strings"
	"testing"

	"winnow/parsers"
	bt "winnow/parsers/bundletest"
	"winnow/parsers/graph"
)

const (
	pod     = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\n  namespace: shop\n"
	podJSON = `"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web", "namespace": "shop"}}` + "\n"
	klog    = "E0501 11:00:00.000000       1 main.go:7] refused\n"
)

func TestManifestsAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"plain":             pod,
		"indented":          "    ---\n    " + strings.ReplaceAll(pod, "\n", "\n    "),
		"after a prompt":    "[me@bastion ~]$ oc get pod web -o yaml\n" + pod + "[me@bastion ~]$ \n",
		"Debian's prompt":   "me@box:~/x$ kubectl get pod web -o yaml\n" + pod + "me@box:~/x$ exit\nlogout\n",
		"PowerShell":        "PS C:\\Users\\me> oc get pod web -o yaml\r\n" + strings.ReplaceAll(pod, "\n", "\r\n"),
		"root's prompt":     "# oc get pod web -o yaml\n" + pod,
		"after a log":       "$ oc logs web\n" + klog + "$ oc get pod web -o yaml\n" + pod,
		"after warnings":    "Warning: v1 Thing is deprecated\nI0501 11:00:00.000000    1 request.go:665] Waited for 1s\n" + pod,
		"fenced":            "Here it is:\n```yaml\n" + pod + "```\nThanks\n",
		"in a Jira comment": "{code:yaml}\n" + pod + "{code}\n",
		"late keys":         "{\n\"data\": \"" + strings.Repeat("x", 20_000) + "\",\n" + podJSON,
		"one line":          `{"data": "` + strings.Repeat("x", 600) + `", ` + podJSON,
		"JSON after prompt": "$ oc get pod web -o json\n{" + podJSON + "$\n",
		"a comment inside":  strings.Replace(pod, "metadata:", "# oc apply -f this\nmetadata:", 1),
	} {
		t.Run(name, func(t *testing.T) {
			g, _ := bt.Files{"saved.txt": text}.Load(t)
			bt.Equal(t, "problems", g.Problems, nil)
			bt.Equal(t, "objects", bt.Keys(g), []string{"Pod shop/web"})
			line := g.Objects()[0].Body.Get("metadata", "name").Place().Line
			if got := strings.Split(text, "\n")[line-1]; !strings.Contains(got, "name") {
				t.Errorf("the name is placed at line %d", line)
			}
		})
	}
}

func TestLogsAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"klog.txt":     klog,
		"banner.txt":   strings.Repeat("starting up, please wait\n", 40) + klog,
		"journal.txt":  "-- Logs begin at Wed 2024-05-01 10:00:00 UTC. --\nMay 01 11:00:00 n1 kubelet[7]: refused\n",
		"json-lines":   `{"level":"error","ts":"2024-05-01T11:00:00Z","msg":"refused","kind":"Pod"}` + "\n",
		"dumps-a-spec": klog + pod,
		"panic.txt":    "panic: runtime error: index out of range\n",
		"bare.LOG":     "refused\n",
	} {
		g, logs := bt.Files{name: text}.Load(t)
		if len(g.Logs) != 1 || g.Count() != 0 {
			t.Fatalf("%s: %d logs, %d objects", name, len(g.Logs), g.Count())
		}
		for _, read := range logs.Texts {
			bt.Equal(t, name, read, text)
		}
	}
}

func TestOtherFilesAreLeftAloneAndSavedListsProveNothing(t *testing.T) {
	g, _ := bt.Files{
		"shop/pods.yaml": "apiVersion: v1\nitems:\n- {apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop}}\nkind: List\n",
		"notes.txt":      "please see attached\n", "chart.yaml": "a: {{ .b }\n", "settings.json": `{"a": `,
	}.Load(t)
	if g.Count() != 1 || len(g.Logs)+len(bt.Losses(g)) != 0 || g.Listed(graph.Pod, "shop") || g.Formats[0] != "files" {
		t.Errorf("got %+v", g)
	}
}

func TestLinesThatEndInACarriageReturn(t *testing.T) {
	g, logs := bt.Files{"pod.txt": strings.ReplaceAll(pod, "\n", "\r"), "out.txt": strings.ReplaceAll(klog+klog, "\n", "\r")}.Load(t)
	bt.Equal(t, "objects", bt.Keys(g), []string{"Pod shop/web"})
	bt.Equal(t, "logs", len(logs.Texts), 1)
	for _, read := range logs.Texts {
		bt.Equal(t, "log", read, klog+klog)
	}
}

func TestAFileGivenByNameIsToldWhyItYieldsNothing(t *testing.T) {
	for text, want := range map[string]string{
		strings.ReplaceAll(pod, "  ", ""):             "indentation",
		strings.ReplaceAll(pod, "  ", "\u00a0\u00a0"): "indentation",
		strings.Replace(pod, "kind: Pod\n", "", 1):    "a kind",
		"{\n\"a\": ": "line ",
	} {
		input := filepath.Join(bt.Files{"saved.yaml": text}.Dir(t), "saved.yaml")
		if _, err := parsers.Load(t.Context(), []string{input}, parsers.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAMangledManifestInAFolderIsAProblem(t *testing.T) {
	for name, text := range map[string]string{
		"flat.yaml":    strings.ReplaceAll(pod, "  ", ""),
		"flat.txt":     "$ oc get pod web -o yaml\n" + strings.ReplaceAll(pod, "  ", ""),
		"nbsp.yaml":    strings.ReplaceAll(pod, "  ", "\u00a0\u00a0"),
		"shifted.txt":  "Output:\n\u00a0" + strings.ReplaceAll(pod, "\n", "\n\u00a0"),
		"curly.json":   "{\n  “apiVersion”: “v1”,\n  “kind”: “Pod”,\n  “metadata”: {\n    “name”: “web”\n  }\n}\n",
		"unnamed.yaml": "apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: Pod\n  metadata:\n  name: web\nkind: List\n",
	} {
		g, _ := bt.Files{"good.yaml": pod, "sent/" + name: text}.Load(t)
		if len(g.Problems) != 1 || g.Problems[0].File != "sent/"+name || g.Problems[0].Kind != graph.Unread {
			t.Errorf("%s: got problems %+v", name, g.Problems)
		}
	}
}

func TestFilesThatOnlyResembleAnObjectAreNoProblem(t *testing.T) {
	g, _ := bt.Files{
		"good.yaml":           pod,
		"empty.yaml":          "apiVersion: v1\nitems: []\nkind: List\nmetadata:\n  resourceVersion: \"\"\n",
		"kubeconfig":          "apiVersion: v1\nkind: Config\nclusters:\n- cluster: {}\n  name: shop\n",
		"install-config.yaml": "apiVersion: v1\nbaseDomain: example.com\nmetadata:\n  name: shop\n",
		"status.yaml":         "apiVersion: v1\nkind: Status\nmetadata: {}\ndetails:\n  name: web\n",
		"kustomization.yaml":  "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\npatches:\n- patch: |\n    metadata:\n      name: web\n",
		"values.yaml":         "extra:\n  apiVersion: v1\n  kind: Pod\n  metadata:\n    name: web\n",
	}.Load(t)
	bt.Equal(t, "problems", bt.Losses(g), nil)
}
