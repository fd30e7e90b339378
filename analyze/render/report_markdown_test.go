package render

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"winnow/analyze/report"
)

func asMarkdown(t *testing.T, r *report.Report) string {
	t.Helper()
	var out strings.Builder
	if err := WriteReportMarkdown(&out, r, false); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestMarkdown(t *testing.T) {
	got := asMarkdown(t, sample())
	if *update {
		if err := os.WriteFile("testdata/sample.md", []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile("testdata/sample.md")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Error(diff)
	}
}

func TestMarkdownFitsAJiraComment(t *testing.T) {
	r := sample()
	for i := range r.Findings {
		f := &r.Findings[i]
		f.CausedBy, f.Signature, f.Summary = nil, f.ID, strings.Repeat("word ", 240)
		r.Unchecked = append(r.Unchecked, report.Unchecked{Signature: f.Signature, Subject: f.Subject, Missing: "logs of " + f.ID, Collect: "oc logs " + f.ID})
		r.Problems = append(r.Problems, report.Problem{Kind: report.Unparsed, File: f.ID, Message: f.Summary})
	}
	if got := asMarkdown(t, r); len(got) > 10_000 || !strings.Contains(got, "- and 2,994 more") {
		t.Errorf("%d bytes:\n%.3000s", len(got), got)
	}
}

func TestMarkdownOfDamagedInputIsNotClean(t *testing.T) {
	got := asMarkdown(t, &report.Report{Problems: []report.Problem{{Kind: report.Damaged, Input: "mg.tar", Message: "it ends early"}}})
	if !strings.HasPrefix(got, "## Inconclusive") || !strings.Contains(got, "> **Warning:** DAMAGED INPUT: it ends early") || !strings.Contains(got, "upload the archive again") {
		t.Error(got)
	}
}
