package expr

import (
	"hash/maphash"
	"sync"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// desk is the room that an evaluation works in. A core tends to get the same one again, so the dozens of signatures
// that ask one candidate the same question in a row read its manifest once.
type desk struct {
	arguments []Value
	readings  [512]reading
	events    [128]struct {
		event *graph.Object
		quote Quote
	}
}

var desks = sync.Pool{New: func() any { return new(desk) }}

// question is something that depends on one manifest value alone.
type question struct {
	about              manifest.Value
	function, argument string
}

type reading struct {
	question
	answer origin
}

var questionSeed = maphash.MakeSeed()

// recall gives the answer to a question, and reads it only if another has taken its place.
func (d *desk) recall(q question, read func() origin) origin {
	slot := &d.readings[(q.about.Hash()^maphash.String(questionSeed, q.argument))%uint64(len(d.readings))]
	if slot.question != q {
		*slot = reading{q, read()}
	}
	return slot.answer
}
