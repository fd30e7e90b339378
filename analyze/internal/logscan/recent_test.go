package logscan

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
)

func TestRecentFindsAgreeWithTheRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var recent recentFinds
	for _, source := range []string{
		`code (\d+)`, `code (5\d)\b`, `code ([0-4]+)(\d*)`, `code ([^7]+)`, `code (?:12|3)(.*)0$`, `(?i)CODE ([1-9a-f]{2})`, `code ([0-35-9]) `,
	} {
		e, re := &expression{source: source}, regexp.MustCompile(source)
		for range 5000 {
			text := []byte("code ")
			for range 1 + random.IntN(4) {
				text = append(text, "0123456789 a"[random.IntN(12)])
			}
			if got, want := recent.find(e, text), re.FindSubmatchIndex(text); !slices.Equal(got, want) {
				t.Fatalf("%s on %q: got %v, want %v", source, text, got, want)
			}
		}
	}
}
