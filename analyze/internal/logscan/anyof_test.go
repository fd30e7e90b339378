package logscan

import "testing"

func TestAnyOfMatchesAsItsPatternsDo(t *testing.T) {
	patterns := NewAnyOf("(?i)", []string{"access ?denied", `^\d+$`, "quota.{0,9}exceeded", "("})
	for text, want := range map[string]bool{"AccessDenied: no": true, "42": true, "Quota is EXCEEDED": true, "exceeded quota": false, "a 42": false, "(": false} {
		if got := patterns.In(text); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
