package logscan

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"time"

	"winnow/parsers/logline"
)

const (
	tailBytes      = 128 << 10
	tailLines      = 12
	tailErrors     = 12 // distinct templates reported
	tailShapes     = 20 // distinct texts kept, some of which will share a template
	tailRemarks    = 8
	tailErrorLines = 60
	maxTailText    = 1 << 10
)

// Tail is how a log ends.
type Tail struct {
	Errors     []Hit // the latest failures by logline.Template, newest first; counts cover only the log's end
	First, End time.Time
	From       time.Time // Errors tell nothing of the time before this
	Lines      int
}

// tailWindow holds the latest whole lines of the log being read.
type tailWindow struct {
	text     []byte
	lastLine int
	packed   []byte
}

var windows = sync.Pool{New: func() any { return &tailWindow{text: make([]byte, 0, 2*tailBytes)} }}

func (w *tailWindow) reset() { *w = tailWindow{text: w.text[:0], packed: w.packed} }

// lineStartBefore returns where the line starts that lies size bytes before the end of text.
func lineStartBefore(text []byte, size int) int {
	return lastLineStart(text[:max(0, len(text)-size)])
}

func (w *tailWindow) add(block []byte, firstLine int) {
	if len(block) >= tailBytes {
		w.text = w.text[:0]
	} else {
		w.text = slices.Delete(w.text, 0, lineStartBefore(w.text, tailBytes-len(block)))
	}
	w.text = append(w.text, block[lineStartBefore(block, tailBytes):]...)
	w.lastLine = firstLine + bytes.Count(bytes.TrimSuffix(block, newline), newline)
}

// ending is what is kept of a log whatever the patterns. Its texts are still escaped.
type ending struct {
	fingerprint uint64 // the same for copies of a log, even if one runs on for longer
	first, end  logline.Stamp
	lines       int
	failures    []failure     // newest first
	remarks     []failure     // likewise
	from        logline.Stamp // of the earliest line that was looked at
}

// failure is the lines of a tail that differ only in their digits.
type failure struct {
	shape      uint64
	wrapped    bool
	line       keptLine
	host, unit string
	stamps     []logline.Stamp // newest first
}

func (e *ending) readStart(block []byte, src *logline.Source) {
	var hash maphash.Hash
	hash.SetSeed(keySeed)
	for number, text := range logline.Lines(block, 1) {
		line := logline.Parse(text)
		_, _ = hash.Write(clip(line.Message, 0, maxTailText))
		if e.first = line.Stamp; !e.first.IsZero() || number == stampReach {
			break
		}
	}
	// Without a time, two runs of a container may well start alike.
	timeless := e.first.IsZero()
	maphash.WriteComparable(&hash, e.first)
	maphash.WriteComparable(&hash, [...]bool{timeless && src.Previous, timeless && src.Rotated})
	e.fingerprint = hash.Sum64()
}

// backward reads the lines of a text that are not empty, from the last one on.
type backward struct {
	rest []byte
	// line has a clipped message, and the stamp of an earlier one if it lacks its own.
	line   logline.Line
	number int
	// That stamp is looked up once for each run of such lines.
	inherited       logline.Stamp
	inheritedDownTo int
}

func backwardFrom(text []byte, lastLine int) backward {
	return backward{rest: text, number: lastLine + 1, inheritedDownTo: lastLine + 1}
}

func (b *backward) next() bool {
	var text []byte
	for ; len(text) == 0; b.number-- {
		if len(b.rest) == 0 {
			return false
		}
		b.rest, text = cutLastLine(b.rest)
	}
	if b.line = logline.Parse(text); !b.line.Stamp.IsZero() {
		b.inheritedDownTo = b.number
	} else {
		if b.number < b.inheritedDownTo {
			b.inherited, b.inheritedDownTo = stampBefore(b.rest, logline.Stamp{}), b.number-stampReach
		}
		b.line.Stamp = b.inherited
	}
	b.line.Message = clip(b.line.Message, 0, maxTailText)
	return true
}

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }

// lastLines come newest first.
func lastLines(text []byte, lastLine int) []keptLine {
	last := make([]keptLine, 0, tailLines)
	for b := backwardFrom(text, lastLine); len(last) < tailLines && b.next(); {
		if !isBlank(b.line.Message) {
			last = append(last, keptLine{b.number, b.line.Stamp, b.line.Level, bytes.Clone(b.line.Message)})
		}
	}
	return last
}

// LastLines gives the last lines of a log that are not blank, oldest first.
func (s *Scan) LastLines(src *logline.Source, capturedAt time.Time) []Sample {
	rec := s.record(src)
	last := rec.last
	if last == nil {
		last = lastLines(s.unpack(src, nil), rec.lines)
	}
	lines := make([]Sample, 0, len(last))
	for _, line := range slices.Backward(last) {
		line.text = logline.Unescape(line.text)
		lines = append(lines, line.sample(src, capturedAt))
	}
	return lines
}

func (e *ending) readEnd(w *tailWindow) {
	e.lines = w.lastLine
	failed, remarked := 0, 0
	var following []byte // the next line that is not blank
	for b := backwardFrom(w.text, w.lastLine); failed < tailErrorLines && b.next(); {
		line := &b.line
		if !line.Stamp.IsZero() {
			e.end, e.from = cmp.Or(e.end, line.Stamp), line.Stamp
		}
		switch tone := ToneOf(*line); {
		case tone == Failure:
			failed++
			e.failures = addFailure(e.failures, tailShapes, line, b.number, wrapsEarlier(following))
		case tone == Remark && remarked < tailErrorLines:
			remarked++
			e.remarks = addFailure(e.remarks, tailRemarks, line, b.number, false)
		}
		if !isBlank(line.Message) {
			following = line.Message
		}
	}
}

// wrapsEarlier knows the lines with which Python goes on from an exception to the one that it caused.
func wrapsEarlier(text []byte) bool {
	return bytes.HasPrefix(text, []byte("The above exception was the direct cause")) || bytes.HasPrefix(text, []byte("During handling of the above exception"))
}

var notDigit = func() (set [256]uint8) {
	for c := range set {
		if c < '0' || c > '9' {
			set[c] = 1
		}
	}
	return set
}()

// shapeOf hashes a clipped message without its digits. Those come at random, so a branch would often guess wrong.
func shapeOf(message []byte) uint64 {
	var kept [maxTailText]byte
	var length uint
	for _, c := range message {
		kept[length%maxTailText] = c
		length += uint(notDigit[c])
	}
	return maphash.Bytes(keySeed, kept[:length])
}

func addFailure(kept []failure, limit int, line *logline.Line, number int, wrapped bool) []failure {
	shape := shapeOf(line.Message)
	i := len(kept) - 1
	for i >= 0 && (kept[i].shape != shape || kept[i].host != line.Host) {
		i--
	}
	switch {
	case i >= 0:
		kept[i].stamps = append(kept[i].stamps, line.Stamp)
	case len(kept) < limit:
		f := failure{shape: shape, wrapped: wrapped, host: strings.Clone(line.Host), unit: strings.Clone(line.Unit), stamps: []logline.Stamp{line.Stamp}}
		f.line.set(*line, number)
		kept = append(kept, f)
	}
	return kept
}

func (f *failure) hit(src *logline.Source, capturedAt time.Time) Hit {
	g := group{last: f.line}
	g.last.text = logline.Unescape(f.line.text)
	g.host, g.unit = origin(src, f.host, f.unit)
	for _, stamp := range slices.Backward(f.stamps) {
		g.add(stamp, 0)
	}
	hit := g.hit(src, capturedAt)
	hit.Wrapped = f.wrapped
	return hit
}

// Tail returns how a log ends. It is empty for a log that was not read.
func (s *Scan) Tail(src *logline.Source, capturedAt time.Time) Tail {
	rec := s.record(src)
	tail := Tail{First: rec.first.Resolve(src, capturedAt), End: rec.end.Resolve(src, capturedAt), From: rec.from.Resolve(src, capturedAt), Lines: rec.lines}
	var templates []string
	var parts [][]Hit
	for _, f := range rec.failures {
		hit := f.hit(src, capturedAt)
		template := hit.Host + " " + logline.Template(string(f.line.text))
		if i := slices.Index(templates, template); i >= 0 {
			parts[i] = append(parts[i], hit)
		} else if len(templates) < tailErrors {
			templates, parts = append(templates, template), append(parts, []Hit{hit})
		}
	}
	for _, like := range parts {
		tail.Errors = append(tail.Errors, combine(like, false))
	}
	return tail
}

// Complaints returns the failures and remarks at the end of a log, newest first of each. Unlike in a Tail, lines about different objects stay apart.
func (s *Scan) Complaints(src *logline.Source, capturedAt time.Time) (failures, remarks []Hit) {
	rec := s.record(src)
	for i := range rec.failures {
		failures = append(failures, rec.failures[i].hit(src, capturedAt))
	}
	for i := range rec.remarks {
		remarks = append(remarks, rec.remarks[i].hit(src, capturedAt))
	}
	return failures, remarks
}

// Failing counts the failures at the end of a log that were written from a time on, or have none. It is far cheaper than a Tail.
func (s *Scan) Failing(src *logline.Source, capturedAt, since time.Time) (count int) {
	for _, f := range s.record(src).failures {
		if at := f.line.stamp.Resolve(src, capturedAt); at.IsZero() || !at.Before(since) {
			count += len(f.stamps)
		}
	}
	return count
}
