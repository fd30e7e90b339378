package manifest

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unique"
)

// Detach returns a compact copy of v that no longer aliases the input buffer.
// The descendants given in omit read as null or missing in the copy.
func (v Value) Detach(omit ...Value) Value {
	if v.form == missing {
		return v
	}
	// A decoded descendant has no span to cut out, so the blocks above it are rebuilt.
	holdsDecoded := (v.form == blockMap || v.form == blockList) &&
		slices.ContainsFunc(omit, func(o Value) bool { return o.form == tree })
	var detached Value
	if v.form == tree || holdsDecoded {
		detached = v.detachTree(omit)
	} else {
		detached = v.detachSpan(omit)
	}
	if v.node != nil && v.node.quote != "" {
		return detached.Quoting(strings.Clone(v.node.quote))
	}
	return detached
}

// worthSharing is the size from which one copy of a text saves more than its bookkeeping costs.
const worthSharing = 2 << 10

// DetachSharing is Detach, except that all values with the same text in one field keep one copy of it.
func (v Value) DetachSharing(field string, omit ...Value) Value {
	shared := v.Field(field)
	if v.form != blockMap || shared.form != blockMap || shared.Size() < worthSharing || len(shared.holes(omit, nil)) > 0 || slices.Contains(omit, shared) {
		return v.Detach(omit...)
	}
	var members []Member
	for name, child := range v.Fields() {
		switch {
		case child == shared:
			text := unique.Make(shared.raw())
			copied := &source{text: text.Value(), shared: text, at: shared.Place(), outline: shared.outlineAround(nil)}
			child = copied.span(blockMap, 0, shared.Size(), int(shared.indent))
		case slices.Contains(omit, child):
			child = Value{}
		default:
			child = child.Detach(omit...)
		}
		members = append(members, Member{name, child})
	}
	return NewMap(v.Place(), members...)
}

func (v Value) detachTree(omit []Value) Value {
	kind := v.Kind()
	if kind != Map && kind != List {
		return newScalar(v.node.at, kind, strings.Clone(v.node.text))
	}
	var members []Member
	var items []Value
	v.children(func(name string, child Value) bool {
		if slices.Contains(omit, child) {
			child = Value{}
		}
		if kind == Map {
			members = append(members, Member{strings.Clone(name), child.Detach(omit...)})
		} else {
			items = append(items, child.Detach(omit...))
		}
		return true
	})
	if kind == Map {
		return NewMap(v.Place(), members...)
	}
	return NewList(v.Place(), items...)
}

func (v Value) detachSpan(omit []Value) Value {
	filler := "\n"
	if v.form == jsonText {
		filler = "null"
	}
	holes := v.holes(omit, make([]extent, 0, 4))
	size := v.Size()
	for _, hole := range holes {
		size += len(filler) - int(hole.end-hole.start)
	}
	copied := &source{at: v.Place()}
	var text strings.Builder
	text.Grow(size)
	keep := func(start, end int32) {
		for _, mark := range v.src.marks[v.src.markAfter(int(start)):v.src.markAfter(int(end))] {
			if mark.offset < int(end) {
				copied.marks = append(copied.marks, lineMark{mark.offset - int(start) + text.Len(), mark.line})
			}
		}
		text.WriteString(v.src.text[start:end])
	}
	from := v.start
	for _, hole := range holes {
		keep(from, hole.start)
		text.WriteString(filler)
		from = hole.end
		copied.marks = append(copied.marks, lineMark{text.Len(), v.src.place(int(from)).Line})
	}
	keep(from, v.end)
	copied.text = text.String()
	copied.outline = v.outlineAround(holes)
	return copied.span(v.form, 0, size, int(v.indent))
}

// holes appends the outermost omitted spans inside v, in order.
func (v Value) holes(omit []Value, holes []extent) []extent {
	for _, o := range omit {
		if o.src == v.src && o.start > v.start && o.end <= v.end && o.start < o.end {
			holes = append(holes, extent{o.start, o.end})
		}
	}
	slices.SortFunc(holes, func(a, b extent) int { return cmp.Compare(a.start, b.start) })
	outermost := holes[:0]
	for _, hole := range holes {
		if len(outermost) == 0 || hole.start >= outermost[len(outermost)-1].end {
			outermost = append(outermost, hole)
		}
	}
	return outermost
}

// outlineAround gives a copy of v its own outline, which is empty unless v is a block.
func (v Value) outlineAround(holes []extent) outline {
	if v.form != blockMap && v.form != blockList {
		return nil
	}
	draft, _ := drafts.Get().(*outline)
	defer drafts.Put(draft)
	*draft = (*draft)[:0]
	draft.appendAround(v, holes)
	return slices.Clone(*draft)
}

var drafts = sync.Pool{New: func() any { return new(outline) }}
