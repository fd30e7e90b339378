package terminal

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"
)

func TestSafe(t *testing.T) {
	for in, want := range map[string]string{
		"plain\t\"é\" 日本 \\ \ufffd": "plain\t\"é\" 日本 \\ \ufffd",
		"\x1b[2Jx\r\n":              `\x1b[2Jx\r\n`,
		"a\u009b1m\x7f":             `a\u009b1m\x7f`,
		"a\u202eb\u2066\u2028":      `a\u202eb\u2066\u2028`,
		"\xff\x9bz\x00":             `\xff\x9bz\x00`,
	} {
		if got := Safe(in); got != want {
			t.Errorf("Safe(%q) = %q, want %q", in, got, want)
		}
	}
	if n := testing.AllocsPerRun(5, func() { Safe("nothing to do, é") }); n != 0 {
		t.Errorf("clean text costs %v allocations", n)
	}
}

func TestWrap(t *testing.T) {
	for in, want := range map[string][]string{
		" ":                   nil,
		"one two\nthree four": {"one two", "three", "four"},
		"a unbreakable b":     {"a", "unbreakable", "b"},
		"日本 日本 \a":            {"日本", `日本 \a`},
	} {
		if got := Wrap(in, 7); !slices.Equal(got, want) {
			t.Errorf("Wrap(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestDetectWithoutTerminal(t *testing.T) {
	if color, width := Detect(io.Discard); color || width != 100 {
		t.Errorf("got %v, %d", color, width)
	}
}

func TestJSONIsSafeAndDecodesToTheSameText(t *testing.T) {
	const text = "é<a>\x1b\x7f\u009b1m\u202e\\\u2066"
	var out strings.Builder
	if err := WriteJSON(&out, text, ""); err != nil {
		t.Fatal(err)
	}
	var back string
	if err := json.Unmarshal([]byte(out.String()), &back); err != nil || back != text {
		t.Errorf("decoded to %q (%v)", back, err)
	}
	if line := strings.TrimSuffix(out.String(), "\n"); Safe(line) != line || !strings.Contains(line, "é<a>") {
		t.Errorf("got %q", line)
	}
}

func TestEveryByteIsJudgedAtEveryPlace(t *testing.T) {
	for c := range 256 {
		for at := range 19 {
			text := []byte(strings.Repeat("~ ", 10)[:19])
			if text[at] = byte(c); isPlain(string(text)) != (c >= ' ' && c <= '~') {
				t.Errorf("isPlain(%q) is wrong", text)
			}
		}
	}
}
