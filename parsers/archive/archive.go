// Package archive walks an input of any packing in one streaming pass, extracting nothing.
package archive

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync/atomic"
)

// Limits bounds how deep archives may nest, how many files an input may hold, and to how many times its size a file may unpack.
type Limits struct {
	Depth, Files, Expansion int
	// Readers, if set, bounds how many files of a directory are open at once. Each compressed one is read a megabyte ahead.
	Readers int
}

// DefaultLimits are well above real use. One layer of gzip or zip cannot expand by more than 1,032.
var DefaultLimits = Limits{Depth: 16, Files: 2_000_000, Expansion: 1100}

// File is one file of the input. Head and Text are valid only during the call that receives them.
type File struct {
	// Path is as tar lists it, or relative to the directory; "!/" steps into a nested archive.
	// A loose file has its base name, standard input "-". A compressed file keeps its name.
	Path string
	// Size is the length of Text, or -1 if unknown.
	Size int64
	// Head is up to 512 first bytes of Text, which still starts at byte 0.
	Head []byte
	// Text is the content, decompressed, and decoded if it has a byte-order mark.
	Text io.Reader
}

// Damage is a part of the input that could not be read. Limit marks one that Limits refused.
type Damage struct {
	Path, Message string
	Limit         bool
}

// Visitor receives what Walk finds. It must be safe for concurrent calls.
type Visitor interface {
	// Wants is asked before a file or nested archive is opened, but not for the input itself.
	Wants(path string) bool
	File(File)
	// Link reports a symbolic or hard link, with its target in the style of File.Path.
	// The target of a link that leaves the input is empty. No link is followed.
	Link(path, target string)
	Damaged(Damage)
}

// Walk shows v every file of input: a directory, an archive, a loose file, or "-" for stdin.
// It fails only if the input cannot be opened, is empty or encrypted, or ctx ends;
// anything else that goes wrong is Damage.
func Walk(ctx context.Context, input string, stdin io.Reader, limits Limits, v Visitor) error {
	running, stop := context.WithCancel(ctx)
	defer stop()
	w := &walker{ctx: running, stop: stop, limits: limits, visitor: v, name: filepath.Base(input), aside: newAside()}
	w.whole.path = w.name
	w.whole.packed.Store(2 * leastPacked)
	err := w.input(input, stdin)
	w.aside.finish()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err == nil && w.files.Load() == 0 && !w.damaged.Load() {
		err = errEmpty
	}
	if err != nil {
		return fmt.Errorf("%s: %w", input, withoutPath(err))
	}
	return nil
}

// walker is the state of one Walk.
type walker struct {
	ctx     context.Context
	stop    context.CancelFunc
	limits  Limits
	visitor Visitor
	name    string
	files   atomic.Int64
	damaged atomic.Bool
	whole   allowance
	aside   *aside
}

func (w *walker) input(input string, stdin io.Reader) error {
	if input == "-" {
		return w.pipe(stdin)
	}
	file, err := os.Open(input)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return w.directory(input)
	case info.Mode().IsRegular():
		w.whole.packed.Add(info.Size())
		return w.top(entry{size: info.Size(), at: file}, file)
	}
	return w.pipe(file)
}

// pipe reads on a goroutine that nothing waits for, so a stalled writer cannot delay an interrupt.
func (w *walker) pipe(r io.Reader) error {
	return w.top(entry{size: -1}, startReadAhead(w.ctx, meter{r, func(bytes int64) error {
		w.whole.packed.Add(bytes)
		return nil
	}}))
}

func (w *walker) top(e entry, r io.Reader) error {
	e.path, e.top = w.name, true
	s := newStream(w.ctx, r)
	defer s.release()
	if err := s.failure(); err != nil && len(s.head) == 0 {
		return err
	}
	err := w.open(e, s)
	var locked encryptedError
	if errors.Is(err, errEmpty) || errors.As(err, &locked) && !locked.partly {
		return err
	}
	w.report(e.path, err)
	return nil
}

// count adds one file, and ends the walk at the first one past the limit.
func (w *walker) count() bool {
	over := w.files.Add(1) - int64(w.limits.Files)
	if over == 1 {
		w.report(w.name, limitError(fmt.Sprintf("reading stopped at the limit of %d files; raise it with --max-files", w.limits.Files)))
		w.stop()
	}
	return over <= 0
}

// report turns err, if any, into Damage. Errors after the walk was stopped only echo the stop.
func (w *walker) report(path string, err error) {
	if err == nil || w.ctx.Err() != nil || errors.Is(err, errSpent) {
		return
	}
	w.damaged.Store(true)
	w.visitor.Damaged(Damage{Path: path, Message: describe(err), Limit: errors.As(err, new(limitError))})
}
