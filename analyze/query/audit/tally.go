package audit

import (
	"bytes"
	"cmp"
	"maps"
	"math/bits"
	"net/http"
	"slices"
	"strconv"
	"time"

	"winnow/parsers/audit"
)

// Fields are what requests can be grouped by.
var Fields = []string{"user", "verb", "resource", "code", "agent", "namespace", "name", "ip", "minute"}

func appendField(key []byte, field string, e *audit.Event) []byte {
	switch field {
	case "user":
		return append(key, e.User...)
	case "verb":
		return append(key, e.Verb...)
	case "resource":
		return e.AppendResource(key)
	case "code":
		return strconv.AppendInt(key, int64(e.Code), 10)
	case "agent":
		return append(key, e.Agent...)
	case "namespace":
		return append(key, e.Namespace...)
	case "name":
		return append(key, e.Name...)
	case "ip":
		return append(key, e.IP...)
	}
	return e.Received.UTC().Truncate(time.Minute).AppendFormat(key, time.RFC3339)
}

// Counts sum up some requests. Latencies leave out those that last as long as their client likes, such as watches.
type Counts struct {
	Requests int64 `json:"requests"`
	// Throttled were answered with 429, and Failed with 500 or above.
	Throttled int64    `json:"throttled"`
	Failed    int64    `json:"failed"`
	Latency   *Latency `json:"latency,omitempty"`
}

// Latency is in milliseconds. The percentiles are at most a quarter too high.
type Latency struct {
	Mean float64 `json:"meanMs"`
	P50  float64 `json:"p50Ms"`
	P99  float64 `json:"p99Ms"`
	Max  float64 `json:"maxMs"`
}

// Group is the requests that agree in the chosen fields.
type Group struct {
	Values []string `json:"values"`
	Counts
	// Uncounted is the most requests that the group may have had besides, while there was no room for it.
	Uncounted int64 `json:"uncounted,omitempty"`
}

type counter struct {
	requests, throttled, failed, uncounted int64
	timed, sum, most                       int64       // the last two in microseconds
	histogram                              [112]uint32 // four buckets for each doubling, up to nine minutes
}

func (c *counter) add(e *audit.Event) {
	c.requests++
	switch {
	case e.Code == http.StatusTooManyRequests:
		c.throttled++
	case e.Code >= http.StatusInternalServerError:
		c.failed++
	}
	if e.Received.IsZero() || e.Ended.IsZero() || !e.Answered() || e.LongRunning() {
		return
	}
	took := max(0, e.Ended.UnixMicro()-e.Received.UnixMicro())
	c.timed, c.sum, c.most = c.timed+1, c.sum+took, max(c.most, took)
	shift := max(0, bits.Len64(uint64(took))-3)
	c.histogram[min(4*shift+int(took>>shift), len(c.histogram)-1)]++
}

func (c *counter) percentile(percent int64) int64 {
	var below int64
	for bucket, count := range c.histogram[:len(c.histogram)-1] {
		if below += int64(count); 100*below >= percent*c.timed {
			shift := max(0, bucket/4-1)
			return min(c.most, int64(bucket-4*shift+1)<<shift-1)
		}
	}
	return c.most
}

func (c *counter) counts() Counts {
	counts := Counts{Requests: c.requests, Throttled: c.throttled, Failed: c.failed}
	if c.timed > 0 {
		counts.Latency = &Latency{float64(c.sum/c.timed) / 1000, float64(c.percentile(50)) / 1000, float64(c.percentile(99)) / 1000, float64(c.most) / 1000}
	}
	return counts
}

// mostGroupBytes bounds a tally, at about 40,000 groups.
const mostGroupBytes, counterBytes = 24 << 20, 550

// tally counts by group in bounded memory. When it is full it forgets the smaller half, as lossy counting does.
type tally struct {
	by     []string
	groups map[string]*counter
	bytes  int
	// forgotten is the most requests that a group which is not in the tally may have had.
	forgotten int64
	spare     []*counter
	key       []byte
}

func (t *tally) add(e *audit.Event) {
	t.key = t.key[:0]
	for _, field := range t.by {
		start := len(t.key)
		t.key = appendField(t.key, field, e)
		t.key = append(t.key[:start+len(audit.Clip(t.key[start:]))], '\n')
	}
	group := t.groups[string(t.key)]
	if group == nil {
		if t.bytes > mostGroupBytes {
			t.forget()
		}
		if last := len(t.spare) - 1; last >= 0 {
			group, t.spare = t.spare[last], t.spare[:last]
		} else {
			group = new(counter)
		}
		*group = counter{uncounted: t.forgotten}
		t.groups[string(t.key)], t.bytes = group, t.bytes+len(t.key)+counterBytes
	}
	group.add(e)
}

func (t *tally) forget() {
	sizes := make([]int64, 0, len(t.groups))
	for _, group := range t.groups {
		sizes = append(sizes, group.requests+group.uncounted)
	}
	slices.Sort(sizes)
	t.forgotten = sizes[len(sizes)/2]
	for key, group := range t.groups {
		if group.requests+group.uncounted <= t.forgotten {
			delete(t.groups, key)
			t.spare, t.bytes = append(t.spare, group), t.bytes-len(key)-counterBytes
		}
	}
}

// largest gives all for a limit of zero.
func (t *tally) largest(limit int) []Group {
	keys := slices.SortedFunc(maps.Keys(t.groups), func(a, b string) int {
		return cmp.Or(cmp.Compare(t.groups[b].requests, t.groups[a].requests), cmp.Compare(a, b))
	})
	groups := []Group{}
	for _, key := range keys[:min(len(keys), cmp.Or(limit, len(keys)))] {
		group := Group{Counts: t.groups[key].counts(), Uncounted: t.groups[key].uncounted}
		for value := range bytes.Lines([]byte(key)) {
			group.Values = append(group.Values, audit.Text(value[:len(value)-1]))
		}
		groups = append(groups, group)
	}
	return groups
}
