package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"winnow/analyze/internal/naming"
	"winnow/analyze/render/markdown"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

// A comment is read whole, and Jira refuses one of more than 32,767 characters.
const (
	commentCauses   = 3 // told in full
	commentEvidence = 3
	commentItems    = 8 // of any list
	commentLine     = 240
	commentPlace    = 120
)

// A comment is a Markdown report being written. Its blocks are never nested, since Jira flattens or drops those.
type comment struct {
	blocks  []string
	bundled report.Bundle
}

// WriteReportMarkdown writes r as a comment for a ticket. With all, it also names info and recovered findings.
func WriteReportMarkdown(w io.Writer, r *report.Report, all bool) error {
	c := &comment{bundled: r.Bundle}
	outcome := r.Outcome()
	c.add("## " + markdown.Text(strings.TrimSuffix(outcome.Verdict, ".")))
	if r.Activity.Text != "" {
		c.add(markdown.Text(r.Activity.Text))
	}
	for _, alert := range r.Alerts() {
		c.add("> **Warning:** " + briefly(alert))
	}
	c.add(markdown.Text(strings.Join(append([]string{r.Bundle.Name()}, facts(r.Bundle)...), " · ")))

	roots := r.Roots(all)
	told := inFull(roots, outcome.Causes)
	for i, n := range told {
		if i > 0 || outcome.Tone != report.Broken {
			c.add("## " + markdown.Text(n.Title))
		}
		c.cause(n)
	}
	var rest []string
	for _, run := range likeRuns(slices.DeleteFunc(roots, func(n *report.Node) bool {
		return slices.ContainsFunc(told, func(t *report.Node) bool { return t.Finding == n.Finding })
	})) {
		rest = append(rest, "**"+markdown.Text(string(run[0].Severity))+":** "+runLine(run))
	}
	c.list("## Also found", rest)
	var leads, scope []string
	for _, lead := range r.Leads {
		leads = append(leads, briefly(lead.String()))
	}
	c.list("## Leads", leads)
	c.requests(r.Requests())
	c.problems(r.ProblemGroups())
	for _, line := range r.Scope() {
		scope = append(scope, briefly(line))
	}
	c.list("## What was checked", scope)
	_, err := io.WriteString(w, strings.Join(c.blocks, "\n\n")+"\n")
	return err
}

// inFull picks the first of each kind of cause, or the first warning if nothing is broken.
func inFull(roots, causes []*report.Node) []*report.Node {
	if len(causes) == 0 {
		return roots[:min(len(roots), 1)]
	}
	var told []*report.Node
	for _, run := range likeRuns(causes) {
		told = append(told, run[0])
	}
	return told[:min(len(told), commentCauses)]
}

func likeRuns(nodes []*report.Node) [][]*report.Node {
	return report.GroupBy(nodes, func(n *report.Node) string { return n.Signature + " " + n.Subject.Kind })
}

func runLine(run []*report.Node) string {
	line := briefly(asSymptom(run[0].Finding))
	if len(run) > 1 {
		line += ", and " + report.Number(len(run)-1) + " more like it"
	}
	return line
}

func briefly(text string) string { return markdown.Text(terminal.Truncate(text, commentLine)) }

func (c *comment) add(block string) {
	if block != "" {
		c.blocks = append(c.blocks, block)
	}
}

func (c *comment) list(heading string, items []string) {
	if len(items) == 0 {
		return
	}
	if more := len(items) - commentItems; more > 1 {
		items = append(items[:commentItems:commentItems], "and "+report.Number(more)+" more")
	}
	c.add(heading)
	c.add("- " + strings.Join(items, "\n- "))
}

func (c *comment) cause(n *report.Node) {
	c.add("**" + markdown.Text(n.Subject.String()) + "** · " + markdown.Text(status(n.Finding)))
	c.add(markdown.Text(n.Summary))
	if n.Cause != "" {
		c.add("**Why:** " + markdown.Text(n.Cause))
	}
	if len(n.Also) > 0 && !naming.Names(n.Summary, n.Also[0].Name) {
		c.add("**Also affects:** " + markdown.Text(others(n.Finding)))
	}
	for i, e := range n.Evidence[:min(len(n.Evidence), commentEvidence)] {
		if i == 0 {
			c.add("### Evidence")
		}
		c.add(markdown.Code(c.bundled.Place(e.Input, e.File, e.Line, commentPlace)))
		c.add(markdown.Fence("text", e.Quote))
	}
	var symptoms []string
	for _, run := range likeRuns(descendants(n)) {
		line := runLine(run)
		if run[0].Because != "" {
			line += " *(" + briefly(run[0].Because) + ")*"
		}
		symptoms = append(symptoms, line)
	}
	c.list("### Symptoms", symptoms)
	c.remedy(n.Remedy)
	var links []string
	for _, reference := range n.References {
		links = append(links, markdown.Link(reference))
	}
	c.list("### References", links)
}

// descendants lists what n explains, the direct symptoms first.
func descendants(n *report.Node) []*report.Node {
	all := slices.Clone(n.Symptoms)
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].Symptoms...)
	}
	return all
}

func (c *comment) remedy(steps []report.Step) {
	for i, step := range steps {
		if i == 0 {
			c.add("### Fix")
		}
		label := fmt.Sprintf("Step %d", i+1)
		if step.Destructive {
			label += " (DESTRUCTIVE)"
		}
		c.add("**" + label + ":** " + markdown.Text(cmp.Or(step.Text, "Run:")))
		c.add(markdown.Fence("shell", step.Command))
	}
}

func (c *comment) requests(requests []report.Request) {
	var gaps, commands []string
	for _, request := range requests {
		gaps = append(gaps, briefly(strings.Join(request.Gaps, ". ")))
		commands = append(commands, request.Command)
	}
	c.list("## Please collect", gaps)
	c.add(markdown.Fence("shell", strings.Join(commands[:min(len(commands), commentItems+1)], "\n")))
}

func (c *comment) problems(groups []report.ProblemGroup) {
	var items []string
	for _, group := range groups {
		first := group.Problems[0]
		item := "**" + group.Heading + " (" + report.Number(len(group.Problems)) + "):** "
		if place := c.bundled.Place(first.Input, first.File, first.Line, commentPlace); place != "" {
			item += markdown.Code(place) + " "
		}
		items = append(items, item+briefly(first.Message))
		if group.Advice != "" {
			items = append(items, group.Advice)
		}
	}
	c.list("## Not read", items)
}
