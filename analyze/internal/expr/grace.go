package expr

import (
	"time"

	"winnow/parsers/graph"
)

// clock is how an evaluation tells time: by the collection that its candidate came from.
type clock struct {
	graph.Moment
	graceless bool
}

// Now is the moment at which the candidate is judged.
func (s *Scope) Now() graph.Moment { return s.Moment }

// Excused says that the candidate was given a grace period that it has not used up.
func (s *Scope) Excused() bool { return s.excused }

// WaiveGrace makes every grace period count as over, until the next Reset.
func (s *Scope) WaiveGrace() { s.graceless = true }

// lasted says whether a trouble that began then has outlived its grace.
func (s *Scope) lasted(since time.Time, grace time.Duration) bool {
	switch {
	case since.IsZero() || s.At.IsZero():
		return false
	case s.graceless || s.At.Sub(since) > grace:
		return true
	}
	s.excused = true
	return false
}
