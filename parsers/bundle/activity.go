package bundle

import (
	"bytes"
	"io"
	"strings"
	"sync"
	"time"

	"winnow/parsers/archive"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// Times are noted as files stream past, so that a bundle's date does not depend on what a command keeps.

func advance(latest *time.Time, at time.Time) {
	if at.After(*latest) {
		*latest = at.UTC()
	}
}

func (p *Part) noteActivity(at time.Time) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	advance(&p.Activity, at)
}

// noteObject leaves out of Changed what a kubelet dates, since one node with a fast clock must not age the whole cluster. It needs the mutex.
func (p *Part) noteObject(object *graph.Object, active time.Time) {
	advance(&p.Activity, active)
	switch object.GroupKind {
	case graph.Node, graph.Pod, graph.Event, graph.Lease:
	default:
		advance(&p.Changed, active)
	}
}

func lastActive(object *graph.Object) time.Time {
	if object.GroupKind == graph.ConfigMap || object.GroupKind == graph.Secret {
		return time.Time{} // they show nothing happening, and are often copied in from elsewhere
	}
	latest := object.Time()
	switch object.GroupKind {
	case graph.Event, graph.CRD: // bulky, and without a later time
	case graph.Lease:
		advance(&latest, object.Body.Get("spec", "renewTime").Time())
	default:
		for condition := range object.Body.Get("status", "conditions").Items() {
			var times [3]manifest.Value
			condition.Pick([]string{"lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime"}, times[:])
			for _, written := range times {
				advance(&latest, written.Time())
			}
		}
	}
	return latest
}

// logEnd keeps the last bytes that were written to it.
type logEnd struct {
	space [16 << 10]byte
	size  int
	cut   bool
}

var logEnds = sync.Pool{New: func() any { return new(logEnd) }}

func (e *logEnd) Write(text []byte) (int, error) {
	fresh := text[max(0, len(text)-len(e.space)):]
	kept := min(e.size, len(e.space)-len(fresh))
	e.cut = e.cut || kept+len(fresh) < e.size+len(text)
	copy(e.space[:], e.space[e.size-kept:e.size])
	e.size = kept + copy(e.space[kept:], fresh)
	return len(text), nil
}

// lastTime is that of the last line that has a time, if it has a year and a zone.
func (e *logEnd) lastTime() time.Time {
	for rest := e.space[:e.size]; len(rest) > 0; {
		start := bytes.LastIndexByte(rest, '\n') + 1
		if start == 0 && e.cut {
			break
		}
		if stamp := logline.Parse(rest[start:]).Stamp; !stamp.IsZero() {
			return absolute(stamp)
		}
		rest = rest[:max(0, start-1)]
	}
	return time.Time{}
}

func absolute(stamp logline.Stamp) time.Time {
	if !stamp.IsAbsolute() {
		return time.Time{}
	}
	return stamp.Resolve(nil, time.Time{})
}

// journalEnd reads the heading of journalctl, which has the year that its lines lack.
func journalEnd(heading []byte) time.Time {
	text := string(heading)
	if !strings.HasPrefix(text, "-- ") || !strings.Contains(text, ", end at ") && !strings.Contains(text, ", ends at ") {
		return time.Time{}
	}
	at, _ := time.Parse("at Mon 2006-01-02 15:04:05 UTC. --", text[strings.LastIndex(text, "at "):]) // zero in any other zone
	return at
}

// dating lets read take as much of a log as it likes, and notes when the log starts and ends.
func (p *Part) dating(file archive.File, read func(io.Reader) error) error {
	first, _, _ := bytes.Cut(file.Head, []byte("\n"))
	p.noteActivity(absolute(logline.Parse(first).Stamp))
	p.noteActivity(journalEnd(first))
	end, _ := logEnds.Get().(*logEnd)
	defer logEnds.Put(end)
	end.size, end.cut = 0, false
	text := io.TeeReader(file.Text, end)
	err := read(text)
	if err == nil {
		_, err = io.Copy(io.Discard, text)
	}
	p.noteActivity(end.lastTime())
	return err
}
