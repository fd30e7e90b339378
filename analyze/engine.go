// Package analyze applies signatures to a bundle and ranks what they find.
package analyze

import (
	"context"
	"errors"
	"slices"

	"winnow/analyze/internal/expr"
	"winnow/analyze/internal/health"
	"winnow/analyze/internal/logscan"
	"winnow/analyze/internal/pack"
	"winnow/analyze/report"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/spread"
	"winnow/signatures"
)

// Engine holds a set of signatures, ready to run. One engine serves any number of concurrent analyses.
type Engine struct {
	rules      []*rule
	classes    []*rule // highest priority first
	patterns   []logscan.Pattern
	matcher    *logscan.Matcher
	userFields []string // what users' signatures select
	userEvents bool     // whether they may read events
	disabled   []string
	packs      *pack.Set
	words      map[string][]string
	tags       []string

	// Set by AsWritten.
	asWritten bool

	// Set by Select.
	selection Selection
	want      bundle.Want
}

// New prepares signatures. Those of users are checked now; built-in ones are checked by our tests and compile when first used.
func New(all []*signatures.Signature) (*Engine, error) {
	e := &Engine{}
	var err error
	if e.words, err = health.Check(signatures.WordsOf(all)); err != nil {
		return nil, err
	}
	if e.packs, err = pack.New(signatures.PackOf(all)); err != nil {
		return nil, err
	}
	if err := e.addRules(all); err != nil {
		return nil, err
	}
	err = e.check(func(s *signatures.Signature) bool { return !s.BuiltIn })
	for _, r := range e.rules {
		if !r.BuiltIn {
			needs := r.needs()
			e.userFields, e.userEvents = append(e.userFields, needs.Fields...), e.userEvents || needs.AnyKind || slices.Contains(needs.Kinds, graph.Event)
		}
	}
	e.matcher = logscan.Compile(e.patterns)
	return e, err
}

// CheckAll compiles every expression and pattern of every signature.
func (e *Engine) CheckAll() error {
	return e.check(func(*signatures.Signature) bool { return true })
}

// About describes the signature with that id.
func (e *Engine) About(id string) string {
	for _, r := range e.rules {
		if r.id == id {
			return r.About.Value
		}
	}
	return ""
}

// Analyze reads the inputs as one case and diagnoses it.
func (e *Engine) Analyze(ctx context.Context, inputs []string, options Options) (*report.Report, error) {
	_, found, err := Diagnose(ctx, Upload{inputs, options}, Needs{Engine: e})
	return found, err
}

func (e *Engine) diagnose(ctx context.Context, world *expr.World, complaint Complaint) (*report.Report, error) {
	r := newRun(e, world)
	r.inquiry.Asked = complaint.reach(world.Graph)
	findings, all, err := r.find(ctx)
	if err != nil {
		return nil, err
	}
	excuseWaiting(findings)
	findings, open := e.selection.narrow(findings, all.undecided)
	findings = rank(joinTwins(world.Graph, findings))
	leads := append(r.leads(all.leads, findings), r.recentLeads(all.young, findings)...)
	kept, leads := complaint.narrow(r, findings, leads)
	var exposed []report.Finding
	if complaint.String() == "" {
		exposed = r.exposed(all.matches)
	}
	found := r.report(kept, leads, open)
	found.Findings = append(found.Findings, exposed...)
	found.Checked.Scope, found.Checked.Elsewhere = complaint.String(), countCauses(findings)-countCauses(kept)
	return found, nil
}

func (e *Engine) check(wanted func(*signatures.Signature) bool) error {
	rules := slices.DeleteFunc(slices.Clone(e.rules), func(r *rule) bool { return !wanted(r.Signature) })
	return errors.Join(slices.Concat(spread.Map(rules, e.checkRule)...)...)
}

// SubjectOf is how a report names an object.
func SubjectOf(key graph.Key) report.Subject {
	return report.Subject{Group: key.Group, Kind: key.Kind, Namespace: key.Namespace, Name: key.Name}
}
