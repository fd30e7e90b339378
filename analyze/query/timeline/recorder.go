package timeline

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"sync"

	"winnow/parsers/logline"
)

// These bound what is kept of one log, whatever its size.
const (
	mostMinutes = 20_000 // with errors; the latest are kept
	mostBoots   = 1000   // likewise
	mostSample  = 600    // bytes
)

// Recorder counts each log's errors by the minute, and notes boots. Its zero value is ready as one of analyze.Needs.Watchers.
type Recorder struct {
	logs sync.Map // *logline.Source to *record
}

// origin is the writer of a journal's line. It is empty in a container's log.
type origin struct{ host, unit string }

type slot struct {
	origin
	minute logline.Stamp
}

// tally is the errors of one writer in one minute.
type tally struct {
	errors      int
	first, last logline.Stamp
	// sample is kept only where there are enough errors for a burst.
	sample string
	line   int
}

type boot struct {
	host  string
	stamp logline.Stamp
	line  int
	// before is the last line of the previous boot, where only a marker tells of this one.
	before logline.Stamp
}

type record struct {
	journal bool
	minutes map[slot]*tally
	boots   []boot
	// stamp and host are those of the last dated line.
	stamp logline.Stamp
	host  string
	// down holds the last time of each host whose next line is the first of a boot.
	down map[string]logline.Stamp
}

// Watch implements logscan.Watcher.
func (r *Recorder) Watch(src *logline.Source) func(block []byte, firstLine int) {
	log := &record{journal: src.Journal, minutes: map[slot]*tally{}, down: map[string]logline.Stamp{}}
	r.logs.Store(src, log)
	return log.read
}

func (r *record) read(block []byte, firstLine int) {
	for number, text := range logline.Lines(block, firstLine) {
		line := logline.Parse(text)
		if r.journal {
			r.noteBoot(line, number)
		}
		if !line.Stamp.IsZero() {
			r.stamp = line.Stamp
		}
		if line.Level >= logline.Error && !r.stamp.IsZero() {
			r.count(line, number)
		}
	}
}

// noteBoot gives a marker to the host of the line before it: where hosts are interleaved, the line after may be another's.
func (r *record) noteBoot(line logline.Line, number int) {
	if line.Stamp.IsZero() {
		marker := bytes.HasPrefix(line.Message, []byte("-- Reboot --")) || bytes.HasPrefix(line.Message, []byte("-- Boot "))
		if marker && !r.stamp.IsZero() && len(r.down) < mostBoots {
			r.down[r.host] = r.stamp
		}
		return
	}
	if line.Host != r.host {
		r.host = strings.Clone(line.Host)
	}
	if before, down := r.down[r.host]; down || line.Unit == "kernel" && bytes.HasPrefix(line.Message, []byte("Linux version ")) {
		r.boots = append(r.boots[max(0, len(r.boots)-mostBoots):], boot{r.host, line.Stamp, number, before})
		delete(r.down, r.host)
	}
}

func (r *record) count(line logline.Line, number int) {
	at := slot{origin{line.Host, line.Unit}, r.stamp.Minute()}
	t := r.minutes[at]
	if t == nil {
		if len(r.minutes) == mostMinutes {
			r.forgetOlderHalf()
		}
		t = &tally{first: r.stamp, line: number}
		at.host, at.unit = strings.Clone(at.host), strings.Clone(at.unit)
		r.minutes[at] = t
	}
	t.last = r.stamp
	if t.errors++; t.errors == burstErrors {
		t.sample, t.line = string(line.Message[:min(len(line.Message), mostSample)]), number
	}
}

func (r *record) forgetOlderHalf() {
	var lines []int
	for _, t := range r.minutes {
		lines = append(lines, t.line)
	}
	slices.Sort(lines)
	maps.DeleteFunc(r.minutes, func(_ slot, t *tally) bool { return t.line <= lines[len(lines)/2] })
}
