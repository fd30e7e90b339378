package audit

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
)

const record = `{"kind":"Event","apiVersion":"audit.k8s.io/v1","level":"Request","auditID":"a1","stage":"ResponseComplete",` +
	`"requestURI":"/apis/apps/v1/namespaces/shop/deployments/web/scale?a=1\u0026b=2","verb":"update",` +
	`"user":{"username":"CORP\\ada","groups":["x"],"extra":{"username":["decoy"]}},"impersonatedUser":{"username":"bob"},"sourceIPs":["10.0.0.1","10.0.0.2"],` +
	`"userAgent":"say \"}\" \\","objectRef":{"resource":"deployments","namespace":"shop","name":"web","apiGroup":"apps","subresource":"scale"},` +
	`"responseStatus":{"metadata":{},"details":{"code":1},"code":409},"requestObject":{"verb":"decoy","user":{"username":"decoy"},"list":[1,{"a":null}]},` +
	`"requestReceivedTimestamp":"2024-05-01T11:00:00.000000Z","stageTimestamp":"2024-05-01T11:00:00.250000Z","annotations":{"a":"b"}}`

func TestFieldsSurviveHowALogIsSaved(t *testing.T) {
	var decoded map[string]any
	if err := json.Unmarshal([]byte(record), &decoded); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.Marshal(decoded)
	spaced, _ := json.MarshalIndent(decoded, "", " ")
	for _, line := range []string{record, "oak " + record, string(sorted), strings.ReplaceAll(string(spaced), "\n", "")} {
		e, ok := Parse([]byte(line))
		got := strings.Join([]string{Text(e.User), Text(e.Impersonated), Text(e.Verb), Text(e.AppendResource(nil)), Text(e.Name), Text(e.IP), Text(e.Agent)}, "|")
		if want := `CORP\ada|bob|update|deployments.apps/scale|web|10.0.0.1|say "}" \`; !ok || got != want || e.Code != 409 || e.Ended.Sub(e.Received) != 250*time.Millisecond {
			t.Errorf("got %v %s %d of %s", ok, got, e.Code, line)
		}
	}
}

func TestACutRecordIsALoss(t *testing.T) {
	for cut := 1; cut < len(record)-1; cut++ {
		events := 0
		loss := Scan(strings.NewReader(record+"\r\n"+record[:cut]), func(batch []Event) { events += len(batch) })
		if events != 1 || loss.Lines != 1 || loss.FirstLine != 2 {
			t.Fatalf("cut at %d: %d events, %+v", cut, events, loss)
		}
	}
}

// FuzzParse holds the parser to encoding/json, on whatever a server could write, and lets nothing else crash it.
func FuzzParse(f *testing.F) {
	f.Add(record, "ada")
	f.Add(`{"auditID":"\\","verb":1,"sourceIPs":[],"user":null}`, "\\\"<\n")
	f.Fuzz(func(t *testing.T, line, name string) {
		var bursts burstFinder
		if e, ok := Parse([]byte(line)); ok {
			bursts.add(&e)
		}
		quoted, _ := json.Marshal(name)
		if len(quoted) > longestText || json.Unmarshal(quoted, &name) != nil {
			return
		}
		e, ok := Parse([]byte(strings.ReplaceAll(strings.Replace(record, `"CORP\\ada"`, string(quoted), 1), `"decoy"`, string(quoted))))
		if !ok || Text(e.User) != name || e.Code != 409 || e.Ended.IsZero() {
			t.Errorf("got %v %q for %q", ok, e.User, name)
		}
	})
}
