package audit

import (
	"bufio"
	"cmp"
	"fmt"
	"hash/crc32"
	"net/http"
	"path"
	"strings"
	"time"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Window is how much of a file IsLog should see.
const Window = 16 << 10

// Read reduces an audit log to one AuditLog object. It passes over the other files that lie among a gather's audit logs.
func Read(part *bundle.Part, file archive.File) {
	text := bufio.NewReaderSize(file.Text, Window)
	if start, _ := text.Peek(Window); !IsLog(start) { // an error comes again with the read
		part.AddProblem(graph.PassedOver, file.Path, 0, "it holds no audit event of an API server")
		return
	}
	var all load
	var bursts burstFinder
	loss := Scan(text, func(events []Event) {
		for i := range events {
			// Of a request's records, only the last has one of these stages.
			if e := &events[i]; string(e.Stage) == "ResponseComplete" || string(e.Stage) == "Panic" {
				all.add(e)
				bursts.add(e)
			}
		}
	})
	switch {
	case loss.Total, loss.Err != nil:
		part.AddProblem(graph.Unread, file.Path, 0, loss.String())
	case loss.Lines > 0: // usual, since a gather copies the log while it is written
		part.AddProblem(graph.PassedOver, file.Path, loss.FirstLine, loss.String())
	}
	if loss.Total {
		return
	}
	part.NoteLogged(all.to)
	at := part.Place(file.Path, 1)
	var items []manifest.Value
	for _, b := range bursts.largest() {
		items = append(items, b.value(part.Place(file.Path, b.line)))
	}
	name := fmt.Sprintf("%s-%08x", strings.TrimSuffix(path.Base(file.Path), ".gz"), crc32.ChecksumIEEE([]byte(file.Path)))
	part.AddObject(manifest.NewMap(at, append(all.members(at),
		manifest.Member{Name: "metadata", Value: manifest.NewMap(at, member(at, "name", name))},
		manifest.Member{Name: "bursts", Value: manifest.NewList(at, items...)})...), graph.AuditLog)
}

func member[T string | int64](at manifest.Place, name string, value T) manifest.Member {
	return manifest.Member{Name: name, Value: manifest.NewScalar(at, value)}
}

// load counts completed requests.
type load struct {
	requests, throttled, failed int64
	from, to                    time.Time
}

func (l *load) add(e *Event) {
	at := e.completed()
	one := load{requests: 1, from: at, to: at}
	switch {
	case e.Code == http.StatusTooManyRequests:
		one.throttled = 1
	case e.Code >= http.StatusInternalServerError:
		one.failed = 1
	}
	l.join(one)
}

func (e *Event) completed() time.Time { return cmp.Or(e.Ended, e.Received) }

func (l *load) join(other load) {
	l.requests, l.throttled, l.failed = l.requests+other.requests, l.throttled+other.throttled, l.failed+other.failed
	if l.from.IsZero() || !other.from.IsZero() && other.from.Before(l.from) {
		l.from = other.from
	}
	if other.to.After(l.to) {
		l.to = other.to
	}
}

func (l *load) members(at manifest.Place) []manifest.Member {
	return []manifest.Member{
		member(at, "requests", l.requests), member(at, "throttled", l.throttled), member(at, "failed", l.failed),
		member(at, "from", l.from.UTC().Format(time.RFC3339)), member(at, "to", l.to.UTC().Format(time.RFC3339)),
	}
}
