package summary

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"winnow/analyze/batch/store"
	"winnow/analyze/query/rollup"
	"winnow/analyze/render"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type folder struct {
	*testing.T
	path string
	store.Store
}

func newFolder(t *testing.T) folder {
	path := t.TempDir()
	out, err := store.Create(path)
	check(t, err)
	return folder{t, path, out}
}

func (f folder) add(ticket string, gathers ...report.Report) {
	var texts [][]byte
	for _, gather := range gathers {
		var text bytes.Buffer
		check(f.T, render.WriteReportJSON(&text, &gather))
		texts = append(texts, text.Bytes())
	}
	record := store.Record{Ticket: ticket, Status: store.Done}
	if gathers == nil {
		record.Status, record.Problem = store.Failed, "no data"
	}
	check(f.T, f.Finish(fmt.Sprintf("%x", ticket), record, texts, store.Files{}))
}

func summarize(t *testing.T, q Question, folders ...string) *rollup.Summary {
	t.Helper()
	archive, err := Open(folders)
	check(t, err)
	s, err := archive.Summarize(t.Context(), q)
	check(t, err)
	return s
}

func date(month time.Month) time.Time { return time.Date(2024, month, 1, 0, 0, 0, 0, time.UTC) }

func gather(cluster, version string, month time.Month, findings ...report.Finding) report.Report {
	return report.Report{Bundle: report.Bundle{ClusterID: cluster, Version: version, CapturedAt: date(month), Complete: true}, Findings: findings}
}

func known(signature string) report.Finding {
	return report.Finding{ID: signature, Signature: signature, Layer: "known", Severity: report.Error, State: report.Active, Title: "Title"}
}

func generic(pod, message string) report.Finding {
	f := known("workload.crash-loop")
	f.Layer, f.Subject = "health", report.Subject{Kind: "Pod", Namespace: "ns-" + pod, Name: pod}
	f.Evidence = []report.Evidence{{Quote: "CrashLoopBackOff"}, {Quote: message}}
	return f
}

func TestCausesCountTicketsAndClusters(t *testing.T) {
	locked, jammed := known("shop.locked"), known("shop.jammed")
	symptom, recovered := jammed, jammed
	symptom.CausedBy, recovered.State = &locked.ID, report.Recovered
	one, other := newFolder(t), newFolder(t)
	one.add("a", gather("east", "4.9.1", 1, locked, locked), gather("east", "4.9.1", 2, locked, symptom))
	one.add("b", gather("east", "4.10.3", 5, locked))
	one.add("c")
	one.add("d", gather("north", "4.10.3", 6, recovered))
	one.add("e")
	other.add("b", gather("east", "4.10.3", 5, locked))
	other.add("c", gather("west", "4.10.3", 5, jammed, locked))

	s := summarize(t, Question{}, one.path, other.path)
	want := rollup.Spread{Tickets: 3, Clusters: 2, Versions: []rollup.Count{{Name: "4.9.1", Tickets: 1}, {Name: "4.10.3", Tickets: 2}}, Months: []rollup.Count{{Name: "2024-01", Tickets: 1}, {Name: "2024-02", Tickets: 1}, {Name: "2024-05", Tickets: 2}}, First: date(1), Last: date(5)}
	if diff := cmp.Diff(want, s.Causes[0].Spread); diff != "" {
		t.Error(diff)
	}
	if got := fmt.Sprint(s.Causes[0].Signature, s.Causes[1].Tickets, s.Tickets, s.Clusters, s.Reports, s.Clean, s.Unreadable); got != "shop.locked1 4 3 5 1 [{e failed no data}]" {
		t.Errorf("got %s", got)
	}

	var hits []string
	for _, hit := range summarize(t, Question{Signatures: []string{"*.jammed"}}, one.path, other.path).Hits {
		hits = append(hits, fmt.Sprint(hit.Ticket, " ", hit.State, " ", hit.CausedBy))
	}
	if diff := cmp.Diff([]string{"a active shop.locked", "c active ", "d recovered "}, hits); diff != "" {
		t.Error(diff)
	}
}

func TestRankingByClustersDiscountsOneLoudCustomer(t *testing.T) {
	out := newFolder(t)
	for i := range 3 {
		out.add("loud"+word(i), gather("loud", "", 1, known("shop.locked")))
	}
	out.add("east", gather("east", "", 1, known("shop.jammed")))
	out.add("west", gather("west", "", 1, known("shop.jammed")))
	for byClusters, want := range map[bool]string{false: "shop.locked", true: "shop.jammed"} {
		if got := summarize(t, Question{ByClusters: byClusters}, out.path).Causes[0].Signature; got != want {
			t.Errorf("by clusters %t: %s comes first", byClusters, got)
		}
	}
}

// word gives texts that differ in letters, which no template joins.
func word(n int) string {
	return strings.Map(func(digit rune) rune { return digit - '0' + 'g' }, fmt.Sprint(n))
}

func TestCommonMessagesAreCountedExactlyAmongManyRareOnes(t *testing.T) {
	for _, rarePerTicket := range []int{0, maxCandidates / 8} {
		out := newFolder(t)
		for ticket := range 10 {
			pod := "till-" + word(ticket)
			findings := []report.Finding{known("shop.locked"), generic(pod, fmt.Sprintf("%s in ns-%s lost lease %d at 10.0.0.%d", pod, pod, ticket, ticket))}
			for i := range rarePerTicket {
				findings = append(findings, generic("rare", "cannot open "+word(ticket*rarePerTicket+i)))
			}
			out.add(word(ticket), gather(word(ticket/2), "4.14.8", 1, findings...))
		}
		unmatched := summarize(t, Question{}, out.path).Unmatched
		if top := unmatched[0]; top.Message != "# in # lost lease # at #" || top.Tickets != 10 || top.Clusters != 5 || len(unmatched) > MaxUnmatched {
			t.Errorf("%d messages, the first %+v", len(unmatched), top)
		}
	}
}

func TestALostReportIsNotClean(t *testing.T) {
	out := newFolder(t)
	out.add("a", gather("east", "4.14.8", 1))
	check(t, os.Truncate(out.ReportPath("61.json"), 10))
	if s := summarize(t, Question{}, out.path); s.Clean != 0 || len(s.Unreadable) != 1 || s.Unreadable[0].Status != rollup.Lost {
		t.Errorf("got %+v", s)
	}
}

func TestTextStaysText(t *testing.T) {
	out := newFolder(t)
	for _, text := range []string{"=1+1", "\t@SUM(A1)", "-2", "+2", "a;=1+1", "\r\n=1", "\x1b[2J"} {
		finding := generic("till", text+" is the message")
		finding.Title = text
		out.add(text, gather(text, text, 1, finding))
		out.add(text + " failed")
	}
	upload := gather("new", "", 2, generic("till", "it is the message"))
	for i, section := range append(slices.Clone(render.Sections), render.OfTickets) {
		q := Question{Like: &upload}
		if i == len(render.Sections) {
			q.Signatures = []string{"*"}
		}
		s := summarize(t, q, out.path)
		var sheet, table bytes.Buffer
		check(t, render.WriteBatchCSV(&sheet, s, section))
		check(t, render.WriteBatch(&table, s, section, 0))
		if strings.ContainsAny(sheet.String()+table.String(), "\x1b\r\t") {
			t.Errorf("%s: a control character in %q or %q", section, &sheet, &table)
		}
		rows, err := csv.NewReader(&sheet).ReadAll()
		check(t, err)
		if len(rows) < 2 {
			t.Errorf("%s is empty", section)
		}
		for _, row := range rows {
			for cell := range strings.SplitSeq(strings.Join(row, ";"), ";") {
				if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
					t.Errorf("%s: %q is a formula", section, cell)
				}
			}
		}
	}
}

func TestOnlyTheOverviewIsCutToTheTerminal(t *testing.T) {
	out, message := newFolder(t), strings.Repeat("the disk is slow and ", 6)+"full"
	out.add("one", gather("a", "4.14.8", 1, generic("till", message)))
	s := summarize(t, Question{}, out.path)
	write := func(only render.Section, width int) string {
		var table strings.Builder
		check(t, render.WriteBatch(&table, s, only, width))
		return table.String()
	}
	narrow := write("", 70)
	for line := range strings.SplitSeq(narrow, "\n") {
		if terminal.Width(line) > 70 {
			t.Errorf("too wide: %q", line)
		}
	}
	if !strings.Contains(narrow, "…\n") || !strings.Contains(write("", 0), message) || !strings.Contains(write(render.OfUnmatched, 70), message) {
		t.Errorf("got %s\nfor a pipe %s\nand for the section %s", narrow, write("", 0), write(render.OfUnmatched, 70))
	}
}
