package logs

import (
	"bufio"
	"bytes"
	"cmp"
	"strings"

	"winnow/analyze/secret"
	"winnow/parsers/logline"
)

// entry is one line of a log. What a line does not state, it takes from those before it.
type entry struct {
	number                  int
	raw, message, continued []byte
	stamp                   logline.Stamp
	level                   logline.Level
	host, unit              string
}

// reader is at the latest line that it was given.
type reader struct {
	entry
	// secrets sees every line, since a filter may drop the one that gives a secret away.
	secrets secret.Lines
	cri     bool
}

// take is false for an empty line that stands in for a joined fragment; a CRI log has none of its own.
func (r *reader) take(raw []byte) bool {
	if r.number++; len(raw) == 0 && r.cri {
		return false
	}
	if len(raw) > 0 {
		r.cri = logline.IsCRI(raw)
	}
	line := logline.Parse(raw)
	r.raw, r.message, r.continued = raw, line.Message, r.secrets.Next(line.Message)
	r.stamp = cmp.Or(line.Stamp, r.stamp)
	if line.Level != logline.Unknown || !r.continues() {
		r.level = line.Level
	}
	if line.Host != "" && line.Host != r.host {
		r.host = strings.Clone(line.Host)
	}
	if line.Unit != "" && line.Unit != r.unit {
		r.unit = strings.Clone(line.Unit)
	}
	return true
}

// continues says that the line belongs to the one before: it is indented, or part of the trace of a crash.
func (r *reader) continues() bool {
	return r.level == logline.Fatal || bytes.IndexAny(r.message, " \t") == 0
}

// entries gives a log's lines one by one, each valid until the next, and then nil.
type entries func() (*entry, error)

func scanned(lines *bufio.Scanner) entries {
	var r reader
	return func() (*entry, error) {
		for lines.Scan() {
			if r.take(lines.Bytes()) {
				return &r.entry, nil
			}
		}
		return nil, lines.Err()
	}
}
