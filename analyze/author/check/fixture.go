package check

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"winnow/analyze"
	"winnow/analyze/report"
)

// Fixture checks the fixture in a folder.
func Fixture(ctx context.Context, engine *analyze.Engine, folder string) []Failure {
	failures, _ := checkFixture(ctx, engine, folder, false)
	return failures
}

// checkFixture compares findings only in a sound bundle, since a broken file changes them for a reason that is already named.
func checkFixture(ctx context.Context, engine *analyze.Engine, folder string, update bool) (failures []Failure, updated bool) {
	inFiles := make(chan []Failure, 1)
	go func() { inFiles <- checkFiles(ctx, folder) }()
	found, failures := analyzeFixture(ctx, engine, folder)
	sound := len(failures) == 0
	failures = append(failures, <-inFiles...)
	if !sound {
		return failures, false
	}
	path := filepath.Join(folder, ExpectedFile)
	want, err := readExpectations(path)
	drift := failuresOf(err, path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		drift = []Failure{{File: path, Message: "the fixture has no expected findings", Drift: true}}
	case err == nil:
		drift = compare(path, want, expectationsOf(found))
	}
	if !update || len(failures) > 0 || len(drift) == 0 {
		return append(failures, drift...), false
	}
	text, err := Expected(found)
	if err == nil {
		err = os.WriteFile(path, text, 0o666)
	}
	return failuresOf(err, path), err == nil
}

func analyzeFixture(ctx context.Context, engine *analyze.Engine, folder string) (*report.Report, []Failure) {
	bundles := bundlesIn(folder)
	switch {
	case len(bundles) == 0:
		return nil, []Failure{{File: filepath.Join(folder, ExpectedFile), Message: "the fixture has no bundle beside this file"}}
	case len(bundles) > 1:
		return nil, []Failure{{File: bundles[1], Message: "the fixture has more than one bundle: " + strings.Join(bundles, ", ")}}
	}
	bundle := bundles[0]
	found, err := engine.Analyze(ctx, bundles, analyze.Options{})
	if err != nil {
		return nil, failuresOf(err, bundle)
	}
	var failures []Failure
	for _, problem := range found.Problems {
		file := bundle
		switch {
		case problem.Kind == report.CutShort: // a fixture may well show a gather that stopped early
			continue
		case problem.Kind == report.SignatureFailed:
			file, problem.Message = problem.File, problem.Message+" (in "+folder+")"
		case isFolder(bundle):
			file = filepath.Join(bundle, problem.File)
		case problem.File != "":
			file += "!/" + problem.File
		}
		failures = append(failures, Failure{File: file, Line: problem.Line, Message: problem.Message})
	}
	return found, failures
}
