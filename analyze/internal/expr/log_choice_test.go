package expr

import (
	"slices"
	"testing"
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
		if got := explainsNothing(line); got != slices.Contains(empty, line) {
			t.Errorf("explainsNothing(%q) = %v", line, got)
		}
	}
}
