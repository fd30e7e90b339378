package rollup

import (
	"time"

	"winnow/analyze/report"
)

// Verdicts are those of a ticket, the gravest first.
var Verdicts = []report.Verdict{report.Fault, report.Inconclusive, report.Clear}

// Ticket is the answer for one ticket. Of several reports, the first with the gravest verdict speaks.
type Ticket struct {
	Ticket string `json:"ticket"`
	// Verdict is clear only if all of the ticket was read, and each of its reports is clear.
	Verdict report.Verdict `json:"verdict"`
	Status  string         `json:"status"`
	// Problem says what was not read.
	Problem    string    `json:"problem,omitempty"`
	Report     string    `json:"report,omitempty"`
	ClusterID  string    `json:"clusterID"`
	Version    string    `json:"version"`
	CapturedAt time.Time `json:"capturedAt,omitzero"`
	// Causes has one for each signature, the first cause first. Those of a ticket without a fault are warnings.
	Causes []TicketCause `json:"causes"`
}

// TicketCause is a signature's first finding that is a cause.
type TicketCause struct {
	Signature string          `json:"signature"`
	Severity  report.Severity `json:"severity"`
	Title     string          `json:"title"`
	Subjects  string          `json:"subjects"`
	// Account is kept only for a page.
	Account *Account `json:"-"`
}

// Account is the explanation, evidence and fix of a cause.
type Account struct {
	Summary, Cause string
	Evidence       []Quote
	Remedy         []report.Step
}

// Quote is evidence with its place in words.
type Quote struct{ Place, Text string }

// FirstCause is empty if the ticket has none.
func (t Ticket) FirstCause() TicketCause {
	if len(t.Causes) == 0 {
		return TicketCause{}
	}
	return t.Causes[0]
}

// Match is a past ticket that resembles an upload.
type Match struct {
	Ticket
	// Likeness runs from 0 to 100.
	Likeness int `json:"likeness"`
	// Shared are the signatures, error templates and version of both, the most telling of each sort first.
	Shared Shared `json:"shared"`
}

// Shared is what two reports have in common.
type Shared struct {
	Signatures []string `json:"signatures"`
	Templates  []string `json:"templates"`
	Version    string   `json:"version,omitempty"`
}
