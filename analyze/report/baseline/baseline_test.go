package baseline_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"winnow/analyze/render"
	"winnow/analyze/report"
	"winnow/analyze/report/baseline"
)

func subject(kind, name string) report.Subject {
	return report.Subject{Kind: kind, Namespace: "shop", Name: name}
}

type change = func(*report.Finding)

func reportOf(changes ...change) *report.Report {
	f := report.Finding{
		Signature: "t.a", Severity: report.Error, State: report.Active,
		Subject: subject("Pod", "web-1"), Workloads: []report.Subject{subject("Deployment", "web")},
	}
	for _, apply := range changes {
		apply(&f)
	}
	return &report.Report{Findings: []report.Finding{f}}
}

func TestOnlyWhatIsNewOrWorseFails(t *testing.T) {
	same := func(*report.Finding) {}
	spread := func(f *report.Finding) { f.Workloads = append(f.Workloads, subject("Deployment", "cart")) }
	ownerless := func(f *report.Finding) { f.Workloads = nil }
	for name, test := range map[string]struct {
		before, after change
		want          string
	}{
		"unchanged":            {same, same, "known"},
		"a replaced pod":       {same, func(f *report.Finding) { f.Subject.Name = "web-2" }, "known"},
		"one more pod":         {same, func(f *report.Finding) { f.Also = []report.Subject{subject("Pod", "web-2")} }, "known"},
		"owner not collected":  {same, ownerless, "known"},
		"owner now collected":  {ownerless, same, "known"},
		"fewer workloads":      {spread, same, "known"},
		"milder":               {func(f *report.Finding) { f.Severity = report.Critical }, same, "known"},
		"another signature":    {same, func(f *report.Finding) { f.Signature = "t.b" }, "new"},
		"another namespace":    {same, func(f *report.Finding) { f.Subject.Namespace, f.Workloads[0].Namespace = "books", "books" }, "new"},
		"one more workload":    {same, spread, "worse: now also on Deployment shop/cart"},
		"graver":               {func(f *report.Finding) { f.Severity = report.Warning }, same, "worse: was warning"},
		"confirmed":            {func(f *report.Finding) { f.State = report.Suspected }, same, "worse: was only suspected"},
		"back after recovery":  {func(f *report.Finding) { f.State = report.Recovered }, same, "worse: had recovered"},
		"recovered since then": {same, func(f *report.Finding) { f.State = report.Recovered }, ""},
	} {
		after := reportOf(test.after)
		baseline.New(reportOf(test.before)).Mark(after)
		fails := test.want != "known" && test.want != ""
		if got, status := after.Findings[0].Novelty(), after.ExitStatus(report.Error); got != test.want || (status == 1) != fails {
			t.Errorf("%s: got %q and exit status %d, want %q", name, got, status, test.want)
		}
	}
}

func TestABaselineReadsAlikeHoweverItWasSaved(t *testing.T) {
	var clean strings.Builder
	if err := render.WriteReportJSON(&clean, reportOf()); err != nil {
		t.Fatal(err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean.String(), "\n", "\r\n"))
	for name, text := range map[string]string{"clean": clean.String(), "BOM": "\ufeff" + clean.String(), "UTF-16": wide} {
		path := filepath.Join(t.TempDir(), "baseline.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		earlier, err := baseline.Read(path)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		after := reportOf()
		if earlier.Mark(after); after.Findings[0].Baseline != report.Known {
			t.Errorf("%s: got %q", name, after.Findings[0].Baseline)
		}
	}
}
