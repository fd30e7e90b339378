// Package excerpt goes back to the inputs for the lines around each piece of evidence.
package excerpt

import (
	"cmp"
	"context"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"winnow/analyze/report"
	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/logline"
)

// Line is one masked line of a file. Match is the part of it that is quoted, if any.
type Line struct {
	Number               int
	Before, Match, After string
}

// Read gives the lines around each piece of evidence. It leaves out those of an input that cannot be read twice,
// and those whose quote is not found at its line: the quote then has to speak for itself.
func Read(ctx context.Context, evidence []report.Evidence, store *archive.Store, limits archive.Limits) map[report.Evidence][]Line {
	found := map[report.Evidence][]Line{}
	for _, ofInput := range report.GroupBy(evidence, func(e report.Evidence) string { return e.Input }) {
		input := ofInput[0].Input
		if info, err := os.Stat(input); store == nil && (input == "-" || err != nil || !info.IsDir() && !info.Mode().IsRegular()) {
			continue
		}
		walk, stop := context.WithCancel(ctx)
		v := newVisitor(ofInput, stop)
		_ = store.Walk(walk, input, nil, cmp.Or(limits, archive.DefaultLimits), v) // the first pass has reported any damage
		stop()
		maps.Copy(found, v.found)
	}
	return found
}

// visitor reads the files that hold evidence, and ends the walk after the last.
type visitor struct {
	paths map[string]bool // the files, and the archives around them
	stop  func()

	mutex   sync.Mutex
	pending map[string][]report.Evidence
	found   map[report.Evidence][]Line
}

func newVisitor(evidence []report.Evidence, stop func()) *visitor {
	v := &visitor{paths: map[string]bool{}, stop: stop, pending: map[string][]report.Evidence{}, found: map[report.Evidence][]Line{}}
	for _, e := range evidence {
		if !slices.Contains(v.pending[e.File], e) {
			v.pending[e.File] = append(v.pending[e.File], e)
		}
		for path := e.File; path != ""; {
			v.paths[path] = true
			around, _ := bundle.SplitArchive(path)
			path = strings.TrimSuffix(around, "!/")
		}
	}
	return v
}

func (v *visitor) Wants(path string) bool { return v.paths[path] }
func (v *visitor) Link(string, string)    {}
func (v *visitor) Damaged(archive.Damage) {}

func (v *visitor) File(file archive.File) {
	v.mutex.Lock()
	evidence := v.pending[file.Path]
	v.mutex.Unlock()
	found := around(file.Text, evidence)
	v.mutex.Lock()
	defer v.mutex.Unlock()
	maps.Copy(v.found, found)
	if delete(v.pending, file.Path); len(v.pending) == 0 {
		v.stop()
	}
}

const (
	// lead and trail are the lines read on either side: those shown, those of a folded quote, and a margin for masking.
	lead, trail = 8, 40
	// longestLine bounds the cost of masking. A line is cut far sooner for showing.
	longestLine = 8 << 10
)

// row is a line as it was read.
type row struct {
	number int
	text   string
	inData bool
}

func around(text io.Reader, evidence []report.Evidence) map[report.Evidence][]Line {
	wanted, last := map[int]bool{}, 0
	for _, e := range evidence {
		for number := e.Line - lead; number <= e.Line+trail; number++ {
			wanted[number] = true
		}
		last = max(last, e.Line+trail)
	}
	var rows []row
	var data dataBlock
	source := &io.LimitedReader{R: text, N: 1 << 62}
	_, _ = logline.Blocks(source, 0, func(block []byte, first int) { // what precedes a break is still context
		for number, line := range logline.Lines(logline.JoinFragments(block), first) {
			if number > last {
				source.N = 0
				return
			}
			if inData := data.holds(line); wanted[number] {
				rows = append(rows, row{number, string(line[:min(len(line), longestLine)]), inData})
			}
		}
	})
	found := map[report.Evidence][]Line{}
	for _, e := range evidence {
		at, ok := slices.BinarySearchFunc(rows, e.Line, func(r row, number int) int { return r.number - number })
		if !ok {
			continue
		}
		from := max(at-lead, 0)
		if lines := show(rows[from:min(at+reach(rows[at:], e.Quote), len(rows))], at-from, e.Quote); lines != nil {
			found[e] = lines
		}
	}
	return found
}

// reach is how many rows a quote may take up, with the margin after it.
func reach(rows []row, quote string) int {
	n := 0
	for size := 0; n < len(rows) && (size <= len(quote) || strings.HasPrefix(quote, "…") && size < longestLine/4); n++ {
		size += len(strings.TrimSpace(rows[n].text))
	}
	return min(n+lead, trail+1)
}
