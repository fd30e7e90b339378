// Package spread shares the work on a long list among the cores. A panic in that work reaches the caller, as it would without.
package spread

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// shortestPart is the number of cheap items that is worth a goroutine.
const shortestPart = 2000

// Over cuts the indexes below count into ranges, and gives what work makes of each, in order. The calls may be concurrent.
func Over[R any](count int, work func(from, to int) R) []R {
	parts := max(min(count/shortestPart, runtime.GOMAXPROCS(0)), 1)
	results := make([]R, parts)
	share(parts, parts, func(i int) { results[i] = work(i*count/parts, (i+1)*count/parts) })
	return results
}

// Each calls work, which is cheap, for every index below count. The calls may be concurrent.
func Each(count int, work func(i int)) {
	Over(count, func(from, to int) (nothing struct{}) {
		for i := from; i < to; i++ {
			work(i)
		}
		return nothing
	})
}

// Map gives what work, which may be costly, makes of each item, in order. The calls may be concurrent.
func Map[T, R any](items []T, work func(T) R) []R {
	// Neighbours, as the replicas of a workload are, would wait for what the first of them works out.
	run := min(len(items)/64+1, 32)
	results := make([]R, len(items))
	share((len(items)+run-1)/run, runtime.GOMAXPROCS(0), func(n int) {
		for i := n * run; i < min((n+1)*run, len(items)); i++ {
			results[i] = work(items[i])
		}
	})
	return results
}

// Jobs runs jobs of any length, starting them in order. It uses more goroutines than cores, since a job may wait for what another is building.
func Jobs(jobs []func()) {
	share(len(jobs), runtime.GOMAXPROCS(0)+3, func(i int) { jobs[i]() })
}

// share has the caller be one of the workers.
func share(count, workers int, work func(i int)) {
	var taken atomic.Int64
	var failure atomic.Pointer[any]
	take := func() {
		for next := taken.Add(1); next <= int64(count); next = taken.Add(1) {
			work(int(next - 1))
		}
	}
	var others sync.WaitGroup
	for range min(count, workers) - 1 {
		others.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					failure.Store(&cause)
				}
			}()
			take()
		})
	}
	take()
	others.Wait()
	if cause := failure.Load(); cause != nil {
		panic(*cause)
	}
}
