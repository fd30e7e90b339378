package logline

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"sync"

	"winnow/parsers/byteio"
)

// DefaultMaxLine is the length to which lines are clipped unless the caller names another.
const DefaultMaxLine = 1 << 20

// blockSize keeps a block in the processor's cache while it is searched.
const blockSize = 256 << 10

var buffers = sync.Pool{New: func() any { return new([blockSize]byte) }}

var newline = []byte{'\n'}

// Blocks reads r and calls each with runs of whole lines and the number, from 1, of the first.
// A block is valid, and may be changed, only during the call. Lines longer than maxLine are clipped and counted.
// What was read before an error is delivered.
func Blocks(r io.Reader, maxLine int, each func(block []byte, firstLine int)) (clipped int, err error) {
	if maxLine <= 0 {
		maxLine = DefaultMaxLine
	}
	pooled := buffers.Get().(*[blockSize]byte)
	defer buffers.Put(pooled)
	buf, held, line := pooled[:], 0, 1
	for err == nil {
		var read []byte
		read, err = byteio.Fill(r, buf[held:])
		end := held + len(read)
		whole := end
		if err == nil {
			if whole = bytes.LastIndexByte(buf[held:end], '\n') + 1; whole > 0 {
				whole += held
			}
		}
		if whole > 0 {
			block, cut := clipLines(buf[:whole], maxLine)
			lines := bytes.Count(block, newline)
			each(block, line)
			clipped, line = clipped+cut, line+lines
			copy(buf, buf[whole:end])
		}
		// One byte too many stays, so that the line is seen to need clipping when it ends.
		if held = end - whole; held > maxLine {
			held = maxLine + 1
		}
		if len(buf)-held < blockSize/4 {
			buf = append(buf, make([]byte, len(buf))...)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return clipped, err
}

// clipLines shortens the long lines of block in place.
func clipLines(block []byte, maxLine int) (out []byte, clipped int) {
	if len(block) <= maxLine {
		return block, 0
	}
	out = block[:0]
	for line := range bytes.Lines(block) {
		text := bytes.TrimSuffix(line, newline)
		if len(text) > maxLine {
			clipped++
		}
		out = append(append(out, text[:min(len(text), maxLine)]...), line[len(text):]...)
	}
	return out, clipped
}

// Lines yields the numbered lines of a block, without their line ends.
func Lines(block []byte, firstLine int) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		number := firstLine
		for line := range bytes.Lines(block) {
			if !yield(number, bytes.TrimRight(line, "\r\n")) {
				return
			}
			number++
		}
	}
}

// JoinFragments joins, in place, the partial lines of a block in CRI format.
// Empty lines take the place of the later fragments, so line numbers hold.
func JoinFragments(block []byte) []byte {
	if !IsCRI(block) || !bytes.Contains(block, []byte("P ")) {
		return block
	}
	out, owed := block[:0], 0
	for line := range bytes.Lines(block) {
		body := bytes.TrimRight(line, "\r\n")
		text, partial, ok := cutCRI(body)
		if owed > 0 && ok {
			body = text
		}
		if line[len(line)-1] == '\n' {
			owed++
		}
		out = append(out, body...)
		for ; !partial && owed > 0; owed-- {
			out = append(out, '\n')
		}
	}
	return append(out, bytes.Repeat(newline, owed)...)
}

// IsCRI says whether a block starts with a line in CRI format.
func IsCRI(block []byte) bool {
	_, _, ok := cutCRI(block)
	return ok
}

func cutCRI(line []byte) (text []byte, partial, ok bool) {
	_, rest := cutISO(line)
	return cutStream(bytes.TrimPrefix(rest, []byte(" ")))
}
