package spread

import (
	"slices"
	"sync"
	"testing"
)

func TestEveryIndexComesOnceAndInOrder(t *testing.T) {
	for _, count := range []int{0, 1, 2*shortestPart - 1, 2 * shortestPart, 7*shortestPart + 3} {
		want := make([]int, count)
		Each(count, func(i int) { want[i] += i })
		got := slices.Concat(Over(count, func(from, to int) (indexes []int) {
			for i := from; i < to; i++ {
				indexes = append(indexes, i)
			}
			return indexes
		})...)
		if !slices.Equal(got, want) {
			t.Errorf("%d indexes came out as %d", count, len(got))
		}
	}
}

func TestMapKeepsTheOrder(t *testing.T) {
	for _, count := range []int{0, 1, 63, 64, 65, 5003} {
		items := make([]int, count)
		for i := range items {
			items[i] = i
		}
		if got := Map(items, func(i int) int { return i }); !slices.Equal(got, items) {
			t.Errorf("%d items came out as %v", count, got)
		}
	}
}

func TestAPanicOfAnyWorkerReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "broken" {
			t.Errorf("recovered %v", cause)
		}
	}()
	var begun sync.WaitGroup
	begun.Add(2)
	share(2, 2, func(int) {
		begun.Done()
		begun.Wait()
		panic("broken")
	})
}
