package logs

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"winnow/analyze/render/terminal"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

const stampLayout = "2006-01-02T15:04:05.000000000Z07:00"

// print writes the lines that belong to the target and pass the filters.
func (s *search) print(w io.Writer, g *graph.Graph, logs []*logline.Source, belongs func(*cursor) bool) error {
	var cursors []*cursor
	for _, rotated := range []bool{true, false} {
		for _, log := range logs {
			if log.Rotated == rotated {
				cursors = append(cursors, &cursor{log: log, rank: len(cursors), lines: s.spool.Lines(log)})
			}
		}
	}
	out := bufio.NewWriter(w)
	var tail []entry
	undated := 0
	err := merge(cursors, g.CapturedAt, func(c *cursor) bool {
		if !belongs(c) || c.level < s.Level {
			return false
		}
		if c.at.IsZero() && !s.SinceTime.IsZero() {
			undated++
		}
		return !c.at.Before(s.SinceTime)
	}, func(c *cursor) (err error) {
		if s.Tail < 0 {
			_, err = out.WriteString(s.show(s.format(c)))
		} else if tail = append(tail, s.format(c)); len(tail) > s.Tail {
			tail = tail[1:]
		}
		return err
	})
	for _, line := range tail {
		_, _ = out.WriteString(s.show(line)) // Flush reports it
	}
	err = cmp.Or(err, out.Flush())
	if undated > 0 {
		s.Note("left out %d lines that have no time", undated)
	}
	return err
}

// entry is a line that is not masked yet, since --tail drops most.
type entry struct {
	prefix, text string
	continued    []byte
}

func (s *search) show(e entry) string {
	return terminal.Safe(e.prefix+s.MaskLine(e.text, e.continued)) + "\n"
}

// format gives a container's line as its program wrote it, and a journal's with its time, host and unit.
func (s *search) format(c *cursor) entry {
	text, prefix := string(c.message), ""
	if line := c.lines.Bytes(); c.log.Pod == "" {
		text = string(line)
	} else if bytes.HasPrefix(line, []byte(`{"log":"`)) {
		_ = json.Unmarshal(slices.Concat([]byte(`"`), c.message, []byte(`"`)), &text) // Docker's quoting; what is not stays
	}
	if s.AllContainers {
		prefix = "[" + c.log.Container + "] "
	}
	if s.Timestamps && !c.at.IsZero() {
		prefix += c.at.Format(stampLayout) + " "
	}
	return entry{prefix, text, bytes.Clone(c.continued)}
}
