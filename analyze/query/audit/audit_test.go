package audit_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"winnow/analyze"
	"winnow/analyze/query/audit"
	"winnow/analyze/query/browse"
	bt "winnow/parsers/bundletest"
	"winnow/signatures"
)

var start = time.Date(2024, 5, 1, 11, 0, 0, 0, time.UTC)

func line(id int, stage, user, verb, uri string, code int, at time.Time, took time.Duration) string {
	return fmt.Sprintf(`{"kind":"Event","apiVersion":"audit.k8s.io/v1","auditID":"%d","stage":%q,"requestURI":%q,"verb":%q,"user":{"username":%q},`+
		`"responseStatus":{"code":%d},"requestReceivedTimestamp":%q,"stageTimestamp":%q}`+"\n",
		id, stage, uri, verb, user, code, at.Format(time.RFC3339Nano), at.Add(took).Format(time.RFC3339Nano))
}

func ask(t *testing.T, files bt.Files, request audit.Request) (*audit.Answer, browse.Notes) {
	t.Helper()
	var notes browse.Notes
	answer, err := audit.Ask(t.Context(), analyze.Upload{Inputs: []string{files.Dir(t)}}, request, &notes)
	if err != nil {
		t.Fatal(err)
	}
	return answer, notes
}

// The expected answer is worked out with encoding/json and a map of every ID.
func TestEachRequestCountsOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var kube, aggregated []string
	for id := range 3000 {
		user, code := fmt.Sprint("u", random.IntN(1+random.IntN(9))), []int{200, 200, 404, 429, 503}[random.IntN(5)]
		at, took := start.Add(time.Duration(id)*time.Second), time.Duration(1+random.IntN(900_000))*time.Microsecond
		verb, uri, stages := "get", "/api/v1/pods", []string{"RequestReceived", "ResponseComplete"}
		switch random.IntN(10) {
		case 0:
			verb, stages = "watch", []string{"RequestReceived", "ResponseStarted", "ResponseComplete"}[:2+random.IntN(2)]
		case 1:
			uri = "/apis/route.openshift.io/v1/routes"
			aggregated = append(aggregated, line(id, "ResponseComplete", user, verb, uri, code, at, took))
		case 2:
			stages, code = stages[:1], 0
		}
		for _, stage := range stages {
			kube = append(kube, line(id, stage, user, verb, uri, code, at, took))
		}
	}
	files := bt.Files{"audit_logs/openshift-apiserver/oak-audit.log": strings.Join(aggregated, ""), "copy.txt": strings.Join(kube[:150], "")}
	for i := 0; i < len(kube); i += 301 {
		files[fmt.Sprintf("audit_logs/kube-apiserver/oak-%d.log.gz", i)] = bt.Gzip(t, strings.Join(kube[i:min(i+301, len(kube))], ""))
	}
	type event struct {
		AuditID, Verb, Stage                     string
		User                                     struct{ Username string }
		ResponseStatus                           struct{ Code int }
		RequestReceivedTimestamp, StageTimestamp time.Time
	}
	byID := map[string]event{}
	for _, text := range kube {
		var e event
		if err := json.Unmarshal([]byte(text), &e); err != nil {
			t.Fatal(err)
		}
		byID[e.AuditID] = e
	}
	from := start.Add(5 * time.Minute)
	want, got := map[string]int64{}, map[string]int64{}
	var latencies []float64
	for _, e := range byID {
		if e.RequestReceivedTimestamp.Before(from) {
			continue
		}
		want[fmt.Sprint(e.User.Username, " ", e.Verb, " ", e.ResponseStatus.Code)]++
		if e.Verb != "watch" && e.Stage == "ResponseComplete" {
			latencies = append(latencies, float64(e.StageTimestamp.Sub(e.RequestReceivedTimestamp).Microseconds())/1000)
		}
	}
	answer, notes := ask(t, files, audit.Request{By: []string{"user", "verb", "code"}, From: from})
	for _, group := range answer.Groups {
		got[strings.Join(group.Values, " ")] = group.Requests
	}
	bt.Equal(t, "groups", got, want)
	if !slices.IsSortedFunc(answer.Groups, func(a, b audit.Group) int { return cmp.Compare(b.Requests, a.Requests) }) || len(notes) > 0 || answer.Approximate {
		t.Errorf("unsorted, or not exact: %v", notes)
	}
	slices.Sort(latencies)
	if median, l := latencies[(len(latencies)-1)/2], answer.Latency; l.P50 < median || l.P50 > 1.25*median || l.Max != slices.Max(latencies) {
		t.Errorf("got %+v for a median of %v", l, median)
	}
	whole, _ := ask(t, files, audit.Request{})
	bt.Equal(t, "requests", whole.Requests, 3000)
}

func TestTooManyGroupsKeepTheLargestAndSaySo(t *testing.T) {
	var log strings.Builder
	const lines = 120_000
	for id := range lines {
		user := fmt.Sprint("rare-", id)
		if id%10 == 0 {
			user = "steady"
		} else if id >= lines-1000 {
			user = "late"
		}
		log.WriteString(line(id, "ResponseComplete", user, "get", "/", 200, start, 0))
	}
	answer, notes := ask(t, bt.Files{"audit.log": log.String()}, audit.Request{Top: 2})
	bt.Equal(t, "answer", fmt.Sprint(answer.Requests, answer.Groups[0].Values, answer.Groups[0].Requests, answer.Groups[1].Values, answer.Groups[1].Requests),
		"120000 [steady] 12000 [late] 900")
	if !answer.Approximate || len(notes) != 1 || answer.MoreGroups > 50_000 {
		t.Errorf("kept %d groups, and said %v", answer.MoreGroups, notes)
	}
}

func TestAFloodIsAFinding(t *testing.T) {
	all, err := signatures.Load()
	if err != nil {
		t.Fatal(err)
	}
	engine, err := analyze.New(all)
	if err != nil {
		t.Fatal(err)
	}
	// Of 25 requests a second, so many are the poller's.
	for share, want := range map[int]string{20: "ServiceAccount shop/poller sent 2400 requests, 80%", 10: ""} {
		var log strings.Builder
		for id := range 120 * 25 {
			user := fmt.Sprint("u", id%7)
			if id%25 < share {
				user = "system:serviceaccount:shop:poller"
			}
			log.WriteString(line(id, "ResponseComplete", user, "list", "/api/v1/pods", 200, start.Add(time.Duration(id)*40*time.Millisecond), 0))
		}
		for _, path := range []string{"gather/audit_logs/kube-apiserver/oak-audit.log.gz", "attachment.gz"} {
			found, err := engine.Analyze(t.Context(), []string{bt.Files{path: bt.Gzip(t, log.String())}.Dir(t)}, analyze.Options{})
			if err != nil {
				t.Fatal(err)
			}
			got := ""
			for _, f := range found.Findings {
				_, sent, _ := strings.Cut(f.Summary, "poller")
				sent, _, _ = strings.Cut(sent, " of all")
				got += f.Subject.String() + sent
			}
			bt.Equal(t, path, got, want)
		}
	}
}
