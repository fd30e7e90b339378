package sigtest_test

import (
	"testing"

	"winnow/analyze/author/sigtest"
	"winnow/signatures"
)

func TestARiskyStepMustBeMarked(t *testing.T) {
	for command, want := range map[string]int{"kubectl delete pvc data": 1, "oc adm drain a": 1, "oc delete pod a": 0, "oc get pvc": 0} {
		var step signatures.Step
		step.Text.Value, step.Command.Value = "Restart it.", command
		marked := step
		marked.Destructive = true
		if got := sigtest.Unmarked(&signatures.Signature{Remedy: []signatures.Step{step, marked}}); len(got) != want {
			t.Errorf("%s: got %v", command, got)
		}
	}
}
