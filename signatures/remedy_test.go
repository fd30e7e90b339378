package signatures_test

import (
	"regexp"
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

func TestAStepThatCanDoHarmIsMarked(t *testing.T) {
	command := regexp.MustCompile(strings.Join([]string{
		`oc delete |(^|[^-])\b(rm|mv) |--prune|prune images|crio wipe|ostree cleanup|"finalizers":null`,  // loses data
		`adm drain|adm taint|reboot|makestep|daemon-force|member remove|defrag|"paused":false`,           // stops a node or member
		`edit proxy|set data secret/pull-secret|"approved":true|"Recreate"|UnstableEtcd|/spec/overrides`, // rolls out
		`add-scc-to|rolebinding.* --clusterrole|pod-security.kubernetes.io/enforce=`,                     // widens access
	}, "|"))
	prose := regexp.MustCompile(`(?i)delete (it and )?the Subscription|and reboot\b`)
	// The controller of a pod makes it again, so deleting one is a restart.
	restart := regexp.MustCompile(`^oc delete pod |^oc delete \$\{(self|agent)\}$`)
	restarts := regexp.MustCompile(`(?i)restart|Delete the pod so that`)
	eachBuiltInRemedy(t, func(id string, steps []signatures.Step) {
		for i, step := range steps {
			text, run := step.Text.Value, step.Command.Value
			harms := command.MatchString(run) || prose.MatchString(text)
			if harms && !step.Destructive && (!restart.MatchString(run) || !restarts.MatchString(text)) {
				t.Errorf("%s: step %d is not marked destructive: %s %s", id, i+1, text, run)
			}
		}
	})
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
