package manifest

import "slices"

// outline has a slot for each entry of a text's blocks, followed by those of the entries nested in it, so that a walk reads only keys.
// A slot holds the entry's length in bytes and the number of nested slots. Where they do not fit, it is zero, and the next two hold them.
type outline []uint32

const halfSlot = 16

// open makes room for an entry whose nested entries come next.
func (o *outline) open() (slot int) {
	*o = append(*o, 0)
	return len(*o) - 1
}

func (o *outline) close(slot, length int) {
	if nested := len(*o) - slot - 1; length|nested < 1<<halfSlot {
		(*o)[slot] = uint32(nested<<halfSlot | length)
	} else {
		*o = slices.Insert(*o, slot+1, uint32(length), uint32(nested))
	}
}

// entry gives the length of the entry at a slot, the first slot nested in it, and the slot after those.
func (o outline) entry(slot int) (length, inner, next int) {
	if both := int(o[slot]); both != 0 {
		return both & (1<<halfSlot - 1), slot + 1, slot + 1 + int(o[slot]>>halfSlot)
	}
	return int(o[slot+1]), slot + 3, slot + 3 + int(o[slot+2])
}

// appendAround adds the entries of a block as they stand once a line break has taken the place of each hole.
// It returns the holes that come after the block, and the bytes that it has lost.
func (o *outline) appendAround(block Value, holes []extent) (rest []extent, lost int) {
	var w blockWalk
	for w.begin(block); w.next(); {
		if len(holes) == 0 || int(holes[0].start) >= w.end {
			*o = append(*o, w.src.outline[w.slot:w.nextSlot]...)
			continue
		}
		var shorter int
		slot := o.open()
		if _, indicator := w.key(); w.value(indicator).start == holes[0].start {
			shorter, holes = int(holes[0].end-holes[0].start)-1, holes[1:]
		} else {
			holes, shorter = o.appendAround(w.value(indicator), holes)
		}
		o.close(slot, w.end-w.start-shorter)
		lost += shorter
	}
	return holes, lost
}
