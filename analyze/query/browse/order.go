package browse

import (
	"cmp"
	"slices"
	"time"

	"winnow/parsers/spread"
)

// TimeOrder gives the indexes below count, the earliest first. Only those of equal time are compared by tie, which may be called concurrently.
func TimeOrder(count int, at func(i int) time.Time, tie func(i, j int) int) []int {
	type dated struct {
		seconds      int64
		nanos, index int32
	}
	compare := func(a, b dated) int {
		if a.seconds != b.seconds {
			return cmp.Compare(a.seconds, b.seconds)
		} else if a.nanos != b.nanos {
			return cmp.Compare(a.nanos, b.nanos)
		}
		return tie(int(a.index), int(b.index))
	}
	runs := spread.Over(count, func(from, to int) []dated {
		run := make([]dated, 0, to-from)
		for i := from; i < to; i++ {
			t := at(i)
			run = append(run, dated{t.Unix(), int32(t.Nanosecond()), int32(i)})
		}
		slices.SortFunc(run, compare)
		return run
	})
	order := make([]int, count)
	for i := range order {
		least := 0
		for r := 1; r < len(runs); r++ {
			if compare(runs[r][0], runs[least][0]) < 0 {
				least = r
			}
		}
		if order[i], runs[least] = int(runs[least][0].index), runs[least][1:]; len(runs[least]) == 0 {
			runs = slices.Delete(runs, least, least+1)
		}
	}
	return order
}
