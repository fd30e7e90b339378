package naming

import "testing"

func TestNamesAreFoundOnlyWhole(t *testing.T) {
	for _, c := range []struct {
		text, name string
		want       bool
	}{
		{"lost worker-1.", "worker-1", true}, {"worker-10, then worker-1", "worker-1", true}, {"pull quay.example/app", "quay.example/", true},
		{"lost worker-10", "worker-1", false}, {"in openshift-console", "console", false}, {"anything", "", false},
	} {
		if got := Names(c.text, c.name); got != c.want {
			t.Errorf("Names(%q, %q) = %v", c.text, c.name, got)
		}
	}
}
