package analyze

import (
	"context"
	"slices"

	"winnow/analyze/internal/expr"
	"winnow/parsers/graph"
	"winnow/parsers/spread"
)

// outcome is what one signature made of its candidates.
type outcome struct {
	matches []*match
	// young are those that only a grace period holds back.
	young     []*match
	leads     []*match
	undecided []undecided
}

// undecided is a candidate that a signature could not judge for want of data.
type undecided struct {
	rule    *rule
	subject graph.Key
	gaps    []graph.Gap
}

func (o *outcome) add(other outcome) {
	o.matches, o.young = append(o.matches, other.matches...), append(o.young, other.young...)
	o.leads, o.undecided = append(o.leads, other.leads...), append(o.undecided, other.undecided...)
}

// applyAll runs either the signatures that investigate or the others.
func (r *run) applyAll(ctx context.Context, investigating bool, all *outcome) error {
	for _, o := range r.applyEach(ctx, func(rule *rule) bool { return rule.Investigates == investigating }) {
		all.add(o)
	}
	return ctx.Err()
}

// attempt is one signature at work on some of its candidates.
type attempt struct {
	run  *run
	rule *rule
	// spare is used again until it fires.
	spare *match
	outcome
}

func (a *attempt) try(self expr.Value, subject *graph.Object) {
	if a.spare == nil {
		a.spare = a.run.newMatch(a.rule)
	}
	m := a.spare
	m.reset(self, subject)
	fired, gaps := m.decide()
	switch {
	case fired && m.lead != "":
		a.leads, a.spare = append(a.leads, m), nil
	case fired:
		a.matches, a.spare = append(a.matches, m), nil
	case gaps != nil:
		a.undecided = append(a.undecided, undecided{a.rule, subject.Key, gaps})
	}
	if !fired && m.scope.Excused() {
		a.reconsider(a.run.newMatch(a.rule), self, subject)
	}
}

func (a *attempt) tryLines() {
	found := a.run.searches[a.rule.eachLine.search]()
	for i, hit := range found.values {
		a.try(hit, found.sources[i])
	}
}

// batch is some candidates and the signatures to try on them. All try one before any tries the next,
// so that they share what is read of it.
type batch struct {
	candidates []*graph.Object
	attempts   []*attempt
}

func (b *batch) run(ctx context.Context, number int) {
	// Batches start at different signatures, so that they do not all wait for the same index.
	start := number * 7 % len(b.attempts)
	attempts := slices.Concat(b.attempts[start:], b.attempts[:start])
	for _, object := range b.candidates {
		for _, a := range attempts {
			if ctx.Err() == nil {
				a.try(expr.Object(object), object)
			}
		}
	}
}

// batchSize is how many candidates are worth a match for each signature.
const batchSize = 128

// applyEach runs the chosen signatures side by side. Either all of them investigate or none does. Each outcome is at the index of its signature.
func (r *run) applyEach(ctx context.Context, chosen func(*rule) bool) []outcome {
	var jobs []func()
	attempts := make([][]*attempt, len(r.engine.rules))
	// A few candidates give each signature a batch of its own, since compiling it is then most of the work.
	type batchKey struct {
		first *graph.Object
		alone *rule
	}
	batches, candidates := map[batchKey]*batch{}, map[graph.GroupKind][]*graph.Object{}
	for i, rule := range r.engine.rules {
		if !chosen(rule) || !rule.Fits(r.world.Graph.Version) {
			continue
		}
		begin := func() *attempt {
			attempts[i] = append(attempts[i], &attempt{run: r, rule: rule})
			return attempts[i][len(attempts[i])-1]
		}
		if rule.eachLine != nil {
			jobs = append(jobs, begin().tryLines)
		}
		for _, kind := range r.kindsOf(rule) {
			if _, known := candidates[kind]; !known {
				candidates[kind] = r.candidates(rule, kind)
			}
			for some := range slices.Chunk(candidates[kind], batchSize) {
				key := batchKey{first: some[0]}
				if len(candidates[kind]) < batchSize/8 {
					key.alone = rule
				}
				if batches[key] == nil {
					b, number := &batch{candidates: some}, len(jobs)
					batches[key], jobs = b, append(jobs, func() { b.run(ctx, number) })
				}
				batches[key].attempts = append(batches[key].attempts, begin())
			}
		}
	}
	spread.Jobs(jobs)
	outcomes := make([]outcome, len(attempts))
	for i, own := range attempts {
		for _, a := range own {
			outcomes[i].add(a.outcome)
		}
	}
	return outcomes
}

func (r *run) kindsOf(rule *rule) []graph.GroupKind {
	if rule.anyKind {
		return slices.DeleteFunc(r.world.Graph.Kinds(), func(kind graph.GroupKind) bool { return kind == graph.Event })
	}
	return rule.kinds
}

// candidates are the same for all signatures that investigate, and for all that do not.
func (r *run) candidates(rule *rule, kinds ...graph.GroupKind) (objects []*graph.Object) {
	for _, kind := range kinds {
		for _, o := range r.world.Graph.List(kind, graph.AllNamespaces) {
			if (!rule.Investigates || r.inquiry.Asked[o.Key] || r.inquiry.Troubles[o.Key] != nil) && !o.IsCopiedCSV() {
				objects = append(objects, o)
			}
		}
	}
	return objects
}
