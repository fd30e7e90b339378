package htmlpage

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"winnow/analyze/query/diff"
	"winnow/analyze/render"
	"winnow/analyze/report"
)

const (
	mostOfOutcome = 100
	mostChanges   = 3000 // rows, over all tables
)

type diffView struct {
	*diff.Result
	Headline string
	Level    level
	Filters  filters
	Outcomes []outcome
	Trends   []trend
	Tables   []changes
}

type outcome struct {
	Name     diff.Outcome
	Meaning  string
	Level    level
	Count    int
	Findings capped[compared]
}

type compared struct {
	diff.Finding
	Level level
}

type trend struct {
	diff.OperatorChange
	Level level
}

type changes struct {
	Title string
	Table table
	Left  int
}

// WriteDiff writes the page of a diff. All lifts the limits on lists, as far as a page can hold them.
func WriteDiff(w io.Writer, r *diff.Result, options render.Options) error {
	v := diffView{Result: r, Outcomes: []outcome{
		{Name: diff.New, Meaning: "only in the later bundle", Level: bad},
		{Name: diff.Persisting, Meaning: "in both bundles", Level: warn},
		{Name: diff.Unverified, Meaning: "gone, but the later bundle could not show them", Level: neutral},
		{Name: diff.Fixed, Meaning: "shown to be gone", Level: good},
	}}
	shown := slices.DeleteFunc(slices.Clone(r.Findings), func(f diff.Finding) bool { return !options.All && !f.Finding.Notable() })
	var counts []string
	for i := range v.Outcomes {
		o := &v.Outcomes[i]
		var alike []compared
		for _, f := range shown {
			if f.Outcome == o.Name {
				alike = append(alike, compared{f, cmp.Or(good.when(o.Name == diff.Fixed), levelOf(f.Finding.Severity))})
			}
		}
		if o.Count, o.Findings = len(alike), first(alike, mostOfOutcome); o.Count == 0 {
			o.Level = neutral
			continue
		}
		counts, v.Level = append(counts, fmt.Sprintf("%s %s", report.Number(o.Count), o.Name)), cmp.Or(v.Level, o.Level)
	}
	if v.Headline = "Findings: " + strings.Join(counts, ", "); len(counts) == 0 {
		v.Headline, v.Level, v.Outcomes = "No error or warning in either bundle", neutral, nil
	}
	v.Filters = filtersOf("rows", shown, func(f diff.Finding) choice { return choiceOf(f.Finding.Severity) })
	for _, o := range r.Operators {
		if l := cmp.Or(bad.when(o.Trend == diff.Broke), warn.when(o.Trend == diff.StillBroken), good.when(o.Trend == diff.Recovered)); l != "" {
			v.Trends = append(v.Trends, trend{o, l})
		}
	}
	room := mostChanges
	for _, block := range render.ObjectBlocks(r, options.All) {
		rows := first(block.Rows, room)
		v.Tables, room = append(v.Tables, changes{block.Title, table{block.Header, rows, true}, block.Left}), room-len(rows.Shown)
	}
	links := []link{{"objects", "Objects"}}
	if len(v.Trends) > 0 {
		links = slices.Insert(links, 0, link{"operators", "Operators"})
	}
	if len(counts) > 0 {
		links = slices.Insert(links, 0, link{"findings", "Findings"})
	}
	return frame{Title: v.Headline, Name: r.Before.Name() + " → " + r.After.Name(), Links: links, Body: v}.write(w, "diff")
}
