package main

import (
	"os"
	"strings"
	"testing"
)

func TestReadmeSampleIsWhatWinnowPrints(t *testing.T) {
	t.Chdir("../..")
	readme, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	_, sample, found := strings.Cut(string(readme), "```text\n")
	if !found {
		t.Fatal("the README has no sample")
	}
	sample, _, _ = strings.Cut(sample, "```")
	rest := string(output(t, 1, nil, "winnow", "analyze", "fixtures/deep/relay-waits-for-blocked-broker/bundle"))
	for piece := range strings.SplitSeq(sample, "…\n") {
		if _, rest, found = strings.Cut(rest, piece); !found {
			t.Fatalf("the output lacks:\n%s", piece)
		}
	}
}
