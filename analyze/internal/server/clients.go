package server

import (
	"slices"
	"time"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
)

const (
	// A client keeps failing if it logged the error this often, over this long, and this lately.
	// A pod's start or a server's restart gives a shorter burst.
	repeated   = 3
	persistent = 30 * time.Second
	current    = 5 * time.Minute
)

// failedCall is how clients say that a server did not answer, or answered with a fault of its own.
var failedCall = lazy.Regexp(`(?i)refused|timed? ?out|deadline ?exceeded|no route to host|unreachable|reset by peer|broken ?pipe|gone away|socket hang up|unavailable|no such host|misbehaving|` +
	`E(?:CONN|HOST|NOTFOUND|AI_AGAIN)|UnknownHost|not known|(?:not|n't|to) (?:connect|reach|resolve)|no (?:healthy upstream|endpoints)|bad gateway|` +
	`internal server error|(?:status|code|HTTP|returned|responded)\D{0,12}50[0234]\b`)

// Clients gives, for each Service, the errors of the running pods that keep failing to reach it up to capture.
func (p *Probe) Clients() map[graph.Key][]*logscan.Hit {
	clients := map[graph.Key][]*logscan.Hit{}
	for _, log := range p.graph.Logs {
		for _, hit := range p.ongoing(log) {
			if !failedCall().MatchString(hit.Text) {
				continue
			}
			for _, service := range p.Named(hit.Text, log.Namespace) {
				clients[service.Key] = append(clients[service.Key], hit)
			}
		}
	}
	for _, hits := range clients {
		slices.SortStableFunc(hits, func(a, b *logscan.Hit) int { return b.Count - a.Count })
	}
	return clients
}

// ongoing are the errors that a container keeps logging up to capture.
func (p *Probe) ongoing(log *logline.Source) (hits []*logscan.Hit) {
	now := p.graph.MomentOfLog(log).At
	if !isCurrent(log) || p.logs.Scan.Failing(log, p.graph.CapturedAt, now.Add(-current)) < repeated {
		return nil
	}
	logged := p.logs.Tail(log).Errors
	for i := range logged {
		if keepsOn(&logged[i], now) && !p.logs.Noise(logged[i].Source, logged[i].Text) {
			hits = append(hits, &logged[i])
		}
	}
	return hits
}

// flood is a count at which the kept end of a log may span only seconds.
const flood = 15

func keepsOn(hit *logscan.Hit, now time.Time) bool {
	if hit.Time.IsZero() {
		return hit.Count >= repeated
	}
	age := now.Sub(hit.Time)
	return hit.Count >= repeated && age < current && (hit.Time.Sub(hit.First) >= persistent || hit.Count >= flood && age < persistent)
}
