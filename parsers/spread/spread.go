// Package spread shares the work on a long list among the cores.
package spread

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// shortestPart is the number of items that is worth a goroutine.
const shortestPart = 2000

// Over cuts the indexes below count into ranges, and gives what work makes of each, in order. The calls may be concurrent.
func Over[R any](count int, work func(from, to int) R) []R {
	parts := min(count/shortestPart, runtime.GOMAXPROCS(0))
	if parts < 2 {
		return []R{work(0, count)}
	}
	results := make([]R, parts)
	var all sync.WaitGroup
	for i := range parts {
		all.Go(func() { results[i] = work(i*count/parts, (i+1)*count/parts) })
	}
	all.Wait()
	return results
}

// Each calls work for every index below count. The calls may be concurrent.
func Each(count int, work func(i int)) {
	Over(count, func(from, to int) (nothing struct{}) {
		for i := from; i < to; i++ {
			work(i)
		}
		return nothing
	})
}

// Jobs runs jobs of any length, starting them in order. It uses more goroutines than cores, since a job may wait for what another is building.
func Jobs(jobs []func()) {
	var taken atomic.Int64
	var all sync.WaitGroup
	for range min(len(jobs), runtime.GOMAXPROCS(0)+3) {
		all.Go(func() {
			for next := taken.Add(1); next <= int64(len(jobs)); next = taken.Add(1) {
				jobs[next-1]()
			}
		})
	}
	all.Wait()
}
