package htmlpage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/dossier"
	"winnow/analyze/query/timeline"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

const (
	mostOnsets  = 14
	mostStreams = 4
	mostBuckets = 120
	lowestScale = 10 // errors a minute, so that a stray one makes no tower
	mostTicks   = 6
	day         = 24 * time.Hour
)

// plot lays troubles and error rates along one axis. Positions are percentages, so the drawing fits any width.
type plot struct {
	From, To time.Time
	Ticks    []mark
	// Rows are in time order, and Left counts the troubles without one.
	Rows      []row
	Left      int
	Landmarks capped[*landmark]
	Rates     []rate
}

type mark struct {
	X     float64
	Label string
}

// row is the start of a trouble, or a landmark. At is zero for a cause whose start is not known.
type row struct {
	At                        time.Time
	Anchor, Label, Sort, When string
	Level                     level
	Landmark, Lasts, Earlier  bool // Earlier than the axis
	X, Width                  float64
}

type onset struct {
	*finding
	symptom bool
}

func (o onset) row() row {
	r := row{Anchor: "f-" + o.ID, Label: o.Title, Sort: "cause", Level: o.Level(), Lasts: o.Stands()}
	if o.Dated() {
		r.At = o.Since
	}
	if !o.Stands() {
		r.Sort = "recovered"
	} else if o.symptom {
		r.Sort = "symptom"
	}
	return r
}

type rate struct {
	Label, Note string
	// Path draws the bars in a box that is 100 wide and high.
	Path string
}

func plotOf(b report.Bundle, o outline, t *timeline.Timeline) *plot {
	onsets := first(onsetsOf(varied(slices.Concat(o.Causes, o.Minor), likeSymptoms), false), mostOnsets).Shown
	dated := slices.DeleteFunc(slices.Clone(onsets), func(each onset) bool { return !each.Dated() })
	p := &plot{Left: len(slices.DeleteFunc(slices.Clone(o.listed), func(f *finding) bool { return !f.Dated() })) - len(dated)}
	troubled := o.troubled()
	if !p.span(dated, t, troubled) {
		return nil
	}
	shown := t.Narrow(timeline.Filter{From: p.From, To: p.To, Types: dossier.Landmarks})
	p.addLandmarks(b, shown.Entries, troubled)
	for _, each := range onsets {
		p.Rows = append(p.Rows, each.row())
	}
	slices.SortStableFunc(p.Rows, func(a, b row) int { return a.At.Compare(b.At) })
	for i := range p.Rows {
		p.place(&p.Rows[i], t.CapturedAt)
	}
	p.addTicks()
	p.addRates(shown)
	if len(p.Rows)+len(p.Rates) == 0 {
		return nil
	}
	return p
}

func (p *plot) place(r *row, capturedAt time.Time) {
	if r.At.IsZero() {
		r.When = "start not known"
		return
	}
	if r.X, r.Earlier = p.x(r.At), r.At.Before(p.From); r.Lasts {
		r.Width = 100 - r.X
	}
	if r.When = r.At.UTC().Format("Jan 2 15:04"); r.Earlier {
		r.When = r.At.UTC().Format(time.DateOnly)
	}
	if capturedAt.After(r.At) {
		r.When += " · " + browse.Age(r.At, capturedAt) + " before capture"
	}
}

// Dated says that the finding is a trouble with a known start.
func (f *finding) Dated() bool { return f.Since.Unix() > 0 && f.Severity != report.Info }

// onsetsOf lists each cause, and then its share of its symptoms. A cause without a date is listed if they have one.
func onsetsOf(findings []*finding, symptoms bool) []onset {
	var all []onset
	for _, f := range findings {
		below := onsetsOf(f.Drawn, true)
		if f.Dated() || !symptoms && len(below) > 0 {
			all = append(all, onset{f, symptoms})
		}
		all = append(all, first(below, max(mostOnsets/len(findings)-1, 2)).Shown...)
	}
	return all
}

// span ends the axis at the capture, and reaches back to the first cause. Other troubles may stretch it to a day.
func (p *plot) span(dated []onset, t *timeline.Timeline, troubled map[graph.Key]*finding) bool {
	minutes := t.ErrorsPerMinute()
	if p.To = t.CapturedAt; p.To.IsZero() && len(minutes) > 0 {
		p.To = minutes[len(minutes)-1].At.Add(time.Minute)
	}
	for _, each := range dated {
		if each.Since.After(p.To) {
			p.To = each.Since
		}
	}
	var length time.Duration
	for i, each := range dated {
		if age := min(p.To.Sub(each.Since), 3650*day); age <= day || i == 0 && each.Stands() {
			length = max(length, age+age/4)
		}
	}
	near := 2 * length // an update, or a change to what is troubled, shortly before the trouble belongs in the picture
	for _, e := range t.Entries {
		if age := p.To.Sub(e.At); (e.Type == timeline.Update || e.Type == timeline.Change && troubled[e.Subject] != nil) && age < min(near, day) {
			length = max(length, age+age/20)
		}
	}
	if length == 0 && len(minutes) > 0 {
		length = min(p.To.Sub(minutes[0].At), day)
	}
	p.From = p.To.Add(-max(length, 30*time.Minute)).Truncate(time.Minute)
	return !p.To.IsZero()
}

func (p *plot) x(at time.Time) float64 {
	return min(max(100*float64(at.Sub(p.From))/float64(p.To.Sub(p.From)), 0), 100)
}

var tickSteps = []time.Duration{
	10 * time.Minute, 15 * time.Minute, 30 * time.Minute, time.Hour, 2 * time.Hour, 3 * time.Hour, 6 * time.Hour, 12 * time.Hour,
	day, 2 * day, 7 * day, 14 * day, 30 * day, 90 * day, 180 * day, 365 * day, 1000 * day,
}

func (p *plot) addTicks() {
	step := tickSteps[slices.IndexFunc(tickSteps, func(step time.Duration) bool { return p.To.Sub(p.From) <= mostTicks*step })]
	for at := p.From.Truncate(step).UTC(); at.Before(p.To); at = at.Add(step) {
		layout := "15:04"
		if step >= 90*day {
			layout = "Jan 2006"
		} else if at.Equal(at.Truncate(day)) {
			layout = "Jan 2"
		}
		if x := p.x(at); x > 4 && x < 96 { // a label at an edge would be cut
			p.Ticks = append(p.Ticks, mark{x, at.Format(layout)})
		}
	}
}

func (p *plot) addRates(t *timeline.Timeline) {
	if len(t.Rates) > 1 {
		p.addRate("All logs", t.ErrorsPerMinute())
	}
	for _, r := range first(t.Rates, mostStreams).Shown {
		name := report.Subject{Namespace: r.Subject.Namespace, Name: r.Subject.Name}.String()
		p.addRate(cmp.Or(r.Stream, "log")+" · "+name, r.Minutes)
	}
}

// addRate draws the worst minute of each stretch, so that a burst shows at any scale.
func (p *plot) addRate(label string, minutes []timeline.Minute) {
	stretch := (p.To.Sub(p.From)/mostBuckets + time.Minute).Truncate(time.Minute)
	worst := make([]int, p.To.Sub(p.From)/stretch+1)
	total := 0
	for _, minute := range minutes {
		i := max(minute.At.Sub(p.From), 0) / stretch
		worst[i], total = max(worst[i], minute.Errors), total+minute.Errors
	}
	peak := slices.Max(worst)
	var path strings.Builder
	for i, errors := range worst {
		if start := p.From.Add(time.Duration(i) * stretch); errors > 0 {
			left, right := p.x(start), p.x(start.Add(stretch*9/10))
			fmt.Fprintf(&path, "M%.2f 100V%.0fH%.2fV100", min(left, 99.7), 96-percent(errors, max(peak, lowestScale))*0.96, right)
		}
	}
	p.Rates = append(p.Rates, rate{label, fmt.Sprintf("%s, at most %s a minute", report.Plural(total, "error"), report.Number(peak)), path.String()})
}
