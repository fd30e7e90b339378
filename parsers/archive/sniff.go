package archive

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"unicode/utf8"

	"github.com/mholt/archives"

	"winnow/parsers/byteio"
)

// The formats are told apart here because archives.Identify tries every one on every file,
// and takes some text for brotli or zlib.

func startsWith(head []byte, magic string) bool {
	return len(head) >= len(magic) && string(head[:len(magic)]) == magic
}

// archiveReader gives the reader for the archive that starts with head, or nil.
func archiveReader(head []byte) func(*walker, entry, *stream) error {
	switch {
	case isTarHeader(head), hasTarMagic(head):
		return (*walker).tar
	case startsWith(head, zipMemberMagic), startsWith(head, "PK\x05\x06"), startsWith(head, "PK\x07\x08"+zipMemberMagic):
		return (*walker).zip
	case startsWith(head, "7z\xbc\xaf\x27\x1c"):
		return (*walker).sevenZip
	case startsWith(head, "Rar!\x1a\x07"):
		return (*walker).rar
	}
	return nil
}

// hasTarMagic still knows a tar whose first header is corrupt.
func hasTarMagic(head []byte) bool {
	const offset = 257
	return len(head) > offset && (startsWith(head[offset:], "ustar\x0000") || startsWith(head[offset:], "ustar  \x00"))
}

// isTarHeader goes by the checksum, since the oldest tars have no magic.
func isTarHeader(head []byte) bool {
	const sumStart, sumEnd = 148, 156
	if len(head) < blockSize || bytes.IndexByte(head[:blockSize], 0) < 0 {
		return false
	}
	want, err := strconv.ParseInt(string(bytes.Trim(head[sumStart:sumEnd], " \x00")), 8, 32)
	if err != nil {
		return false
	}
	var unsigned, signed int64
	for i, b := range head[:blockSize] {
		if i >= sumStart && i < sumEnd {
			b = ' '
		}
		unsigned += int64(b)
		signed += int64(int8(b))
	}
	return want == unsigned || want == signed
}

// compression gives the decompressor for the data that starts with head, or nil.
// whole says that head is all of the data.
func compression(head []byte, whole bool) archives.Decompressor {
	switch {
	case startsWith(head, "\x1f\x8b"):
		return pooledGzip{}
	case startsWith(head, "\xfd7zXZ\x00"):
		return wideXz
	case startsWith(head, "\x28\xb5\x2f\xfd"), startsWith(head, "\x50\x2a\x4d\x18"): // pzstd starts with a skippable frame
		return wideZstd
	case startsWith(head, "BZh") && len(head) > 4 && (startsWith(head[4:], "1AY&SY") || startsWith(head[4:], "\x17rE8P\x90")):
		return archives.Bz2{}
	case startsWith(head, "\x04\x22\x4d\x18"):
		return archives.Lz4{}
	case startsWith(head, "LZIP\x01"):
		return archives.Lzip{}
	case startsWith(head, "\xff\x06\x00\x00sNaPpY"), startsWith(head, "\xff\x06\x00\x00S2sTwO"):
		return archives.Sz{}
	case startsWith(head, "\xff\x06\x00\x00MinLz"):
		return archives.MinLZ{}
	case hasByteOrderMark(head), isText(head):
		return nil
	case head[0]&0x0f == 8 && decodes(archives.Zlib{}, head, whole):
		return archives.Zlib{}
	case decodes(archives.Brotli{}, head, whole):
		return archives.Brotli{}
	}
	return nil
}

// isText tells text from compressed data, about a tenth of which is control characters.
func isText(head []byte) bool {
	head = head[:min(len(head), headSize)]
	controls := 0
	for _, b := range head {
		if b < ' ' && b != '\n' && b != '\r' && b != '\t' && b != '\x1b' {
			controls++
		}
	}
	return controls*32 <= len(head) && (len(head) == headSize || utf8.Valid(head))
}

// decodes tries a format that has no magic number. Noise can pass for such a format,
// so the result must also be text or an archive.
func decodes(codec archives.Decompressor, head []byte, whole bool) bool {
	r, err := codec.OpenReader(bytes.NewReader(head))
	if err != nil {
		return false
	}
	defer r.Close()
	out, err := byteio.Fill(r, make([]byte, 2*sniffSize))
	if archiveReader(out) != nil {
		return true
	}
	sound := err == nil || errors.Is(err, io.EOF) || !whole && errors.Is(err, io.ErrUnexpectedEOF)
	// Text behind a few stray bytes reads as a stored block, which gives back less than it took.
	grew := whole && errors.Is(err, io.EOF) || len(out) > len(head)
	return sound && grew && len(out) > 0 && isText(out)
}

// encryption names the tool that encrypted the data that starts with head, or gives "".
func encryption(head []byte) string {
	switch {
	case startsWith(head, "-----BEGIN PGP MESSAGE-----"), isPGPSessionKey(head):
		return "GPG"
	case startsWith(head, "age-encryption.org/"), startsWith(head, "-----BEGIN AGE ENCRYPTED FILE-----"):
		return "age"
	case startsWith(head, "Salted__"), startsWith(head, "U2FsdGVkX1"):
		return "OpenSSL"
	}
	return ""
}

// isPGPSessionKey recognises the packet that opens a binary OpenPGP message.
func isPGPSessionKey(head []byte) bool {
	if len(head) < 16 {
		return false
	}
	body := head[2:]
	if head[0] == 0x85 || head[0] == 0xc1 && head[1] >= 192 { // the length takes two bytes
		body = head[3:]
	}
	switch head[0] {
	case 0x8c, 0xc3: // for a passphrase: version, then a cipher or a short length
		return head[1] < 128 && body[0] >= 4 && body[0] <= 6 && body[1] < 64
	case 0x84, 0x85, 0xc1: // for a public key: version, key ID, algorithm
		return body[0] == 3 && body[9] > 0 && body[9] < 32 || body[0] == 6 && body[1] <= 33
	}
	return false
}

func isZero(data []byte) bool {
	return bytes.Count(data, []byte{0}) == len(data)
}
