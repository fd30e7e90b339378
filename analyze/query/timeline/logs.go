package timeline

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"time"

	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// A burst is a run of minutes with at least burstErrors errors each, and no longer pause than burstPause.
const (
	burstErrors = 10
	burstPause  = 2 * time.Minute
)

// stream is one container or unit, over all the files that hold its lines.
type stream struct {
	subject graph.Key
	name    string
}

// share is what one file holds of a stream's minute.
type share struct {
	*tally
	src *logline.Source
}

func streamOf(g *graph.Graph, src *logline.Source, from origin) stream {
	switch host := cmp.Or(src.Host, from.host); {
	case src.Pod != "":
		return stream{graph.Key{GroupKind: graph.Pod, Namespace: src.Namespace, Name: src.Pod}, src.Container}
	case src.Journal && host != "":
		return stream{machine(g, host), cmp.Or(from.unit, src.Unit)}
	}
	return stream{graph.Key{GroupKind: graph.GroupKind{Kind: "Log"}, Name: path.Base(src.File)}, cmp.Or(from.unit, src.File)}
}

func (t *Timeline) addLogs(g *graph.Graph, logs *Recorder) {
	streams := map[stream]map[time.Time]share{}
	for _, src := range g.Logs {
		held, ok := logs.logs.Load(src)
		if !ok {
			continue
		}
		log := held.(*record)
		for _, b := range log.boots {
			e := Entry{
				At: b.stamp.Resolve(src, g.CapturedAt), Type: Reboot, Subject: streamOf(g, src, origin{host: b.host}).subject,
				Text: "booted", File: src.File, Line: b.line + src.LineOffset,
			}
			if !b.before.IsZero() {
				e.delay = e.At.Sub(b.before.Resolve(src, g.CapturedAt))
			}
			t.add(e)
		}
		for at, errors := range log.minutes {
			minute, key := at.minute.Resolve(src, g.CapturedAt).Truncate(time.Minute), streamOf(g, src, at.origin)
			if minute.IsZero() {
				continue
			}
			if streams[key] == nil {
				streams[key] = map[time.Time]share{}
			}
			// Files overlap, as a journal and messages do, so the highest count stands for a minute.
			other, seen := streams[key][minute]
			if !seen || cmp.Or(errors.errors-other.errors, cmp.Compare(other.src.File, src.File), other.line-errors.line) > 0 {
				streams[key][minute] = share{errors, src}
			}
		}
	}
	byName := func(a, b stream) int { return cmp.Or(a.subject.Compare(b.subject), cmp.Compare(a.name, b.name)) }
	for _, key := range slices.SortedFunc(maps.Keys(streams), byName) {
		t.addStream(key, streams[key])
	}
	sortRates(t.Rates)
}

func (t *Timeline) addStream(key stream, shares map[time.Time]share) {
	rate := Rate{Subject: key.subject, Stream: key.name}
	var burst []share
	var burstEnd time.Time
	for _, at := range slices.SortedFunc(maps.Keys(shares), time.Time.Compare) {
		s := shares[at]
		rate.Minutes, rate.Total = append(rate.Minutes, Minute{at, s.errors}), rate.Total+s.errors
		if s.errors < burstErrors {
			continue
		}
		if len(burst) > 0 && at.Sub(burstEnd) > burstPause {
			t.addBurst(key, burst)
			burst = nil
		}
		burst, burstEnd = append(burst, s), at.Add(time.Minute)
	}
	if len(burst) > 0 {
		t.addBurst(key, burst)
	}
	t.Rates = append(t.Rates, rate)
}

func (t *Timeline) addBurst(key stream, burst []share) {
	first, last := burst[0], burst[len(burst)-1]
	peak := slices.MaxFunc(burst, func(a, b share) int { return a.errors - b.errors })
	// The sample is masked before it is cut to its gist, which could part a secret from its name.
	e := Entry{
		At: first.first.Resolve(first.src, t.CapturedAt), Until: last.last.Resolve(last.src, t.CapturedAt), Type: Errors, Trouble: true, Subject: key.subject,
		Text: fmt.Sprintf("%s: %s", key.name, logline.Gist(secret.Text(peak.sample))), File: peak.src.File, Line: peak.line + peak.src.LineOffset,
	}
	for _, s := range burst {
		e.Count += s.errors
	}
	t.add(e)
}
