package analyze

import (
	"errors"
	"sync"

	"winnow/analyze/internal/expr"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// run is the diagnosis of one case.
type run struct {
	engine   *Engine
	world    *expr.World
	searches []func() *search
	inquiry  *expr.Inquiry

	mutex    sync.Mutex
	failures map[*rule]failure
	// readyPods is the inquiry of examineReadyPods.
	readyPods *expr.Inquiry
}

// failure is the first candidate, by namespace and name, on which a signature could not be evaluated.
type failure struct {
	candidate graph.Key
	err       *signatures.Error
}

func newRun(e *Engine, world *expr.World) *run {
	r := &run{engine: e, world: world, inquiry: &expr.Inquiry{}, failures: map[*rule]failure{}}
	for i := range e.patterns {
		r.searches = append(r.searches, sync.OnceValue(func() *search { return r.search(i) }))
	}
	return r
}

func (r *run) fail(rule *rule, candidate graph.Key, at signatures.Position, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if first, failed := r.failures[rule]; !failed || candidate.Compare(first.candidate) < 0 {
		located, _ := errors.AsType[*signatures.Error](at.Errorf("%v", err))
		r.failures[rule] = failure{candidate, located}
	}
}
