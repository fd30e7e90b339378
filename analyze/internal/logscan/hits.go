package logscan

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"winnow/parsers/logline"
)

// Sample is one line of a log.
type Sample struct {
	Source *logline.Source
	Line   int       // in Source.File, from 1
	Time   time.Time // zero if unknown
	Level  logline.Level
	Text   string // the unescaped message, clipped around the match
}

// Hit is the lines of one container or host that matched with the same captures. Its Sample is the last of them.
type Hit struct {
	Sample
	Lead       *Sample
	Host, Unit string
	Captures   map[string]string // every named group, empty where it took no part
	Count      int
	First      time.Time
	Max, Sum   float64
	// BeforeEnd is how long the log goes on after the last line. It is known even where the year or the boot time is not.
	BeforeEnd time.Duration
	// Overflow marks the hit that counts the lines whose captures were too many to keep. Its Captures are all empty.
	Overflow bool
	// Wrapped marks an exception that the next lines give as the cause of another.
	Wrapped bool

	stamp   logline.Stamp
	minutes []minuteCount // in no order; those of one minute add up
	horizon int64         // minutes is incomplete before this one
}

// minuteCount is some lines of a Unix minute.
type minuteCount struct {
	minute int64
	count  int
}

// CountSince counts the lines from t's minute on. Of a long run it sees only the latest 180 minutes with activity.
func (h Hit) CountSince(t time.Time) int {
	switch {
	case h.Time.IsZero() || t.After(h.Time):
		return 0
	case !h.First.IsZero() && !t.After(h.First):
		return h.Count
	}
	return h.countFrom(t.Unix() / 60)
}

func (h Hit) countFrom(start int64) int {
	total := 0
	for _, m := range h.minutes {
		if m.minute >= start {
			total += m.count
		}
	}
	return total
}

func (g *group) hit(src *logline.Source, capturedAt time.Time) Hit {
	h := Hit{
		Sample: g.last.sample(src, capturedAt), Host: cmp.Or(src.Host, g.host), Unit: g.unit,
		Count: g.count, First: g.first.Resolve(src, capturedAt), Max: g.max, Sum: g.sum, stamp: g.last.stamp, minutes: make([]minuteCount, 0, len(g.buckets)),
	}
	if g.lead.number > 0 {
		h.Lead = new(g.lead.sample(src, capturedAt))
	}
	if len(g.captures) > 0 {
		h.Captures = make(map[string]string, len(g.captures))
	}
	for _, c := range g.captures {
		h.Captures[c.name] = string(c.text)
	}
	for _, b := range g.buckets {
		if t := b.minute.Resolve(src, capturedAt); !t.IsZero() {
			h.minutes = append(h.minutes, minuteCount{t.Unix() / 60, b.count})
		}
	}
	if g.dropped && len(h.minutes) > 0 {
		h.horizon = slices.MinFunc(h.minutes, func(a, b minuteCount) int { return cmp.Compare(a.minute, b.minute) }).minute
	}
	return h
}

// owner is whose lines make up one Hit.
type owner struct {
	namespace, pod, container string
	host, input               string
	looseLog                  uint64
	captures                  string
	overflow                  bool
}

func ownerOf(h Hit, fingerprint uint64, measure string) owner {
	o := owner{overflow: h.Overflow}
	for _, name := range slices.Sorted(maps.Keys(h.Captures)) {
		if name != measure && h.Captures[name] != "" {
			o.captures += name + "\x00" + h.Captures[name] + "\x00"
		}
	}
	switch src := h.Source; {
	case h.Host != "":
		o.host = h.Host
	case src.Journal:
		o.input = src.Input
	case isLoose(src):
		o.looseLog = fingerprint
	default:
		o.namespace, o.pod, o.container = src.Namespace, src.Pod, src.Container
	}
	return o
}

// part is one log's share of a Hit.
type part struct {
	Hit
	fingerprint uint64
}

// Hits returns what a pattern, by its index in Compile, found in the given logs, newest first.
// A container's logs add up, the overlapping logs of a host count once, and so does a log that is there twice.
func (s *Scan) Hits(pattern int, sources []*logline.Source, capturedAt time.Time) []Hit {
	s.mu.RLock()
	defer s.mu.RUnlock()
	matches, parts := s.matches[pattern], map[owner][]part{}
	if matches == nil {
		return nil
	}
	for _, src := range sources {
		for _, h := range matches[src].hits(src, capturedAt) {
			rec := s.logs[src]
			s.matcher.nameCaptures(pattern, &h)
			h.BeforeEnd = h.stamp.Until(rec.end)
			o := ownerOf(h, rec.fingerprint, s.matcher.patterns[pattern].Measure)
			parts[o] = append(parts[o], part{h, rec.fingerprint})
		}
	}
	var hits []Hit
	for o, shares := range parts {
		overlapping := o.host != "" || shares[0].Source.Journal
		hits = append(hits, combine(withoutCopies(shares, overlapping), overlapping))
	}
	slices.SortFunc(hits, newestFirst)
	return hits
}

func (sets hostGroups) hits(src *logline.Source, capturedAt time.Time) []Hit {
	if sets == nil {
		return nil
	}
	var hits []Hit
	for _, s := range sets {
		for _, g := range s.groups {
			hits = append(hits, g.hit(src, capturedAt))
		}
		if s.overflow.count > 0 {
			h := s.overflow.hit(src, capturedAt)
			h.Overflow = true
			hits = append(hits, h)
		}
	}
	return hits
}

// nameCaptures adds, empty, the pattern's groups that a hit lacks.
func (m *Matcher) nameCaptures(pattern int, h *Hit) {
	if h.Captures == nil {
		h.Captures = map[string]string{}
	}
	for id := 2 * pattern; id <= 2*pattern+1; id++ {
		for _, name := range m.expressions[id].names() {
			if _, ok := h.Captures[name]; !ok && name != "" {
				h.Captures[name] = ""
			}
		}
	}
}

func newestFirst(a, b Hit) int {
	age := func(src *logline.Source) int {
		switch {
		case src.Previous:
			return 2
		case src.Rotated:
			return 1
		}
		return 0
	}
	return cmp.Or(b.Time.Compare(a.Time), age(a.Source)-age(b.Source),
		strings.Compare(a.Source.Input, b.Source.Input), strings.Compare(a.Source.File, b.Source.File), b.Line-a.Line)
}

// withoutCopies keeps the fullest of the logs that start alike. Overlapping logs all stay: each may hold lines that the others lack.
func withoutCopies(parts []part, overlapping bool) []Hit {
	slices.SortFunc(parts, func(a, b part) int { return cmp.Or(b.Count-a.Count, newestFirst(a.Hit, b.Hit)) })
	var hits []Hit
	seen := map[uint64]bool{}
	for _, p := range parts {
		if overlapping || !seen[p.fingerprint] {
			hits, seen[p.fingerprint] = append(hits, p.Hit), true
		}
	}
	return hits
}

// combine makes one Hit of several logs' shares. Logs that may overlap give each minute its highest count, not the sum.
func combine(parts []Hit, overlapping bool) Hit {
	h := slices.MinFunc(parts, newestFirst)
	h.Count, h.Sum, h.minutes = 0, 0, nil
	for _, p := range parts {
		h.Count, h.Sum, h.Max, h.horizon = h.Count+p.Count, h.Sum+p.Sum, max(h.Max, p.Max), max(h.horizon, p.horizon)
		if !p.First.IsZero() && (h.First.IsZero() || p.First.Before(h.First)) {
			h.First = p.First
		}
		h.minutes = append(h.minutes, p.minutes...)
	}
	if overlapping {
		h.minutes = busiestMinutes(parts)
		older, fullest := 0, 0
		for _, p := range parts {
			if fullest = max(fullest, p.Count); !p.Time.IsZero() {
				older = max(older, p.Count-p.countFrom(h.horizon))
			}
		}
		distinct := max(older+h.countFrom(h.horizon), fullest)
		h.Count, h.Sum = distinct, h.Sum*(float64(distinct)/float64(h.Count))
	}
	return h
}

// busiestMinutes gives each minute the highest count that any part has for it.
func busiestMinutes(parts []Hit) (minutes []minuteCount) {
	highest, own := map[int64]int{}, map[int64]int{}
	for _, p := range parts {
		clear(own)
		for _, m := range p.minutes {
			own[m.minute] += m.count
			highest[m.minute] = max(highest[m.minute], own[m.minute])
		}
	}
	for minute, count := range highest {
		minutes = append(minutes, minuteCount{minute, count})
	}
	return minutes
}
