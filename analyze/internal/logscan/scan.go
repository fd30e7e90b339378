package logscan

import (
	"io"
	"sync"

	"winnow/parsers/logline"
)

// Watcher shares a scan's pass over the logs. Calls for different logs may be concurrent.
type Watcher interface {
	// Watch returns what takes the log's blocks of whole lines, or nil to pass it by. A block must not be kept or changed.
	Watch(src *logline.Source) func(block []byte, firstLine int)
}

// WatchAll is Watch for several watchers.
func WatchAll(watchers []Watcher, src *logline.Source) (all func(block []byte, firstLine int)) {
	for _, watcher := range watchers {
		if watch, others := watcher.Watch(src), all; others == nil {
			all = watch
		} else if watch != nil {
			all = func(block []byte, firstLine int) { others(block, firstLine); watch(block, firstLine) }
		}
	}
	return all
}

// Scan collects the results of one pass over a case's logs.
type Scan struct {
	// Watchers are set before the pass.
	Watchers []Watcher

	matcher *Matcher
	maxLine int
	mu      sync.RWMutex
	logs    map[*logline.Source]*record
	matches map[int]map[*logline.Source]hostGroups // by pattern
}

// record is all that is kept of a log.
type record struct {
	packed    []byte     // its end, for a Transcript
	last      []keptLine // its last lines, unless packed holds all that they were taken from
	landmarks []landmark
	ending
}

// NewScan starts a pass. Lines are clipped to maxLine bytes; 0 is logline.DefaultMaxLine.
func (m *Matcher) NewScan(maxLine int) *Scan {
	return &Scan{matcher: m, maxLine: maxLine, logs: map[*logline.Source]*record{}, matches: map[int]map[*logline.Source]hostGroups{}}
}

// ReadLog scans one log and keeps what it read before any error. It may be called concurrently.
// Later calls know the log by the pointer src.
func (s *Scan) ReadLog(src *logline.Source, r io.Reader) error {
	rec := new(record)
	search := logSearch{matcher: s.matcher, src: src, record: rec, scratch: s.matcher.scratches.Get().(*scratch)}
	defer s.matcher.scratches.Put(search.scratch)
	window := windows.Get().(*tailWindow)
	defer windows.Put(window)
	window.reset()
	search.selected = s.matcher.selecting(search.selected[:0], src)
	watch := WatchAll(s.Watchers, src)
	clipped, err := logline.Blocks(r, s.maxLine, func(block []byte, firstLine int) {
		block = logline.JoinFragments(block)
		if watch != nil {
			watch(block, firstLine)
		}
		if firstLine == 1 {
			rec.readStart(block, src)
		}
		if src.Journal {
			search.finder = s.matcher.finderOf(s.matcher.inJournal(search.selected, src, block), isApplication(src))
		} else if firstLine == 1 {
			search.finder = s.matcher.finderOf(search.selected, isApplication(src))
		}
		if search.finder != nil {
			search.block(block, firstLine)
		}
		window.add(block, firstLine)
	})
	rec.readEnd(window)
	kept := window.keptEnd(src)
	if rec.packed = window.pack(kept); len(kept) < len(window.text) || rec.packed == nil {
		rec.last = lastLines(window.text, window.lastLine)
	}
	src.Clipped = clipped
	s.mu.Lock()
	defer s.mu.Unlock()
	s.logs[src] = rec
	for pattern, groups := range search.groups {
		if s.matches[pattern] == nil {
			s.matches[pattern] = map[*logline.Source]hostGroups{}
		}
		s.matches[pattern][src] = groups
	}
	return err
}

// record returns an empty record for a log that was not read.
func (s *Scan) record(src *logline.Source) *record {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if rec := s.logs[src]; rec != nil {
		return rec
	}
	return &unread
}

var unread record
