package pack

import (
	"slices"
	"strings"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

const (
	defaultGrace = 5 * time.Minute
	// stuckAfter is how long an object may stay in a state that is neither normal nor bad.
	stuckAfter = 30 * time.Minute
)

type state struct {
	name                             string
	field                            graph.Path
	broken, warning, normal, resting matcher
	message, since                   []graph.Path
	grace                            time.Duration
}

// Fault is a field whose value is not normal.
type Fault struct {
	graph.Field
	Path     string
	Severity string
	// Stuck says that the value is no fault in itself, but should have passed.
	Stuck    bool
	Messages []graph.Field
	// Since is zero if the object does not say. The fault counts once it has lasted for Grace.
	Since time.Time
	Grace time.Duration
}

// Judges says that a pack tells the bad states of a kind from the others.
func (s *Set) Judges(gk graph.GroupKind) bool {
	return slices.ContainsFunc(s.of(gk).states, func(st state) bool { return st.broken != nil || st.warning != nil || st.normal != nil })
}

// Resting says that the object is stopped or waits by design, so that none of its states and conditions is a fault.
func (s *Set) Resting(o *graph.Object) bool {
	return slices.ContainsFunc(s.of(o.GroupKind).states, func(st state) bool {
		return st.resting != nil && graph.Guard{Path: st.field, Accepts: st.resting.accepts}.Holds(o)
	})
}

// Faults judges an object by its pack: errors first, and then in the pack's order.
func (s *Set) Faults(o *graph.Object) []Fault {
	if s.Resting(o) {
		return nil
	}
	return faults(s.of(o.GroupKind).states, o)
}

func faults(states []state, o *graph.Object) []Fault {
	var found []Fault
	for _, st := range states {
		for _, field := range st.field.In(o.Body) {
			fault := Fault{Field: field, Path: st.name, Severity: "warning", Grace: st.grace}
			switch value := field.Value.Str(); {
			case value == "" || st.normal.accepts(value):
				continue
			case st.broken.accepts(value):
				fault.Severity = "error"
			case st.warning.accepts(value):
			case st.normal != nil:
				fault.Stuck, fault.Grace = true, max(st.grace, stuckAfter)
			default:
				continue
			}
			fault.Messages = beside(field, o, st.message, "message", "reason")
			if times := beside(field, o, st.since, "lastTransitionTime"); times != nil {
				fault.Since = times[0].Value.Time()
			}
			found = append(found, fault)
		}
	}
	slices.SortStableFunc(found, func(a, b Fault) int { return strings.Compare(a.Severity, b.Severity) })
	return found
}

// beside looks for each path next to the field, and else from the top of the object.
func beside(field graph.Field, o *graph.Object, paths []graph.Path, usual ...string) (found []graph.Field) {
	for _, path := range paths {
		near := path.In(field.Parent)
		if near == nil {
			near = path.In(o.Body)
		}
		found = append(found, near...)
	}
	for _, name := range usual {
		if value := field.Parent.Field(name); found == nil && value.Exists() {
			found = append(found, graph.Field{Name: name, Value: value})
		}
	}
	return slices.DeleteFunc(found, func(f graph.Field) bool { return f.Value.Str() == "" })
}

// Guess judges a custom kind that no pack describes. It takes only words that are bad in any product, and only as a warning.
type Guess struct{ states []state }

var (
	badWord      = lazy.Regexp(`^(?i:failed|failure|error|degraded|unhealthy|unavailable|critical|red|health_err)$`)
	healthColumn = lazy.Regexp(`(?i)(?:^|[ _-])(?:health|status|state|phase)$`)
)

// NewGuess reads the usual health fields, and the status fields that the kind's CRD, if there is one, prints as its health.
func NewGuess(crd *graph.Object) Guess {
	names := []string{"status.health", "status.health.status", "status.healthStatus", "status.syncStatus"}
	if crd != nil {
		columns, _ := graph.ParsePath("spec.versions.additionalPrinterColumns")
		for _, column := range columns.In(crd.Body) {
			name := strings.TrimPrefix(column.Value.Field("jsonPath").Str(), ".")
			// Conditions and the plain phase have signatures of their own, and a last run is history.
			judged := slices.Contains([]string{"status.phase", "status.state", "status.operationalStatus", "status.printableStatus"}, name) ||
				strings.Contains(name, "[") || strings.Contains(strings.ToLower(name), "last")
			if strings.HasPrefix(name, "status.") && !judged && !slices.Contains(names, name) && healthColumn().MatchString(column.Value.Field("name").Str()) {
				names = append(names, name)
			}
		}
	}
	var guess Guess
	for _, name := range names {
		if path, err := graph.ParsePath(name); err == nil {
			guess.states = append(guess.states, state{name: name, field: path, warning: badWord, grace: 2 * defaultGrace})
		}
	}
	return guess
}

// Faults judges an object of the kind.
func (g Guess) Faults(o *graph.Object) []Fault { return faults(g.states, o) }
