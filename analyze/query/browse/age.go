package browse

import (
	"time"

	"k8s.io/apimachinery/pkg/util/duration"
)

// Age is the time from at to the capture, as oc writes it.
func Age(at, capturedAt time.Time) string {
	if at.IsZero() || capturedAt.IsZero() {
		return "<unknown>"
	}
	return duration.HumanDuration(max(0, capturedAt.Sub(at)))
}
