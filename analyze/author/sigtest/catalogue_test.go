package sigtest_test

import (
	"flag"
	"strings"
	"testing"

	"winnow/analyze"
	"winnow/analyze/author/sigtest"
	"winnow/analyze/render"
	"winnow/signatures"
)

var show = flag.Bool("show", false, "print the report of each test that fires")

func TestBuiltInSignatures(t *testing.T) {
	t.Chdir("../../..")
	all, err := signatures.Load()
	if err != nil {
		t.Fatal(err)
	}
	engine, err := analyze.New(all)
	if err != nil {
		t.Fatal(err)
	}
	if err := engine.CheckAll(); err != nil {
		t.Fatal(err)
	}
	for _, signature := range all {
		t.Run(signature.ID.Value, func(t *testing.T) {
			if want := "signatures/" + strings.Replace(signature.ID.Value, ".", "/", 1) + ".yaml"; signature.File != want {
				t.Errorf("it lies in %s, not %s", signature.File, want)
			}
			for _, fault := range sigtest.Unmarked(signature) {
				t.Error(fault)
			}
			results, err := sigtest.Run(t.Context(), engine, signature)
			if err != nil {
				t.Fatal(err)
			}
			for _, result := range results {
				if result.Err != nil {
					t.Error(result.Err)
				} else if *show && len(result.Report.Findings) > 0 {
					t.Log(result.Name, render.WriteReport(t.Output(), result.Report, render.Options{All: true, Width: 100}))
				}
			}
		})
	}
}
