package expr

import "testing"

func TestAbridge(t *testing.T) {
	for _, c := range []struct{ message, want string }{
		{"one\ntwo\none\n", "one two"},
		{"sync failed: step a: step b: step c: disk full", "sync faile …  disk full"},
		{"aéééééééééééééééééééééééééa", "aéééé … ééééa"},
	} {
		if got := abridge(c.message, 20); got != c.want {
			t.Errorf("abridge(%q) = %q, want %q", c.message, got, c.want)
		}
	}
}
