package parsers

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"testing/iotest"

	"winnow/parsers/archive"
	"winnow/parsers/audit"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Files asks for files as they are: those that are read as neither log nor manifest. Calls may be concurrent.
type Files struct {
	// Only asks for every file, and for no object or log. The graph then has nothing but the inputs and their damage.
	Only bool
	// Wants may be nil. With Only, it spares opening the files that it refuses.
	Wants func(input, path string) bool
	Read  func(input string, file archive.File)
	// Link may be nil. Its target is in the style of archive.Visitor's.
	Link func(input, path, target string)
}

// walkFiles serves Files.Only.
func walkFiles(ctx context.Context, inputs []string, options Options) (*graph.Graph, error) {
	g, limits := graph.New(), cmp.Or(options.Limits, archive.DefaultLimits)
	limits.Readers = 4 // so that memory does not grow with the number of cores
	for _, input := range inputs {
		if slices.Contains(g.Inputs, input) {
			continue
		}
		reader := everyFile{newInputReader(input, options)}
		if err := options.Store.Walk(ctx, input, options.Stdin, limits, reader); err != nil {
			return nil, err
		}
		g.Inputs, g.Problems = append(g.Inputs, input), append(g.Problems, reader.damage...)
	}
	order(g)
	return g, nil
}

type everyFile struct{ *inputReader }

func (e everyFile) Wants(path string) bool {
	return e.options.Files.Wants == nil || e.options.Files.Wants(e.input, path)
}

func (e everyFile) File(file archive.File) {
	if e.Wants(file.Path) { // the walk does not ask about the input itself
		e.options.Files.Read(e.input, file)
	}
}

func (e everyFile) Link(path, target string) {
	if link := e.options.Files.Link; link != nil {
		link(e.input, path, target)
	}
}

// leftovers lets the loader have its files, and shows Options.Files the others in the same pass.
type leftovers struct {
	*inputReader
	refused sync.Map // the paths that are opened for Files alone
}

func (r *inputReader) visitor() archive.Visitor {
	if r.options.Files == nil {
		return r
	}
	return &leftovers{inputReader: r}
}

func (l *leftovers) isRefused(path string) bool {
	for ; path != ""; path = archiveAround(path) {
		if _, refused := l.refused.Load(path); refused {
			return true
		}
	}
	return false
}

func (l *leftovers) Wants(path string) bool {
	if l.isRefused(archiveAround(path)) || l.inputReader.Wants(path) {
		return true
	}
	if _, route := route(path); route.Content == bundle.Manifests || route.Content == bundle.Log {
		return false
	}
	l.refused.Store(path, true)
	return true
}

func (l *leftovers) Link(path, target string) {
	if !l.isRefused(path) {
		l.inputReader.Link(path, target)
	}
}

func (l *leftovers) File(file archive.File) {
	l.mutex.Lock()
	admitted, known := l.admitted[file.Path]
	l.mutex.Unlock()
	if !known {
		_, admitted.route = route(file.Path)
	}
	switch content := admitted.route.Content; {
	case l.isRefused(file.Path), content != bundle.Log && audit.IsLog(file.Head):
		l.show(file)
	case content == bundle.Manifests, content == bundle.Log:
		l.inputReader.File(file)
	default:
		taken := &rewinder{source: file.Text}
		file.Text = taken
		if l.inputReader.File(file); content != bundle.Ignored || !l.readWhole(file.Path) {
			file.Text = taken.again()
			l.show(file)
		}
	}
}

func (l *leftovers) show(file archive.File) {
	if !IsBinary(file.Head) {
		l.showedText.Store(true)
	}
	l.options.Files.Read(l.input, file)
}

// readWhole says that a loose file gave objects or a log, and nothing was left of it.
func (l *leftovers) readWhole(path string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, stray := range slices.Backward(l.strays) {
		if stray.Root == path {
			return !stray.Graph.Empty() && len(stray.Graph.Problems) == 0
		}
	}
	return false
}

// IsBinary goes by the start of a file. A few zero bytes, as between the arguments in /proc, leave it text.
func IsBinary(head []byte) bool {
	odd := 0
	for _, r := range string(head) {
		if r == '\uFFFD' || r < ' ' && !strings.ContainsRune("\n\r\t\x1b\f", r) {
			odd++
		}
	}
	return odd > 4 && 5*odd > len(head)
}

// mostRewound is above what the loader takes of a file before it knows that it has no use for it.
const mostRewound = 32 << 20

// rewinder remembers what was read through it.
type rewinder struct {
	source io.Reader
	taken  []io.Reader
	size   int
}

func (r *rewinder) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	if r.size += n; r.size > mostRewound {
		r.taken = nil
	} else {
		r.taken = append(r.taken, bytes.NewReader(bytes.Clone(p[:n])))
	}
	return n, err
}

func (r *rewinder) again() io.Reader {
	if r.size > mostRewound {
		return iotest.ErrReader(errors.New("it is too large to read twice, so only the objects and logs in it were read"))
	}
	return io.MultiReader(append(r.taken, r.source)...)
}

// Holds says that a file is not of a gather that was left out of the case.
func Holds(g *graph.Graph, file manifest.Place) bool {
	location := bundle.Location(file.Input, file.File)
	within := func(gather string) bool {
		return strings.HasPrefix(location, gather+"/") || strings.HasPrefix(location, gather+"!/")
	}
	return !slices.ContainsFunc(g.LeftOut, func(other string) bool {
		return within(other) && (!within(g.Gather) || len(other) > len(g.Gather))
	})
}
