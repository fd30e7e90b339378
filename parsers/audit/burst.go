package audit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"winnow/parsers/manifest"
)

const (
	// leastInMinute is what a client sends at client-go's default limit.
	leastInMinute = 300
	mostBursts    = 20
	// These bound the memory: the clients of all open minutes, the calls of one, and the minutes that one client led.
	mostOpen, mostCalls, mostLed = 20_000, 8, 10_000
)

// burst is a run of minutes in each of which one client sent more than half of all requests.
type burst struct {
	load
	all         load
	user, agent string
	line        int
	first, last int64 // minutes
	calls       []call
}

// call is a verb and a resource.
type call struct {
	text  string
	count int64
}

type minute struct {
	all     load
	clients map[string]*burst
}

// burstFinder keeps minutes open for as long as it has room, so that records need not be in order.
type burstFinder struct {
	open    map[int64]*minute
	clients int
	led     []*burst
	scratch []byte
}

func (f *burstFinder) add(e *Event) {
	if e.completed().IsZero() {
		return
	}
	number := e.completed().Unix() / 60
	m := f.open[number]
	if m == nil {
		if f.open == nil || f.clients >= mostOpen {
			f.close()
		}
		m = &minute{clients: map[string]*burst{}}
		f.open[number] = m
	}
	m.all.add(e)
	client := m.clients[string(Clip(e.User))]
	if client == nil {
		if len(m.clients) >= mostOpen {
			return
		}
		client = &burst{user: Text(e.User), agent: Text(e.Agent), line: e.Line, first: number, last: number}
		m.clients[string(Clip(e.User))] = client
		f.clients++
	}
	client.add(e)
	f.scratch = e.AppendResource(append(append(f.scratch[:0], e.Verb...), ' '))
	client.count(Clip(f.scratch), 1)
}

// count lets a new call take the place of the rarest, so that a common one always has a place.
func (b *burst) count(text []byte, times int64) {
	rarest := 0
	for i := range b.calls {
		if b.calls[i].text == string(text) {
			b.calls[i].count += times
			return
		}
		if b.calls[i].count < b.calls[rarest].count {
			rarest = i
		}
	}
	if len(b.calls) < mostCalls {
		b.calls = append(b.calls, call{string(text), times})
	} else {
		b.calls[rarest] = call{string(text), b.calls[rarest].count + times}
	}
}

// close keeps the leader of each open minute.
func (f *burstFinder) close() {
	for _, number := range slices.Sorted(maps.Keys(f.open)) {
		m := f.open[number]
		for _, client := range m.clients {
			if client.requests >= leastInMinute && 2*client.requests > m.all.requests {
				client.all = m.all
				f.lead(client)
			}
		}
	}
	f.open, f.clients = map[int64]*minute{}, 0
	if len(f.led) > mostLed {
		f.keepLargest()
	}
}

func (f *burstFinder) lead(b *burst) {
	if len(f.led) > 0 {
		if run := f.led[len(f.led)-1]; run.user == b.user && run.last+1 == b.first {
			run.join(b.load)
			run.all.join(b.all)
			run.last = b.last
			for _, c := range b.calls {
				run.count([]byte(c.text), c.count)
			}
			return
		}
	}
	f.led = append(f.led, b)
}

func (f *burstFinder) keepLargest() {
	slices.SortStableFunc(f.led, func(a, b *burst) int { return cmp.Compare(b.requests, a.requests) })
	f.led = f.led[:min(len(f.led), mostBursts)]
}

func (f *burstFinder) largest() []*burst {
	f.close()
	f.keepLargest()
	return f.led
}

func (b *burst) value(at manifest.Place) manifest.Value {
	commonest := Text([]byte(slices.MaxFunc(b.calls, func(a, b call) int { return cmp.Compare(a.count, b.count) }).text))
	return manifest.NewMap(at, append(b.members(at),
		member(at, "user", b.user), member(at, "agent", b.agent), member(at, "call", commonest),
		member(at, "seconds", max(1, b.to.Unix()-b.from.Unix())),
		member(at, "otherRequests", b.all.requests-b.requests), member(at, "otherThrottled", b.all.throttled-b.throttled),
	)...).Quoting(fmt.Sprintf("from this line on, %d of %d requests are by %s", b.requests, b.all.requests, b.user))
}
