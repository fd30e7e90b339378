// Package batch analyzes an archive of tickets into an output folder, and does only what that folder lacks.
package batch

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"winnow/analyze"
	"winnow/analyze/batch/store"
	"winnow/analyze/batch/ticket"
	"winnow/analyze/batch/worker"
	"winnow/analyze/secret"
)

// LeastMemory is the smallest share of the budget that is worth a worker.
const LeastMemory = 128 << 20

// Options say what a run does, and with how much of the machine.
type Options struct {
	Out   string
	Shard ticket.Shard
	// Jobs is the most workers at a time, and Memory the bytes that they may use together.
	Jobs   int
	Memory int64
	// Timeout is for one ticket; zero sets none.
	Timeout time.Duration
	// Worker makes a process that calls worker.Serve with the same Setup.
	Worker    func() *exec.Cmd
	Setup     string
	Selection analyze.Selection
	// Progress also gets a line for each ticket that was not read in full.
	Progress io.Writer
}

// Tally counts the tickets of a run by what became of them.
type Tally struct{ Done, Partial, Failed, Unchanged, Removed int }

func (t Tally) String() string {
	text := fmt.Sprintf("%d analyzed, %d unchanged, %d read in part, %d failed", t.Done, t.Unchanged, t.Partial, t.Failed)
	if t.Removed > 0 {
		text += fmt.Sprintf(", %d removed", t.Removed)
	}
	return text
}

type run struct {
	Options
	store    store.Store
	progress *progress

	mutex sync.Mutex
	tally Tally
}

// Run fails only if the output cannot be written or no worker starts. What is wrong with a ticket goes into its record.
func Run(ctx context.Context, tickets *ticket.List, options Options) (Tally, error) {
	if err := tickets.Exclude(options.Out); err != nil {
		return Tally{}, err
	}
	out, err := store.Create(options.Out)
	if err != nil {
		return Tally{}, err
	}
	r := &run{Options: options, store: out, progress: startProgress(options.Progress)}
	defer r.progress.stop()
	jobs, err := r.plan(tickets)
	if err != nil {
		return r.tally, err
	}
	r.progress.begin(jobs)
	// Small tickets must not wait for memory that a huge one might need, so a ticket that outgrows its share gets the whole budget afterwards.
	hungry, err := r.work(ctx, jobs, min(options.Jobs, max(1, int(options.Memory/LeastMemory))))
	if err == nil {
		_, err = r.work(ctx, hungry, 1)
	}
	return r.tally, err
}

// work returns the jobs that ran out of memory while they had to share it.
func (r *run) work(ctx context.Context, jobs []*job, workers int) (hungry []*job, err error) {
	workers = min(workers, len(jobs))
	queue := make(chan *job, len(jobs))
	for _, j := range jobs {
		queue <- j
	}
	close(queue)
	group, ctx := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() error {
			share := worker.Share{Memory: r.Memory / int64(workers), Cores: (runtime.GOMAXPROCS(0) + workers - 1) / workers}
			process := worker.Process{Command: r.Worker, Setup: r.Setup, Share: share, Timeout: r.Timeout}
			defer process.Stop()
			for j := range queue {
				result, err := j.analyze(ctx, &process)
				if err != nil {
					return err
				}
				if result.OutOfMemory && workers > 1 {
					r.mutex.Lock()
					hungry = append(hungry, j)
					r.mutex.Unlock()
				} else if err := r.finish(j, result); err != nil {
					return err
				}
			}
			return nil
		})
	}
	err = group.Wait()
	return hungry, err
}

func (j *job) analyze(ctx context.Context, process *worker.Process) (worker.Result, error) {
	if j.unusable != nil {
		return worker.Result{Problem: j.unusable.Error()}, nil
	}
	return process.Analyze(ctx, j.Path)
}

func (r *run) finish(j *job, result worker.Result) error {
	record, count := j.record, &r.tally.Done
	record.Status, record.Problem = store.Done, secret.Text(strings.TrimPrefix(result.Problem, j.Path+": "))
	switch {
	case len(result.Reports) == 0:
		record.Status, count = store.Failed, &r.tally.Failed
	case result.Problem != "":
		record.Status, count = store.Partial, &r.tally.Partial
	}
	if err := r.store.Finish(j.Key, record, result.Reports, j.old); err != nil {
		return cannotWrite(err)
	}
	r.progress.finished(j, record)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	*count++
	return nil
}

func cannotWrite(err error) error {
	return fmt.Errorf("%w\nwhat was finished is kept; once the output can be written, run the same command again", err)
}
