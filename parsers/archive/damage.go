package archive

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zip"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
	"github.com/nwaples/rardecode/v2"
)

var (
	errEmpty     = errors.New("the input is empty")
	errDeflate64 = errors.New("compressed with Deflate64")
	errChecksum  = errors.New("wrong checksum")
)

// limitError is a refusal under Limits, in its final words.
type limitError string

func (e limitError) Error() string { return string(e) }

func tooDeep(limit int) error {
	return limitError(fmt.Sprintf("not opened: archive nesting is past the limit of %d; raise it with --max-depth", limit))
}

// encryptedError names the encryption; partly means that other members could be read.
type encryptedError struct {
	with   string
	partly bool
}

func (e encryptedError) Error() string {
	if e.partly {
		return "some of its files are encrypted with " + e.with + "; decrypt them first"
	}
	return "it is encrypted with " + e.with + "; decrypt it first"
}

// memberError names the member at which an archive failed.
type memberError struct {
	name string
	err  error
}

func (e memberError) Error() string { return e.name + ": " + e.err.Error() }
func (e memberError) Unwrap() error { return e.err }

// describe says in plain words why an archive or file could not be read to its end.
func describe(err error) string {
	var where string
	if member, ok := errors.AsType[memberError](err); ok {
		where, err = " at "+member.name, member.err
	}
	switch {
	case errors.As(err, new(limitError)), errors.As(err, new(encryptedError)):
		return err.Error()
	case errors.As(err, new(*fs.PathError)):
		return "cannot be read" + where + ": " + withoutPath(err).Error()
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return "the archive is cut short" + where + "; whatever followed is missing"
	case errors.Is(err, gzip.ErrChecksum), errors.Is(err, zip.ErrChecksum), errors.Is(err, errChecksum):
		return "the archive is corrupt" + where + ": its checksum does not match, so what was read may be wrong"
	case errors.Is(err, tar.ErrHeader):
		return "the archive is corrupt" + where + ": a file header is unreadable, so files are missing"
	case errors.Is(err, rardecode.ErrMultiVolume):
		return "the archive is one volume of several" + where + "; unpack them together first"
	case errors.Is(err, xz.ErrMemlimit), errors.Is(err, zstd.ErrWindowSizeExceeded):
		return windowTooLarge
	case errors.Is(err, errDeflate64):
		return "the zip uses Deflate64" + where + ", as Windows does for large files; unpack it first, with unzip or 7z"
	case errors.Is(err, zip.ErrAlgorithm):
		return "the archive uses an unsupported compression method" + where + "; unpack it first"
	}
	return fmt.Sprintf("the archive is corrupt%s, so files may be missing (%v)", where, err)
}

// withoutPath drops the operation and path from a system error, for a caller that names the file.
func withoutPath(err error) error {
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		return system.Err
	}
	return err
}
