package analyze

import (
	"slices"

	"winnow/analyze/internal/advice"
	"winnow/analyze/internal/expr"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// AsWritten returns an engine that gives each signature's steps without fitting them to the case. A signature's tests speak of those.
func (e *Engine) AsWritten() *Engine {
	literal := *e
	literal.asWritten = true
	return &literal
}

func (f *finding) remedy() []report.Step {
	steps, world := f.writtenSteps(), f.run.world
	if f.run.engine.asWritten {
		return steps
	}
	for i := range steps {
		advice.PointToLog(world.Graph, &steps[i])
		advice.SendToOwner(world.Graph, world.Packs, &steps[i])
	}
	if f.notable() {
		var sufferers []*graph.Object
		for _, symptom := range f.symptoms {
			sufferers = append(sufferers, symptom.subject)
		}
		steps = advice.EndWithCheck(world.Graph, steps, f.subject, sufferers)
	}
	if world.PlainKubernetes() {
		return advice.ForKubernetes(steps)
	}
	return steps
}

func (m *match) writtenSteps() []report.Step {
	steps := m.variant.Remedy
	if len(steps) == 0 {
		steps = m.rule.Remedy
	}
	var remedy []report.Step
	for i := range steps {
		if step := &steps[i]; !step.If.Set() || expr.Holds(m.eval(&step.If)) {
			remedy = append(remedy, report.Step{Text: m.prose(&step.Text), Command: m.command(&step.Command), Destructive: step.Destructive})
		}
	}
	return remedy
}

// collectable fits the requests for more data to the platform, and leaves out those for what it does not have.
func (r *run) collectable(requests []report.Unchecked) []report.Unchecked {
	if r.engine.asWritten || len(requests) == 0 || !r.world.PlainKubernetes() {
		return requests
	}
	for i := range requests {
		requests[i].Collect, _ = advice.Kubectl(requests[i].Collect)
	}
	return slices.DeleteFunc(requests, func(request report.Unchecked) bool { return request.Collect == "" })
}
