package htmlpage

import (
	"io"
	"slices"

	"winnow/analyze/query/dossier"
	"winnow/analyze/render"
	"winnow/analyze/report"
	"winnow/analyze/secret"
)

// The lengths of the lists beside the findings.
const (
	mostOtherCauses = 4
	shownRequests   = 6
	mostRequests    = 100
	mostGaps        = 5
	mostProblems    = 50
)

type reportView struct {
	*report.Report
	Outcome    report.Outcome
	Level      level
	Others     capped[*finding]
	Identity   []fact
	Tiles      []tile
	Outline    outline
	Plot       *plot
	ShownLeads capped[report.Lead]
	Collect    folded[request]
	// Unlisted counts the requests that the page has no room for.
	Unlisted int
	Unread   []problems
	Details  []detail
}

type request struct {
	Command string
	Gaps    capped[string]
}

type problems struct {
	report.ProblemGroup
	Routine bool
	capped[report.Problem]
}

// WriteReport writes the page of an analysis.
func WriteReport(w io.Writer, c *dossier.Dossier) error {
	secret.Hide(c.Summary)
	render.MaskTimeline(c.Timeline)
	r := c.Report
	v := reportView{
		Report: r, Outcome: r.Outcome(), Identity: identity(c.Summary), Tiles: tiles(c.Summary), Outline: arrange(r), Details: details(c.Summary),
	}
	v.Level = map[report.Tone]level{report.Broken: bad, report.Doubtful: warn, report.Clean: good}[v.Outcome.Tone]
	if len(v.Outcome.Causes) > 0 {
		v.Others = otherCauses(v.Outcome.Causes, v.Outline)
	}
	v.Outline.quote(r.Bundle, c.Excerpts)
	v.Plot, v.ShownLeads = plotOf(v.Outline, c.Timeline), first(r.Leads, mostProblems)
	var requests []request
	for _, each := range r.Requests() {
		requests = append(requests, request{each.Command, first(each.Gaps, mostGaps)})
	}
	listed := first(requests, mostRequests)
	v.Collect, v.Unlisted = fold(listed.Shown, shownRequests), listed.Left
	for _, group := range r.ProblemGroups() {
		v.Unread = append(v.Unread, problems{group, group.Problems[0].Kind == report.Unparsed, first(group.Problems, mostProblems)})
	}
	return frame{Title: v.Outcome.Verdict, Name: r.Bundle.Name(), Links: v.links(), Body: v}.write(w, "report")
}

// otherCauses names a few of the causes after the first, and not all of one kind.
func otherCauses(causes []*report.Node, o outline) capped[*finding] {
	broken := map[*report.Finding]bool{}
	for _, n := range causes[1:] {
		broken[n.Finding] = true
	}
	others := first(varied(slices.DeleteFunc(slices.Clone(o.Causes), func(f *finding) bool { return !broken[f.Finding] }), 2), mostOtherCauses)
	others.Left = len(broken) - len(others.Shown)
	return others
}

func (v reportView) links() []link {
	var links []link
	add := func(present bool, anchor, text string) {
		if present {
			links = append(links, link{anchor, text})
		}
	}
	add(len(v.Findings) > 0, "findings", "Findings")
	add(len(v.Leads) > 0, "leads", "Leads")
	add(v.Plot != nil, "timeline", "Timeline")
	add(len(v.Unchecked)+len(v.Problems) > 0, "gaps", "Gaps")
	add(len(v.Details) > 0, "state", "State")
	return links
}
