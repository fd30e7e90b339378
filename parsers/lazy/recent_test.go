package lazy

import (
	"strconv"
	"testing"
)

func TestRecentAnswersRightWhenTextsShareASlot(t *testing.T) {
	var recent Recent[string]
	builds := 0
	double := func(text string) string { builds++; return text + text }
	const texts = 3 * len(recent.slots)
	for i := range 2 * texts {
		text := strconv.Itoa(i / 2)
		if got := recent.Get(text, double); got != text+text {
			t.Fatalf("%s gave %s", text, got)
		}
	}
	if builds != texts {
		t.Errorf("%d builds for %d texts that were each asked twice in a row", builds, texts)
	}
}
