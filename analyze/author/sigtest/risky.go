package sigtest

import (
	"slices"
	"strings"

	"winnow/parsers/lazy"
	"winnow/signatures"
)

var (
	riskyCommand = lazy.Regexp(strings.Join([]string{
		`(oc|kubectl) (delete|replace --force) |(^|[^-])\b(rm|mv) |--prune|prune images|crio wipe|wipefs|ostree cleanup|"finalizers":null`, // loses data
		`(adm|kubectl) (drain|taint)|reboot|makestep|daemon-force|member remove|defrag|"paused":false`,                                     // stops a node or member
		`edit proxy|set data secret/pull-secret|"approved":true|"Recreate"|UnstableEtcd|/spec/overrides`,                                   // rolls out
		`add-scc-to|rolebinding.* --clusterrole|pod-security.kubernetes.io/enforce=`,                                                       // widens access
	}, "|"))
	riskyProse = lazy.Regexp(`(?i)delete (it and )?the Subscription|and reboot\b`)
	// The controller of a pod makes it again, so deleting one is a restart.
	deletesPod = lazy.Regexp(`^(oc|kubectl) delete (pod |\$\{(self|agent)\}$)`)
	restarts   = lazy.Regexp(`(?i)restart|Delete the pod so that`)
)

// Unmarked gives a fault for each step that can lose data, stop a service or widen access, and is not marked destructive.
func Unmarked(signature *signatures.Signature) []error {
	steps := slices.Clone(signature.Remedy)
	for _, variant := range signature.Variants {
		steps = append(steps, variant.Remedy...)
	}
	var faults []error
	for _, step := range steps {
		text, command := step.Text.Value, step.Command.Value
		risky := strings.TrimSpace(riskyCommand().FindString(command) + " " + riskyProse().FindString(text))
		if risky != "" && !step.Destructive && (!deletesPod().MatchString(command) || !restarts().MatchString(text)) {
			faults = append(faults, step.Text.Errorf("%q can do harm: mark this step with destructive: true", risky))
		}
	}
	return faults
}

// shipped says that a signature which was read from a folder is a built-in one.
func shipped(signature *signatures.Signature) bool {
	all, _ := signatures.Load() // it has loaded before
	return slices.ContainsFunc(all, func(builtIn *signatures.Signature) bool { return builtIn.Source == signature.Source })
}
