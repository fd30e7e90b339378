package logscan

import (
	"bytes"
	"hash/maphash"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
	"unsafe"

	"winnow/parsers/logline"
)

const (
	maxGroups  = 64  // per pattern, log and host
	maxHosts   = 512 // per pattern and log; the lines of further hosts count under none
	maxBuckets = 180 // minutes with activity, per group
)

// clip returns at most limit bytes of text, in whole characters, with at in the first quarter where the text allows.
func clip(text []byte, at, limit int) []byte {
	if len(text) <= limit {
		return text
	}
	start := min(max(0, at-limit/4), len(text)-limit)
	end := start + limit
	for i := 1; i < utf8.UTFMax && start > 0 && !utf8.RuneStart(text[start]); i++ {
		start++
	}
	for i := 1; i < utf8.UTFMax && end < len(text) && !utf8.RuneStart(text[end]); i++ {
		end--
	}
	return text[start:end]
}

// keptLine is a line copied out of its block. Number 0 is no line.
type keptLine struct {
	number int
	stamp  logline.Stamp
	level  logline.Level
	text   []byte
}

func (k *keptLine) set(line logline.Line, number int) {
	*k = keptLine{number, line.Stamp, line.Level, append(k.text[:0], line.Message...)}
}

// sample shares the text, which nothing changes once its log is read.
func (k *keptLine) sample(src *logline.Source, capturedAt time.Time) Sample {
	return Sample{src, k.number + src.LineOffset, k.stamp.Resolve(src, capturedAt), k.level, unsafe.String(unsafe.SliceData(k.text), len(k.text))}
}

type bucket struct {
	minute logline.Stamp
	count  int
}

// tally counts lines, and by the minute the latest of them.
type tally struct {
	count    int
	max, sum float64
	first    logline.Stamp
	buckets  []bucket // in the log's order
	dropped  bool     // earlier buckets were let go
}

func (t *tally) add(stamp logline.Stamp, amount float64) {
	t.merge(&tally{count: 1, max: amount, sum: amount, first: stamp})
	if !stamp.IsZero() {
		t.addBucket(bucket{stamp.Minute(), 1})
	}
}

func (t *tally) merge(other *tally) {
	if t.count == 0 || other.max > t.max {
		t.max = other.max
	}
	if t.first.IsZero() {
		t.first = other.first
	}
	t.count, t.sum, t.dropped = t.count+other.count, t.sum+other.sum, t.dropped || other.dropped
	for _, b := range other.buckets {
		t.addBucket(b)
	}
}

func (t *tally) addBucket(b bucket) {
	for i := len(t.buckets) - 1; i >= 0; i-- {
		if t.buckets[i].minute == b.minute {
			t.buckets[i].count += b.count
			return
		}
	}
	if len(t.buckets) == maxBuckets {
		t.buckets, t.dropped = slices.Delete(t.buckets, 0, 1), true
	}
	t.buckets = append(t.buckets, b)
}

// group is the lines of one log that matched one pattern with the same captures.
type group struct {
	tally
	key        []byte
	host, unit string
	last, lead keptLine
	captures   []capture
}

// keep copies the latest line into the group's own buffers.
func (g *group) keep(line logline.Line, number int, lead *keptLine, captures []capture) {
	g.last.set(line, number)
	g.lead.set(logline.Line{Stamp: lead.stamp, Level: lead.level, Message: lead.text}, lead.number)
	if g.host != line.Host || g.unit != line.Unit {
		g.host, g.unit = strings.Clone(line.Host), strings.Clone(line.Unit)
	}
	g.captures = slices.Grow(g.captures[:0], len(captures))[:len(captures)]
	for i, c := range captures {
		g.captures[i] = capture{c.name, append(g.captures[i].text[:0], c.text...)}
	}
}

// hostGroups keeps the hosts of a log apart, so that a noisy one cannot crowd out the rest. A container's host is "".
type hostGroups map[string]*groupSet

func (h hostGroups) of(host string) *groupSet {
	if h[host] == nil {
		h[strings.Clone(host)] = new(groupSet)
	}
	return h[host]
}

// groupSet holds the most recently seen groups, and the sum of those that had to make room.
type groupSet struct {
	// The least recent comes first. With so few, a search of their keys' hashes beats a map that a flood keeps changing.
	groups   []*group
	hashes   []uint64
	overflow group
}

var keySeed = maphash.MakeSeed()

// get gives the group that a line joins.
func (s *groupSet) get(key []byte) *group {
	hash := maphash.Bytes(keySeed, key)
	for i, known := range slices.Backward(s.hashes) {
		if known == hash && bytes.Equal(s.groups[i].key, key) {
			return s.renew(i, hash)
		}
	}
	if len(s.groups) < maxGroups {
		s.groups, s.hashes = append(s.groups, &group{key: bytes.Clone(key)}), append(s.hashes, hash)
		return s.groups[len(s.groups)-1]
	}
	g := s.renew(0, hash)
	s.overflow.merge(&g.tally)
	s.overflow.last, g.last = g.last, s.overflow.last
	s.overflow.host, s.overflow.unit = g.host, g.unit
	g.tally, g.key = tally{buckets: g.buckets[:0]}, append(g.key[:0], key...)
	return g
}

// renew makes a group the most recent.
func (s *groupSet) renew(i int, hash uint64) *group {
	g := s.groups[i]
	s.groups, s.hashes = append(append(s.groups[:i], s.groups[i+1:]...), g), append(append(s.hashes[:i], s.hashes[i+1:]...), hash)
	return g
}
