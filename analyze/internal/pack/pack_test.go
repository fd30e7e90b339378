package pack_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"winnow/analyze"
	"winnow/analyze/internal/pack"
	"winnow/parsers/logline"
	"winnow/signatures"
)

const example = "testdata/pottery"

const workshop = `apiVersion: pottery.example.com/v1
kind: Workshop
metadata: {name: main, namespace: shop}
---
apiVersion: pottery.example.com/v1
kind: Kiln
metadata: {name: big, namespace: shop, creationTimestamp: "2024-04-01T00:00:00Z"}
spec: {shelves: [{claim: top}, {claim: bottom}]}
status:
  burner: {state: Out, why: no gas}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: bottom, namespace: shop, creationTimestamp: "2024-05-01T00:00:00Z"}
status: {phase: Bound}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestTheExampleJudgesAKiln(t *testing.T) {
	if !strings.Contains(string(must(os.ReadFile("../../../docs/packs.md"))), string(must(os.ReadFile(example+"/pack.yaml")))) {
		t.Error("docs/packs.md does not show the example")
	}
	engine := must(analyze.New(must(signatures.Load(example))))
	for _, c := range []struct {
		from, to, severity, says string
		folded                   bool
	}{
		{"", "", "error", "no gas", false},
		{"state: Out", "state: Warming", "warning", "Warming", false},
		{"state: Out", "state: Lit", "", "", false},
		{"state: Out", `state: "Off"`, "", "", false},
		{"phase: Bound", "phase: Lost", "error", "no gas", true},
	} {
		found := must(engine.Analyze(t.Context(), []string{write(t, "all.yaml", strings.Replace(workshop, c.from, c.to, 1))}, analyze.Options{}))
		severity := ""
		for _, f := range found.Findings {
			if f.Subject.Kind != "Kiln" {
				continue
			}
			if severity = string(f.Severity); !strings.Contains(f.Summary, c.says) || (f.CausedBy != nil) != c.folded {
				t.Errorf("%s: %+v", c.to, f)
			}
			if !c.folded && f.Remedy[1].Command != "oc edit workshop.pottery.example.com/main -n shop" {
				t.Errorf("%s: remedy %+v", c.to, f.Remedy)
			}
		}
		if severity != c.severity {
			t.Errorf("%s: severity %q, want %q", c.to, severity, c.severity)
		}
	}
}

func TestALineIsRoutineOnlyInItsContainers(t *testing.T) {
	set := must(pack.New(signatures.PackOf(must(signatures.Load(example)))))
	for pod, want := range map[string]bool{"pottery-manager-1": true, "ledger-0": false} {
		if got := set.Routine(&logline.Source{Namespace: "shop", Pod: pod}, "error: kiln big is still cooling"); got != want {
			t.Errorf("%s: %v", pod, got)
		}
	}
}

func TestTheBuiltInPacksAreSound(t *testing.T) {
	all, alone := signatures.PackOf(must(signatures.Load())), signatures.PackOf(nil)
	if len(all.Kinds) != len(alone.Kinds) {
		t.Error("built-in kinds belong in a pack.yaml, where commands that load no signatures find them")
	}
	all.Unchecked = true
	if _, err := pack.New(all); err != nil {
		t.Error(err)
	}
}

func TestAFaultyPackIsRefusedWithItsPlace(t *testing.T) {
	for entry, want := range map[string]string{
		"Kiln: {dependsOn: Pod}":                                "Kind.group",
		"Pod: {states: {field: a..b, error: x}}":                "no path",
		"Pod: {states: {field: a, error: '('}}":                 "missing closing",
		"Pod: {states: {field: a}}":                             "needs error",
		"Pod: {states: {field: a, error: x, grace: soon}}":      "duration",
		"Pod: {dependsOn: {kind: Secret, name: '${spec.name'}}": "lacks its }",
	} {
		all, err := signatures.Load(write(t, "pack.yaml", "version: 1\nkinds:\n  "+entry))
		if err == nil {
			_, err = analyze.New(all)
		}
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "pack.yaml:3:") {
			t.Errorf("%s: %v", entry, err)
		}
	}
}
