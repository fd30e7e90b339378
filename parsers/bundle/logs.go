package bundle

import (
	"fmt"
	"io"

	"winnow/parsers/archive"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// ReadLog passes a log to the command's reader and records that it was collected. An empty file is no log, nor is a collector's error.
func (p *Part) ReadLog(source logline.Source, file archive.File) {
	if len(file.Head) == 0 {
		return
	}
	if message, failed := fetchError(file.Head); failed {
		p.noteUnfetched(source, file.Path, message)
		return
	}
	source.Input, source.File = p.Input, file.Path
	err := p.dating(file, func(text io.Reader) error {
		if p.reading.Logs == nil {
			return nil
		}
		return p.reading.Logs.ReadLog(&source, text)
	})
	if err != nil {
		p.AddProblem(graph.Unparsed, file.Path, 0, fmt.Sprintf("the log breaks off: %v", err))
	}
	if source.Clipped > 0 {
		p.AddProblem(graph.Unparsed, file.Path, 0,
			fmt.Sprintf("lines past the length limit were searched only up to it (%d); raise it with --max-line", source.Clipped))
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.Graph.Logs = append(p.Graph.Logs, &source)
}

// DateLog reads a log that the command does not want, for its times alone.
func (p *Part) DateLog(file archive.File) {
	_ = p.dating(file, func(io.Reader) error { return nil }) // nobody asked for what is lost
}
