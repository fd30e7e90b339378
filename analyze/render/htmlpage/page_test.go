package htmlpage

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"winnow/analyze/query/dossier"
	"winnow/analyze/query/excerpt"
	"winnow/analyze/query/rollup"
	"winnow/analyze/query/summary"
	"winnow/analyze/query/timeline"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

var captured = time.Date(2024, 5, 1, 12, 0, 0, 0, time.UTC)

func trouble(n int) report.Finding {
	name := fmt.Sprintf("ledger-reconciler-7d9f8c6b5-%05d", n)
	f := report.Finding{
		ID: fmt.Sprintf("%012x", n), Signature: fmt.Sprint("team.trouble-", n%40), Severity: report.Error, State: report.Active, Count: 1,
		Subject: report.Subject{Kind: "Pod", Namespace: "accounting-production", Name: name}, Since: captured.Add(-time.Hour),
		Title: "Container reconciler of " + name + " is crash-looping", Summary: strings.Repeat("word ", 200),
		Remedy: []report.Step{{Text: "Read its log.", Command: "oc logs " + name}},
	}
	for line := range 8 {
		f.Evidence = append(f.Evidence, report.Evidence{File: strings.Repeat("folder/", 30) + name, Line: 100 * (line + 1), Quote: strings.Repeat("quoted ", 55)})
	}
	return f
}

func caseOf(findings ...report.Finding) *dossier.Dossier {
	r := &report.Report{Bundle: report.Bundle{Complete: true, CapturedAt: captured}, Findings: findings}
	return &dossier.Dossier{Report: r, Summary: summary.Build(graph.New(), r, nil), Timeline: &timeline.Timeline{CapturedAt: captured}}
}

func pageOf(t *testing.T, c *dossier.Dossier) string {
	t.Helper()
	var out strings.Builder
	if err := WriteReport(&out, c); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func captures(pattern, text string) (all []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		all = append(all, match[1])
	}
	return all
}

func TestThousandsOfFindingsStaySmallAndLinked(t *testing.T) {
	for name, causeOf := range map[string]func(int) int{
		"all causes": func(n int) int { return n },
		"one cause":  func(int) int { return 0 },
		"a tree":     func(n int) int { return n / 7 },
	} {
		for _, count := range []int{3000, 9000} {
			var findings []report.Finding
			for n := range count {
				f := trouble(n)
				if cause := causeOf(n); cause != n {
					f.CausedBy = new(findings[cause].ID)
				}
				findings = append(findings, f)
			}
			c := caseOf(findings...)
			c.Excerpts = map[report.Evidence][]excerpt.Line{}
			for _, e := range Quoted(c.Report) {
				c.Excerpts[e] = slices.Repeat([]excerpt.Line{{Number: e.Line, Before: strings.Repeat("context ", 25)}}, 9)
			}
			page := pageOf(t, c)
			if len(page) > 2_000_000 || strings.Contains(page, "leaves out 6,000 more") != (count == 9000) {
				t.Errorf("%s, %d: %d bytes, or a wrong note", name, count, len(page))
			}
			ids := map[string]int{}
			for _, id := range captures(` id="([^"]*)"`, page) {
				ids[id]++
			}
			for _, target := range captures(`href="#([^"]*)"`, page) {
				if ids[target] != 1 {
					t.Fatalf("%s, %d: %d elements are #%s", name, count, ids[target], target)
				}
			}
			if listed := strings.Count(page, ` id="f-`); listed != 3000 {
				t.Errorf("%s, %d: %d are listed", name, count, listed)
			}
		}
	}
}

func TestPolicyAdmitsOnlyThePagesOwnCode(t *testing.T) {
	f := trouble(1)
	f.Title, f.References = "</title><script>x</script><style>y</style>\u202e\x1b", []string{"javascript:alert(1)"}
	page := pageOf(t, caseOf(f))
	styles, scripts := captures(`(?s)<style>(.*?)</style>`, page), captures(`(?s)<script>(.*?)</script>`, page)
	if len(styles) != 1 || len(scripts) != 1 {
		t.Fatalf("%d styles and %d scripts", len(styles), len(scripts))
	}
	policy := html.UnescapeString(captures(`Content-Security-Policy" content="([^"]*)"`, page)[0])
	if want := "default-src 'none'; style-src " + hash(styles[0]) + "; script-src " + hash(scripts[0]) + ";"; !strings.HasPrefix(policy, want) {
		t.Errorf("policy is %s, want %s", policy, want)
	}
	if found := captures("( style=| src=|href=\"[^#]|ZgotmplZ|\u202e|\x1b)", page); found != nil {
		t.Errorf("the page holds %q", found)
	}
}

func TestNeighbouringQuotesShareAnExcerpt(t *testing.T) {
	f := trouble(1)
	f.Evidence = []report.Evidence{{File: "a", Line: 2, Quote: "two"}, {File: "a", Line: 1, Quote: "one"}, {File: "b", Line: 2, Quote: "other"}}
	c := caseOf(f)
	c.Excerpts = map[report.Evidence][]excerpt.Line{
		f.Evidence[0]: {{Number: 1, Before: "one"}, {Number: 2, Match: "two"}},
		f.Evidence[1]: {{Number: 1, Match: "one"}, {Number: 2, Before: "two"}},
	}
	got := captures(`(<figure|<code>[^<]*<mark>\w+)`, pageOf(t, c))
	if diff := cmp.Diff([]string{"<figure", "<code><mark>one", "<code><mark>two", "<figure", "<code><mark>other"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestPlotReachesBackToTheFirstCause(t *testing.T) {
	cause, ancient := trouble(1), trouble(2)
	cause.Since, ancient.Since = captured.Add(-8*time.Hour), captured.Add(-400*day)
	c := caseOf(cause, ancient)
	c.Timeline.Rates = []timeline.Rate{{Stream: "app", Total: 57, Minutes: []timeline.Minute{{At: captured.Add(-2 * day), Errors: 7}, {At: cause.Since, Errors: 50}}}}
	p := plotOf(c.Report.Bundle, arrange(c.Report), c.Timeline)
	if !p.From.Equal(captured.Add(-10*time.Hour)) || p.Rows[1].X != 20 || p.Rows[1].Earlier || !p.Rows[0].Earlier {
		t.Errorf("from %v: %+v", p.From, p.Rows)
	}
	if r := p.Rates[0]; r.Note != "50 errors, at most 50 a minute" || !strings.HasPrefix(r.Path, "M20.00 100V0H") {
		t.Errorf("%+v", r)
	}
	c.Timeline.Entries = []timeline.Entry{{At: captured.Add(-15 * time.Hour), Type: timeline.Update}}
	if p := plotOf(c.Report.Bundle, arrange(c.Report), c.Timeline); !p.Rows[1].Landmark {
		t.Errorf("the update before the cause is not shown from %v on", p.From)
	}
	for _, since := range []time.Time{time.Unix(1, 0), captured, captured.AddDate(7000, 0, 0)} {
		cause.Since = since
		if page := pageOf(t, caseOf(cause, ancient)); strings.Contains(page, "NaN") || !strings.Contains(page, `id="timeline"`) {
			t.Errorf("no sound plot of a cause since %v", since)
		}
	}
}

func TestPlotNeverDrawsASymptomAsTheCause(t *testing.T) {
	cause, symptom := trouble(1), trouble(2)
	cause.Since, symptom.CausedBy = time.Time{}, &cause.ID
	page := pageOf(t, caseOf(cause, symptom))
	got := captures(`(class="lane bad[^"]*"|start not known|<circle|10:45 UTC to)`, page)
	if diff := cmp.Diff([]string{"10:45 UTC to", `class="lane bad"`, "start not known", `class="lane bad follows"`, "<circle"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTilesNeverCallTheUncollectedHealthy(t *testing.T) {
	s := caseOf().Summary
	s.Nodes = []summary.Node{{Name: "a", Ready: true}, {Name: "b", Troubles: []string{"NotReady"}}}
	delete(s.Missing, summary.NodesSection)
	var got []string
	for _, each := range tiles(s) {
		got = append(got, fmt.Sprint(each.Value, " ", each.Level, each.Notes))
	}
	const missing = "Not collected neutral[]"
	if diff := cmp.Diff([]string{missing, missing, "1 of 2 bad[1 NotReady]", missing}, got); diff != "" {
		t.Error(diff)
	}
}

func TestGridCountsByMinorVersion(t *testing.T) {
	spread := rollup.Spread{Versions: []rollup.Count{{Name: "", Tickets: 1}}}
	for minor := range mostColumns + 1 {
		spread.Versions = append(spread.Versions, rollup.Count{Name: fmt.Sprintf("4.%d.1", minor), Tickets: 1}, rollup.Count{Name: fmt.Sprintf("4.%d.2", minor), Tickets: 3})
	}
	s := &rollup.Summary{Spread: spread, Causes: []rollup.Cause{{Spread: spread}}}
	g := versionGrid(s)
	cells := g.Rows[0].Cells
	got := fmt.Sprint(g.Columns[:2], g.Columns[mostColumns], cells[:2], cells[mostColumns])
	if want := "[earlier 4.2]unknown[{8 4} {4 2}] {1 1}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPeriodsSpanTheData(t *testing.T) {
	for months, want := range map[int]string{2: "By month [2024-05 2024-06 2024-07]", 13: "By quarter [2024 Q2 2024 Q3 2024 Q4 2025 Q1 2025 Q2]", 48: "By year [2024 2025 2026 2027 2028]"} {
		last := captured.AddDate(0, months, 0)
		spread := rollup.Spread{First: captured, Last: last, Months: []rollup.Count{{Name: "2024-05", Tickets: 1}, {Name: last.Format(monthLayout), Tickets: 2}}}
		g := periodGrid(&rollup.Summary{Spread: spread})
		if got := fmt.Sprint(g.Title, " ", g.Columns); got != want || g.All[0].Tickets != 1 || g.All[len(g.All)-1].Tickets != 2 {
			t.Errorf("got %s with %v, want %s", got, g.All, want)
		}
	}
}

func TestEveryAffectedObjectIsNamedAndMasked(t *testing.T) {
	f := trouble(1)
	f.Count, f.Members = 2, []graph.Key{f.Subject.Key(), {GroupKind: graph.Pod, Name: "password=hunter2"}}
	if page := pageOf(t, caseOf(f)); !strings.Contains(page, "<li>Pod password=[redacted]") || strings.Contains(page, "hunter2") {
		t.Error("the second object is missing, or is not masked")
	}
}
