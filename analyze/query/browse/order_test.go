package browse_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"winnow/analyze/query/browse"
)

func TestTimeOrderIsThatOfOneSort(t *testing.T) {
	for _, count := range []int{0, 1, 100, 20_001} {
		times, want := make([]time.Time, count), make([]int, count)
		for i := range times {
			if want[i] = i; i%7 != 0 {
				times[i] = time.Unix(rand.Int64N(50), rand.Int64N(3))
			}
		}
		lastFirst := func(i, j int) int { return j - i }
		slices.SortFunc(want, func(i, j int) int { return cmp.Or(times[i].Compare(times[j]), lastFirst(i, j)) })
		if got := browse.TimeOrder(count, func(i int) time.Time { return times[i] }, lastFirst); !slices.Equal(got, want) {
			t.Errorf("%d times are out of order", count)
		}
	}
}
