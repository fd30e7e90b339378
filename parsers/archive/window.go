package archive

import (
	"io"

	"github.com/klauspost/compress/zstd"
	"github.com/mholt/archives"
	"github.com/mikelolasagasti/xz"
)

// maxWindow is the most history that a decompressor may hold. It covers the largest settings of both tools:
// zstd --long=31 and a dictionary of 1.5 GiB in xz. The system backs only what the data fills.
const maxWindow = 2 << 30

const windowTooLarge = "not opened: its compression window is past the limit of 2 GiB; unpack it first"

func wideZstd() archives.Decompressor {
	return archives.Zstd{DecoderOptions: []zstd.DOption{zstd.WithDecoderMaxWindow(maxWindow)}}
}

// wideXz stands in for archives.Xz, which has no setting for the dictionary.
type wideXz struct{}

func (wideXz) OpenReader(r io.Reader) (io.ReadCloser, error) {
	reader, err := xz.NewReader(r, maxWindow)
	return io.NopCloser(reader), err
}
