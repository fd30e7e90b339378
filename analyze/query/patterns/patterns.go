// Package patterns counts the errors and warnings of logs by template.
package patterns

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"winnow/analyze"
	"winnow/analyze/internal/contrast"
	"winnow/analyze/internal/health"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/logs"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// Pattern is the lines that differ only in numbers, addresses, hashes and pod suffixes.
type Pattern struct {
	Template string    `json:"template"`
	Example  string    `json:"example"`
	Count    int       `json:"count"`
	First    time.Time `json:"first,omitzero"`
	Last     time.Time `json:"last,omitzero"`
	// Routine says that healthy clusters log it too.
	Routine bool     `json:"routine"`
	Logs    []string `json:"logs"`
}

// Count gives the patterns of the request's target, or without one of all logs, the commonest first and routine ones last.
func Count(ctx context.Context, source analyze.Source, request logs.Request, mask func(string) string, notes *browse.Notes) ([]Pattern, error) {
	all := &sum{patterns: map[string]*Pattern{}}
	read := all.ofTarget
	if request.Target == "" && request.Labels == "" {
		read = all.ofBundle
	}
	if err := read(ctx, source, request, mask, notes); err != nil {
		return nil, err
	}
	if all.dropped > 0 {
		notes.Add("left out %d lines of the rarest templates, in logs that have too many", all.dropped)
	}
	return all.sorted(), nil
}

type sum struct {
	patterns map[string]*Pattern
	dropped  int
}

func (s *sum) ofTarget(ctx context.Context, source analyze.Source, request logs.Request, mask func(string) string, notes *browse.Notes) error {
	counters := map[*logline.Source]*contrast.Counter[time.Time]{}
	err := logs.Read(ctx, source, request, notes, func(line logs.Line) error {
		if counters[line.Log] == nil {
			counters[line.Log] = &contrast.Counter[time.Time]{Mask: mask}
		}
		counters[line.Log].Add(logline.Parse([]byte(line.Text)), line.At)
		return nil
	})
	for _, log := range slices.SortedFunc(maps.Keys(counters), func(a, b *logline.Source) int { return strings.Compare(a.File, b.File) }) {
		add(s, log, counters[log], func(at time.Time) time.Time { return at })
	}
	return err
}

func (s *sum) ofBundle(ctx context.Context, source analyze.Source, request logs.Request, mask func(string) string, notes *browse.Notes) error {
	if request.Tail >= 0 || request.Unit != "" || request.Since > 0 || !request.SinceTime.IsZero() || !request.UntilTime.IsZero() {
		return errors.New("with --patterns, --since, --since-time, --until-time, --tail and --unit need a pod, a workload or a node")
	}
	w := &watcher{Request: request, mask: mask, counters: map[*logline.Source]*contrast.Counter[logline.Stamp]{}}
	c, err := source.Open(ctx, analyze.Needs{
		Watchers: []analyze.Watcher{w},
		Want: func(route *bundle.Route) bool {
			return route.Content == bundle.Log || route.Kind.Kind == "" && route.Resource == ""
		},
		Trim: func(*graph.Object) (bool, []manifest.Value) { return false, nil },
	})
	if err != nil {
		return err
	}
	notes.Problems(c.Graph)
	chosen := slices.DeleteFunc(slices.Clone(c.Graph.Logs), func(log *logline.Source) bool { return w.counters[log] == nil || !w.selects(log) })
	if len(chosen) == 0 {
		return &browse.MissingError{What: "such log", Collect: graph.InspectNamespace(cmp.Or(request.Namespace, "NAMESPACE"))}
	}
	for _, log := range chosen {
		add(s, log, w.counters[log], func(stamp logline.Stamp) time.Time { return stamp.Resolve(log, c.Graph.CapturedAt) })
	}
	return nil
}

type watcher struct {
	logs.Request
	mask     func(string) string
	mutex    sync.Mutex
	counters map[*logline.Source]*contrast.Counter[logline.Stamp]
}

func (w *watcher) selects(log *logline.Source) bool {
	return log.Previous == w.Previous && (w.Namespace == "" || log.Namespace == w.Namespace) && (w.Container == "" || log.Container == w.Container)
}

// Watch also takes a log that names no container yet, since some formats tell whose it is only after the pass.
func (w *watcher) Watch(log *logline.Source) func([]byte, int) {
	if log.Container != "" && w.Namespace != "" && log.Namespace != w.Namespace || log.Previous && !w.Previous {
		return nil
	}
	counter := &contrast.Counter[logline.Stamp]{Mask: w.mask}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.counters[log] = counter
	var stamp logline.Stamp
	return func(block []byte, firstLine int) {
		for _, text := range logline.Lines(block, firstLine) {
			line := logline.Parse(text)
			if stamp = cmp.Or(line.Stamp, stamp); line.Level >= w.Level {
				counter.Add(line, stamp)
			}
		}
	}
}

func add[T any](s *sum, log *logline.Source, counter *contrast.Counter[T], resolve func(T) time.Time) {
	s.dropped += counter.Dropped
	name := cmp.Or(log.Host, log.File)
	if log.Pod != "" {
		name = log.Namespace + "/" + log.Pod + "/" + log.Container
	}
	for _, tally := range counter.Tallies() {
		p := s.patterns[tally.Template]
		if p == nil {
			p = &Pattern{Template: tally.Template, Example: tally.Example, Routine: health.BuiltIn().Noise(tally.Example)}
			s.patterns[tally.Template] = p
		}
		if first := resolve(tally.First); p.First.IsZero() || !first.IsZero() && first.Before(p.First) {
			p.First = first.UTC()
		}
		if last := resolve(tally.Last); last.After(p.Last) {
			p.Last = last.UTC()
		}
		p.Count, p.Logs = p.Count+tally.Count, append(p.Logs, name)
	}
}

func (s *sum) sorted() []Pattern {
	all := make([]Pattern, 0, len(s.patterns))
	for _, p := range s.patterns {
		slices.Sort(p.Logs)
		p.Logs = slices.Compact(p.Logs)
		all = append(all, *p)
	}
	slices.SortFunc(all, func(a, b Pattern) int {
		if a.Routine != b.Routine {
			return map[bool]int{true: 1, false: -1}[a.Routine]
		}
		return cmp.Or(b.Count-a.Count, strings.Compare(a.Template, b.Template))
	})
	return all
}
