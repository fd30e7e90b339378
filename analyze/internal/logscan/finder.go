package logscan

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// needle is a literal and the number of whatever asked for it.
type needle struct {
	literal
	id int
}

func (n *needle) at(text []byte, start int) bool {
	if start < 0 || start+len(n.text) > len(text) {
		return false
	}
	found := text[start : start+len(n.text)]
	return found[0]|0x20 == n.text[0]|0x20 && (string(found) == n.text || n.fold && bytes.EqualFold(found, []byte(n.text)))
}

// finder finds every occurrence of many literals, overlapping or not.
type finder struct{ sieves []*sieve }

// longNeedle divides the needles in two, so that a short one does not slow the search for all the rest.
const longNeedle = 12

func newFinder(needles []needle) *finder {
	var short, long []needle
	for _, n := range needles {
		if len(n.text) < longNeedle {
			short = append(short, n)
		} else {
			long = append(long, n)
		}
	}
	f := new(finder)
	for _, group := range [][]needle{short, long} {
		if group != nil {
			f.sieves = append(f.sieves, newSieve(group))
		}
	}
	return f
}

// each reports occurrences in no particular order.
func (f *finder) each(text []byte, found func(start int, n *needle)) {
	for _, s := range f.sieves {
		s.each(text, found)
	}
}

// sieve samples a few bytes, a gram, at every stride. The stride is short enough that some sample
// falls wholly inside any occurrence, so most of the text is never looked at, however many needles there are.
type sieve struct {
	width, stride int
	// factor hashes a word. Its low bits are zero, which leaves out the bytes beyond the gram.
	factor uint64
	marks  []uint8               // 1 at the top bits of each gram's hash, fine enough that few other samples pass
	shift  uint                  // leaves those bits
	first  [1 << slotBits]uint16 // by hash, into chains; 0 is none
	chains [][]gram
}

type gram struct {
	hash   uint64
	offset int
	needle *needle
}

const (
	// marksPerGram and maxMarkBits weigh samples that pass in vain against a table that outgrows the processor's cache.
	marksPerGram = 128
	maxMarkBits  = 16
	slotBits     = 11
	wordSize     = 8
	// caseBits makes a gram the same in upper and lower case.
	caseBits = 0x2020202020202020
)

func slot(hash uint64) uint64 { return hash >> (64 - slotBits) }

// hash is that of the gram at an offset, padded if the text ends too soon.
func (s *sieve) hash(text []byte, at int) uint64 {
	var word uint64
	if last := len(text) - wordSize; last >= 0 {
		from := min(at, last)
		word = binary.LittleEndian.Uint64(text[from:]) >> (8 * uint(at-from))
	} else {
		var padded [wordSize]byte
		copy(padded[:], text[at:])
		word = binary.LittleEndian.Uint64(padded[:])
	}
	return (word | caseBits) * s.factor
}

func newSieve(needles []needle) *sieve {
	length := 3 * wordSize
	for _, n := range needles {
		length = min(length, len(n.text))
	}
	width := min(max(length/2, minLiteral), wordSize)
	const odd = uint64(0x9e3779b97f4a7c15)
	stride := length - width + 1
	markBits := min(bits.Len(uint(len(needles)*stride*marksPerGram)), maxMarkBits)
	s := &sieve{width: width, stride: stride, marks: make([]uint8, 1<<markBits), shift: uint(64 - markBits), factor: odd << (64 - 8*width), chains: make([][]gram, 1)}
	for i := range needles {
		n := &needles[i]
		// The end of a message's fixed text is more particular than its start: "failed to ...".
		for offset := len(n.text) - length; offset+width <= len(n.text); offset++ {
			hash := s.hash([]byte(n.text), offset)
			s.marks[hash>>s.shift] = 1
			chain := &s.first[slot(hash)]
			if *chain == 0 {
				*chain, s.chains = uint16(len(s.chains)), append(s.chains, nil)
			}
			s.chains[*chain] = append(s.chains[*chain], gram{hash, offset, n})
		}
	}
	return s
}

// each reports the occurrences of a needle in their order.
func (s *sieve) each(text []byte, found func(start int, n *needle)) {
	// The samples are sifted a batch at a time. Only the last few lack a whole word.
	const batch = 64
	whole := (len(text) - wordSize + s.stride) / s.stride
	for first := 0; first < whole; first += batch {
		for passed := s.sift(text[first*s.stride:], min(batch, whole-first)); passed != 0; passed &= passed - 1 {
			s.followUp(text, (first+bits.TrailingZeros64(passed))*s.stride, found)
		}
	}
	for at := max(whole, 0) * s.stride; at+s.width <= len(text); at += s.stride {
		if s.marks[s.hash(text, at)>>s.shift] != 0 {
			s.followUp(text, at, found)
		}
	}
}

// sift gives a bit for each of the first samples that may be a gram. The text must hold a whole word for each.
// It is the scan's inner loop: bounds checks, or a branch on whether a sample passes, would double its time.
//
//go:noinline
func (s *sieve) sift(text []byte, samples int) (passed uint64) {
	stride, factor, shift := s.stride, s.factor, s.shift%64
	marks, start := unsafe.Pointer(unsafe.SliceData(s.marks)), unsafe.Pointer(unsafe.SliceData(text))
	marked := func(at int) uint64 {
		word := binary.LittleEndian.Uint64((*[wordSize]byte)(unsafe.Add(start, at))[:])
		return uint64(*(*uint8)(unsafe.Add(marks, (word|caseBits)*factor>>shift)))
	}
	at := (samples - 1) * stride
	for ; at >= 3*stride; at -= 4 * stride {
		passed = passed<<4 | (marked(at)*2+marked(at-stride))*4 + marked(at-2*stride)*2 + marked(at-3*stride)
	}
	for ; at >= 0; at -= stride {
		passed = passed*2 + marked(at)
	}
	return passed
}

func (s *sieve) followUp(text []byte, at int, found func(start int, n *needle)) {
	hash := s.hash(text, at)
	for _, g := range s.chains[s.first[slot(hash)]] {
		if g.hash == hash && g.needle.at(text, at-g.offset) {
			found(at-g.offset, g.needle)
		}
	}
}
