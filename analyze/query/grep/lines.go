package grep

import (
	"bytes"
	"fmt"
	"slices"

	"winnow/parsers/logline"
)

// lineSearch spools the lines of one text that match, and those around them, each as "NUMBER:TEXT" or "NUMBER-TEXT".
type lineSearch struct {
	*search
	key *logline.Source
	// mask is asked in the order of the lines. Its index counts from the start of the block.
	mask func(line []byte, index int) string
	// before holds the last lines that were not spooled, and owed is how many are yet to follow a hit.
	before []heldLine
	owed   int
	out    []byte
}

// heldLine is masked only once it is needed, or its block ends.
type heldLine struct {
	number int
	line   []byte
	masked string
}

func (l *lineSearch) block(block []byte, firstLine int) {
	literals, possible := l.inBlock(block)
	if !possible && l.context == 0 {
		return
	}
	l.out = l.out[:0]
	for number, line := range logline.Lines(block, firstLine) {
		candidate := possible && (literals == nil || slices.ContainsFunc(literals, func(literal []byte) bool { return bytes.Contains(line, literal) }))
		switch hit := candidate && l.matchLine(line); {
		case hit && l.placesOnly:
			l.out = fmt.Appendf(l.out, "%d:\n", number)
		case hit:
			l.maskHeld(firstLine)
			for _, held := range l.before {
				l.out = fmt.Appendf(l.out, "%d-%s\n", held.number, held.masked)
			}
			l.before, l.owed = l.before[:0], l.context
			l.out = fmt.Appendf(l.out, "%d:%s\n", number, l.clip(l.mask(line, number-firstLine)))
		case l.owed > 0:
			l.owed--
			l.out = fmt.Appendf(l.out, "%d-%s\n", number, l.clip(l.mask(line, number-firstLine)))
		case l.context > 0:
			l.before = append(l.before[max(0, len(l.before)+1-l.context):], heldLine{number: number, line: line})
		}
	}
	l.maskHeld(firstLine)
	l.spool.Append(l.key, l.out)
}

func (l *lineSearch) maskHeld(firstLine int) {
	for i, held := range l.before {
		if held.line != nil {
			l.before[i] = heldLine{number: held.number, masked: l.clip(l.mask(held.line, held.number-firstLine))}
		}
	}
}

// Watch searches a log.
func (s *search) Watch(log *logline.Source) func([]byte, int) {
	var earlier lookBack
	lines := lineSearch{search: s, key: log, mask: func(line []byte, index int) string {
		return s.MaskLine(string(line), earlier.continued(line, index))
	}}
	return func(block []byte, firstLine int) {
		earlier.enter(block)
		defer earlier.leave()
		lines.block(block, firstLine)
	}
}
