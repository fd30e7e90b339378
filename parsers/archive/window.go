package archive

import (
	"io"
	"sync"

	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
)

// maxWindow is the most history that a decompressor may hold. It covers the largest settings of both tools:
// zstd --long=31 and a dictionary of 1.5 GiB in xz.
const maxWindow = 2 << 30

const windowTooLarge = "not opened: its compression window is past the limit of 2 GiB; unpack it first"

// windowDecoder can be used again, which saves clearing a whole window for each small file.
type windowDecoder interface {
	io.Reader
	Reset(io.Reader) error
}

// windowCodec pools the decoders of one format.
type windowCodec struct {
	pool   sync.Pool
	create func() (windowDecoder, error)
}

var (
	wideXz   = &windowCodec{create: func() (windowDecoder, error) { return xz.NewReader(nil, maxWindow) }}
	wideZstd = &windowCodec{create: func() (windowDecoder, error) { return zstd.NewReader(nil, zstd.WithDecoderMaxWindow(maxWindow)) }}
)

func (c *windowCodec) OpenReader(r io.Reader) (_ io.ReadCloser, err error) {
	decoder, pooled := c.pool.Get().(windowDecoder)
	if !pooled {
		if decoder, err = c.create(); err != nil {
			return nil, err
		}
	}
	return borrowedDecoder{decoder, c}, decoder.Reset(r)
}

type borrowedDecoder struct {
	windowDecoder
	codec *windowCodec
}

func (b borrowedDecoder) Close() error {
	_ = b.Reset(nil) // stops zstd's goroutines; xz has none
	b.codec.pool.Put(b.windowDecoder)
	return nil
}
