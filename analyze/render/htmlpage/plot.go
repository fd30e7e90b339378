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
)

const (
	mostOnsets  = 14
	mostMarks   = 80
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
	Onsets   capped[onset]
	Marks    []markRow
	Rates    []rate
}

type mark struct {
	X     float64
	Label string
}

type markRow struct {
	Label string
	Marks []mark
}

type onset struct {
	*finding
	Symptom, Earlier bool // Earlier than the axis
	X, Width         float64
	When             string
}

type rate struct {
	Label, Note string
	// Path draws the bars in a box that is 100 wide and high.
	Path string
}

func plotOf(o outline, t *timeline.Timeline) *plot {
	onsets := first(onsetsOf(varied(slices.Concat(o.Causes, o.Minor), likeSymptoms), false), mostOnsets)
	dated := slices.DeleteFunc(slices.Clone(onsets.Shown), func(each onset) bool { return !each.Dated() })
	onsets.Left = len(slices.DeleteFunc(slices.Clone(o.listed), func(f *finding) bool { return !f.Dated() })) - len(dated)
	p := &plot{Onsets: onsets}
	if !p.span(dated, t) {
		return nil
	}
	for i := range onsets.Shown {
		each := &onsets.Shown[i]
		each.X, each.Earlier = p.x(each.Since), each.Since.Before(p.From)
		if each.Stands() {
			each.Width = 100 - each.X
		}
		if each.When = each.Since.UTC().Format("Jan 2 15:04"); each.Earlier {
			each.When = each.Since.UTC().Format(time.DateOnly)
		}
		if t.CapturedAt.After(each.Since) {
			each.When += " · " + browse.Age(each.Since, t.CapturedAt) + " before capture"
		}
	}
	shown := t.Narrow(timeline.Filter{From: p.From, To: p.To, Types: dossier.Landmarks})
	p.addTicks()
	p.addMarks(shown.Entries)
	p.addRates(shown)
	if len(onsets.Shown)+len(p.Rates) == 0 {
		return nil
	}
	return p
}

// Dated says that the finding is a trouble with a known start.
func (f *finding) Dated() bool { return f.Since.Unix() > 0 && f.Severity != report.Info }

// onsetsOf lists each cause, and then its share of its symptoms. A cause without a date still heads them.
func onsetsOf(findings []*finding, symptoms bool) []onset {
	var all []onset
	for _, f := range findings {
		below := onsetsOf(f.Drawn, true)
		if f.Dated() || !symptoms && len(below) > 0 {
			all = append(all, onset{finding: f, Symptom: symptoms})
		}
		all = append(all, first(below, max(mostOnsets/len(findings)-1, 2)).Shown...)
	}
	return all
}

// span ends the axis at the capture, and reaches back to the first cause. Other troubles may stretch it to a day.
func (p *plot) span(dated []onset, t *timeline.Timeline) bool {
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
	near := 2 * length // an update shortly before the trouble belongs in the picture
	for _, e := range t.Entries {
		if age := p.To.Sub(e.At); e.Type == timeline.Update && age < min(near, day) {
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

func (p *plot) addMarks(entries []timeline.Entry) {
	labels := map[timeline.Type]string{timeline.Update: "Start or end of an install or update", timeline.Reboot: "Reboots", timeline.Restart: "Latest restart of each container"}
	for _, alike := range report.GroupBy(entries, func(e timeline.Entry) timeline.Type { return e.Type }) {
		row := markRow{Label: labels[alike[0].Type]}
		// Marks that would cover each other are drawn once.
		for _, near := range report.GroupBy(alike, func(e timeline.Entry) int { return int(p.x(e.At) * mostMarks / 100) }) {
			e := near[0]
			label := fmt.Sprintf("%s %s: %s", e.At.UTC().Format(report.TimeLayout), e.Subject.Name, e.Text)
			if len(near) > 1 {
				label += fmt.Sprintf(" (and %d more)", len(near)-1)
			}
			row.Marks = append(row.Marks, mark{p.x(e.At), label})
		}
		p.Marks = append(p.Marks, row)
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
