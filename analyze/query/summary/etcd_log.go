package summary

import (
	"bytes"
	"maps"
	"slices"
	"sync"
	"time"

	"winnow/parsers/logline"
)

// Slow counts operations that etcd logged, with the longest that one took.
type Slow struct {
	Count int           `json:"count"`
	Worst time.Duration `json:"worstNanoseconds"`
	// Minutes are those with any, in order.
	Minutes []Point `json:"minutes"`
}

// Point is a value at a time.
type Point struct {
	At    time.Time `json:"at,omitzero"`
	Value float64   `json:"value"`
}

func (s *Slow) add(other Slow) { s.Count, s.Worst = s.Count+other.Count, max(s.Worst, other.Worst) }

// EtcdLatency watches the current log of each etcd member. Its zero value is ready for analyze.Needs.Watchers.
type EtcdLatency struct {
	logs sync.Map // *logline.Source to *etcdLog
}

type etcdLog struct {
	first                                  logline.Stamp
	applies, syncs, compactions, elections occurrences
}

// mostMinutes bounds what is kept of a log. It is ten weeks with a slow operation in every minute.
const mostMinutes = 100_000

type occurrences struct {
	Slow
	minutes map[logline.Stamp]int
}

// Watch implements logscan.Watcher.
func (l *EtcdLatency) Watch(src *logline.Source) func([]byte, int) {
	if src.Namespace != "openshift-etcd" || src.Container != "etcd" || src.Previous || src.Rotated {
		return nil
	}
	log := new(etcdLog)
	l.logs.Store(src, log)
	return func(block []byte, _ int) {
		for line := range bytes.Lines(block) {
			if !log.first.IsZero() {
				break
			}
			log.first = logline.Parse(line).Stamp.Minute()
		}
		log.applies.count(block, "took too long", `apply request took too long","took":"`, "took too long (")
		log.syncs.count(block, "slow fdatasync", `"took":"`)
		log.syncs.count(block, "sync duration of ", "sync duration of ")
		log.compactions.count(block, "finished scheduled compaction", `"took":"`, "(took ")
		log.elections.count(block, " became leader at term ")
	}
}

// count adds the lines that hold the phrase and, if there are leads, a duration after one of them.
func (o *occurrences) count(block []byte, phrase string, leads ...string) {
	for at := bytes.Index(block, []byte(phrase)); at >= 0; at = bytes.Index(block, []byte(phrase)) {
		var line []byte
		line, block, _ = bytes.Cut(block[bytes.LastIndexByte(block[:at], '\n')+1:], []byte("\n"))
		took, ok := durationAfter(line, leads)
		if !ok && len(leads) > 0 {
			continue
		}
		if o.add(Slow{Count: 1, Worst: took}); o.minutes == nil {
			o.minutes = map[logline.Stamp]int{}
		}
		if minute := logline.Parse(line).Stamp.Minute(); !minute.IsZero() && len(o.minutes) < mostMinutes {
			o.minutes[minute]++
		}
	}
}

func durationAfter(line []byte, leads []string) (time.Duration, bool) {
	for _, lead := range leads {
		_, rest, _ := bytes.Cut(line, []byte(lead))
		if took, err := time.ParseDuration(string(rest[:max(0, bytes.IndexAny(rest, `"),`))])); err == nil {
			return took, true
		}
	}
	return 0, false
}

func (o *occurrences) resolve(src *logline.Source, capturedAt time.Time) Slow {
	counts := map[time.Time]float64{}
	for minute, count := range o.minutes {
		counts[minute.Resolve(src, capturedAt).UTC().Truncate(time.Minute)] += float64(count)
	}
	return Slow{o.Count, o.Worst, pointsOf(counts)}
}

func pointsOf(values map[time.Time]float64) (points []Point) {
	for _, at := range slices.SortedFunc(maps.Keys(values), time.Time.Compare) {
		points = append(points, Point{at, values[at]})
	}
	return points
}
