package archive

import (
	"encoding/binary"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/mholt/archives"
)

// xzWithDictionary rewrites the size in the first block's header: 30 is 128 MiB, and 39 is 3 GiB.
func xzWithDictionary(code byte, text string) string {
	data := []byte(packed(archives.Xz{}, text))
	header := data[12:24]
	header[4] = code
	binary.LittleEndian.PutUint32(header[8:], crc32.ChecksumIEEE(header[:8]))
	return string(data)
}

// zstdWithWindow is a frame of one raw block.
func zstdWithWindow(log byte, text string) string {
	return "\x28\xb5\x2f\xfd\x00" + string([]byte{(log - 10) << 3, byte(len(text))<<3 | 1, 0, 0}) + text
}

func TestLargeWindowsOpen(t *testing.T) {
	runCases(t, []walkCase{
		{name: "xz", data: tarOf("a", xzWithDictionary(30, "text")), want: contents{"a": "text"}},
		{name: "zstd", data: tarOf("a", zstdWithWindow(30, "text")), want: contents{"a": "text"}},
	})
}

func TestWhatCannotBeUnpackedIsNotCalledCorrupt(t *testing.T) {
	deflate64 := []byte(zipOf("a", "text"))
	deflate64[8], deflate64[strings.Index(string(deflate64), "PK\x01\x02")+10] = zipDeflate64, zipDeflate64
	for data, want := range map[string]string{
		xzWithDictionary(39, "text"): "limit of 2 GiB", zstdWithWindow(32, "text"): "limit of 2 GiB", string(deflate64): "Deflate64",
	} {
		r := newRecorder(t)
		var said string
		if err := Walk(t.Context(), save(t.TempDir(), "upload", data), nil, DefaultLimits, r); err != nil {
			said = err.Error()
		}
		for _, damage := range r.damage {
			said += damage.Message
		}
		if !strings.Contains(said, want) || strings.Contains(said, "corrupt") {
			t.Errorf("got %q, want %q", said, want)
		}
	}
}
