package report

import "time"

// ActivityKind is what a cluster can be in the middle of.
type ActivityKind string

// The kinds of activity.
const (
	Install  ActivityKind = "install"
	Update   ActivityKind = "update"
	Rollout  ActivityKind = "rollout" // of a machine configuration
	Recovery ActivityKind = "recovery"
)

// Activity is what the cluster was in the middle of when it was captured.
type Activity struct {
	Kind     ActivityKind `json:"kind"`
	Version  string       `json:"version,omitempty"`
	Since    time.Time    `json:"since,omitzero"`
	Progress string       `json:"progress,omitempty"`
	WaitsFor string       `json:"waitsFor,omitempty"`
	// Text says all that in a sentence or two.
	Text string `json:"text"`
}
