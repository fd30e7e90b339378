package main

import (
	"io"
	"strings"
	"testing"
)

func TestTheProgramAnswersToTheNameItWasStartedUnder(t *testing.T) {
	for commandLine, wanted := range map[string][]string{
		"/usr/bin/winnow analyze --help":    {"\n  winnow analyze [INPUT", "\n  winnow analyze must-gather"},
		"other-winnow analyze --help":       {"\n  winnow analyze [INPUT"},
		"/usr/bin/oc-winnow analyze --help": {"\n  oc winnow analyze [INPUT", "\n  oc winnow analyze must-gather"},
		"oc-winnow batch report --help":     {"\n  oc winnow batch report OUT", "\n  oc winnow batch report results/"},
		"kubectl-winnow.EXE --help":         {`Use "kubectl winnow [command] --help"`},
		"oc_complete-winnow ana":            {"analyze\t"},
		"kubectl_complete-winnow get -b ../../fixtures/olm/orphaned-csv/bundle -n pot": {"pottery\n"},
	} {
		arguments := strings.Fields(commandLine)
		var got strings.Builder
		root := newRoot()
		root.SetOut(&got)
		root.SetErr(io.Discard)
		root.SetArgs(arguments[1:])
		actAsPlugin(root, arguments)
		if err := root.Execute(); err != nil {
			t.Fatalf("%s: %v", commandLine, err)
		}
		for _, want := range wanted {
			if !strings.Contains(got.String(), want) {
				t.Errorf("%s: no %q in\n%s", commandLine, want, &got)
			}
		}
	}
}
