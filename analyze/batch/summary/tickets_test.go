package summary

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"winnow/analyze/batch/store"
	"winnow/analyze/report"
)

func TestEachTicketHasAVerdictAndAFirstCause(t *testing.T) {
	warning := known("shop.slow")
	warning.Severity = report.Warning
	cut := gather("cut", "", 1)
	cut.Problems = []report.Problem{{Kind: report.CutShort, Message: "it stopped early"}}
	out := newFolder(t)
	out.add("a", gather("east", "", 1, warning), gather("east", "", 2, warning, known("shop.locked")))
	out.add("b", gather("west", "", 1), cut)
	out.add("c")
	out.add("d", gather("north", "", 1, warning))
	out.add("e", gather("south", "", 1))
	check(t, out.Queue("66", store.Record{Ticket: "f"}, store.Files{}))
	rows := func(q Question) (rows []string) {
		for _, row := range summarize(t, q, out.path).ByTicket {
			rows = append(rows, fmt.Sprint(row.Ticket, " ", row.Verdict, " ", row.FirstCause().Signature, row.Problem))
		}
		return rows
	}
	want := []string{"a fault shop.locked", "b inconclusive it stopped early", "c inconclusive no data", "d clear shop.slow", "e clear ", "f inconclusive not analyzed yet"}
	if diff := cmp.Diff(want, rows(Question{})); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(want[3:5], rows(Question{Verdicts: []report.Verdict{report.Clear}})); diff != "" {
		t.Error(diff)
	}
	if s := summarize(t, Question{}, out.path); s.Clean != 1 || s.Verdicts[report.Inconclusive] != 3 {
		t.Errorf("%d clean, of %v", s.Clean, s.Verdicts)
	}
}

func TestLikeRanksBySignaturesThenErrorsThenVersion(t *testing.T) {
	const full, refused = "cannot write block 7: the disk is full", "cannot reach 10.0.0.1: connection refused"
	upload := gather("new", "4.14.8", 9, generic("till", full), known("shop.locked"))
	out := newFolder(t)
	out.add("a same version", gather("a", "4.14.8", 1, report.Finding{Signature: "shop.other"}))
	out.add("b same signature", gather("b", "4.14.8", 1, generic("cart", refused)))
	out.add("c same error", gather("c", "4.9.1", 1, generic("cart", "cannot write block 12: the disk is full")))
	out.add("d same error and minor", gather("d", "4.14.2", 1, generic("desk", full)))
	out.add("e all the same", gather("e", "4.9.1", 1), gather("e", "4.9.1", 2, generic("desk", full), known("shop.locked")))
	out.add("f a copy of the upload", upload)
	var got []string
	like := summarize(t, Question{Like: &upload}, out.path).Like
	for _, match := range like {
		got = append(got, match.Ticket.Ticket[:1]+match.Shared.Version)
	}
	if diff := cmp.Diff([]string{"e", "d4.14", "c", "b4.14.8"}, got); diff != "" {
		t.Fatal(diff)
	}
	if shared := like[2].Shared.Templates; len(shared) != 1 || shared[0] != "cannot write block #: the disk is full" {
		t.Errorf("shares %q", shared)
	}
}

func TestLikeLeavesOutTheTicketThatHoldsTheUpload(t *testing.T) {
	place := t.TempDir()
	upload := gather("new", "", 9, known("shop.locked"))
	upload.Bundle.Inputs = []string{filepath.Join(place, "second.tgz")}
	check(t, os.WriteFile(upload.Bundle.Inputs[0], nil, 0o644))
	out := newFolder(t)
	for _, name := range []string{"own", "other"} {
		out.add(name, gather(name, "", 1, known("shop.locked")))
	}
	archive, err := Open([]string{out.path})
	check(t, err)
	archive.entries[1].Location = place
	s, err := archive.Summarize(t.Context(), Question{Like: &upload})
	check(t, err)
	if len(s.Like) != 1 || s.Like[0].Ticket.Ticket != "other" || s.Like[0].Likeness != 100 {
		t.Errorf("got %+v", s.Like)
	}
}
