//go:build browser

package main

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"winnow/analyze/batch/store"
	"winnow/analyze/render"
	"winnow/analyze/report"
)

// archivePage sums up stored results in which four causes tie. Of every ten tickets, one is clear and one was cut short.
func archivePage(t *testing.T, tickets int) []byte {
	folder := t.TempDir()
	out, err := store.Create(folder)
	must(t, err)
	for n := range tickets {
		name := fmt.Sprintf("case-%05d", n)
		r := report.Report{Bundle: report.Bundle{Complete: true, ClusterID: fmt.Sprint(n / 3), Version: fmt.Sprintf("4.%d.1", 12+n%7), CapturedAt: time.Date(2024, time.Month(1+n%3*2), 1, 0, 0, 0, 0, time.UTC)}}
		switch n % 10 {
		case 8:
		case 9:
			r.Problems = []report.Problem{{Kind: report.CutShort, Message: "the gather stopped early"}}
		default:
			r.Findings = []report.Finding{{
				ID: name, Signature: fmt.Sprint("shop.jam-", n%10%4), Layer: "known", Severity: report.Error, State: report.Active, Count: 1,
				Subject: report.Subject{Kind: "Pod", Name: "till"}, Title: "The till is jammed </script><b>\u202e", Summary: strings.Repeat("It will not open. ", 20),
				Evidence: []report.Evidence{{File: "till.log", Line: 7, Quote: "drawer stuck in " + name + strings.Repeat(" and more", 80)}},
				Remedy:   []report.Step{{Text: strings.Repeat("Restart it. ", 40), Command: "oc delete pod till", Destructive: true}},
			}}
		}
		var text bytes.Buffer
		must(t, render.WriteReportJSON(&text, &r))
		must(t, out.Finish(name, store.Record{Ticket: name, Status: store.Done}, [][]byte{text.Bytes()}, store.Files{}))
	}
	return output(t, 0, nil, "winnow", "batch", "report", folder, "-o", "html")
}

func batchLeadsToTickets(u user) {
	const count, listed = `document.querySelector("#matches").textContent`, `document.querySelectorAll(".ticket").length`
	u.shows("4 signatures tie: each is a cause in 1,000 of 5,000 tickets", "2024-02")
	// What makes the page quick is that its elements do not grow with the archive.
	u.expect(`document.querySelectorAll("*").length < 3000`, "true")

	u.click("#causes a[href='#cause-shop.jam-2']")
	u.expect(count, "1,000 of 5,000 tickets")
	u.sees(the(".ticket"))
	u.click(".ticket summary")
	u.shows("drawer stuck in case-00002", "till.log:7", "oc delete pod till", `jammed </script><b>\u202e`)
	u.click("#more button")
	u.expect(listed, "400")
	u.evaluate("history.back()")
	u.expect(count+` + " at " + scrollY`, "5,000 of 5,000 tickets at 0")

	u.searchFor("case-04999")
	u.expect(listed, "1")
	u.sees(the(".ticket"))
	u.shows("INCONCLUSIVE", "Not read: the gather stopped early")
	address := u.evaluate(the(".ticket .colophon a") + ".hash")

	u.click(".tile[href='#verdict-clear']")
	u.expect(count, "500 of 5,000 tickets")
	u.click(".filters [value=inconclusive]")
	u.expect(count, "1,000 of 5,000 tickets")
	u.evaluate(fmt.Sprintf("location.hash = %q", address))
	u.expect(the(".ticket[open] b")+"?.textContent", "case-04999")
}
