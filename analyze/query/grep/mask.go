package grep

import (
	"bytes"
	"strings"

	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// walkMasked reports the hits in what may be shown of an object, and then the fields whose only hit is in a secret.
// A hit in a decoded file stands for that in its encoding.
func (s *search) walkMasked(object *graph.Object, hit func(valueHit)) {
	shown, decoded := map[string]bool{}, map[manifest.Place]bool{}
	s.walkDecoded(object, func(h valueHit) {
		decoded[h.at] = true
		hit(h)
	})
	encodes := func(h valueHit) bool { return decoded[h.at] && strings.HasSuffix(h.path, ".source") }
	s.walk(s.MaskObject(object).Body, "", "", func(h valueHit) {
		if shown[h.path] = true; !encodes(h) {
			hit(h)
		}
	})
	s.walk(object.Body, "", "", func(h valueHit) {
		if !shown[h.path] && !encodes(h) {
			shown[h.path] = true
			hit(valueHit{path: h.path, at: h.at, text: secret.Mask})
		}
	})
}

// longestKey is more than a private key takes in a log, in bytes.
const longestKey = 16 << 10

// lookBack reads the lines before a hit, but only if the hit looks as if it might continue a secret.
type lookBack struct {
	secrets secret.Lines
	// before is the unread end of earlier blocks, and rest what is unread of this one, from its line number next.
	before, rest []byte
	next         int
}

func (l *lookBack) enter(block []byte) { l.rest, l.next = block, 0 }

func (l *lookBack) leave() {
	l.before = append(l.before, l.rest[max(0, len(l.rest)-longestKey):]...)
	l.before = l.before[:copy(l.before, l.before[max(0, len(l.before)-longestKey):])]
}

// continued takes the line with the given number in its block, counted from 0.
func (l *lookBack) continued(line []byte, number int) (part []byte) {
	if !secret.MayContinue(logline.Parse(line).Message) {
		return nil
	}
	for _, earlier := range logline.Lines(l.before, 0) {
		l.secrets.Next(logline.Parse(earlier).Message)
	}
	for l.before = l.before[:0]; l.next <= number; l.next++ {
		line, l.rest, _ = bytes.Cut(l.rest, []byte("\n"))
		part = l.secrets.Next(logline.Parse(bytes.TrimRight(line, "\r")).Message)
	}
	return part
}
