package logscan

import (
	"bytes"
	"slices"
	"time"

	"winnow/parsers/logline"
)

// A program may say once that it has broken, and then log on as ever. Such landmarks are kept from the whole of an application's log.
// The words are long, so that the sieve takes long strides.
var landmarkWords = []string{
	"read-only mode", "read-only file system", "no space left on", "outofmemoryerror", "too many open files", "limit alarm set", "disk watermark",
	"input/output error", "stale file handle", "exception in thread", "vault is sealed",
}

// landmarkNeedles have negative ids, since they share a finder with the literals of expressions.
func landmarkNeedles() (needles []needle) {
	for i, text := range landmarkWords {
		needles = append(needles, needle{literal{text, true}, -1 - i})
	}
	return needles
}

// landmark is the first line of a log that holds one of those words.
type landmark struct {
	word int
	line keptLine
}

func (r *record) noteLandmark(word int, block []byte, at, firstLine int) {
	if slices.ContainsFunc(r.landmarks, func(l landmark) bool { return l.word == word }) {
		return
	}
	start, end := lineAround(block, at)
	line, found := logline.Parse(block[start:end]), landmark{word: word}
	line.Message = logline.Unescape(clip(line.Message, 0, maxTailText))
	found.line.set(line, firstLine+bytes.Count(block[:start], newline))
	r.landmarks = append(r.landmarks, found)
}

// Landmarks gives the first lines with which an application said that it broke, however long its log went on.
func (s *Scan) Landmarks(src *logline.Source, capturedAt time.Time) (lines []Sample) {
	for _, l := range s.record(src).landmarks {
		lines = append(lines, l.line.sample(src, capturedAt))
	}
	return lines
}
