package logscan

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/minio/minlz"

	"winnow/parsers/logline"
	"winnow/parsers/spread"
)

// Which line of a log matters is known only once the troubles are, so its end is kept as it is, compressed, and read on demand.

// keptBytes is less for the platform's own pods, which make up most of a gather and whose errors have known forms.
// A short log is kept whole, since that shows when each line began.
func keptBytes(src *logline.Source, size int) int {
	switch {
	case src.Journal:
		return tailBytes
	case isApplication(src):
		return 64 << 10
	case src.Pod == "" || src.Rotated:
		return 0
	case size <= 40<<10:
		return size
	}
	return 4 << 10
}

func isApplication(src *logline.Source) bool {
	part, platform := strings.CutPrefix(src.Namespace, "openshift-")
	return src.Pod != "" && !src.Rotated && (!platform || slices.Contains(addOns, part))
}

// addOns lie in namespaces like the platform's, but act on applications.
var addOns = []string{"gitops", "operators", "pipelines", "serverless", "keda", "vertical-pod-autoscaler", "kube-descheduler-operator"}

func (w *tailWindow) keptEnd(src *logline.Source) []byte {
	size := keptBytes(src, len(w.text))
	if size == 0 {
		return nil
	}
	return w.text[lineStartBefore(w.text, size):]
}

func (w *tailWindow) pack(text []byte) []byte {
	if len(text) == 0 {
		return nil
	}
	w.packed, _ = minlz.Encode(w.packed[:cap(w.packed)], text, minlz.LevelFastest) // only over 8 MiB could it fail, and then nothing is kept
	return bytes.Clone(w.packed)
}

func (s *Scan) unpack(src *logline.Source, buffer []byte) []byte {
	text, _ := minlz.Decode(buffer[:cap(buffer)], s.record(src).packed) // a log without a kept end gives none
	return text
}

// Transcript is the end of a log, whatever its tone.
type Transcript struct {
	Entries []*Entry  // in the order of their first lines
	From    time.Time // of the first line that is known
	Whole   bool      // the log has no earlier lines
}

// Entry is the lines that differ only in numbers and generated names.
type Entry struct {
	Lines []Sample // oldest first
	Tone  Tone
	Host  string
	// Wording is the same for such lines in any log.
	Wording uint64
	// Next is the entry of the line that followed the last of these within a second.
	Next *Entry
}

// add keeps one copy of a text that repeats.
func (e *Entry) add(line Sample, text []byte) {
	if n := len(e.Lines); n > 0 && e.Lines[n-1].Text == string(text) {
		line.Text = e.Lines[n-1].Text
	} else {
		line.Text = string(text)
	}
	e.Lines, e.Next = append(e.Lines, line), nil
}

// KeptWhole says that the transcript of a log has all its lines.
func (s *Scan) KeptWhole(src *logline.Source) bool {
	return bytes.Count(bytes.TrimSuffix(s.unpack(src, nil), newline), newline)+1 == s.record(src).lines
}

// Transcript parses the kept end of a log.
func (s *Scan) Transcript(src *logline.Source, capturedAt time.Time) Transcript {
	text := s.unpack(src, nil)
	first := s.record(src).lines - bytes.Count(bytes.TrimSuffix(text, newline), newline)
	t, byShape := Transcript{Whole: first == 1}, map[uint64]*Entry{}
	var before *Entry
	var at time.Time
	for number, raw := range logline.Lines(text, first) {
		line := logline.Parse(raw)
		if line.Message = clip(line.Message, 0, maxTailText); len(bytes.TrimSpace(line.Message)) == 0 {
			continue
		}
		earlier := at
		if !line.Stamp.IsZero() {
			at = line.Stamp.Resolve(src, capturedAt)
		}
		if t.From.IsZero() {
			t.From = at
		}
		words := wording(line.Message)
		shape := words*31 + wording([]byte(line.Host)) + uint64(line.Level)
		entry := byShape[shape]
		if entry == nil || entry.Host != line.Host {
			entry = &Entry{Tone: ToneOf(line), Host: strings.Clone(line.Host), Wording: words}
			t.Entries, byShape[shape] = append(t.Entries, entry), entry
		}
		entry.add(Sample{Source: src, Line: number + src.LineOffset, Time: at, Level: line.Level}, logline.Unescape(line.Message))
		if before != nil && before != entry && at.Sub(earlier) <= time.Second {
			before.Next = entry
		}
		before = entry
	}
	for _, entry := range t.Entries {
		if cap(entry.Lines) > len(entry.Lines)+len(entry.Lines)/8 {
			entry.Lines = slices.Clone(entry.Lines) // without the room to grow
		}
	}
	return t
}

// wording hashes the words of a line, without those that hold a digit. An HTTP status of failure counts as a word.
func wording(text []byte) (hash uint64) {
	for start := 0; start < len(text); start++ {
		end, digits, word := start, 0, uint64(0)
		for ; end < len(text) && ((text[end]|0x20)-'a' < 26 || text[end]-'0' < 10); end++ {
			if word = word*31 + uint64(text[end]); text[end]-'0' < 10 {
				digits++
			}
		}
		status := digits == 3 && end-start == 3 && (text[start] == '4' || text[start] == '5') && text[start+1] <= '2' && start > 1 && bytes.ContainsAny(text[start-2:start], `"=`)
		if end > start && digits == 0 || status {
			hash = hash*1099511628211 + word
		}
		start = end
	}
	return hash
}

// MinWord is the length of the shortest word that Holding looks for.
const MinWord = 5

// Holding gives, for each word, the logs whose kept ends hold it.
func (s *Scan) Holding(logs []*logline.Source, words []string) map[string][]*logline.Source {
	var needles []needle
	for _, text := range words {
		if len(text) >= MinWord {
			needles = append(needles, needle{literal: literal{text: text}})
		}
	}
	if needles == nil {
		return nil
	}
	sieve, found := newSieve(needles), map[string][]*logline.Source{}
	buffers := sync.Pool{New: func() any { return new([]byte) }}
	for i, held := range spread.Map(logs, func(log *logline.Source) (held []string) {
		text, _ := buffers.Get().(*[]byte)
		defer buffers.Put(text)
		*text = s.unpack(log, *text)
		seen := map[string]bool{}
		sieve.each(*text, func(_ int, n *needle) {
			if !seen[n.text] {
				seen[n.text], held = true, append(held, n.text)
			}
		})
		return held
	}) {
		for _, word := range held {
			found[word] = append(found[word], logs[i])
		}
	}
	return found
}
