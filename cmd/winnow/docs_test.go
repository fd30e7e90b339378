package main

import (
	"bytes"
	"flag"
	"io"
	"os"
	"testing"

	"winnow/analyze/author/catalogue"
)

var updateDocs = flag.Bool("update-docs", false, "rewrite the generated pages")

func TestGeneratedDocsAreCurrent(t *testing.T) {
	t.Chdir("../..")
	for path, write := range map[string]func(io.Writer) error{
		"docs/catalogue.md": catalogue.WritePage,
		"docs/functions.md": catalogue.WriteFunctions,
	} {
		var want bytes.Buffer
		if err := write(&want); err != nil {
			t.Fatal(err)
		}
		if *updateDocs {
			if err := os.WriteFile(path, want.Bytes(), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); !bytes.Equal(got, want.Bytes()) {
			t.Errorf("%s is stale; run make docs", path)
		}
	}
}
