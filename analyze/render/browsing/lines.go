package browsing

import (
	"winnow/analyze/query/logs"
	"winnow/analyze/render/terminal"
)

// LogLine prints a line, after its container and its time if they are asked for.
func (p *Printer) LogLine(line logs.Line, container, timestamp bool) error {
	prefix := ""
	if container {
		prefix = "[" + line.Log.Container + "] "
	}
	if timestamp && !line.At.IsZero() {
		prefix += line.At.Format("2006-01-02T15:04:05.000000000Z07:00 ")
	}
	p.print(terminal.Safe(prefix + p.MaskLine(line.Text, line.Continued)))
	return p.WriteByte('\n')
}
