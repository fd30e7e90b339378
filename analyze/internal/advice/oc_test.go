//go:build oc

package advice_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"winnow/analyze/internal/advice"
)

// TestOCParsesEveryBuiltInCommand calls each verb once, with all the flags that it is ever given. With --help, oc reaches for no server.
func TestOCParsesEveryBuiltInCommand(t *testing.T) {
	users := map[string]map[string]string{}
	for id, commands := range builtInCommands(t) {
		for _, command := range commands {
			for _, arguments := range advice.Calls(command) {
				verb, flags := verbAndFlags(arguments)
				if users[verb] == nil {
					users[verb] = map[string]string{}
				}
				for _, flag := range flags {
					users[verb][flag] = id
				}
			}
		}
	}
	for verb, flags := range users {
		arguments := strings.Fields(verb)
		for flag := range flags {
			arguments = append(arguments, flag+"=0") // a value of every type
		}
		oc := exec.CommandContext(t.Context(), "oc", append(arguments, "--help")...)
		oc.Env = append(os.Environ(), "KUBECONFIG="+os.DevNull)
		said, err := oc.CombinedOutput()
		if _, usage, _ := strings.Cut(string(said), "Usage:"); err != nil || !strings.Contains(usage, "oc "+strings.TrimSuffix(verb, "s")) {
			t.Errorf("oc %s with the flags of %v: %v: %.200s", verb, flags, err, said)
		}
	}
	t.Logf("%d verbs", len(users))
}

func verbAndFlags(arguments []string) (string, []string) {
	groups := []string{"adm", "adm certificate", "adm policy", "adm prune", "adm top", "adm upgrade", "auth", "create", "create secret", "image", "registry", "rollout", "secrets", "set"}
	var verb, flags []string
	for i, word := range arguments {
		isValue := i > 0 && strings.HasPrefix(arguments[i-1], "-")
		switch {
		case word == "--", slices.Equal(verb, []string{"rsh"}) && !isValue && word[0] != '-':
			return strings.Join(verb, " "), flags
		case strings.Contains(word, filledIn) && slices.Equal(verb, []string{"create"}) && !isValue:
			return "create", nil // the bundle gives the kind, on which the flags depend
		case strings.HasPrefix(word, "--"):
			flag, _, _ := strings.Cut(word, "=")
			flags = append(flags, flag)
		case len(word) > 1 && word[0] == '-':
			flags = append(flags, word[:2])
		case !isValue && !strings.Contains(word, filledIn) && (verb == nil || i == len(verb) && slices.Contains(groups, strings.Join(verb, " "))):
			verb = append(verb, word)
		}
	}
	return strings.Join(verb, " "), flags
}
