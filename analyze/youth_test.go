package analyze_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"winnow/analyze/report"
	"winnow/parsers/mustgather"
)

const slow = `id: t.slow
layer: health
severity: error
each: Deployment
where: self.status.since
when: self.status.since.lasted('5m')
since: self.status.since`

func troubledAt(at time.Time) string {
	stamp := at.Format(time.RFC3339)
	return object("Deployment", "web", "since: '"+stamp+"'", "creationTimestamp: '"+stamp+"'")
}

func TestAYoungTroubleIsJudgedAtTheTimeOfItsCollection(t *testing.T) {
	gather := filesOf(object("Node", "n", ""))
	inspect := func(end time.Time, text string) []file {
		return append(slices.Clone(gather),
			file{"inspect.local.1/" + mustgather.TimestampPath, mustgather.Timestamp(end)}, file{"inspect.local.1/namespaces/shop/apps/deployments/web.yaml", text})
	}
	for name, test := range map[string]struct {
		files []file
		want  string
	}{
		"old":                   {filesOf(troubledAt(capturedAt.Add(-time.Hour))), "fault: active error"},
		"young":                 {filesOf(troubledAt(capturedAt.Add(-time.Minute))), "clear: lead Trouble. It began 60s before capture, and may heal by itself."},
		"undated":               {[]file{{"web.yaml", troubledAt(capturedAt)}}, "clear: suspected warning"},
		"after a slow clock":    {filesOf(troubledAt(capturedAt.Add(8 * time.Hour))), "clear: suspected warning"},
		"old in a later one":    {inspect(capturedAt.Add(2*time.Hour), troubledAt(capturedAt.Add(time.Hour))), "fault: active error"},
		"young in a former one": {inspect(capturedAt.Add(-2*time.Hour), troubledAt(capturedAt.Add(-2*time.Hour))), "clear: lead Trouble. It has only just begun, and may heal by itself."},
	} {
		found, err := engineOf(t, slow).Analyze(t.Context(), []string{"-"}, packed(t, test.files))
		if err != nil {
			t.Fatal(err)
		}
		got := string(found.Verdict) + ":"
		for _, f := range found.Findings {
			got += " " + string(f.State) + " " + string(f.Severity)
		}
		for _, lead := range found.Leads {
			got += " lead " + lead.Text
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
		if moved := !found.Bundle.StatedAt.IsZero(); moved != (name == "after a slow clock") {
			t.Errorf("%s: the capture time moved: %v", name, moved)
		}
	}
}

func TestTheReportSaysWhatItJudged(t *testing.T) {
	found, err := engineOf(t, slow).Analyze(t.Context(), []string{"-"}, packed(t, filesOf(object("Node", "n", ""), object("Pod", "web", ""))))
	if err != nil {
		t.Fatal(err)
	}
	scope := strings.Join(found.Scope(), "\n")
	if want := "Judged: nodes, workloads in 1 namespace.\nNot collected: etcd, services,"; found.Verdict != report.Clear || !strings.HasPrefix(scope, want) {
		t.Errorf("got %s with %q, want clear with %q", found.Verdict, scope, want)
	}
}
