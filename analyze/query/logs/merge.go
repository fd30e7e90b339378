package logs

import (
	"cmp"
	"hash/maphash"
	"slices"
	"time"

	"winnow/parsers/logline"
)

// cursor is at one line of a log.
type cursor struct {
	log  *logline.Source
	rank int
	next entries

	*entry
	at  time.Time
	err error
}

func (c *cursor) advance(capturedAt time.Time) bool {
	if c.entry, c.err = c.next(); c.entry == nil {
		return false
	}
	c.at = cmp.Or(c.stamp.Resolve(c.log, capturedAt), c.at)
	return true
}

// compare goes by rank until both logs show a time.
func (c *cursor) compare(other *cursor) int {
	if c.at.IsZero() || other.at.IsZero() {
		return c.rank - other.rank
	}
	return cmp.Or(c.at.Compare(other.at), c.rank-other.rank)
}

// merge visits the lines of several logs in time order, and those of each in their own order.
// A line that overlapping files repeat is visited once.
func merge(cursors []*cursor, capturedAt time.Time, wanted func(*cursor) bool, visit func(*cursor) error) error {
	var queue []*cursor
	var failure error
	push := func(c *cursor) {
		for c.advance(capturedAt) {
			if wanted(c) {
				i, _ := slices.BinarySearchFunc(queue, c, func(held, c *cursor) int { return c.compare(held) })
				queue = slices.Insert(queue, i, c)
				return
			}
		}
		failure = cmp.Or(failure, c.err)
	}
	for _, c := range cursors {
		push(c)
	}
	repeats := overlap{seed: maphash.MakeSeed()}
	for len(queue) > 0 && failure == nil {
		c := queue[len(queue)-1]
		if queue = queue[:len(queue)-1]; len(cursors) == 1 || !repeats.repeated(c) {
			failure = visit(c)
		}
		push(c)
	}
	return failure
}

// overlap remembers the lines of the current second, since copies of a journal differ in their precision.
type overlap struct {
	seed   maphash.Seed
	second int64
	// most is how often a line was visited, and each how often it came from one log.
	most map[lineID]int
	each map[lineID]int
}

type lineID struct {
	origin string
	text   uint64
	rank   int
}

func (o *overlap) repeated(c *cursor) bool {
	if c.at.IsZero() {
		return false
	}
	if c.at.Unix() != o.second || o.most == nil {
		o.second, o.most, o.each = c.at.Unix(), map[lineID]int{}, map[lineID]int{}
	}
	id := lineID{origin: cmp.Or(c.log.Container, c.host), text: maphash.Bytes(o.seed, c.message)}
	if c.log.Pod != "" {
		id.text ^= uint64(c.at.Nanosecond())
	}
	own := lineID{id.origin, id.text, c.rank}
	if o.each[own]++; o.each[own] <= o.most[id] {
		return true
	}
	o.most[id]++
	return false
}
