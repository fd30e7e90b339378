package logscan

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"winnow/parsers/logline"
)

const (
	leadReach  = 200 // lines from an After line to its match
	maxSample  = 4 << 10
	maxCapture = 1 << 10
)

// candidate is a place where an expression's literal occurs. As one number it sorts by place, and quickly.
type candidate uint64

const expressionBits = 24

func candidateAt(start, expression int) candidate {
	return candidate(start<<expressionBits | expression)
}

func (c candidate) start() int { return int(c >> expressionBits) }

func (c candidate) expression() int { return int(c & (1<<expressionBits - 1)) }

// capture is a named group's text. The bytes belong to a line that is still in hand.
type capture struct {
	name string
	text []byte
}

// lead is the latest line that matched a pattern's After.
type lead struct {
	line     keptLine
	captures []capture
}

type leadKey struct {
	pattern int
	host    string
}

// logSearch runs the selected patterns over the blocks of one log.
type logSearch struct {
	matcher *Matcher
	finder  *finder
	src     *logline.Source
	record  *record
	leads   map[leadKey]*lead
	groups  map[int]hostGroups // by pattern
	*scratch
}

// scratch outlasts a log, so that a matching line costs next to no allocation, and since the pods of a cluster log alike.
type scratch struct {
	recent      recentFinds
	selected    []int
	candidates  []candidate
	expressions []int
	captures    []capture
	text, key   []byte
}

func (s *logSearch) block(block []byte, firstLine int) {
	s.findCandidates(block, firstLine)
	number, counted := firstLine, 0
	var stamp logline.Stamp
	for rest := s.candidates; len(rest) > 0; {
		start, end := lineAround(block, rest[0].start())
		for s.expressions = s.expressions[:0]; len(rest) > 0 && rest[0].start() < end; rest = rest[1:] {
			s.expressions = append(s.expressions, rest[0].expression())
		}
		number += bytes.Count(block[counted:start], newline)
		line := logline.Parse(bytes.TrimRight(block[start:end], "\r"))
		if line.Stamp.IsZero() {
			line.Stamp = stampBefore(block[counted:start], stamp)
		}
		stamp, counted = line.Stamp, start
		// In order, a pattern's Match comes before its After, so no line leads itself.
		slices.Sort(s.expressions)
		s.line(line, number, slices.Compact(s.expressions))
	}
}

func (s *logSearch) findCandidates(block []byte, firstLine int) {
	s.candidates = s.candidates[:0]
	s.finder.each(block, func(start int, n *needle) {
		if n.id < 0 {
			s.record.noteLandmark(n.id, block, start, firstLine)
		} else {
			s.candidates = append(s.candidates, candidateAt(start, n.id))
		}
	})
	// A change of colour may fall inside a literal, so coloured lines are searched again without it.
	for from := 0; ; {
		i := bytes.IndexByte(block[from:], 0x1b)
		if i < 0 {
			break
		}
		start, end := lineAround(block, from+i)
		s.text, from = logline.AppendUnescaped(s.text[:0], block[start:end]), end
		s.finder.each(s.text, func(_ int, n *needle) {
			if n.id >= 0 {
				s.candidates = append(s.candidates, candidateAt(start, n.id))
			}
		})
	}
	slices.Sort(s.candidates)
}

func (s *logSearch) line(line logline.Line, number int, expressions []int) {
	s.text = logline.AppendUnescaped(s.text[:0], line.Message)
	line.Host, line.Unit = origin(s.src, line.Host, line.Unit)
	for _, id := range expressions {
		pattern, e := id/2, &s.matcher.expressions[id]
		if s.src.Journal && !matchGlobs(s.matcher.patterns[pattern].Unit, line.Unit) {
			continue
		}
		at, found := s.match(e)
		if !found {
			continue
		}
		line.Message = clip(s.text, at, maxSample)
		if id%2 == 0 {
			s.count(pattern, line, number)
		} else {
			s.keepLead(pattern, line, number)
		}
	}
}

// match takes the captures of the line in hand. It says where the match starts only if the line is too long for a sample.
func (s *logSearch) match(e *expression) (at int, found bool) {
	s.captures = s.captures[:0]
	if len(e.names()) == 1 && len(s.text) <= maxSample {
		return 0, s.recent.holds(e, s.text)
	}
	spans := s.recent.find(e, s.text)
	if spans == nil {
		return 0, false
	}
	for i, name := range e.names() {
		if name != "" {
			s.addCapture(name, s.text[max(0, spans[2*i]):max(0, spans[2*i+1])])
		}
	}
	return spans[0], true
}

// origin returns a line's host and unit. The source's host wins, since one host's logs spell its name differently.
func origin(src *logline.Source, host, unit string) (string, string) {
	if !src.Journal && !isLoose(src) {
		return "", ""
	}
	return cmp.Or(src.Host, host), cmp.Or(unit, src.Unit)
}

// addCapture lets the first group of a name that took any text win.
func (s *logSearch) addCapture(name string, text []byte) {
	text = clip(text, 0, maxCapture)
	i := slices.IndexFunc(s.captures, func(c capture) bool { return c.name == name })
	if i < 0 {
		s.captures = append(s.captures, capture{name, text})
	} else if len(s.captures[i].text) == 0 {
		s.captures[i].text = text
	}
}

func (s *logSearch) keepLead(pattern int, line logline.Line, number int) {
	l := s.leads[leadKey{pattern, line.Host}]
	if l == nil {
		if s.leads == nil || len(s.leads) >= maxHosts*len(s.matcher.patterns) {
			s.leads = map[leadKey]*lead{}
		}
		l = new(lead)
		s.leads[leadKey{pattern, strings.Clone(line.Host)}] = l
	}
	l.line.set(line, number)
	l.captures = l.captures[:0]
	for _, c := range s.captures {
		l.captures = append(l.captures, capture{c.name, bytes.Clone(c.text)})
	}
}

func (s *logSearch) count(pattern int, line logline.Line, number int) {
	leadLine := &keptLine{}
	if l := s.leads[leadKey{pattern, line.Host}]; l != nil && number-l.line.number <= leadReach {
		leadLine = &l.line
		for _, c := range l.captures {
			s.addCapture(c.name, c.text)
		}
	}
	measure, amount := s.matcher.patterns[pattern].Measure, 0.0
	s.key = s.key[:0]
	for _, c := range s.captures {
		if c.name == measure {
			amount = parseAmount(string(c.text))
		} else {
			s.key = append(binary.AppendUvarint(s.key, uint64(len(c.text))), c.text...)
		}
	}
	if s.groups == nil {
		s.groups = map[int]hostGroups{}
	}
	sets := s.groups[pattern]
	if sets == nil {
		sets = hostGroups{}
		s.groups[pattern] = sets
	}
	if sets[line.Host] == nil && len(sets) >= maxHosts {
		line.Host = ""
	}
	g := sets.of(line.Host).get(s.key)
	g.add(line.Stamp, amount)
	g.keep(line, number, leadLine, s.captures)
}

// parseAmount reads a number, or a Go duration as seconds. Anything else is 0.
func parseAmount(text string) float64 {
	if d, err := time.ParseDuration(text); err == nil {
		return d.Seconds()
	}
	if n, err := strconv.ParseFloat(text, 64); err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
		return n
	}
	return 0
}
