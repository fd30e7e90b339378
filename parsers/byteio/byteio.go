// Package byteio moves bytes in the few ways that the standard library lacks.
package byteio

import (
	"archive/tar"
	"bytes"
	"io"
	"maps"
	"os"
	"slices"
)

// Fill differs from io.ReadFull in that a cut source's io.ErrUnexpectedEOF stays distinct from a plain end.
func Fill(r io.Reader, space []byte) (data []byte, err error) {
	filled := 0
	for filled < len(space) && err == nil {
		var n int
		n, err = r.Read(space[filled:])
		filled += n
	}
	return space[:filled], err
}

// TempFile is unlinked at once, so that an interrupt leaves nothing on the disk.
type TempFile struct {
	*os.File
	linked bool // Windows refuses to remove an open file
}

// NewTempFile creates one in $TMPDIR.
func NewTempFile() (*TempFile, error) {
	file, err := os.CreateTemp("", "winnow-")
	if err != nil {
		return nil, err
	}
	return &TempFile{file, os.Remove(file.Name()) != nil}, nil
}

// Close frees the file.
func (f *TempFile) Close() error {
	if f.linked {
		defer os.Remove(f.Name())
	}
	return f.File.Close()
}

// Tar packs texts by their paths, in the given order, or sorted if there is none.
func Tar(files map[string]string, order ...string) ([]byte, error) {
	if order == nil {
		order = slices.Sorted(maps.Keys(files))
	}
	var packed bytes.Buffer
	writer := tar.NewWriter(&packed)
	for _, path := range order {
		if err := writer.WriteHeader(&tar.Header{Name: path, Size: int64(len(files[path])), Mode: 0o644}); err != nil {
			return nil, err
		}
		if _, err := io.WriteString(writer, files[path]); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return packed.Bytes(), err
}
