package expr

import (
	"cmp"
	"slices"
	"time"

	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/logscan"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

func logFunctions() []Function {
	return []Function{
		{Usage: "logErrors(pods, container?)", reads: containerLogs, gives: "[]hit", call: logErrors,
			Doc: "The errors in the current logs of pods that last up to capture time, one hit for each template, commonest first, without routine ones; unknown if no log was collected."},
		{Usage: "lastWords(pod, container)", reads: containerLogs, gives: "[]hit", call: onObject(lastWords),
			Doc: "The lines that best explain why a container ended, most decisive first; unknown if no log was collected."},
		{Usage: "source(hit)", reads: objectsOf(graph.Pod), gives: "Object", call: onHit(func(s *Scope, hit *logscan.Hit, _ []Value) Value { return Object(s.SourceOf(hit)) }),
			Doc: "The Pod, Host or Node whose log holds the hit, or a stand-in."},
		{Usage: "countWithin(hit, duration)", reads: nothingMore, call: onHit(func(s *Scope, hit *logscan.Hit, a []Value) Value {
			window, ok := like(a[0], types.Duration{}).(types.Duration)
			if !ok {
				return types.NewErr("countWithin needs a duration such as '1h'")
			}
			return types.Int(hit.CountSince(s.Graph.MomentOfLog(hit.Source).At.Add(-window.Duration)))
		}), Doc: "How many of the hit's lines were written in that time before capture."},
	}
}

func onHit(call func(s *Scope, hit *logscan.Hit, rest []Value) Value) func(*Scope, []Value) Value {
	return func(s *Scope, a []Value) Value {
		if hit := HitIn(a[0]); hit != nil {
			return call(s, hit, a[1:])
		}
		return Null
	}
}

// HitIn returns the log lines that a value stands for, if any.
func HitIn(value Value) *logscan.Hit {
	if r, ok := value.(*record); ok {
		return r.hit
	}
	return nil
}

// ReservedFields are the names that a capture cannot take.
var ReservedFields = []string{"text", "match", "gist", "time", "first", "count", "max", "sum", "log", "lead"}

// Hit wraps the lines of one log that matched with the same captures.
func Hit(hit *logscan.Hit) Value {
	masked, maskPart := secret.Parts(hit.Text)
	r := &record{hit: hit, quote: quoteOfLine(hit.Sample), fields: map[string]Value{
		"text": types.String(masked), "gist": types.String(logline.Gist(masked)),
		"time": timeValue(hit.Time), "first": timeValue(hit.First),
		"count": types.Int(hit.Count), "max": types.Double(hit.Max), "sum": types.Double(hit.Sum),
		"log": &record{fields: map[string]Value{
			"namespace": types.String(hit.Source.Namespace), "pod": types.String(hit.Source.Pod),
			"container": types.String(hit.Source.Container), "previous": types.Bool(hit.Source.Previous),
			"host": types.String(hostOf(hit)), "unit": types.String(cmp.Or(hit.Unit, hit.Source.Unit)),
		}},
	}}
	for name, capture := range hit.Captures {
		capture = maskPart(capture)
		r.fields[name] = types.String(capture)
		if len(capture) > len(r.quote.Focus) {
			r.quote.Focus = capture
		}
	}
	if hit.Lead != nil {
		r.fields["lead"] = lineHit(*hit.Lead)
	}
	return r
}

func lineHit(line logscan.Sample) Value {
	return Hit(&logscan.Hit{Sample: line, Count: 1, First: line.Time})
}

func hostOf(hit *logscan.Hit) string { return cmp.Or(hit.Source.Host, hit.Host) }

// LooseLog is the kind of the subject that stands for a log of unknown origin.
var LooseLog = graph.GroupKind{Kind: "Log"}

// SourceOf returns the object whose log holds a hit.
func (w *World) SourceOf(hit *logscan.Hit) *graph.Object {
	if hit.Source.Pod != "" {
		return w.Graph.Ref(graph.Key{GroupKind: graph.Pod, Namespace: hit.Source.Namespace, Name: hit.Source.Pod})
	}
	hostname := hostOf(hit)
	if hostname == "" {
		return w.Graph.Ref(graph.Key{GroupKind: LooseLog, Name: "loose"})
	}
	return cmp.Or(w.Graph.OnHost(graph.Host, hostname), w.Graph.OnHost(graph.Node, hostname),
		w.Graph.Ref(graph.Key{GroupKind: graph.Host, Name: hostname}))
}

// LogGap describes the uncollected logs of a namespace.
func LogGap(namespace string) graph.Gap {
	return graph.Gap{Missing: "container logs in " + namespace, Collect: graph.InspectNamespace(namespace)}
}

func (w *World) tail(log *logline.Source) logscan.Tail {
	return remember(w, log, func() logscan.Tail { return w.Scan.Tail(log, w.Graph.CapturedAt) })
}

// lasting is how long before capture an error may last have been logged and still count as current.
// It allows for controllers that retry only at a 15-minute resync.
const lasting = 20 * time.Minute

// lastingErrors are those of a current log that go on up to capture time, without the noise.
func (w *World) lastingErrors(log *logline.Source) []*logscan.Hit {
	if log.Previous || log.Rotated {
		return nil
	}
	var hits []*logscan.Hit
	logged, now, rules := w.tail(log).Errors, w.Graph.MomentOfLog(log).At, w.Health()
	for i, hit := range logged {
		age := now.Sub(hit.Time)
		if (hit.Time.IsZero() || age < burst || age < lasting && !rules.Passing(hit.Text)) && !w.Noise(log, hit.Text) {
			hits = append(hits, &logged[i])
		}
	}
	return hits
}

func logErrors(s *Scope, a []Value) Value {
	pods, container, collected := Objects(a[0]), optionalText(a, 1), false
	var hits []*logscan.Hit
	for _, pod := range pods {
		for _, log := range s.Graph.PodLogs(pod.Key) {
			collected = true
			if container == "" || log.Container == container {
				hits = append(hits, s.lastingErrors(log)...)
			}
		}
	}
	if !collected && len(pods) > 0 {
		return s.NotCollected(LogGap(pods[0].Namespace))
	}
	slices.SortStableFunc(hits, func(a, b *logscan.Hit) int { return b.Count - a.Count })
	return mapList(hits, Hit)
}

func lastWords(s *Scope, pod *graph.Object, a []Value) Value {
	var lines []logscan.Sample
	collected := false
	for _, log := range s.Graph.PodLogs(pod.Key) {
		if log.Container != text(a[0]) || log.Rotated {
			continue
		}
		collected = true
		// The previous log is that of the instance that ended, but it is often collected empty.
		if found := s.decisiveLines(log); len(found) > 0 && (lines == nil || log.Previous) {
			lines = found
		}
	}
	if !collected {
		return s.NotCollected(LogGap(pod.Namespace))
	}
	return mapList(lines, lineHit)
}
