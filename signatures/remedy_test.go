package signatures_test

import (
	"slices"
	"strings"
	"testing"

	"winnow/signatures"
)

// eachBuiltInRemedy calls check with the remedy of every built-in signature and variant.
func eachBuiltInRemedy(t *testing.T, check func(id string, steps []signatures.Step)) {
	t.Helper()
	all, err := signatures.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range all {
		check(s.ID.Value, s.Remedy)
		for _, variant := range s.Variants {
			check(s.ID.Value+" "+variant.Name.Value, variant.Remedy)
		}
	}
}

func TestARiskyStepHasItsCompanion(t *testing.T) {
	rules := []struct{ step, before, after string }{
		{step: "oc adm drain", after: "oc adm uncordon"},
		{step: "crio wipe", before: "oc adm drain"},
		{step: "member remove", before: "cluster-backup.sh"},
		{step: "mv /var/lib/etcd", before: "etcd-pod.yaml", after: "forceRedeploymentReason"},
		{step: "defrag", before: "endpoint status"},
		{step: "UnstableEtcd", after: `"unsupportedConfigOverrides":null`},
		{step: "set data secret/pull-secret", before: "oc extract secret/pull-secret"},
	}
	runs := func(text string) func(signatures.Step) bool {
		return func(step signatures.Step) bool { return strings.Contains(step.Command.Value, text) }
	}
	eachBuiltInRemedy(t, func(id string, steps []signatures.Step) {
		for _, rule := range rules {
			at := slices.IndexFunc(steps, runs(rule.step))
			if at < 0 {
				continue
			}
			if rule.before != "" && !slices.ContainsFunc(steps[:at], runs(rule.before)) {
				t.Errorf("%s: no %q before %q", id, rule.before, rule.step)
			}
			if rule.after != "" && !slices.ContainsFunc(steps[at+1:], runs(rule.after)) {
				t.Errorf("%s: no %q after %q", id, rule.after, rule.step)
			}
		}
	})
}
