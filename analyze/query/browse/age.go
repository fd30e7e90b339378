// Package browse holds what the queries share: naming kinds and objects as oc does, and saying what a bundle lacks.
package browse

import (
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"winnow/parsers/graph"
)

// SinceTime is where --since starts: it counts back from capture time.
func SinceTime(g *graph.Graph, since time.Duration) (time.Time, error) {
	if g.CapturedAt.IsZero() {
		return time.Time{}, errors.New("--since: the bundle does not say when it was taken; use --since-time")
	}
	return g.CapturedAt.Add(-since), nil
}

// Age is the time from at to the capture, as oc writes it.
func Age(at, capturedAt time.Time) string {
	if at.IsZero() || capturedAt.IsZero() {
		return "<unknown>"
	}
	return duration.HumanDuration(max(0, capturedAt.Sub(at)))
}
