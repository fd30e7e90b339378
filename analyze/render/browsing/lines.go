package browsing

import (
	"fmt"

	"winnow/analyze/query/logs"
	"winnow/analyze/render/terminal"
)

// LogLayout says what stands before each line of a log.
type LogLayout struct {
	// Pod is oc's prefix, which names the container too.
	Pod, Container, Timestamps bool
	// Source is the line's number, below a heading for its file.
	Source bool
}

// LogLine prints a line.
func (p *Printer) LogLine(line logs.Line, layout LogLayout) error {
	prefix := ""
	if layout.Source {
		if prefix = fmt.Sprintf("%d: ", line.Number); p.heading != line.Log.File {
			p.heading = line.Log.File
			p.print("==> " + terminal.Safe(p.heading) + " <==\n")
		}
	}
	if layout.Pod && line.Log.Pod != "" {
		prefix += "[pod/" + line.Log.Pod + "/" + line.Log.Container + "] "
	} else if layout.Container {
		prefix += "[" + line.Log.Container + "] "
	}
	if layout.Timestamps && !line.At.IsZero() {
		prefix += line.At.Format("2006-01-02T15:04:05.000000000Z07:00 ")
	}
	p.print(terminal.Safe(prefix + p.MaskLine(line.Text, line.Continued)))
	return p.WriteByte('\n')
}
