package archive

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mholt/archives"
)

type walkCase struct {
	name, data string
	want       contents
	damage     string // the start of the one "path: message" expected
}

func (r *recorder) expect(want contents, damage string) {
	r.t.Helper()
	if !maps.Equal(r.files, want) {
		r.t.Errorf("files = %.60q, want %.60q", r.files, want)
	}
	if damage == "" && len(r.damage) == 0 {
		return
	}
	if len(r.damage) != 1 || !strings.HasPrefix(r.damage[0].Path+": "+r.damage[0].Message, damage) {
		r.t.Errorf("damage = %+v, want %q", r.damage, damage)
	}
}

// runCases sends each case as a file named "-" and as standard input, which must agree.
func runCases(t *testing.T, cases []walkCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			for _, input := range []string{save(t.TempDir(), "-", c.data), "-"} {
				r := newRecorder(t)
				if err := Walk(t.Context(), input, strings.NewReader(c.data), DefaultLimits, r); err != nil {
					t.Fatal(err)
				}
				r.expect(c.want, c.damage)
			}
		})
	}
}

func TestCompressions(t *testing.T) {
	log := strings.Repeat("a line of a log\n", 40)
	var cases []walkCase
	for _, codec := range []archives.Compression{
		archives.Gz{}, archives.Xz{}, archives.Bz2{}, archives.Zstd{}, archives.Lz4{}, archives.Lzip{},
		archives.Sz{}, archives.MinLZ{}, archives.Zlib{}, archives.Brotli{Quality: 5},
	} {
		data := packed(codec, tarOf("a", "one", "old.log.1", packed(codec, log)))
		cases = append(cases, walkCase{name: codec.Extension(), data: data, want: contents{"a": "one", "old.log.1": log}})
	}
	runCases(t, cases)
}

func TestPacking(t *testing.T) {
	plain, both := tarOf("mg/a", "one", "mg/b", "two"), contents{"mg/a": "one", "mg/b": "two"}
	big := noise(3 * chunkSize)
	runCases(t, []walkCase{
		{name: "tar", data: plain, want: both},
		{name: "half an end marker", data: plain[:len(plain)-blockSize], want: both},
		{name: "appended tars", data: tarOf("mg/a", "one") + tarOf("mg/b", "two"), want: both},
		{name: "compressed twice", data: gz(gz(plain)), want: both},
		{name: "two gzip members", data: gz(plain[:700]) + gz(plain[700:]), want: both},
		{name: "padded gzip", data: gz(plain) + strings.Repeat("\x00", 100), want: both},
		{name: "slightly padded gzip", data: gz(plain) + "\n", want: both},
		{name: "zip from Windows", data: zipOf(`mg\`, "", `mg\a`, "one", `mg\b`, "two"), want: both},
		{name: "made on a Mac", data: zipOf("mg/a", "one", "mg/._a", "x", "__MACOSX/mg/c", "x", "mg/b", "two"), want: both},
		{name: "unwanted", data: tarOf("mg/a", "one", "x.skip", plain, "mg/b", "two"), want: both},
		{name: "prefixes", data: tarOf("./a", "1", "/b", "2", "../c", ""), want: contents{"./a": "1", "/b": "2", "../c": ""}},
		{name: "nested", data: gz(tarOf("t/z", zipOf("y", gz(tarOf("a", big))))), want: contents{"t/z!/y!/a": big}},
		{name: "loose file", data: "kind: Pod\n", want: contents{"-": "kind: Pod\n"}},
		{name: "loose compressed file", data: gz("kind: Pod\n"), want: contents{"-": "kind: Pod\n"}},
		{
			name: "byte-order marks",
			data: tarOf("8", "\xef\xbb\xbfhé", "le", "\xff\xfeh\x00\xe9\x00", "be", gz("\xfe\xff\x00h\x00\xe9")),
			want: contents{"8": "hé", "le": "hé", "be": "hé"},
		},
		{
			name: "links",
			data: tarOf("./d/s", "-> ../e/./f", "./d/h", "=> ./e/f", "d/out", "-> ../../x", "d/abs", "-> /etc/hosts",
				"/r/s", "-> t", "n", tarOf("p/q", "-> r")),
			want: contents{"./d/s": "-> ./e/f", "./d/h": "-> ./e/f", "/r/s": "-> /r/t", "d/abs": "-> ", "d/out": "-> ", "n!/p/q": "-> n!/p/r"},
		},
	})
}

func TestTextIsNeverTakenForCompression(t *testing.T) {
	var pairs []string
	want := contents{}
	add := func(text string) {
		name := fmt.Sprint(len(pairs))
		pairs, want[name] = append(pairs, name, text), text
	}
	for _, text := range []string{"x^2 + y\n", "BZh9 is a word\n", "LZIP rocks\n", "PK is a key\n", strings.Repeat("\x00", 2000) + "log\n"} {
		add(text)
	}
	for b := range 256 {
		first := string([]byte{byte(b)})
		add(first)
		add(first + "apiVersion: v1\n")
		add(first + strings.Repeat("\x00", 30) + strings.Repeat("a line\n", 50))
	}
	runCases(t, []walkCase{{name: "members", data: tarOf(pairs...), want: want}})
}

func TestDamage(t *testing.T) {
	const cut, corrupt = "-: the archive is cut short", "-: the archive is corrupt"
	big := noise(100_000)
	plain := tarOf("a", "one", "b", big, "c", "three")
	tarball, zipped := gz(plain), zipOf("a", "one", "b", big, "c", "three")
	all, start := contents{"a": "one", "b": big, "c": "three"}, contents{"a": "one", "b": unreadable}
	skipping := tarOf("a", "one", "b.skip", big)
	holding := zipOf("a", "one", "in.zip", zipOf("x", "inner"))
	runCases(t, []walkCase{
		{"cut in a member", tarball[:50_000], start, cut + " at b"},
		{"cut in an unwanted member", skipping[:50_000], contents{"a": "one"}, cut + " at b.skip"},
		{"cut between members", plain[:2*blockSize], contents{"a": "one"}, cut},
		{"cut after a long name", tarOf("a", "one", strings.Repeat("n", 300), "x")[:4*blockSize], contents{"a": "one"}, cut},
		{"cut in the first header", tarball[:20], contents{}, cut},
		{"cut in the checksum", tarball[:len(tarball)-3], all, cut},
		{"wrong checksum", flipped(tarball, len(tarball)-6), all, corrupt + ": its checksum"},
		{"corrupt header", flipped(plain, 2*blockSize+1), contents{"a": "one", "c": "three"}, corrupt},
		{"corrupt first header", flipped(plain, 1), contents{"b": big, "c": "three"}, corrupt},
		{"cut zip", zipped[:50_000], start, cut + " at b"},
		{"zip without index", zipped[:len(zipped)-30], all, cut},
		{"cut zip holding a zip", holding[:len(holding)-30], contents{"a": "one", "x": "inner"}, cut},
		{"corrupt zip member", flipped(zipped, 50_000), contents{"a": "one", "b": unreadable, "c": "three"}, corrupt + " at b"},
		{"outer cut", tarOf("in", tarball)[:50_000], contents{"in!/a": "one", "in!/b": unreadable}, cut + " at in"},
		{"inner cut", tarOf("in", tarball[:50_000], "z", "last"), contents{"in!/a": "one", "in!/b": unreadable, "z": "last"}, "in: the archive is cut"},
		{"inner cut at once", tarOf("in.tgz", tarball[:20]), contents{}, "in.tgz: the archive is cut"},
		{"cut rotated log", tarOf("l.gz", gz(big)[:50_000], "m.gz", "\x1f\x8b"), contents{"l.gz": unreadable, "m.gz": unreadable}, ""},
		{"cut loose log", gz(big)[:50_000], contents{"-": unreadable}, cut},
		{"encrypted member", tarOf("x", "Salted__12345678"), contents{}, "x: it is encrypted"},
		{"partly encrypted zip", zipOf("a", "one", "b.locked", "x"), contents{"a": "one"}, "-: some of its files are encrypted"},
	})
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ data, want string }{
		{"", "empty"},
		{gz(tarOf()), "empty"},
		{tarOf("only/", ""), "empty"},
		{zipOf(), "empty"},
		{"-----BEGIN PGP MESSAGE-----\n", "encrypted with GPG"},
		{"\x8c\x0d\x04\x09\x03\x02" + noise(50), "encrypted with GPG"},
		{"\x85\x01\x0c\x03keyid678\x01" + noise(50), "encrypted with GPG"},
		{"age-encryption.org/v1\n", "encrypted with age"},
		{"Salted__" + noise(50), "encrypted with OpenSSL"},
		{zipOf("a.locked", "x"), "encrypted with a password"},
	} {
		input := save(t.TempDir(), "upload", c.data)
		err := Walk(t.Context(), input, nil, DefaultLimits, newRecorder(t))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), input) {
			t.Errorf("%.20q: got %v, want the input named as %s", c.data, err, c.want)
		}
	}
	if err := Walk(t.Context(), filepath.Join(t.TempDir(), "gone"), nil, DefaultLimits, newRecorder(t)); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("missing input: got %v", err)
	}
}

func TestLimits(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"a", "b", "c", "d"} {
		save(dir, name, name)
	}
	for _, c := range []struct {
		input        string
		want         contents
		path, option string
	}{
		{dir, contents{"a": "a", "b": "b"}, filepath.Base(dir), "--max-files"},
		{save(t.TempDir(), "many", tarOf("a", "a", "b", "b", "c", "c", "d", "d")), contents{"a": "a", "b": "b"}, "many", "--max-files"},
		{save(t.TempDir(), "deep", tarOf("x", tarOf("y", tarOf("z", "z")))), contents{}, "x!/y", "nesting"},
		{save(t.TempDir(), "layers", gz(gz(gz("z")))), contents{}, "layers", "--max-depth"},
	} {
		r := newRecorder(t)
		check(Walk(t.Context(), c.input, nil, Limits{Depth: 2, Files: 2}, r))
		r.expect(c.want, c.path+": ")
		if len(r.damage) == 1 && (!r.damage[0].Limit || !strings.Contains(r.damage[0].Message, c.option)) {
			t.Errorf("%+v is not a limit that names %s", r.damage[0], c.option)
		}
	}
}

func TestDirectory(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "real")
	for name, data := range (contents{"d/a": "one", "d/._a": "x", "b.skip": "x", "mg": gz(tarOf("c", "two")), "z": zipOf("e", "three")}) {
		save(dir, name, data)
	}
	for name, target := range (contents{
		"real/near": "d/a", "real/far": filepath.Join(dir, "d/a"), "real/d/up": "..",
		"real/out": save(parent, "outside", "x"), "real/climb": "../outside", "input": "real",
	}) {
		check(os.Symlink(target, filepath.Join(parent, name)))
	}
	for _, input := range []string{dir, filepath.Join(parent, "input")} {
		r := newRecorder(t)
		check(Walk(t.Context(), input, nil, DefaultLimits, r))
		want := contents{"d/a": "one", "mg!/c": "two", "z!/e": "three", "near": "-> d/a", "far": "-> d/a", "d/up": "-> .", "climb": "-> ", "out": "-> "}
		r.expect(want, "")
	}
}

type tempWatcher struct{ *recorder }

func (w tempWatcher) File(f File) {
	if left := must(os.ReadDir(os.TempDir())); len(left) > 0 {
		w.t.Errorf("an interrupt would leave %v", left)
	}
	w.recorder.File(f)
}

func TestLargeZipInAStreamLeavesNoFile(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	big := strings.Repeat("x", spoolInMemory)
	r := newRecorder(t)
	check(Walk(t.Context(), "-", strings.NewReader(zipOf("stored.zip", big, "a", "one")), DefaultLimits, tempWatcher{r}))
	r.expect(contents{"stored.zip": big, "a": "one"}, "")
}

func TestInterruptEndsAStalledPipe(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	in, out := io.Pipe()
	defer out.Close()
	go func() {
		must(io.WriteString(out, gz(tarOf("a", noise(4*chunkSize)))[:2*chunkSize+1]))
		cancel()
	}()
	r := newRecorder(t)
	if err := Walk(ctx, "-", in, DefaultLimits, r); !errors.Is(err, context.Canceled) || len(r.damage) > 0 {
		t.Errorf("got %v and %v, want only the cancellation", err, r.damage)
	}
}
