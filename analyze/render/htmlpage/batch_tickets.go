package htmlpage

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/rollup"
	"winnow/analyze/render"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

// ticketList is the data from which the page's script lists tickets. Accounts lie apart, and are parsed when the first is opened.
// The script would undo escapes that the page makes, so each text is made safe here.
type ticketList struct {
	Rows     []ticketRow
	Accounts [][]*rollup.Account
	Filters  filters
}

type ticketRow struct {
	ID      string         `json:"id"`
	Name    string         `json:"name"`
	Verdict report.Verdict `json:"verdict"`
	Level   level          `json:"level"`
	Gist    string         `json:"gist"`
	Answer  string         `json:"answer,omitempty"`
	Problem string         `json:"problem,omitempty"`
	Facts   string         `json:"facts,omitempty"`
	Like    string         `json:"like,omitempty"`
	Cluster string         `json:"cluster,omitempty"`
	Report  string         `json:"report,omitempty"`
	Causes  []ticketCause  `json:"causes"`
}

type ticketCause struct {
	Signature string `json:"signature"`
	Severity  string `json:"severity"`
	Level     level  `json:"level"`
	Title     string `json:"title"`
	Subjects  string `json:"subjects"`
}

var verdictLevels = map[report.Verdict]level{report.Fault: bad, report.Inconclusive: warn, report.Clear: good}

func ticketsOf(s *rollup.Summary) ticketList {
	l := ticketList{Rows: []ticketRow{}, Filters: filters{Noun: "tickets", Label: "Verdict"}}
	for _, match := range s.Like {
		l.add(match.Ticket, fmt.Sprintf("%d%% alike: %s", match.Likeness, render.InCommon(match.Shared)))
	}
	if s.Like == nil {
		for _, t := range s.ByTicket {
			l.add(t, "")
		}
	}
	counts := map[report.Verdict]int{}
	for _, row := range l.Rows {
		counts[row.Verdict]++
	}
	for _, verdict := range rollup.Verdicts {
		l.Filters.Choices = append(l.Filters.Choices, choice{string(verdict), verdictLevels[verdict], counts[verdict]})
	}
	return l
}

func (l *ticketList) add(t rollup.Ticket, like string) {
	safe, id := terminal.Line, sha256.Sum256([]byte(t.Ticket+"\n"+t.Report))
	row := ticketRow{
		ID: hex.EncodeToString(id[:6]), Name: safe(t.Ticket), Verdict: t.Verdict, Level: verdictLevels[t.Verdict], Gist: safe(render.Gist(t)),
		Problem: safe(t.Problem), Facts: safe(t.Version), Like: safe(like), Cluster: safe(t.ClusterID), Report: safe(t.Report), Causes: []ticketCause{},
	}
	if !t.CapturedAt.IsZero() {
		row.Facts = strings.TrimPrefix(row.Facts+" · "+t.CapturedAt.UTC().Format(time.DateOnly), " · ")
	}
	switch t.Verdict {
	case report.Clear:
		row.Answer = "No fault found."
	case report.Inconclusive:
		row.Answer = "No fault was seen, but something that could have shown one was not read."
	}
	var accounts []*rollup.Account
	for _, c := range t.Causes {
		row.Causes = append(row.Causes, ticketCause{safe(c.Signature), safe(string(c.Severity)), levelOf(c.Severity), safe(c.Title), safe(c.Subjects)})
		accounts = append(accounts, safeAccount(c.Account))
	}
	l.Rows, l.Accounts = append(l.Rows, row), append(l.Accounts, accounts)
}

func safeAccount(a *rollup.Account) *rollup.Account {
	if a == nil {
		return nil
	}
	safe := terminal.SafeLines
	out := &rollup.Account{Summary: safe(a.Summary), Cause: safe(a.Cause), Remedy: slices.Clone(a.Remedy)}
	for _, quote := range a.Evidence {
		out.Evidence = append(out.Evidence, rollup.Quote{Place: safe(quote.Place), Text: safe(quote.Text)})
	}
	for i, step := range out.Remedy {
		out.Remedy[i].Text, out.Remedy[i].Command = safe(step.Text), safe(step.Command)
	}
	return out
}
