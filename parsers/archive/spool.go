package archive

import (
	"bytes"
	"cmp"
	"io"

	"winnow/parsers/byteio"
)

// spoolInMemory is the size up to which a zip or 7z inside a stream stays off the disk.
const spoolInMemory = 16 << 20

// withRandomAccess calls read on the bytes of e, or on as many of them as s still gives.
func withRandomAccess(e entry, s *stream, read func(*io.SectionReader) error) error {
	if e.at != nil {
		return read(io.NewSectionReader(e.at, 0, e.size))
	}
	start, _ := io.ReadAll(io.LimitReader(s, spoolInMemory)) // s keeps the error
	if len(start) < spoolInMemory {
		return cmp.Or(s.failure(), read(io.NewSectionReader(bytes.NewReader(start), 0, int64(len(start)))))
	}
	file, err := byteio.NewTempFile()
	if err != nil {
		return err
	}
	defer file.Close()
	size, err := io.Copy(file, io.MultiReader(bytes.NewReader(start), s))
	return cmp.Or(err, read(io.NewSectionReader(file, 0, size)))
}
