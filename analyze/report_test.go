package analyze_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"winnow/analyze"
	"winnow/signatures"
)

func TestOnlyAnUnexplainedTroubleAsksForMore(t *testing.T) {
	engine := engineOf(t, sick, known, "id: t.undecided\nseverity: error\neach: Pod\nwhen: get('Secret', 'vault', 'key')")
	for status, want := range map[string]int{"phase: Running": 0, "says: ouch": 1, "says: ouch, fault: true": 0} {
		asked := diagnose(t, engine, filesOf(object("Pod", "a", status))).Unchecked
		if len(asked) != want || want > 0 && !strings.Contains(asked[0].Collect, "vault") {
			t.Errorf("%s: asks for %+v", status, asked)
		}
	}
}

func event(name, pod, eventType, reason, message string) string {
	return object("Event", name, "") + fmt.Sprintf("involvedObject: {apiVersion: v1, kind: Pod, namespace: shop, name: %s}\n"+
		"type: %s\nreason: %s\nmessage: %s\nlastTimestamp: \"2024-05-01T11:58:00Z\"\n", pod, eventType, reason, message)
}

func builtInEngine(t testing.TB) *analyze.Engine {
	t.Helper()
	loaded, err := signatures.Load()
	if err != nil {
		t.Fatal(err)
	}
	engine, err := analyze.New(loaded)
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

// outage is pods that fail in several ways, each with its own events.
func outage(pods, eventsEach int) []file {
	errors := all("dial tcp 192.0.2.8:443 i/o timeout", `secret "till" not found`, "no space left on device", "lost birch-1", "ouch")
	var objects []string
	for i := range pods {
		name := fmt.Sprint("till-", i)
		documents := all(object("Pod", name, "phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: CreateContainerError}}}]",
			`creationTimestamp: "2024-05-01T10:00:00Z"`) + "spec: {nodeName: birch-2}\n")
		for j := range eventsEach {
			documents = append(documents, event(fmt.Sprint(name, ".", j), name, "Warning", "Failed", fmt.Sprint("try ", i*eventsEach+j, " ", errors[i%len(errors)])))
		}
		objects = append(objects, strings.Join(documents, "---\n"))
	}
	return filesOf(append(objects, object("Node", "birch-1", "conditions: [{type: Ready, status: Unknown}]"))...)
}

func TestTheOrderOfFilesDoesNotMatter(t *testing.T) {
	engine, files := builtInEngine(t), outage(25, 3)
	first := diagnose(t, engine, files)
	if len(first.Findings) < 20 {
		t.Fatalf("only %d findings", len(first.Findings))
	}
	want, _ := json.Marshal(first)
	random := rand.New(rand.NewPCG(1, 2))
	for range 8 {
		random.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
		if got, _ := json.Marshal(diagnose(t, engine, files)); !slices.Equal(got, want) {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	}
}

// BenchmarkOutage shows, as the ratio of its two sizes, that diagnosis grows no faster than the trouble.
func BenchmarkOutage(b *testing.B) {
	engine := builtInEngine(b)
	for _, pods := range []int{750, 3000} {
		b.Run(fmt.Sprint(pods, " pods"), func(b *testing.B) {
			world, err := analyze.Upload{Inputs: []string{"-"}, Options: packed(b, outage(pods, 67))}.Open(b.Context(), analyze.Needs{Engine: engine})
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				world.Forget()
				if _, err := world.Report(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
