package archive

import (
	"bufio"
	"context"
	"errors"
	"io"
	"sync"

	"winnow/parsers/byteio"
)

const (
	headSize   = 512
	sniffSize  = 16 << 10 // holds a whole empty tar, and most manifests in one read
	bufferSize = 64 << 10
	chunkSize  = 256 << 10
	chunkCount = 4
)

var (
	streams = sync.Pool{New: func() any { return new(stream) }}
	buffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, bufferSize) }}
	chunks  = sync.Pool{New: func() any { return new(chunk) }}
)

// stream is a reader that shows its first bytes and remembers how it ended.
type stream struct {
	ctx    context.Context
	source io.Reader
	head   []byte
	unread []byte
	err    error
	space  [sniffSize]byte
}

func newStream(ctx context.Context, r io.Reader) *stream {
	s := streams.Get().(*stream)
	s.ctx, s.source = ctx, r
	s.head, s.err = byteio.Fill(r, s.space[:])
	s.unread = s.head
	return s
}

func (s *stream) Read(p []byte) (n int, err error) {
	if len(s.unread) > 0 {
		n = copy(p, s.unread)
		s.unread = s.unread[n:]
		return n, nil
	}
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err == nil {
		n, s.err = s.source.Read(p)
	}
	return n, s.err
}

// failure is the error that the source has given so far, other than its proper end.
func (s *stream) failure() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}

func (s *stream) release() {
	s.ctx, s.source = nil, nil
	streams.Put(s)
}

func newBuffer(r io.Reader) *bufio.Reader {
	buffer := buffers.Get().(*bufio.Reader)
	buffer.Reset(r)
	return buffer
}

func releaseBuffer(buffer *bufio.Reader) {
	buffer.Reset(nil)
	buffers.Put(buffer)
}

type chunk struct {
	unread []byte
	err    error
	space  [chunkSize]byte
}

// readAhead reads a source on its own goroutine, a megabyte ahead of its consumer.
type readAhead struct {
	ctx     context.Context
	cancel  context.CancelFunc
	filled  chan *chunk
	current *chunk
}

func startReadAhead(ctx context.Context, r io.Reader) *readAhead {
	ctx, cancel := context.WithCancel(ctx)
	a := &readAhead{ctx: ctx, cancel: cancel, filled: make(chan *chunk, chunkCount)}
	go func() {
		defer close(a.filled)
		for err := error(nil); err == nil && ctx.Err() == nil; {
			c := chunks.Get().(*chunk)
			c.unread, err = byteio.Fill(r, c.space[:])
			c.err = err
			select {
			case a.filled <- c:
			case <-ctx.Done():
			}
		}
	}()
	return a
}

func (a *readAhead) Read(p []byte) (int, error) {
	for a.current == nil || len(a.current.unread) == 0 {
		if a.current != nil {
			if a.current.err != nil {
				return 0, a.current.err
			}
			chunks.Put(a.current)
			a.current = nil
		}
		select {
		case a.current = <-a.filled:
		case <-a.ctx.Done():
		}
		if a.current == nil {
			return 0, a.ctx.Err()
		}
	}
	n := copy(p, a.current.unread)
	a.current.unread = a.current.unread[n:]
	return n, nil
}

// stop returns once the goroutine has let go of the source.
func (a *readAhead) stop() {
	a.cancel()
	for c := range a.filled {
		chunks.Put(c)
	}
	if a.current != nil {
		chunks.Put(a.current)
	}
}
