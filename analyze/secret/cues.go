package secret

import (
	"strings"
	"sync"
)

// A cue is a literal without which one way of finding secrets finds nothing. All cues are sought in one pass.
type cue struct {
	text  string
	wakes uint64 // a bit for each of the shapes, or fieldCue
	// issued marks the prefix of an issued token, which needs no other search.
	issued bool
}

const (
	fieldCue = 1 << 63
	cueWidth = 3
	slotBits = 14
)

// cueIndex holds the cues by a hash of their first bytes, in either case.
type cueIndex struct {
	slots  [1 << slotBits]uint8
	chains [][]cue
}

func slot(gram uint32) uint32 { return (gram<<8 | 0x20202000) * 0x9e3779b1 >> (32 - slotBits) }

func (index *cueIndex) add(c cue) {
	chain := &index.slots[slot(uint32(c.text[0])<<16|uint32(c.text[1])<<8|uint32(c.text[2]))]
	if *chain == 0 {
		*chain, index.chains = uint8(len(index.chains)), append(index.chains, nil)
	}
	index.chains[*chain] = append(index.chains[*chain], c)
}

var cues = sync.OnceValue(func() *cueIndex {
	index := &cueIndex{chains: make([][]cue, 1)}
	for i, sh := range shapes {
		for _, keyword := range sh.keywords {
			index.add(cue{text: keyword, wakes: 1 << i})
		}
	}
	for keyword := range strings.FieldsSeq(fieldKeywords) {
		index.add(cue{text: keyword, wakes: fieldCue})
	}
	for prefix := range strings.FieldsSeq(issuedPrefixes) {
		index.add(cue{text: prefix, issued: true})
	}
	return index
})

// readCues says which searches are worth making in s, and finds the issued tokens on its way.
func readCues(s string) (awake uint64, issued []Span) {
	index, gram, read := cues(), uint32(0), 0
	for i := range len(s) {
		gram = gram<<8 | uint32(s[i])
		chain, start := index.slots[slot(gram)], i+1-cueWidth
		if chain == 0 || start < 0 {
			continue
		}
		for _, c := range index.chains[chain] {
			switch found := s[start:min(start+len(c.text), len(s))]; {
			case !c.issued:
				if awake&c.wakes == 0 && strings.EqualFold(found, c.text) {
					awake |= c.wakes
				}
			case found == c.text && start >= read && opensWord(s, start):
				var isToken bool
				if read, isToken = issuedToken(s, start+len(c.text)); isToken {
					issued = append(issued, Span{start, read, Token})
				}
			}
		}
	}
	return awake, issued
}
