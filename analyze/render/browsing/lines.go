package browsing

import (
	"fmt"

	"winnow/analyze/query/grep"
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

// Hit gives a pipe one whole line for each hit. Paths are long, so a terminal gets each once, as a heading.
func (p *Printer) Hit(hit grep.Hit) {
	if hit.Input != "" {
		hit.File = hit.Input + ":" + hit.File
	}
	heading := terminal.Safe(hit.Owner + "  " + hit.File)
	switch {
	case !p.onTerminal:
		p.print(heading + ":")
	case p.heading == "":
		p.print(heading + "\n")
	case heading != p.heading:
		p.print("\n" + heading + "\n")
	}
	p.heading = heading
	_, _ = fmt.Fprintf(p, "%d: %s\n", hit.Line, terminal.Safe(hit.Text))
}
