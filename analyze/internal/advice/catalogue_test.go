package advice_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"winnow/analyze/internal/advice"
	"winnow/analyze/secret"
	"winnow/signatures"
)

const filledIn = "value"

// builtInCommands gives the commands of each signature, with a word in place of each expression.
func builtInCommands(t *testing.T) map[string][]string {
	t.Helper()
	all, err := signatures.Load()
	if err != nil {
		t.Fatal(err)
	}
	choice := regexp.MustCompile(`^\$\{(?:if |else|end\})`)
	expression, wanted := regexp.MustCompile(`\$\{(?:[^{}]|\{[^{}]*\})*\}`), regexp.MustCompile(`<([A-Z_]+)>`)
	commands := map[string][]string{}
	for _, s := range all {
		steps := slices.Clone(s.Remedy)
		for _, variant := range s.Variants {
			steps = append(steps, variant.Remedy...)
		}
		for _, collect := range s.Collect {
			steps = append(steps, signatures.Step{Command: collect.Command})
		}
		for _, step := range steps {
			command := expression.ReplaceAllStringFunc(step.Command.Value, func(found string) string {
				if choice.MatchString(found) {
					return " ; " // each branch may be a call of its own
				}
				return filledIn
			})
			commands[s.ID.Value] = append(commands[s.ID.Value], wanted.ReplaceAllString(command, "$${YOUR_$1?}"))
		}
	}
	return commands
}

func TestEveryBuiltInCommandCanBePasted(t *testing.T) {
	bare := regexp.MustCompile(`[ /=]((?:[A-Z]+_)?(?:NODE|NAME|NAMESPACE|POD|SIZE|VERSION))(?:$|[ '"])`)
	for id, commands := range builtInCommands(t) {
		for _, command := range commands {
			if masked := secret.Text(command); masked != command {
				t.Errorf("%s: its own command is masked: %s", id, masked)
			}
			if found := bare.FindStringSubmatch(command); found != nil && !strings.Contains(command, "grep") {
				t.Errorf("%s: write <%s>, which a shell refuses, in: %s", id, found[1], command)
			}
			if translated, _ := advice.Kubectl(command); advice.Calls(translated) != nil {
				t.Errorf("%s: oc is left in: %s", id, translated)
			}
		}
	}
}
