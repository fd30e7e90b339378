package archive

import (
	"errors"
	"io"
	"runtime"
	"sync"

	"golang.org/x/sync/semaphore"

	"winnow/parsers/byteio"
)

const (
	// Members of this size are worth a copy; smaller ones are read sooner than handed over.
	minAside = 8 << 10
	maxAside = 4 << 20

	pieceSize   = 32 << 10
	piecesAside = maxAside/pieceSize + 1
	mostReaders = 5
)

// aside has tar members read on other goroutines, so that the stream need not wait for the visitor.
// Those last as long as the walk, since growing a new stack costs more than reading a small member.
type aside struct {
	room    *semaphore.Weighted // in pieces
	queue   chan func()         // never full, since each job holds room
	start   sync.Once
	pending sync.WaitGroup

	// spare is no sync.Pool, which would keep its pieces well into the diagnosis.
	mutex sync.Mutex
	spare [][]byte
}

func newAside() *aside {
	return &aside{room: semaphore.NewWeighted(piecesAside), queue: make(chan func(), piecesAside)}
}

func (a *aside) add(job func()) {
	a.start.Do(func() {
		for range min(runtime.GOMAXPROCS(0), mostReaders) {
			go func() {
				for job := range a.queue {
					job()
					a.pending.Done()
				}
			}()
		}
	})
	a.pending.Add(1)
	a.queue <- job
}

// takePiece is for a caller that holds the room for it.
func (a *aside) takePiece() (piece []byte) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	last := len(a.spare) - 1
	if last < 0 {
		return make([]byte, 0, pieceSize)
	}
	piece, a.spare = a.spare[last], a.spare[:last]
	return piece
}

func (a *aside) returnPiece(piece []byte) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.spare = append(a.spare, piece[:0])
	a.room.Release(1)
}

func (a *aside) finish() {
	a.pending.Wait()
	close(a.queue)
}

// memberAside copies a tar member, and leaves it to another core.
func (w *walker) memberAside(e entry, r io.Reader) error {
	count := e.size/pieceSize + 1
	if e.size < minAside || e.size > maxAside || runtime.GOMAXPROCS(0) == 1 || !w.makeRoom(e, count) {
		return w.member(e, r)
	}
	copied := w.aside.copy(r, count)
	if !errors.Is(copied.end, io.EOF) {
		defer copied.release()
		return w.member(e, copied)
	}
	e.aside = true
	w.aside.add(func() {
		defer copied.release()
		if w.ctx.Err() == nil {
			_ = w.member(e, copied) // a whole copy cannot fail, and the member's own damage is reported
		}
	})
	return nil
}

// makeRoom does not wait inside a member that is itself aside, which may hold the room that it would wait for.
func (w *walker) makeRoom(e entry, count int64) bool {
	if e.aside {
		return w.aside.room.TryAcquire(count)
	}
	return w.aside.room.Acquire(w.ctx, count) == nil
}

// awaitAside returns once the members that were handed over have been read.
func (w *walker) awaitAside(archive entry) {
	if w.makeRoom(archive, piecesAside) {
		w.aside.room.Release(piecesAside)
	}
}

// memberCopy gives back its room as it is read, but for that of the last piece.
type memberCopy struct {
	aside  *aside
	pieces [][]byte
	read   int   // of the first piece
	end    error // what followed the last
}

func (a *aside) copy(r io.Reader, count int64) *memberCopy {
	c := &memberCopy{aside: a, pieces: make([][]byte, count)}
	for i := range c.pieces {
		if c.pieces[i] = a.takePiece(); c.end == nil {
			c.pieces[i], c.end = byteio.Fill(r, c.pieces[i][:pieceSize])
		}
	}
	return c
}

func (c *memberCopy) Read(p []byte) (int, error) {
	for c.read == len(c.pieces[0]) {
		if len(c.pieces) == 1 {
			return 0, c.end
		}
		c.releaseFirst()
	}
	n := copy(p, c.pieces[0][c.read:])
	c.read += n
	return n, nil
}

func (c *memberCopy) releaseFirst() {
	c.aside.returnPiece(c.pieces[0])
	c.pieces, c.read = c.pieces[1:], 0
}

func (c *memberCopy) release() {
	for len(c.pieces) > 0 {
		c.releaseFirst()
	}
}
