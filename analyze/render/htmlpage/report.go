package htmlpage

import (
	"cmp"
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
	Outcome                report.Outcome
	Level                  level
	Others                 capped[*finding]
	Identity               []fact
	Tiles                  []tile
	Outline                outline
	Plot                   *plot
	ShownLeads, FirstLeads capped[*lead]
	// Unwell are the tiles that belie a verdict without a fault.
	Unwell  []tile
	Collect folded[request]
	// Unlisted counts the requests that the page has no room for.
	Unlisted int
	Unread   []problems
	Passed   capped[report.PassedOver]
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
	} else {
		v.Unwell = slices.DeleteFunc(slices.Clone(v.Tiles), func(t tile) bool { return t.Level != bad })
	}
	if v.Level == good {
		v.Level = cmp.Or(warn.when(len(v.Unwell) > 0), busy.when(r.Activity.Text != ""), good)
	}
	v.Outline.quote(r.Bundle, c.Excerpts)
	v.ShownLeads = leadsOf(r, v.Outline)
	v.FirstLeads = first(v.ShownLeads.Shown, firstLeads)
	v.FirstLeads.Left += v.ShownLeads.Left
	for _, l := range v.ShownLeads.Shown {
		v.Outline.Filters.know(l.Subject)
	}
	v.Plot, v.Passed = plotOf(r.Bundle, v.Outline, c.Timeline), first(r.Checked.PassedOver, mostProblems)
	var requests []request
	for _, each := range r.Requests() {
		requests = append(requests, request{each.Command, first(each.Gaps, mostGaps)})
	}
	listed := first(requests, mostRequests)
	v.Collect, v.Unlisted = fold(listed.Shown, shownRequests), listed.Left
	for _, group := range r.ProblemGroups() {
		v.Unread = append(v.Unread, problems{group, group.Problems[0].Kind == report.Unparsed, first(group.Problems, mostProblems)})
	}
	return frame{Title: v.Outcome.Verdict, Name: r.Bundle.Name(), Links: v.links(), Body: v, list: findingsScript}.write(w, "report")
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

// HasGaps says that something was not collected or not read.
func (v reportView) HasGaps() bool { return len(v.Unchecked)+len(v.Problems)+len(v.Passed.Shown) > 0 }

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
	add(v.HasGaps(), "gaps", "Gaps")
	add(len(v.Details) > 0, "state", "State")
	return links
}
