// Package worker analyzes tickets in a subprocess, so that no crash, hang or hunger for memory can end a run.
package worker

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"winnow/analyze"
	"winnow/analyze/render"
	"winnow/analyze/report"
)

// Share is the part of the machine that one worker may use.
type Share struct {
	Memory int64
	Cores  int
}

// Result is what became of a ticket.
type Result struct {
	// Reports are JSON, one for each gather.
	Reports [][]byte
	// Problem says why there is no report, or why one is incomplete.
	Problem string
	// OutOfMemory says that a larger share might do.
	OutOfMemory bool
}

// Analyzer reads one ticket.
type Analyzer func(ctx context.Context, path string) Result

// Analyze is the Analyzer that gives the reports of `winnow analyze -o json`.
func Analyze(engine *analyze.Engine, options analyze.Options) Analyzer {
	return func(ctx context.Context, path string) (result Result) {
		cases, err := analyze.Upload{Inputs: []string{path}, Options: options}.OpenAll(ctx, analyze.Needs{Engine: engine, Guests: true})
		if err != nil {
			return Result{Problem: err.Error()}
		}
		for _, c := range cases {
			var text bytes.Buffer
			found, err := c.Report(ctx)
			if err == nil {
				err = render.WriteReportJSON(&text, found)
			}
			if err != nil {
				return Result{Problem: err.Error()}
			}
			result.Reports, result.Problem = append(result.Reports, text.Bytes()), cmp.Or(result.Problem, gapIn(found))
		}
		return result
	}
}

// gapIn gives the first problem that kept the analysis from its end. A collection that was cut short has been read in full.
func gapIn(found *report.Report) string {
	for _, problem := range found.Problems {
		if !problem.LeavesGap() || problem.Kind == report.CutShort {
			continue
		}
		if problem.File == "" {
			return problem.Message
		}
		return problem.File + ": " + problem.Message
	}
	return ""
}

// errOverShare is recognised by the parent, as the runtime's own message is.
var errOverShare = errors.New(outOfMemory)

// Serve is the life of a worker process, which must exit when it returns: a ticket may still be being read.
// It returns when requests ends, as it does however the parent dies.
func Serve(ctx context.Context, requests io.Reader, results io.Writer, setup string, read Analyzer) error {
	in, out := gob.NewDecoder(requests), gob.NewEncoder(results)
	var share Share
	if err := errors.Join(in.Decode(&share), out.Encode(setup)); err != nil {
		return fmt.Errorf("a worker is started by `winnow batch`: %w", err)
	}
	runtime.GOMAXPROCS(share.Cores)
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(share.Memory / 4 * 3)
	ended := make(chan error, 3)
	go func() { ended <- watchMemory(ctx, share.Memory) }()
	paths := make(chan string)
	go func() {
		for path := ""; in.Decode(&path) == nil; {
			paths <- path
		}
		ended <- nil
	}()
	go func() {
		for path := range paths {
			if err := out.Encode(read(ctx, path)); err != nil {
				ended <- err
				return
			}
		}
	}()
	return <-ended
}

// gcPercent trades memory for time while the share allows: most of the heap dies with its ticket.
const gcPercent = 200

func watchMemory(ctx context.Context, limit int64) error {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for ctx.Err() == nil {
		time.Sleep(20 * time.Millisecond)
		if metrics.Read(samples); samples[0].Value.Uint64()-samples[1].Value.Uint64() > uint64(limit) {
			return errOverShare
		}
	}
	return ctx.Err()
}
