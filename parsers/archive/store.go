package archive

import (
	"context"
	"io"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"winnow/parsers/byteio"
)

// Store keeps all that the walk of an input found, so that any file can be read again at once, even one from a pipe.
// An input's first walk must end before its next starts; after that, any number of goroutines may use the store.
type Store struct {
	*byteio.Vault
	mutex  sync.Mutex
	inputs map[string]*recording
}

// StoredFile is a file of an input, as File.Text gave it.
type StoredFile struct {
	Path string
	*byteio.Text
	statedSize int64
}

// NewStore keeps its texts compressed in an unlinked temporary file.
func NewStore() (*Store, error) {
	vault, err := byteio.NewVault()
	return &Store{Vault: vault, inputs: map[string]*recording{}}, err
}

// Walk is the package's Walk, but opens an input only the first time. A nil store keeps nothing, and always opens it.
func (s *Store) Walk(ctx context.Context, input string, stdin io.Reader, limits Limits, v Visitor) error {
	if s == nil {
		return Walk(ctx, input, stdin, limits, v)
	}
	s.mutex.Lock()
	r, walked := s.inputs[input]
	if !walked {
		r = &recording{vault: s.Vault, first: &sieve{Visitor: v}}
		s.inputs[input] = r
	}
	s.mutex.Unlock()
	if walked {
		return r.replay(ctx, &sieve{Visitor: v})
	}
	err := Walk(ctx, input, stdin, limits, r)
	r.first = nil
	if err != nil {
		return err
	}
	return s.Err()
}

// Files lists those of an input, wanted or not, in the order of its walk.
func (s *Store) Files(input string) (files []*StoredFile) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if r := s.inputs[input]; r != nil {
		for _, step := range r.steps {
			if step.file != nil {
				files = append(files, step.file)
			}
		}
	}
	return files
}

// step is one call of a Visitor: File, or else any other.
type step struct {
	file *StoredFile
	call func(Visitor)
}

// recording wants every file, and shows the first visitor what it would have seen alone.
type recording struct {
	vault *byteio.Vault
	first Visitor
	mutex sync.Mutex
	steps []step
}

func (r *recording) add(s step) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.steps = append(r.steps, s)
}

func (r *recording) pass(call func(Visitor)) {
	r.add(step{call: call})
	call(r.first)
}

func (r *recording) Wants(path string) bool {
	r.pass(func(v Visitor) { v.Wants(path) })
	return true
}

func (r *recording) Link(path, target string) { r.pass(func(v Visitor) { v.Link(path, target) }) }
func (r *recording) Damaged(damage Damage)    { r.pass(func(v Visitor) { v.Damaged(damage) }) }

func (r *recording) File(file File) {
	stored := &StoredFile{Path: file.Path, statedSize: file.Size}
	r.add(step{file: stored})
	stored.Text = r.vault.Keep(file.Text, func(text io.Reader) {
		file.Text = text
		r.first.File(file)
	})
}

func (r *recording) replay(ctx context.Context, v *sieve) error {
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for _, step := range r.steps {
		switch file := step.file; {
		case ctx.Err() != nil:
		case file == nil:
			step.call(v)
		case v.passes(file.Path):
			readers.Go(func() error {
				s := newStream(ctx, file.Open())
				defer s.release()
				v.File(File{Path: file.Path, Size: file.statedSize, Head: s.head[:min(len(s.head), headSize)], Text: s})
				return nil
			})
		}
	}
	_ = readers.Wait() // none fails
	return ctx.Err()
}

// sieve keeps from a visitor the files that it refused, and all that lies in them.
type sieve struct {
	Visitor
	refused sync.Map
}

func (s *sieve) passes(path string) bool {
	for {
		if _, refused := s.refused.Load(path); refused {
			return false
		}
		end := strings.LastIndex(path, "!/")
		if end < 0 {
			return true
		}
		path = path[:end]
	}
}

func (s *sieve) Wants(path string) bool {
	wanted := s.passes(path) && s.Visitor.Wants(path)
	if !wanted {
		s.refused.Store(path, true)
	}
	return wanted
}

func (s *sieve) File(file File) {
	if s.passes(file.Path) {
		s.Visitor.File(file)
	}
}

func (s *sieve) Link(path, target string) {
	if s.passes(path) {
		s.Visitor.Link(path, target)
	}
}

func (s *sieve) Damaged(damage Damage) {
	if s.passes(damage.Path) {
		s.Visitor.Damaged(damage)
	}
}
