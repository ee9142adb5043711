package parallel

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestEachItemIsDoneOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	for _, count := range []int{0, 1, 55, 56, 57, 10_000} {
		items := make([]int, count)
		Each(3, items, 7, func(amount int, item *int) { *item += amount })
		if !slices.Equal(items, slices.Repeat([]int{3}, count)) {
			t.Errorf("of %d items, some were passed over or done twice", count)
		}
	}
}

func TestAPanicOnAnyCoreReachesTheCallerWithItsPlace(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	defer func() {
		if said := fmt.Sprint(recover()); !strings.Contains(said, "divide by zero") || !strings.Contains(said, "parallel_test.go") {
			t.Errorf("the caller met %q", said)
		}
	}()
	Each(1, make([]int, 1000), 1, func(dividend int, item *int) { *item = dividend / *item })
}
