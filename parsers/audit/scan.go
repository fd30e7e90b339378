package audit

import (
	"bytes"
	"fmt"
	"io"

	"winnow/parsers/logline"
)

// Collect is the command that collects audit logs.
const Collect = "oc adm must-gather -- /usr/bin/gather_audit_logs"

// longestLine holds a request and a response of the largest size that a server accepts.
const longestLine = 8 << 20

// IsLog knows an audit log by its start. The first line may be a cut one, or a prompt.
func IsLog(start []byte) bool {
	lines := 2
	if bytes.HasPrefix(start, []byte("{\n")) || bytes.HasPrefix(start, []byte("{\r\n")) {
		lines = 30 // indented by jq, which Scan must get to say
	}
	end := 0
	for line := range bytes.Lines(start) {
		if end, lines = end+len(line), lines-1; lines == 0 {
			break
		}
	}
	return bytes.Contains(start[:end], []byte(`"auditID":`)) && bytes.Contains(start[:end], []byte(`"audit.k8s.io/v1`))
}

// Loss is what Scan could not read.
type Loss struct {
	Lines, FirstLine int
	// Total says that no line was an event.
	Total bool
	Err   error
}

// String is empty if nothing was lost.
func (l Loss) String() string {
	switch {
	case l.Err != nil:
		return fmt.Sprintf("the audit log breaks off: %v", l.Err)
	case l.Lines == 0:
		return ""
	case l.Total:
		return "no line is a whole audit event; if the JSON is indented, put each event on one line with `jq -c .`"
	}
	return fmt.Sprintf("lines that are no whole audit event were left out: %d, the first at line %d", l.Lines, l.FirstLine)
}

// Scan gives the events of a log in batches, each valid only during its call.
func Scan(text io.Reader, each func([]Event)) Loss {
	loss := Loss{Total: true}
	var events []Event
	_, loss.Err = logline.Blocks(text, longestLine, func(block []byte, firstLine int) {
		events = events[:0]
		for number, line := range logline.Lines(block, firstLine) {
			events = append(events, Event{})
			if event := &events[len(events)-1]; event.parse(line) {
				event.Line = number
				continue
			}
			if events = events[:len(events)-1]; len(bytes.TrimSpace(line)) > 0 {
				if loss.Lines++; loss.Lines == 1 {
					loss.FirstLine = number
				}
			}
		}
		if len(events) > 0 {
			loss.Total = false
			each(events)
		}
	})
	return loss
}

// Parse reads one line.
func Parse(line []byte) (e Event, ok bool) {
	ok = e.parse(line)
	return e, ok
}
