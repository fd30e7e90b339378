package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/diff"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// Block is a section of a form for people.
type Block struct {
	Title  string
	Lines  []string
	Header []string
	Rows   [][]string
	// Left counts what was left out for brevity.
	Left int
}

// The limits of the brief form.
const (
	mostFindings = 15
	mostOfAKind  = 10
	mostChanges  = 6
	mostNames    = 4
)

// diffOutline words r. The first block is the overview, and has no title.
func diffOutline(r *diff.Result, all bool) []Block {
	blocks := []Block{overview(r)}
	for _, outcome := range diff.Outcomes {
		blocks = append(blocks, findingsBlock(r, outcome, all, limit(all, mostFindings)))
	}
	return append(slices.DeleteFunc(blocks, Block.empty), ObjectBlocks(r, all)...)
}

// ObjectBlocks is the part of the outline that is about objects.
func ObjectBlocks(r *diff.Result, all bool) []Block {
	names := limit(all, mostNames)
	blocks := append(changesBlocks(r, limit(all, mostOfAKind), limit(all, mostChanges), names),
		fateBlock(r, diff.Deleted, "Deleted", names), fateBlock(r, diff.Created, "Created", names),
		gapBlock(r, "after", "Not collected afterwards, so not known to be deleted", names),
		gapBlock(r, "before", "Not collected before, so not known to be new", names))
	return slices.DeleteFunc(blocks, Block.empty)
}

func limit(all bool, most int) int {
	if all {
		return math.MaxInt
	}
	return most
}

func (b Block) empty() bool { return len(b.Lines)+len(b.Rows) == 0 }

func describeSide(b report.Bundle) string {
	text := strings.Join(b.Inputs, ", ")
	if !b.CapturedAt.IsZero() {
		text += ", captured " + b.CapturedAt.UTC().Format(time.RFC3339)
	}
	return text
}

func overview(r *diff.Result) Block {
	b := Block{Lines: []string{"Before: " + describeSide(r.Before), "After: " + describeSide(r.After)}}
	if from, to := r.Before.CapturedAt, r.After.CapturedAt; !from.IsZero() && to.After(from) {
		b.Lines[1] += ", " + browse.Age(from, to) + " later"
	}
	for _, warning := range r.Warnings {
		b.Lines = append(b.Lines, "Warning: "+warning)
	}
	b.Lines = append(b.Lines, DiffNews(r)...)
	return b
}

// DiffNews says in a few lines how the version, operators, findings and objects have moved.
func DiffNews(r *diff.Result) []string {
	var b Block
	if r.Version != "" {
		b.Lines = append(b.Lines, r.Version)
	}
	for _, trend := range []struct {
		diff.Trend
		lead string
	}{{diff.Broke, "Operators that broke"}, {diff.StillBroken, "Operators still broken"}, {diff.Recovered, "Operators that recovered"}} {
		var names []string
		for _, o := range r.Operators {
			if o.Trend == trend.Trend && o.Trend == diff.Recovered {
				names = append(names, o.Name)
			} else if o.Trend == trend.Trend {
				names = append(names, o.Name+" ("+o.After+")")
			}
		}
		if len(names) > 0 {
			b.Lines = append(b.Lines, fmt.Sprintf("%s (%d): %s.", trend.lead, len(names), strings.Join(names, ", ")))
		}
	}
	findings, objects := map[diff.Outcome]int{}, map[diff.Fate]int{}
	for _, f := range r.Findings {
		if f.Finding.Notable() {
			findings[f.Outcome]++
		}
	}
	for _, o := range r.Objects {
		objects[o.Fate]++
	}
	oneSided := 0
	for _, gap := range r.NotCollected {
		oneSided += len(gap.Names)
	}
	b.Lines = append(b.Lines,
		fmt.Sprintf("Findings: %d new, %d persisting, %d unverified, %d fixed.", findings[diff.New], findings[diff.Persisting], findings[diff.Unverified], findings[diff.Fixed]),
		fmt.Sprintf("Objects: %d changed, %d created, %d deleted, %d collected on one side only.", objects[diff.Changed], objects[diff.Created], objects[diff.Deleted], oneSided))
	return b.Lines
}

func findingsBlock(r *diff.Result, outcome diff.Outcome, withInfo bool, most int) Block {
	b := Block{Title: strings.ToUpper(string(outcome[:1])) + string(outcome[1:]) + " findings", Header: []string{"Severity", "Subject", "Finding"}}
	for _, f := range r.Findings {
		switch {
		case f.Outcome != outcome || !withInfo && !f.Finding.Notable():
		case len(b.Rows) == most:
			b.Left++
		case f.Note != "":
			b.Rows = append(b.Rows, []string{string(f.Finding.Severity), f.Finding.Subject.String(), f.Finding.Title + " (" + f.Note + ")"})
		default:
			b.Rows = append(b.Rows, []string{string(f.Finding.Severity), f.Finding.Subject.String(), f.Finding.Title})
		}
	}
	return b
}

func qualified(namespace, name string) string {
	return report.Subject{Namespace: namespace, Name: name}.String()
}

// changesBlocks gives a block for each kind. Objects with the very same changes share their rows.
func changesBlocks(r *diff.Result, mostObjects, mostChanges, mostNames int) []Block {
	var blocks []Block
	for _, kind := range byKind(r, diff.Changed) {
		b := Block{Title: "Changed: " + browse.KindName(kind[0].Subject.Key().GroupKind), Header: []string{"Object", "Field", "Before", "After"}}
		alike := report.GroupBy(kind, func(o diff.Object) string { return fmt.Sprintf("%q", o.Changes) })
		for i, group := range alike {
			if i >= mostObjects {
				b.Left += len(group)
				continue
			}
			changes := group[0].Changes
			rows := [][]string{}
			for _, c := range changes[:min(len(changes), mostChanges)] {
				rows = append(rows, []string{"", c.Field, cmp.Or(c.Before, "<unset>"), cmp.Or(c.After, "<unset>")})
			}
			if len(changes) > mostChanges {
				rows = append(rows, []string{"", fmt.Sprintf("and %d more fields", len(changes)-mostChanges), "", ""})
			}
			rows[0][0] = browse.Some(objectNames(group), mostNames)
			b.Rows = append(b.Rows, rows...)
		}
		blocks = append(blocks, b)
	}
	return blocks
}

func byKind(r *diff.Result, fate diff.Fate) [][]diff.Object {
	objects := slices.DeleteFunc(slices.Clone(r.Objects), func(o diff.Object) bool { return o.Fate != fate })
	return report.GroupBy(objects, func(o diff.Object) graph.GroupKind { return o.Subject.Key().GroupKind })
}

func objectNames(objects []diff.Object) []string {
	var names []string
	for _, o := range objects {
		names = append(names, qualified(o.Subject.Namespace, o.Subject.Name))
	}
	return names
}

var listHeader = []string{"Kind", "Count", "Names"}

func fateBlock(r *diff.Result, fate diff.Fate, title string, most int) Block {
	b := Block{Title: title, Header: listHeader}
	for _, kind := range byKind(r, fate) {
		b.Rows = append(b.Rows, []string{browse.KindName(kind[0].Subject.Key().GroupKind), fmt.Sprint(len(kind)), browse.Some(objectNames(kind), most)})
	}
	return b
}

func gapBlock(r *diff.Result, side, title string, most int) Block {
	b := Block{Title: title, Header: listHeader}
	kindOf := func(g diff.Gap) string { return browse.KindName(graph.GroupKind{Group: g.Group, Kind: g.Kind}) }
	for _, kind := range report.GroupBy(slices.DeleteFunc(slices.Clone(r.NotCollected), func(g diff.Gap) bool { return g.Side != side }), kindOf) {
		var names []string
		for _, gap := range kind {
			for _, name := range gap.Names {
				names = append(names, qualified(gap.Namespace, name))
			}
		}
		b.Rows = append(b.Rows, []string{kindOf(kind[0]), fmt.Sprint(len(names)), browse.Some(names, most)})
	}
	return b
}
