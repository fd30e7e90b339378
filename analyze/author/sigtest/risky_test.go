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
		var signature signatures.Signature
		signature.Remedy = []signatures.Step{step, marked}
		if got := sigtest.Unmarked(&signature); len(got) != want {
			t.Errorf("%s: got %v", command, got)
		}
	}
}
