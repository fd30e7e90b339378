package health

import (
	"slices"
	"strings"
	"testing"

	"winnow/signatures"
)

func TestExplainsNothing(t *testing.T) {
	empty := []string{
		"goroutine 1 [running]:", "main.(*Ledger).Open(0xc000123456, {0x1, 0x2})", "\t/src/ledger/open.go:41 +0x1d",
		"\tat com.example.Ledger.open(Ledger.java:41)", "    at Object.<anonymous> (/app/index.js:3:9)", `  File "/app/main.py", line 3, in <module>`,
		"\texample.com/net@v1.2.0/transport.go:705 +0x6c5", "Generic flags:",
		"      --retry int   attempts after an error", "http: TLS handshake error from 192.0.2.4:5123: EOF",
	}
	telling := []string{"panic: runtime error: index out of range", "KeyError: 'DB_URL'", "unknown flag: --port", "at least one peer is required"}
	for _, line := range slices.Concat(empty, telling) {
		if got := BuiltIn().Noise(line); got != slices.Contains(empty, line) {
			t.Errorf("Noise(%q) = %v", line, got)
		}
	}
}

func TestATeamAddsToTheLists(t *testing.T) {
	const line = "kiln 7 is still cooling"
	for entry, sound := range map[string]bool{`kiln \d+ is still`: true, `kiln (`: false, `a)(b`: false, `\Qkiln`: true, ``: false} {
		lists := signatures.WordsOf(nil)
		lists["routineLines"] = append(lists["routineLines"], signatures.Text{Value: entry})
		words, err := Check(lists)
		if (err == nil) != sound {
			t.Errorf("%q: %v", entry, err)
		} else if sound && (BuiltIn().Noise(line) || !New(words).Noise(line) || !New(words).Noise("context canceled")) {
			t.Errorf("%q does not add to the built-in list", entry)
		}
	}
}

func TestAMisspeltListIsRefused(t *testing.T) {
	lists := signatures.WordsOf(nil)
	lists["routineLine"] = []signatures.Text{{Value: "cooling"}}
	if _, err := Check(lists); err == nil || !strings.Contains(err.Error(), `"routineLines"`) {
		t.Errorf("got %v", err)
	}
}
