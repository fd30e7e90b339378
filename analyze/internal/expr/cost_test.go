package expr_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"winnow/analyze/internal/expr"
)

// doubled applies a step to x, then to its result, forty times over and without a loop.
func doubled(start, step, last string) string {
	return fmt.Sprintf("cel.bind(x, %s, %s%s%s)", start, strings.Repeat("cel.bind(x, "+step+", ", 40), last, strings.Repeat(")", 40))
}

func TestTheCostLimitBoundsTimeAndMemory(t *testing.T) {
	long := strings.Repeat("a", 100_000)
	scope := scopeWith(t, &long)
	const often = "v.substring(0, 20000).split('')"
	for name, source := range map[string]string{
		"nested loops":           "cel.bind(l, v.split(''), l.all(a, l.all(b, true)))",
		"a text added to itself": doubled("v", "x + x", "x"),
		"a list added to itself": doubled("[1]", "x + x", "flat(x)"),
		"a list nested":          doubled("[1]", "[x, x]", "x == x"),
		"a map nested":           doubled("{}", "{'a': x, 'b': x}", "x == x"),
		"replace":                "v.replace('', v)",
		"replace repeated":       doubled("'aa'", "x.replace('a', x)", "x"),
		"join":                   "v.split('').join(v)",
		"format":                 doubled("v", "'%s%s'.format([x, x])", "x"),
		"copies in a list":       often + ".map(a, v).join('')",
		"reading in a loop":      often + ".exists(a, v.contains('b'))",
		"comparing in a loop":    "cel.bind(w, v + '', " + often + ".all(a, v == w))",
		"in, in a loop":          "cel.bind(l, v.split(''), l.exists(a, 'b' in l))",
		"a slow search":          "v.indexOf(v.substring(0, 50000) + 'b')",
		"a pattern from text":    "v.matches(v.replace('a', 'a?'))",
		"a pattern that unrolls": "v.matches(v.substring(0, 50).replace('a', '[ab]{1000}'))",
		"many patterns":          "v.substring(0, 9000).split('').exists(a, ''.matches(a + '[ab]{1000}'))",
		"many matches":           often + ".all(a, v.extractAll('a'))",
	} {
		scope.Reset(scope.Now())
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := expr.New(source).Eval(scope)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), "cost limit") {
			t.Errorf("%s: got %v", name, err)
		}
		if allocated := (after.TotalAlloc - before.TotalAlloc) >> 20; allocated > 1024 {
			t.Errorf("%s: allocated %d MiB", name, allocated)
		}
	}
}

func TestTheCostLimitLeavesRoomForABigCluster(t *testing.T) {
	var names strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&names, "ledger-6d5c7b9f4-%05d ", i)
	}
	scope := scopeWith(t, new(names.String()))
	const source = "cel.bind(l, v.trim().split(' '), l.filter(n, n.matches('-[0-9a-f]{9}-') && n in l && size(l) > 1).map(n, 'pod/' + n).sort().size())"
	if value, err := expr.New(source).Eval(scope); err != nil || expr.Show(value) != "3000" {
		t.Errorf("got %v, %v", value, err)
	}
}

func TestNothingOutsideTheBundleIsInReach(t *testing.T) {
	scope := scopeWith(t, nil)
	for _, source := range []string{
		"lists.range(1000000000)", "google.protobuf.Any{}", "getenv('HOME')", "HOME", "`@scope`", "cel.`@block`([], 1)",
		// These would read the machine's time zone and its files.
		"now().getHours('Local')", "now().getDate('Europe/Oslo')",
	} {
		if value, err := expr.New(source).Eval(scope); err == nil {
			t.Errorf("%s gives %v", source, value)
		}
	}
}
