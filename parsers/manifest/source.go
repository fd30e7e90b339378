package manifest

import (
	"sort"
	"strings"
	"sync"
	"sync/atomic"
	"unique"
)

// source is the text that spans point into.
type source struct {
	text string
	// shared keeps text known to others who would copy the same.
	shared unique.Handle[string]
	// at is the place of the first byte.
	at      Place
	marks   []lineMark
	outline outline
	// borrowed is set while text is the caller's buffer.
	borrowed bool
	// fragments holds what the library decoded, by offset.
	fragments atomic.Pointer[sync.Map]
}

// lineMark is an offset with a known line: a list item, or the end of omitted text.
type lineMark struct{ offset, line int }

type extent struct{ start, end int32 }

func (s *source) place(offset int) Place {
	from := lineMark{0, s.at.Line}
	if i := s.markAfter(offset); i > 0 {
		from = s.marks[i-1]
	}
	at := s.at
	at.Line = from.line + strings.Count(s.text[from.offset:offset], "\n")
	return at
}

func (s *source) markAfter(offset int) int {
	return sort.Search(len(s.marks), func(i int) bool { return s.marks[i].offset > offset })
}

// mark returns the line of offset and remembers it, so that later counts start there.
func (s *source) mark(offset int) int {
	line := s.place(offset).Line
	if n := len(s.marks); n == 0 || s.marks[n-1].offset < offset {
		s.marks = append(s.marks, lineMark{offset, line})
	}
	return line
}

// own returns text in a form that outlives the caller's buffer.
func (s *source) own(text string) string {
	if s != nil && s.borrowed {
		return strings.Clone(text)
	}
	return text
}

func (s *source) span(f form, start, end, indent int) Value {
	return Value{src: s, form: f, start: int32(start), end: int32(end), indent: int16(indent)}
}

func (s *source) block(f form, start, end, indent, slot int) Value {
	return Value{src: s, form: f, start: int32(start), end: int32(end), indent: int16(indent), slot: int32(slot)}
}
