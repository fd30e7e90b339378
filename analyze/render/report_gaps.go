package render

import "winnow/analyze/report"

// listed is how many problems of a kind, or gaps behind one command, are shown without --all.
const listed = 5

func (p *page) alerts(r *report.Report) {
	for i, alert := range r.Alerts() {
		if i == 0 {
			p.blank()
		}
		p.clipped("", red, "! "+alert)
	}
}

func (p *page) limit(n int) int {
	if p.All {
		return n
	}
	return min(n, listed)
}

func (p *page) more(prefix string, n int) {
	if n > 0 {
		p.line(prefix, dim, "… "+report.Number(n)+" more; --all lists them")
	}
}

func (p *page) leads(leads []report.Lead) {
	if len(leads) == 0 {
		return
	}
	p.section("Leads (" + report.Number(len(leads)) + "): worth a look, but no finding")
	for _, lead := range leads[:p.limit(len(leads))] {
		p.wrapped(indent+"- ", indent+"  ", plain, lead.String())
		for _, e := range lead.Evidence[:min(len(lead.Evidence), 1)] {
			p.line(indent+"  ", dim, p.bundled.Place(e.Input, e.File, e.Line, p.room(indent+"  ")))
		}
	}
	p.more(indent, len(leads)-p.limit(len(leads)))
}

func (p *page) scope(r *report.Report) {
	for i, line := range r.Scope() {
		if i == 0 {
			p.blank()
		}
		p.wrapped("", "  ", dim, line)
	}
	if p.All {
		for _, passed := range r.Checked.PassedOver {
			p.wrapped(indent, indent+"  ", dim, r.Bundle.Place(passed.Input, passed.File, 0, p.room(indent))+": "+passed.Reason)
		}
	}
}

func (p *page) unchecked(r *report.Report) {
	if len(r.Unchecked) == 0 {
		return
	}
	p.section("Could not be checked (" + report.Number(len(r.Unchecked)) + ")")
	for i, request := range r.Requests() {
		if i > 0 {
			p.blank()
		}
		shown := p.limit(len(request.Gaps))
		for _, gap := range request.Gaps[:shown] {
			p.wrapped(indent, indent+"  ", plain, gap)
		}
		p.more(indent, len(request.Gaps)-shown)
		p.command(indent+"  ", request.Command)
	}
}

func (p *page) problems(r *report.Report) {
	for _, group := range r.ProblemGroups() {
		found := group.Problems
		p.section(group.Heading + " (" + report.Number(len(found)) + ")")
		for _, problem := range found[:p.limit(len(found))] {
			if place := r.Bundle.Place(problem.Input, problem.File, problem.Line, p.room(indent)); place != "" {
				p.line(indent, dim, place)
			}
			p.quote(indent+"  ", problem.Message)
		}
		p.more(indent, len(found)-p.limit(len(found)))
	}
}
