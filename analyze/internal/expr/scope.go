package expr

import (
	"slices"
	"sync"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/interpreter"

	"winnow/analyze/internal/logscan"
	"winnow/analyze/internal/pack"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// World is everything that expressions can reach. Scopes on any goroutine may share it.
type World struct {
	Graph *graph.Graph
	Scan  *logscan.Scan
	// Words are the catalogue's word lists, by name.
	Words map[string][]string
	Packs *pack.Set

	memo sync.Map
	// plain is the inquiry of a diagnosis that asks about nothing in particular.
	plain Inquiry
}

// remember computes a value once per world.
func remember[T any](w *World, key any, compute func() T) T {
	return lazy.Remember(&w.memo, key, compute)
}

// Scope is the evaluation of one signature on one candidate. It is not safe for concurrent use.
type Scope struct {
	*World
	Inquiry  *Inquiry
	variable func(name string) (Value, bool)
	clock
	// excused says that something was let pass for its youth alone.
	excused bool

	// reads, if set, is told of each object whose fields are read.
	reads func(*graph.Object)

	// desk is set while an expression runs.
	desk    *desk
	origins []origin
	gaps    []graph.Gap
	ticks   float64 // spent so far; a product of two sizes may not fit an int
}

// origin remembers where a scalar was read, because CEL's own values cannot.
type origin struct {
	value  Value
	name   string
	from   manifest.Value
	record *record
}

const maxOrigins = 4096

// NewScope returns a scope whose variables come from the given function.
func NewScope(world *World, variable func(name string) (Value, bool)) *Scope {
	return &Scope{World: world, variable: variable, clock: clock{Moment: world.Graph.Captured()}}
}

// Reset readies the scope for another candidate.
func (s *Scope) Reset(collected graph.Moment) {
	s.origins, s.gaps, s.ticks, s.clock, s.excused = s.origins[:0], s.gaps[:0], 0, clock{Moment: collected}, false
}

// Settle lets go of what a scope that is kept no longer needs: of equal values, only the latest origin is ever quoted.
func (s *Scope) Settle() {
	seen, kept := make(map[Value]bool, len(s.origins)), len(s.origins)
	for _, o := range slices.Backward(s.origins) {
		if !seen[o.value] {
			kept--
			seen[o.value], s.origins[kept] = true, o
		}
	}
	s.origins = slices.Clone(s.origins[kept:])
}

const scopeVariable = "@scope"

// ResolveName implements interpreter.Activation.
func (s *Scope) ResolveName(name string) (any, bool) {
	if name == scopeVariable {
		return s, true
	}
	return s.variable(name)
}

// Parent implements interpreter.Activation.
func (*Scope) Parent() interpreter.Activation { return nil }

// NotCollected returns an unknown that remembers what is missing.
func (s *Scope) NotCollected(gap graph.Gap) Value {
	id := slices.Index(s.gaps, gap)
	if id < 0 {
		id, s.gaps = len(s.gaps), append(s.gaps, gap)
	}
	return types.NewUnknown(int64(id), nil)
}

// Gaps returns what would have to be collected to settle an unknown.
func (s *Scope) Gaps(value Value) []graph.Gap {
	unknown, ok := value.(*types.Unknown)
	if !ok {
		return nil
	}
	var gaps []graph.Gap
	for _, id := range unknown.IDs() {
		gaps = append(gaps, s.gaps[id])
	}
	return gaps
}

func (s *Scope) note(o origin) {
	if len(s.origins) == maxOrigins {
		s.origins = append(s.origins[:0], s.origins[maxOrigins/2:]...)
	}
	s.origins = append(s.origins, o)
}

// text is a string argument; null is empty.
func text(value Value) string {
	if s, ok := value.(types.String); ok {
		return string(s)
	}
	return Show(value)
}
