package archive

import (
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// entry is a file of the input whose kind is not yet known.
type entry struct {
	path   string
	size   int64       // -1 if unknown
	at     io.ReaderAt // the same bytes, if they allow random access
	top    bool        // the input itself
	depth  int         // archives around it
	layers int         // compressions already taken off it
	ahead  bool        // a decompressor around it has its own goroutine
	aside  bool        // it, or an archive around it, is read beside the stream that held it

	allowance *allowance // nil until something around it is unpacked
}

// inside gives the path of the archive's member name.
func (e entry) inside(name string) string {
	if e.top {
		return name
	}
	return e.path + "!/" + name
}

// open reads e as whatever its first bytes say it is. The error is damage to e itself.
func (w *walker) open(e entry, s *stream) error {
	if e.top && errors.Is(s.err, io.EOF) && isZero(s.head) {
		return errEmpty // a tar without members is only zeros
	}
	if read := archiveReader(s.head); read != nil {
		if e.depth >= w.limits.Depth {
			return tooDeep(w.limits.Depth)
		}
		e.allowance = w.allowanceFor(e)
		return read(w, e, s)
	}
	if with := encryption(s.head); with != "" {
		return encryptedError{with: with}
	}
	if codec := compression(s.head, errors.Is(s.err, io.EOF)); codec != nil {
		return w.decompress(e, s, codec)
	}
	return w.text(e, s)
}

func (w *walker) text(e entry, s *stream) error {
	if e.layers > 0 && len(s.head) < blockSize && s.failure() != nil && (e.top || namesTarball(e.path)) {
		return s.failure() // too little survives to tell by content that an archive was lost
	}
	if e.top && !w.count() {
		return nil
	}
	text := s
	if hasByteOrderMark(s.head) {
		text = newStream(w.ctx, transform.NewReader(s, unicode.BOMOverride(transform.Nop)))
		defer text.release()
		e.size = -1
	}
	w.visitor.File(File{Path: e.path, Size: e.size, Head: text.head[:min(len(text.head), headSize)], Text: text})
	if e.top {
		return s.failure()
	}
	return nil
}

func hasByteOrderMark(head []byte) bool {
	return bytes.HasPrefix(head, []byte("\xef\xbb\xbf")) || bytes.HasPrefix(head, []byte("\xff\xfe")) || bytes.HasPrefix(head, []byte("\xfe\xff"))
}

func namesTarball(name string) bool {
	name = strings.ToLower(path.Base(name))
	return strings.Contains(name, ".tar") || strings.HasSuffix(name, ".tgz") || strings.HasSuffix(name, ".txz")
}

// admit counts a member of an archive and says whether to read it.
func (w *walker) admit(archive entry, name string, size int64) (entry, bool) {
	e := entry{path: archive.inside(name), size: size, depth: archive.depth + 1, ahead: archive.ahead, aside: archive.aside, allowance: archive.allowance}
	return e, w.overdrawn(e.allowance) == nil && w.count() && !isMacMetadata(name) && w.visitor.Wants(e.path)
}

// member reads e from r. A failure of r is returned, as damage to whatever holds e;
// only if r was sound is e itself reported, so that one cut is reported once.
func (w *walker) member(e entry, r io.Reader) error {
	s := newStream(w.ctx, r)
	defer s.release()
	err := w.open(e, s)
	if failure := s.failure(); failure != nil {
		return failure
	}
	w.report(e.path, err)
	return nil
}

func isMacMetadata(name string) bool {
	return strings.HasPrefix(name[strings.LastIndexByte(name, '/')+1:], "._") ||
		strings.HasPrefix(name, "__MACOSX/") || strings.Contains(name, "/__MACOSX/")
}

// symlink reports a link whose target is relative to the link's own directory.
func (w *walker) symlink(archive entry, name, target string) {
	switch {
	case target == "":
	case !path.IsAbs(target):
		w.link(archive, name, path.Join(path.Dir(strings.TrimLeft(name, "/")), target))
	case path.IsAbs(name):
		w.link(archive, name, target)
	default:
		w.link(archive, name, "..")
	}
}

// link reports a link whose target is relative to the root of the archive.
func (w *walker) link(archive entry, name, target string) {
	target = path.Clean(strings.TrimLeft(target, "/"))
	if !w.count() || isMacMetadata(name) {
		return
	}
	if target == ".." || strings.HasPrefix(target, "../") {
		w.visitor.Link(archive.inside(name), "")
		return
	}
	if strings.HasPrefix(name, "./") && target != "." {
		target = "./" + target
	} else if path.IsAbs(name) {
		target = path.Join("/", target)
	}
	w.visitor.Link(archive.inside(name), archive.inside(target))
}

// PromisesArchive is stricter than NamesArchive: the name is not that of a checksum, a piece or a systemd target.
func PromisesArchive(name string) bool {
	name = strings.ToLower(name)
	for _, compressed := range []string{".gz", ".xz", ".bz2", ".zst"} {
		name = strings.TrimSuffix(name, compressed)
	}
	return slices.Contains([]string{".tar", ".tgz", ".txz", ".tbz2", ".zip", ".7z", ".rar"}, path.Ext(name))
}

// NamesArchive says whether a file's name is that of an archive. Only its content can tell for sure.
func NamesArchive(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return namesTarball(name) || extension == ".zip" || extension == ".7z" || extension == ".rar"
}
