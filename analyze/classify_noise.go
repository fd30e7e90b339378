package analyze

import (
	"time"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/logline"
)

const (
	// An error is sustained if it was logged this often, and either this lately or over this long.
	sustainedCount = 3
	sustainedTime  = 5 * time.Minute
	// sameFailure is how close in time the lines of one failure lie, such as an exception and its cause.
	sameFailure = 10 * time.Second
)

// counts tells a logged error that may be the cause from a passing one. The lead is the most decisive line of the trouble.
func (r *run) counts(hit, lead *logscan.Hit) bool {
	lasts := hit.Time.IsZero() || r.world.Graph.MomentOfLog(hit.Source).At.Sub(hit.Time) < sustainedTime || hit.Time.Sub(hit.First) >= sustainedTime
	switch {
	case hit == lead:
		pod := r.world.SourceOf(hit)
		return lasts || hit.Source.Previous || hit.Level > logline.Error || pod.Body.Get("status", "phase").Str() == "Failed"
	case lasts && hit.Count >= sustainedCount:
		return true
	case hit.Source != lead.Source || lead.Count > 1 || !r.counts(lead, lead):
		return false
	}
	rules := r.world.Health()
	return rules.Vague(lead.Text) || lead.Time.Sub(hit.Time).Abs() <= sameFailure && !rules.Retried(hit.Text)
}
