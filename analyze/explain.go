package analyze

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"winnow/analyze/internal/expr"
	"winnow/analyze/report"
	"winnow/analyze/report/explanation"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/signatures"
)

// Question asks what one signature makes of a bundle.
type Question struct {
	ID string
	// Only, if set, is the one object to look at.
	Only *graph.Object
	// Namespace, if set, is the one to look in.
	Namespace string
	// All shows every candidate in full.
	All bool
}

// inFull is how many candidates of one verdict are shown in full.
const inFull = 3

// explainer replays one signature, with the same code that diagnoses.
type explainer struct {
	*run
	Question
	rule     *rule
	findings []report.Finding
	clauses  map[*signatures.Expression]*expr.Clause
	notes    []string
}

// trial is one candidate. It can be tried again, since the details are worked out only for those that are shown.
type trial struct {
	subject *graph.Object
	prepare func(*match)
	// For a class: the health finding, and whether a pattern fits any of its messages.
	trouble    *match
	recognised bool

	verdict explanation.Verdict
	gate    *signatures.Expression // where or when, whichever decided
	clause  *expr.Clause           // the first part of it that did
}

// Explain says how a signature judged each of its candidates.
func (c *Case) Explain(ctx context.Context, question Question) (*explanation.Explanation, error) {
	e, world := c.engine, &c.World
	at := slices.Index(ids(e.rules), question.ID)
	if at < 0 {
		return nil, fmt.Errorf("no signature that runs is called %s", question.ID)
	}
	diagnosis, err := c.Report(ctx)
	if err != nil {
		return nil, err
	}
	x := &explainer{
		run: newRun(e, world), Question: question, rule: e.rules[at], findings: diagnosis.Findings,
		clauses: map[*signatures.Expression]*expr.Clause{}, notes: []string{},
	}
	if x.rule.Investigates {
		if _, _, err := x.find(ctx); err != nil {
			return nil, err
		}
		x.note("It investigates, so only objects with a standing warning or error are candidates.")
	}
	x.noteVersions()
	trials := x.judged(ctx)
	if x.rule.examinesReadyPods() && len(x.readyPods.Troubles) > 0 && !slices.ContainsFunc(trials, func(t *trial) bool { return t.verdict == explanation.Fires }) {
		x.inquiry = x.readyPods
		x.note("It fires on none of those, so the Ready pods that keep logging a failure are shown.")
		trials = x.judged(ctx)
	}
	slices.SortStableFunc(trials, func(a, b *trial) int {
		return cmp.Or(slices.Index(explanation.Verdicts, a.verdict)-slices.Index(explanation.Verdicts, b.verdict), b.progress()-a.progress())
	})
	return x.arrange(trials), ctx.Err()
}

func (x *explainer) judged(ctx context.Context) []*trial {
	trials := append(x.trials(ctx), x.exposureTrials()...)
	for _, t := range trials {
		x.judge(t)
	}
	return trials
}

func (x *explainer) note(format string, arguments ...any) {
	x.notes = append(x.notes, secret.Text(fmt.Sprintf(format, arguments...)))
}

func (x *explainer) noteVersions() {
	ranges, running := x.rule.Versions, x.world.Graph.Version
	if len(ranges) == 0 {
		return
	}
	from, fixed := ranges[0].From, ranges[0].Fixed
	switch fits := x.rule.Fits(running); {
	case fits && running == "":
		x.note("The bundle does not give the cluster's version, so versions is ignored.")
	case fits:
	case len(ranges) > 1 || x.rule.Bug.Set():
		x.note("It cannot fire: the cluster runs %s, which is no release that versions holds.", cmp.Or(running, "an unknown version"))
	case signatures.VersionBefore(running, from.Value):
		x.note("It cannot fire: the cluster runs %s, and versions.from is %s.", running, from.Value)
	default:
		x.note("It cannot fire: the cluster runs %s, and versions.fixed is %s.", running, fixed.Value)
	}
}

// start readies a fresh match for a trial, and forgets the failure of any earlier one.
func (x *explainer) start(t *trial) *match {
	delete(x.failures, x.rule)
	m := x.newMatch(x.rule)
	t.prepare(m)
	return m
}

func (x *explainer) judge(t *trial) {
	if t.gate == &x.rule.Exposed {
		return
	}
	if t.trouble != nil && !t.recognised {
		t.verdict = explanation.RuledOut
		return
	}
	m := x.start(t)
	fired, gaps := m.decide()
	if fired {
		(&finding{match: m}).render() // a template may still fail
	}
	failed, gate := m.failed, m.eval(&x.rule.Where)
	t.gate = &x.rule.When
	stopped := x.rule.Where.Set() && !expr.Holds(gate)
	if stopped || !x.rule.When.Set() {
		t.gate = &x.rule.Where
	}
	switch {
	case failed:
		t.verdict = explanation.Failed
	case fired && (!x.rule.Fits(x.world.Graph.Version) || x.earlierClass(t) != nil):
		t.verdict = explanation.HeldBack
	case fired:
		t.verdict = explanation.Fires
	case gaps != nil || expr.Unknown(gate):
		t.verdict = explanation.Undecided
	case stopped:
		t.verdict = explanation.RuledOut
	default:
		t.verdict = explanation.NearMiss
	}
	if whole := x.clause(t.gate); whole != nil && !fired {
		t.clause = whole.Deciding(m.scope)[0]
	}
}

// earlierClass is the other class that took the trouble, if one did.
func (x *explainer) earlierClass(t *trial) *rule {
	if t.trouble == nil {
		return nil
	}
	if first := x.firstClass(t.trouble, new(lazy.Map[string, []*rule])); first != nil && first.rule != x.rule {
		return first.rule
	}
	return nil
}

// clause is nil for an expression that is not set.
func (x *explainer) clause(expression *signatures.Expression) *expr.Clause {
	if x.clauses[expression] == nil && expression.Set() {
		x.clauses[expression], _ = expr.New(expression.Value).Clause() // one that does not parse fails when it is judged
	}
	return x.clauses[expression]
}

// progress is how far into the deciding expression a candidate got.
func (t *trial) progress() int {
	if t.clause == nil {
		return -1
	}
	return t.clause.Offset
}

func (x *explainer) arrange(trials []*trial) *explanation.Explanation {
	out := &explanation.Explanation{
		Signature: x.rule.id, About: x.rule.About.Value, File: x.rule.File, Notes: x.notes,
		Counts: map[explanation.Verdict]int{}, Candidates: []explanation.Candidate{}, Others: []explanation.Group{},
	}
	var others []*trial
	for _, t := range trials {
		out.Counts[t.verdict]++
		// What the gate ruled out is of interest only when nothing got past it.
		telling := t.verdict != explanation.RuledOut || trials[0].verdict == explanation.RuledOut
		if x.All || x.Only != nil || telling && out.Counts[t.verdict] <= inFull {
			out.Candidates = append(out.Candidates, x.detail(t))
		} else {
			others = append(others, t)
		}
	}
	type settled struct {
		verdict explanation.Verdict
		clause  *expr.Clause
	}
	for _, alike := range report.GroupBy(others, func(t *trial) settled { return settled{t.verdict, t.clause} }) {
		group := explanation.Group{Verdict: alike[0].verdict, Count: len(alike)}
		if first := alike[0]; first.clause != nil {
			group.Field, group.Clause = first.gate.Field, first.clause.Source
		} else if first.verdict == explanation.RuledOut {
			group.Field, group.Clause = "recognises", "no pattern fits"
		}
		for _, t := range alike[:min(len(alike), 2)] {
			group.Examples = append(group.Examples, secret.Text(t.subject.String()))
		}
		out.Others = append(out.Others, group)
	}
	return out
}

// fate says what the report makes of a match that fired.
func (x *explainer) fate(m *match) string {
	words := []string{fmt.Sprintf("as %s %s on %s", m.state, m.severity, m.subject)}
	if m.variant.Name.Set() {
		words = append(words, "in the variant "+m.variant.Name.Value)
	}
	for _, f := range x.findings {
		if f.Signature != x.rule.id || !slices.Contains(f.Members, m.subject.Key) {
			continue
		}
		words = append(words, "finding "+f.ID)
		if !f.Notable() {
			words = append(words, "which analyze shows only with --all")
		}
		for _, cause := range x.findings {
			if f.CausedBy != nil && cause.ID == *f.CausedBy {
				words = append(words, fmt.Sprintf("a symptom of %s on %s", cause.Signature, cause.Subject))
			}
		}
		break
	}
	return strings.Join(words, ", ")
}
