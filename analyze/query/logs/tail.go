package logs

import (
	"bytes"
	"slices"
)

// longestTail is the most lines that are kept in memory for --tail. Past it, the spool is the smaller cost.
const longestTail = 100_000

// ending keeps the last lines of a log as it streams past. Whose log it is may be settled only after the pass,
// so it keeps them for each sort of line that the filters tell apart.
type ending struct {
	request *Request
	reader  reader
	rings   map[sort]*ring
}

type sort struct {
	host, unit string
	loud       bool
}

type ring struct {
	entries []entry
	count   int
}

func (r Request) keepsOnlyEnding() bool {
	return r.Tail >= 0 && r.Tail <= longestTail && r.UntilTime.IsZero()
}

func (e *ending) watch(block []byte, _ int) {
	for raw := range bytes.Lines(block) {
		if !e.reader.take(bytes.TrimSuffix(bytes.TrimSuffix(raw, []byte("\n")), []byte("\r"))) {
			continue
		}
		line := &e.reader.entry
		key := sort{host: line.host, loud: line.level >= e.request.Level}
		if e.request.Unit != "" {
			key.unit = line.unit
		}
		if e.rings[key] == nil {
			e.rings[key] = new(ring)
		}
		// One line is enough to tell that there are some.
		most := 1
		if key.loud {
			most = max(1, e.request.Tail)
		}
		e.rings[key].keep(line, most)
	}
}

func (r *ring) keep(line *entry, most int) {
	if len(r.entries) < most {
		r.entries = append(r.entries, entry{})
	}
	slot := &r.entries[r.count%most]
	r.count++
	raw, message := append(slot.raw[:0], line.raw...), append(slot.message[:0], line.message...)
	*slot = *line
	slot.raw, slot.message, slot.continued = raw, message, bytes.Clone(line.continued)
}

func (e *ending) entries() entries {
	var kept []entry
	for _, r := range e.rings {
		kept = append(kept, r.entries...)
	}
	slices.SortFunc(kept, func(a, b entry) int { return a.number - b.number })
	return func() (next *entry, _ error) {
		if len(kept) > 0 {
			next, kept = &kept[0], kept[1:]
		}
		return next, nil
	}
}
