package archive

import (
	"archive/tar"
	"bufio"
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"
)

const blockSize = 512

// tar reads to the very end of s: that checks the checksum of the compression around it,
// and finds the members behind a corrupt header or in a second, appended archive.
func (w *walker) tar(e entry, s *stream) error {
	var source io.Reader = s
	if e.at != nil { // on disk, where every small read is a system call
		buffer := newBuffer(s)
		defer releaseBuffer(buffer)
		source = buffer
	}
	var damage error
	for {
		err := w.tarMembers(e, source)
		if err != nil && !errors.Is(err, tar.ErrHeader) {
			return err
		}
		damage = cmp.Or(damage, err)
		rest := bufio.NewReader(source) // is source itself from the second round on
		skippedData, err := skipToHeader(rest)
		if errors.Is(err, io.EOF) || errors.Is(err, gzip.ErrHeader) { // the tar is whole, whatever trails its gzip
			return damage
		} else if err != nil {
			return err
		}
		if skippedData {
			damage = cmp.Or(damage, tar.ErrHeader)
		}
		source = rest
	}
}

// tarMembers reads up to an end marker.
func (w *walker) tarMembers(archive entry, r io.Reader) error {
	counted := &countingReader{source: r}
	members := tar.NewReader(counted)
	var name string
	var end int64
	for w.ctx.Err() == nil {
		header, err := members.Next()
		if errors.Is(err, io.EOF) {
			// The tar package takes a missing end marker for a proper end. Half a marker will do.
			if !counted.exhausted || counted.bytes == end+blockSize {
				return nil
			}
			err = io.ErrUnexpectedEOF
		}
		if header == nil {
			if counted.bytes < end {
				return memberError{name, err}
			}
			return err
		}
		name, end = header.Name, counted.bytes+(header.Size+blockSize-1)/blockSize*blockSize
		if err := w.tarMember(archive, header, members); err != nil {
			return memberError{name, err}
		}
	}
	return w.ctx.Err()
}

func (w *walker) tarMember(archive entry, header *tar.Header, content io.Reader) error {
	if w.files.Load() >= int64(w.limits.Files) {
		w.awaitAside(archive) // files within the limit are read before it ends the walk
	}
	switch header.Typeflag {
	case tar.TypeSymlink:
		w.symlink(archive, header.Name, header.Linkname)
	case tar.TypeLink:
		w.link(archive, header.Name, header.Linkname)
	case tar.TypeReg, tar.TypeCont, tar.TypeGNUSparse:
		if strings.HasSuffix(header.Name, "/") {
			break
		}
		if e, ok := w.admit(archive, header.Name, header.Size); ok {
			if isSparse(header) {
				content = w.unpacking(content, e.allowance)
			}
			return w.memberAside(e, content)
		}
	}
	return nil
}

// isSparse says that a member's holes take no room in the archive.
func isSparse(header *tar.Header) bool {
	return header.Typeflag == tar.TypeGNUSparse || header.PAXRecords["GNU.sparse.major"] != "" || header.PAXRecords["GNU.sparse.map"] != ""
}

// skipToHeader discards blocks up to the next header, and says whether any held data.
func skipToHeader(r *bufio.Reader) (skippedData bool, err error) {
	for {
		block, err := r.Peek(blockSize)
		if err != nil || isTarHeader(block) {
			return skippedData, err
		}
		skippedData = skippedData || !isZero(block)
		_, _ = r.Discard(blockSize) // just peeked, so it cannot fail
	}
}

type countingReader struct {
	source    io.Reader
	bytes     int64
	exhausted bool // a read found nothing left
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.source.Read(p)
	c.bytes += int64(n)
	c.exhausted = n == 0 && errors.Is(err, io.EOF)
	return n, err
}
