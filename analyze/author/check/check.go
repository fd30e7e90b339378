// Package check is the pre-commit check on fixtures and signatures.
package check

import (
	"cmp"
	"context"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"winnow/analyze"
	"winnow/analyze/author/sigtest"
	"winnow/signatures"
)

// Options say how to check.
type Options struct {
	// Signatures are folders to load, besides those that are found.
	Signatures []string
	// Update rewrites the expectations of fixtures that fail for no other reason.
	Update bool
}

// Result is what was checked, and what is wrong with it.
type Result struct {
	Fixtures, Signatures int
	Updated              []string
	Failures             []Failure
}

// Run checks the fixtures and signatures that the paths belong to. The paths need not exist any more.
func Run(ctx context.Context, paths []string, options Options) (*Result, error) {
	work, err := plan(paths, options)
	if err != nil {
		return nil, err
	}
	result := new(Result)
	if len(work.fixtures)+len(work.signatureFiles) == 0 {
		return result, nil
	}
	for _, file := range work.signatureFiles {
		for _, name := range []string{file, signatures.TestsPath(file)} {
			text, _ := os.ReadFile(name) // the loader and the tests report a file that is missing
			result.Failures = append(result.Failures, credentialFailures(name, string(text))...)
		}
	}
	if all, engine, err := work.load(); err != nil {
		result.Failures = append(result.Failures, failuresOf(err, cmp.Or(append(work.folders, work.catalogue)...))...)
	} else {
		result.run(ctx, engine, work.changed(all), work.fixtures, options.Update)
	}
	slices.Sort(result.Updated)
	slices.SortFunc(result.Failures, func(a, b Failure) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, strings.Compare(a.Message, b.Message))
	})
	result.Failures = slices.Compact(result.Failures)
	return result, ctx.Err()
}

func (r *Result) run(ctx context.Context, engine *analyze.Engine, changed []*signatures.Signature, fixtures []string, update bool) {
	r.Signatures, r.Fixtures = len(changed), len(fixtures)
	var mutex sync.Mutex
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, signature := range changed {
		group.Go(func() error {
			failures := testSignature(ctx, engine, signature)
			mutex.Lock()
			defer mutex.Unlock()
			r.Failures = append(r.Failures, failures...)
			return nil
		})
	}
	_ = group.Wait() // failures are results, not errors
	// What a signature that fails its tests finds is nothing to expect.
	update = update && len(r.Failures) == 0
	for _, folder := range fixtures {
		group.Go(func() error {
			failures, updated := checkFixture(ctx, engine, folder, update)
			mutex.Lock()
			defer mutex.Unlock()
			if r.Failures = append(r.Failures, failures...); updated {
				r.Updated = append(r.Updated, folder)
			}
			return nil
		})
	}
	_ = group.Wait()
}

func testSignature(ctx context.Context, engine *analyze.Engine, signature *signatures.Signature) []Failure {
	results, err := sigtest.Run(ctx, engine, signature)
	failures := failuresOf(err, signature.File)
	for _, result := range results {
		failures = append(failures, failuresOf(result.Err, signatures.TestsPath(signature.File))...)
	}
	return failures
}

// EngineFor gives the engine with which Run would check a fixture in the folder, which need not exist yet.
func EngineFor(folder string, signatureFolders []string) (*analyze.Engine, error) {
	p, err := newPlanner(signatureFolders)
	if err != nil {
		return nil, err
	}
	p.fixtures = []string{p.absolute(folder)}
	_, engine, err := p.finish().load()
	return engine, err
}

func (w *work) load() ([]*signatures.Signature, *analyze.Engine, error) {
	load := signatures.Load
	if w.catalogue != "" {
		load = func(folders ...string) ([]*signatures.Signature, error) {
			return signatures.LoadSource(w.catalogue, folders...)
		}
	}
	all, err := load(w.folders...)
	if err != nil {
		return nil, nil, err
	}
	engine, err := analyze.New(all)
	if err == nil && w.catalogue != "" && len(w.signatureFiles) > 0 {
		err = engine.CheckAll()
	}
	return all, engine, err
}

func (w *work) changed(all []*signatures.Signature) []*signatures.Signature {
	return slices.DeleteFunc(slices.Clone(all), func(s *signatures.Signature) bool {
		return s.BuiltIn && w.catalogue == "" || s.DisabledBy != "" || !slices.Contains(w.signatureFiles, s.File)
	})
}
