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
	mostOfOutcome  = 100
	mostDiffQuotes = 4
	mostChanges    = 3000 // rows, over all tables
)

type diffView struct {
	*diff.Result
	Headline string
	Level    level
	News     []string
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
	// Quotes are from the bundle that Side names.
	Quotes []quote
	Side   string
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
	v := diffView{Result: r, News: render.DiffNews(r), Outcomes: []outcome{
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
				alike = append(alike, compare(r, f))
			}
		}
		if o.Count, o.Findings = len(alike), first(alike, mostOfOutcome); o.Count == 0 {
			o.Level = neutral
			continue
		}
		counts = append(counts, fmt.Sprintf("%s %s", report.Number(o.Count), o.Name))
	}
	v.sumUp(counts)
	v.Filters = filtersOf("rows", shown, func(f diff.Finding) choice { return choiceOf(f.Finding.Severity) })
	for _, f := range shown {
		v.Filters.know(f.Finding.Subject)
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
	return frame{Title: v.Headline, Name: r.Before.Name() + " → " + r.After.Name(), Links: links, Body: v, list: findingsScript}.write(w, "diff")
}

func compare(r *diff.Result, f diff.Finding) compared {
	side, bundle := "later", r.After
	if f.Outcome == diff.Fixed || f.Outcome == diff.Unverified {
		side, bundle = "earlier", r.Before
	}
	quotes := bareQuotes(bundle, first(f.Finding.Evidence, mostDiffQuotes).Shown)
	return compared{f, cmp.Or(good.when(f.Outcome == diff.Fixed), levelOf(f.Finding.Severity)), quotes, side}
}

// Own is the finding in the report that it comes from.
func (c compared) Own() *report.Finding { return &c.Finding.Finding }

var trends = []struct {
	diff.Trend
	words string
	level level
}{{diff.Broke, "broke", bad}, {diff.StillBroken, "still broken", warn}, {diff.Recovered, "recovered", good}}

// sumUp names the news of findings and operators, and takes the colour of the worst.
func (v *diffView) sumUp(findings []string) {
	var news, operators []string
	levels := []level{neutral}
	for _, o := range v.Outcomes {
		levels = append(levels, o.Level)
	}
	for _, t := range trends {
		alike := slices.DeleteFunc(slices.Clone(v.Operators), func(o diff.OperatorChange) bool { return o.Trend != t.Trend })
		for _, o := range alike {
			v.Trends = append(v.Trends, trend{o, t.level})
		}
		if len(alike) > 0 {
			operators, levels = append(operators, report.Number(len(alike))+" "+t.words), append(levels, t.level)
		}
	}
	if len(findings) > 0 {
		news = append(news, "Findings: "+strings.Join(findings, ", "))
	} else {
		v.Outcomes = nil
	}
	if len(operators) > 0 {
		news = append(news, "Operators: "+strings.Join(operators, ", "))
	}
	v.Level, v.Headline = slices.MinFunc(levels, graver), strings.Join(news, ". ")
	if v.Level == good && slices.ContainsFunc(v.Outcomes, func(o outcome) bool { return o.Name == diff.Unverified && o.Count > 0 }) {
		v.Level = neutral
	}
	if v.Headline == "" && len(v.Objects) > 0 {
		v.Headline = "No error or warning in either bundle, and a difference in " + report.Plural(len(v.Objects), "object")
	}
	v.Headline = cmp.Or(v.Headline, "No error or warning in either bundle")
}
