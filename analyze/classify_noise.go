package analyze

import (
	"time"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
)

const (
	// An error is sustained if it was logged this often, and either this lately or over this long.
	sustainedCount = 3
	sustainedTime  = 5 * time.Minute
	// sameFailure is how close in time the lines of one failure lie, such as an exception and its cause.
	sameFailure = 10 * time.Second
)

var (
	// vague words say that a program gave up, and leave the reason to an earlier line.
	vague = lazy.Regexp(`(?i)timed out waiting for|caches? (to )?(be )?sync|\bexit(ing|ed| status| code)|shutting down`)
	// retried errors are logged by every controller whenever an API server restarts.
	retried = lazy.Regexp(`(?i)failed to (watch|list)|leader ?election|resource lock|renew lease`)
)

// counts tells a logged error that may be the cause from a passing one. The lead is the most decisive line of the trouble.
func (r *run) counts(hit, lead *logscan.Hit) bool {
	lasts := hit.Time.IsZero() || r.world.Graph.MomentOfLog(hit.Source).At.Sub(hit.Time) < sustainedTime || hit.Time.Sub(hit.First) >= sustainedTime
	switch {
	case hit == lead:
		return lasts || hit.Source.Previous || hit.Level > logline.Error
	case lasts && hit.Count >= sustainedCount:
		return true
	case hit.Source != lead.Source || lead.Count > 1 || !r.counts(lead, lead):
		return false
	}
	return vague().MatchString(lead.Text) || lead.Time.Sub(hit.Time).Abs() <= sameFailure && !retried().MatchString(hit.Text)
}
