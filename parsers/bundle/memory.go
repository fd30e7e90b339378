package bundle

import (
	"fmt"
	"sync/atomic"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// DefaultMaxMemory is about a hundred times what a gather of a small cluster leaves.
const DefaultMaxMemory = 4 << 30

// objectOverhead is roughly what an object costs beyond its text.
const objectOverhead = 256

// roomPerObject bounds the number of objects, since millions of tiny ones would cost a diagnosis minutes, and twice the limit.
const roomPerObject = 2 << 10

// Memory counts the bytes and objects that parts keep. Once they pass its limit, nothing more is kept.
type Memory struct {
	limit, mostObjects int64
	used, objects      atomic.Int64
	firstIn            atomic.Pointer[string]
}

// NewMemory sets a limit in bytes.
func NewMemory(limit int64) *Memory {
	return &Memory{limit: limit, mostObjects: max(limit, DefaultMaxMemory) / roomPerObject}
}

// Refusal gives the problem to report if the limit was passed.
func (m *Memory) Refusal() (graph.Problem, bool) {
	input := m.firstIn.Load()
	if input == nil {
		return graph.Problem{}, false
	}
	limit := fmt.Sprintf("the memory limit of %d MiB", m.limit>>20)
	if m.objects.Load() > m.mostObjects {
		limit = fmt.Sprintf("the limit of %d objects", m.mostObjects)
	}
	return graph.Problem{
		Kind: graph.OverLimit, Place: manifest.Place{Input: *input},
		Message: "objects were dropped at " + limit + "; raise it with --max-memory",
	}, true
}

// spent says that nothing more will be kept.
func (m *Memory) spent() bool { return m != nil && m.firstIn.Load() != nil }

func (p *Part) retainObject(body manifest.Value) bool {
	if m := p.reading.Memory; m != nil && body.Exists() && m.objects.Add(1) > m.mostObjects {
		m.firstIn.CompareAndSwap(nil, &p.Input)
		return false
	}
	return p.retain(objectOverhead + body.Size())
}

func (p *Part) retain(bytes int) bool {
	m := p.reading.Memory
	if m == nil || m.used.Add(int64(bytes)) <= m.limit {
		return true
	}
	m.firstIn.CompareAndSwap(nil, &p.Input)
	return false
}
