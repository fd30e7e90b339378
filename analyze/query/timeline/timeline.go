// Package timeline puts changes, conditions, events, restarts, reboots and bursts of log errors in one order.
package timeline

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/change"
	"winnow/analyze/internal/reach"
	"winnow/analyze/query/browse"
	"winnow/parsers/graph"
	"winnow/parsers/spread"
	"winnow/signatures"
)

// Type says where an entry comes from.
type Type string

// The types of entry.
const (
	Update    Type = "update"
	Change    Type = "change"
	Reboot    Type = "reboot"
	Condition Type = "condition"
	Restart   Type = "restart"
	Event     Type = "event"
	Errors    Type = "errors"
)

// Types lists them in the order that entries of one second take.
var Types = []Type{Update, Change, Reboot, Condition, Restart, Event, Errors}

// Entry is one thing that happened. Its texts are neither masked nor escaped.
type Entry struct {
	At time.Time
	// Until and Count describe what went on or recurred; else they are zero.
	Until time.Time
	Count int
	Type  Type
	// Trouble marks a turn for the worse.
	Trouble bool
	Subject graph.Key
	Text    string
	File    string
	Line    int

	// delay is how long before At a reboot may have happened.
	delay time.Duration
}

// Minute counts the log lines of level error or worse.
type Minute struct {
	At     time.Time
	Errors int
}

// Rate is the errors of one container or unit.
type Rate struct {
	Subject graph.Key
	// Stream is the container or unit, or the file of a log of unknown origin.
	Stream  string
	Total   int
	Minutes []Minute // in order, without the minutes that had none
}

// Timeline is the history that a bundle holds.
type Timeline struct {
	CapturedAt time.Time
	Entries    []Entry // oldest first
	Rates      []Rate  // the most errors first
	only       []Type
}

func (t *Timeline) wants(kind Type) bool { return t.only == nil || slices.Contains(t.only, kind) }

// Build gathers the timeline of a graph, whose logs the recorder has seen. Given types, it makes no entries of others.
func Build(g *graph.Graph, logs *Recorder, only ...Type) *Timeline {
	t := &Timeline{CapturedAt: g.CapturedAt, only: only}
	objects := slices.DeleteFunc(slices.Clone(g.NonEvents()), (*graph.Object).IsCopiedCSV)
	rules := change.NewRules(map[string][]string{"routineManagers": signatures.Values(signatures.WordsOf(nil)["routineManagers"])})
	probe := change.NewProbe(reach.New(g), rules)
	t.Entries = slices.Concat(spread.Map(objects, func(object *graph.Object) []Entry {
		part := Timeline{only: only}
		part.addObject(g, object)
		part.addChanges(object, probe, rules)
		return part.Entries
	})...)
	t.addLogs(g, logs)
	t.addEvents(g)
	t.Entries = slices.DeleteFunc(t.Entries, func(e Entry) bool { return e.At.Unix() <= 0 || !t.wants(e.Type) })
	t.sort()
	t.mergeReboots()
	return t
}

// sort orders the entries' numbers and then moves each entry once, since an outage has many and they are large.
func (t *Timeline) sort() {
	order := browse.TimeOrder(len(t.Entries), func(i int) time.Time { return t.Entries[i].At }, func(i, j int) int {
		a, b := &t.Entries[i], &t.Entries[j]
		if a.Type != b.Type {
			return slices.Index(Types, a.Type) - slices.Index(Types, b.Type)
		}
		if bySubject := a.Subject.Compare(b.Subject); bySubject != 0 {
			return bySubject
		}
		return cmp.Or(strings.Compare(a.File, b.File), i-j)
	})
	for start := range order {
		at := start
		for ; order[at] != start; at, order[at] = order[at], at {
			t.Entries[at], t.Entries[order[at]] = t.Entries[order[at]], t.Entries[at]
		}
		order[at] = at
	}
}

func (t *Timeline) add(e Entry) {
	if t.wants(e.Type) {
		t.Entries = append(t.Entries, e)
	}
}

// A trace of a boot follows it by at most these: uptime is rounded to the minute, and a kubelet takes a while to report.
const bootPrecision, bootReportDelay = time.Minute, 5 * time.Minute

// mergeReboots keeps the first of the traces that one boot leaves in several files.
func (t *Timeline) mergeReboots() {
	last := map[graph.Key]time.Time{}
	t.Entries = slices.DeleteFunc(t.Entries, func(e Entry) bool {
		if e.Type != Reboot {
			return false
		}
		if e.At.Sub(last[e.Subject]) <= max(e.delay, bootPrecision) {
			return true
		}
		last[e.Subject] = e.At
		return false
	})
}

// Filter narrows a timeline. Its zero value keeps everything.
type Filter struct {
	From, To  time.Time
	Namespace string
	// Subjects is nil for any.
	Subjects map[graph.Key]bool
	Types    []Type
	// TroubleOnly still keeps reboots and updates, as landmarks.
	TroubleOnly bool
}

// Narrow keeps what passes the filter. An entry that went on counts if any of it lies in the time range.
func (t *Timeline) Narrow(f Filter) *Timeline {
	if reflect.ValueOf(f).IsZero() {
		return t
	}
	about := func(key graph.Key) bool {
		return f.Subjects[key] || f.Subjects == nil && (f.Namespace == "" || key.Namespace == f.Namespace)
	}
	within := func(from, to time.Time) bool { return !to.Before(f.From) && (f.To.IsZero() || !from.After(f.To)) }
	narrowed := &Timeline{CapturedAt: t.CapturedAt}
	for _, e := range t.Entries {
		if about(e.Subject) && within(e.At, cmp.Or(e.Until, e.At)) && (!f.TroubleOnly || e.Trouble || e.Type == Reboot || e.Type == Update) && (f.Types == nil || slices.Contains(f.Types, e.Type)) {
			narrowed.Entries = append(narrowed.Entries, e)
		}
	}
	for _, rate := range t.Rates {
		kept := Rate{Subject: rate.Subject, Stream: rate.Stream}
		for _, minute := range rate.Minutes {
			if about(rate.Subject) && within(minute.At, minute.At.Add(time.Minute-1)) {
				kept.Minutes, kept.Total = append(kept.Minutes, minute), kept.Total+minute.Errors
			}
		}
		if kept.Total > 0 {
			narrowed.Rates = append(narrowed.Rates, kept)
		}
	}
	sortRates(narrowed.Rates)
	return narrowed
}

func sortRates(rates []Rate) {
	slices.SortFunc(rates, func(a, b Rate) int {
		return cmp.Or(b.Total-a.Total, a.Subject.Compare(b.Subject), strings.Compare(a.Stream, b.Stream))
	})
}

// ErrorsPerMinute sums the rates.
func (t *Timeline) ErrorsPerMinute() []Minute {
	sums := map[time.Time]int{}
	for _, rate := range t.Rates {
		for _, minute := range rate.Minutes {
			sums[minute.At] += minute.Errors
		}
	}
	var minutes []Minute
	for _, at := range slices.SortedFunc(maps.Keys(sums), time.Time.Compare) {
		minutes = append(minutes, Minute{at, sums[at]})
	}
	return minutes
}
