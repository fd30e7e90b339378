package lazy

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

// Recent remembers what was made of some of the latest texts, so its memory is bounded. It is safe for concurrent use, and its zero value is ready.
type Recent[V any] struct {
	slots [1 << 13]atomic.Pointer[answer[V]]
}

type answer[V any] struct {
	text  string
	value V
}

const longestRemembered = 1 << 10

var seed = maphash.MakeSeed()

// Get returns what build makes of the text.
func (r *Recent[V]) Get(text string, build func(string) V) V {
	if len(text) > longestRemembered {
		return build(text)
	}
	slot := &r.slots[maphash.String(seed, text)%uint64(len(r.slots))]
	known := slot.Load()
	if known == nil || known.text != text {
		text = strings.Clone(text)
		known = &answer[V]{text, build(text)}
		slot.Store(known)
	}
	return known.value
}
