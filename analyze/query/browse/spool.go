package browse

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"sync"

	"winnow/parsers/byteio"
	"winnow/parsers/logline"
)

// inMemory is how much is held before the rest goes to a temporary file.
const inMemory = 16 << 20

// Spool keeps a text for each log. Its zero value is empty, and Append may be called concurrently.
type Spool struct {
	mutex      sync.Mutex
	pieces     map[*logline.Source][]io.Reader
	held, size int64
	file       *byteio.TempFile
	err        error
}

// Append copies more of a log's text.
func (s *Spool) Append(log *logline.Source, text []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(text) == 0 || s.err != nil {
		return
	}
	if s.pieces == nil {
		s.pieces = map[*logline.Source][]io.Reader{}
	}
	length := int64(len(text))
	if s.held+length <= inMemory {
		s.pieces[log], s.held = append(s.pieces[log], bytes.NewReader(bytes.Clone(text))), s.held+length
		return
	}
	if s.file == nil {
		if s.file, s.err = byteio.NewTempFile(); s.err != nil {
			return
		}
	}
	_, s.err = s.file.Write(text)
	s.pieces[log], s.size = append(s.pieces[log], io.NewSectionReader(s.file, s.size, length)), s.size+length
}

// Err says whether some text was lost.
func (s *Spool) Err() error {
	if s.err != nil {
		return fmt.Errorf("cannot hold the logs in a temporary file; set $TMPDIR to a place with room: %w", s.err)
	}
	return nil
}

// Text reads a log's text, once.
func (s *Spool) Text(log *logline.Source) io.Reader { return io.MultiReader(s.pieces[log]...) }

// Lines reads a log's text, once.
func (s *Spool) Lines(log *logline.Source) *bufio.Scanner {
	lines := bufio.NewScanner(s.Text(log))
	lines.Buffer(nil, math.MaxInt)
	return lines
}

// Close frees the temporary file.
func (s *Spool) Close() {
	if s.file != nil {
		_ = s.file.Close()
	}
}
