package check

import (
	"path/filepath"
	"testing"

	"winnow/analyze"
	"winnow/signatures"
)

func TestOurFixturesPass(t *testing.T) {
	result, err := Run(t.Context(), []string{"../../../fixtures"}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, failure := range result.Failures {
		t.Error(failure)
	}
	folders, err := filepath.Glob("../../../fixtures/*/*/" + BundleName + "*")
	if err != nil || len(folders) == 0 || result.Fixtures != len(folders) {
		t.Errorf("checked %d of %d fixtures (%v)", result.Fixtures, len(folders), err)
	}
}

// BenchmarkOneFixture sets a check beside the analysis that it contains, both from a cold start.
func BenchmarkOneFixture(b *testing.B) {
	const fixture = "../../../fixtures/olm/orphaned-csv"
	b.Run("analyze", func(b *testing.B) {
		for b.Loop() {
			all, err := signatures.Load()
			if err != nil {
				b.Fatal(err)
			}
			engine, err := analyze.New(all)
			if err != nil {
				b.Fatal(err)
			}
			if _, err := engine.Analyze(b.Context(), bundlesIn(fixture), analyze.Options{}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("check", func(b *testing.B) {
		for b.Loop() {
			if result, err := Run(b.Context(), []string{filepath.Join(fixture, ExpectedFile)}, Options{}); err != nil || result.Fixtures != 1 {
				b.Fatal(result, err)
			}
		}
	})
}
