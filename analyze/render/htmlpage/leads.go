package htmlpage

import (
	"strings"

	"winnow/analyze/query/excerpt"
	"winnow/analyze/report"
)

const (
	mostLeads      = 200
	firstLeads     = 3 // are named under the verdict
	mostLeadQuotes = 2
)

type lead struct {
	report.Lead
	Number int
	Quotes []quote
	// On is the finding that it bears on, if that is listed.
	On *finding
}

var leadLabels = map[report.LeadKind]string{report.Recent: "too recent to judge", report.Logged: "in a log", report.Common: "common factor"}

// leadsOf also tells each finding of the leads that bear on it.
func leadsOf(r *report.Report, o outline) capped[*lead] {
	byID := map[string]*finding{}
	for _, f := range o.listed {
		byID[f.ID] = f
	}
	listed := first(r.Leads, mostLeads)
	leads := capped[*lead]{Left: listed.Left}
	for i, each := range listed.Shown {
		l := &lead{Lead: each, Number: i + 1, Quotes: bareQuotes(r.Bundle, first(each.Evidence, mostLeadQuotes).Shown), On: byID[each.For]}
		if l.On != nil {
			l.On.Leads = append(l.On.Leads, l)
		}
		leads.Shown = append(leads.Shown, l)
	}
	return leads
}

// Label says how the lead came up.
func (l *lead) Label() string {
	if label, ok := leadLabels[l.Kind]; ok {
		return label
	}
	return string(l.Kind)
}

// Brief names the subject once.
func (l *lead) Brief() string {
	if strings.HasPrefix(l.Text, l.Subject.Kind+" ") {
		return l.Text
	}
	return l.String()
}

// bareQuotes have no lines of context.
func bareQuotes(b report.Bundle, evidence []report.Evidence) []quote {
	var quotes []quote
	for _, e := range evidence {
		quotes = append(quotes, quote{e, b.Place(e.Input, e.File, e.Line, placeColumns), []excerpt.Line{{Number: e.Line, Match: e.Quote}}})
	}
	return quotes
}
