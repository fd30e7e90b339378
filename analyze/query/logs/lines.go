package logs

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// Line is a line of a log, unmasked.
type Line struct {
	Log *logline.Source
	// Number counts the lines of the log from 1.
	Number int
	// At is zero if no line so far had a time.
	At   time.Time
	Text string
	// Continued is the part that goes on with a secret from the lines before, for secret.Line.
	Continued []byte
}

// lines visits those that belong to the target and pass the filters.
func (s *search) lines(g *graph.Graph, logs []*logline.Source, belongs func(*cursor) bool) error {
	var cursors []*cursor
	for _, rotated := range []bool{true, false} {
		for _, log := range logs {
			if log.Rotated == rotated {
				cursors = append(cursors, &cursor{log: log, rank: len(cursors), next: s.entries(log)})
			}
		}
	}
	var tail []Line
	undated := 0
	err := merge(cursors, g.CapturedAt, func(c *cursor) bool {
		if !belongs(c) || c.level < s.Level {
			return false
		}
		if c.at.IsZero() && (!s.SinceTime.IsZero() || !s.UntilTime.IsZero()) {
			undated++
			return false
		}
		return !c.at.Before(s.SinceTime) && (s.UntilTime.IsZero() || !c.at.After(s.UntilTime))
	}, func(c *cursor) (err error) {
		if s.Tail < 0 {
			err = s.visit(c.line())
		} else if tail = append(tail, c.line()); len(tail) > s.Tail {
			tail = tail[1:]
		}
		return err
	})
	for _, line := range tail {
		err = cmp.Or(err, s.visit(line))
	}
	if undated > 0 && s.keepsOnlyEnding() {
		s.notes.Add("left out the lines that have no time")
	} else if undated > 0 {
		s.notes.Add("left out %d lines that have no time", undated)
	}
	return err
}

func (s *search) entries(log *logline.Source) entries {
	if kept := s.endings[log]; kept != nil {
		return kept.entries()
	}
	return scanned(s.spool.Lines(log))
}

// line gives a container's line as its program wrote it, and a journal's with its time, host and unit.
func (c *cursor) line() Line {
	text := string(c.message)
	if line := c.raw; c.log.Pod == "" {
		text = string(line)
	} else if bytes.HasPrefix(line, []byte(`{"log":"`)) {
		_ = json.Unmarshal(slices.Concat([]byte(`"`), c.message, []byte(`"`)), &text) // Docker's quoting; what is not stays
	}
	return Line{c.log, c.number, c.at, text, bytes.Clone(c.continued)}
}
