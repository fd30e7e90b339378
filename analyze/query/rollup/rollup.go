// Package rollup is the answer to what many tickets have in common. It is data only.
package rollup

import (
	"slices"
	"strings"
	"time"

	"winnow/analyze"
	"winnow/analyze/report"
)

// Schema names the version of the JSON form.
const Schema = "winnow.batch-summary/v1"

// Summary answers what an archive's tickets have in common.
type Summary struct {
	Schema string `json:"schema"`
	// Spread is that of all tickets with a report.
	Spread
	Reports int `json:"reports"`
	// Verdicts counts the tickets of ByTicket.
	Verdicts map[report.Verdict]int `json:"verdicts"`
	// Clean tickets are clear, and have no warning either.
	Clean int `json:"clean"`
	// Pending tickets wait for a run that was stopped or is still going.
	Pending int `json:"pending"`
	// Selections are those of runs that left signatures out.
	Selections []analyze.Selection `json:"selections"`
	// Signatures are those that were asked for, if any. Causes and Unmatched then hold no others, and Hits is filled.
	Signatures []string `json:"signatures,omitempty"`
	// OnlyVerdicts are those that were asked for, if any. Other tickets then count only as pending or unreadable.
	OnlyVerdicts []report.Verdict `json:"onlyVerdicts,omitempty"`
	// Upload is what Like resembles, if that was asked.
	Upload *Ticket `json:"upload,omitempty"`

	Like []Match `json:"like,omitzero"`
	// ByTicket has every ticket, or those with a hit.
	ByTicket   []Ticket     `json:"byTicket"`
	Causes     []Cause      `json:"causes"`
	Hits       []Hit        `json:"hits,omitzero"`
	Unmatched  []Unmatched  `json:"unmatched"`
	Unreadable []Unreadable `json:"unreadable"`
}

// Spread is where and when something was seen.
type Spread struct {
	Tickets  int `json:"tickets"`
	Clusters int `json:"clusters"`
	// Versions and Months (as 2006-01) count tickets, oldest first. The name is empty where the bundle does not tell.
	Versions []Count `json:"versions"`
	Months   []Count `json:"months"`
	// First and Last are capture times.
	First time.Time `json:"first,omitzero"`
	Last  time.Time `json:"last,omitzero"`
}

// Count is the number of tickets of one version or month.
type Count struct {
	Name    string `json:"name"`
	Tickets int    `json:"tickets"`
}

// MinorVersion gives 4.14 for 4.14.8.
func MinorVersion(version string) string {
	parts := strings.SplitN(version, ".", 3)
	return strings.Join(parts[:min(len(parts), 2)], ".")
}

// Cause is a signature whose findings stood, above info, with no cause of their own.
type Cause struct {
	Signature string `json:"signature"`
	Layer     string `json:"layer"`
	// Severity is the worst that was seen.
	Severity report.Severity `json:"severity"`
	Spread
	Example Example `json:"example"`
}

// Example is the first finding of a group.
type Example struct {
	Ticket string `json:"ticket"`
	Report string `json:"report"`
	Title  string `json:"title"`
}

// Unmatched is a message of causes that no known issue describes.
type Unmatched struct {
	// Message has # for each part that varies.
	Message string `json:"message"`
	Cause
}

// Source is one report of a ticket.
type Source struct {
	Ticket     string    `json:"ticket"`
	Report     string    `json:"report"`
	ClusterID  string    `json:"clusterID"`
	Version    string    `json:"version"`
	CapturedAt time.Time `json:"capturedAt,omitzero"`
	Complete   bool      `json:"complete"`
}

// Hit is a report in which a signature that was asked for fired, as a cause or not. One finding speaks for the others.
type Hit struct {
	Source
	Signature string       `json:"signature"`
	State     report.State `json:"state"`
	// CausedBy is the signature of the finding's cause, if it has one.
	CausedBy string `json:"causedBy,omitempty"`
	Title    string `json:"title"`
	Findings int    `json:"findings"`
}

// Unreadable is a ticket that was not read in full.
type Unreadable struct {
	Ticket string `json:"ticket"`
	// Status is failed, partial, or Lost.
	Status  string `json:"status"`
	Problem string `json:"problem"`
}

// Lost is the status of a ticket whose record or report can no longer be read.
const Lost = "lost"

// Coverage is what keeps an archive's findings from being the whole answer.
type Coverage struct {
	Pending    int
	Unreadable []Unreadable
	Selections []analyze.Selection
}

// Whole says that every run has ended and all that it wrote can be read.
func (c Coverage) Whole() bool {
	return c.Pending == 0 && !slices.ContainsFunc(c.Unreadable, func(u Unreadable) bool { return u.Status == Lost })
}
