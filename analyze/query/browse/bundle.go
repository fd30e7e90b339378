// Package browse holds what the commands that look around a bundle share:
// opening it, naming kinds and objects as oc does, tables and ages.
package browse

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"winnow/analyze"
	"winnow/analyze/render/terminal"
	"winnow/parsers"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
)

// Bundle is the input of a command, with the limits on reading it.
type Bundle struct {
	Inputs  []string
	Options analyze.Options
	// Notes, if set, takes remarks that are no part of a command's output.
	Notes io.Writer
	Masking
}

// Note writes a remark.
func (b Bundle) Note(format string, arguments ...any) {
	if b.Notes != nil {
		_, _ = fmt.Fprintln(b.Notes, "winnow:", terminal.Safe(fmt.Sprintf(format, arguments...)))
	}
}

// NoteProblems says what could not be read, since the output may lack it.
func (b Bundle) NoteProblems(g *graph.Graph) {
	var notes Notes
	notes.Problems(g)
	for _, note := range notes {
		b.Note("%s", note)
	}
}

// Load reads the bundle in one pass. A nil want opens every file, a nil trim keeps every object whole, and nil logs reads none.
func (b Bundle) Load(ctx context.Context, want bundle.Want, trim bundle.Trim, logs bundle.LogReader) (*graph.Graph, error) {
	options := b.Options.Options
	options.Want, options.Trim, options.Logs = want, trim, logs
	return parsers.Load(ctx, b.Inputs, options)
}

// SinceTime is where --since starts: it counts back from capture time.
func SinceTime(g *graph.Graph, since time.Duration) (time.Time, error) {
	if g.CapturedAt.IsZero() {
		return time.Time{}, errors.New("--since: the bundle does not say when it was taken; use --since-time")
	}
	return g.CapturedAt.Add(-since), nil
}
