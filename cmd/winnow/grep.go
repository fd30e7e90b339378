package main

import (
	"github.com/spf13/cobra"

	"winnow/analyze/query/grep"
)

func newGrep() *cobra.Command {
	var scope browseFlags
	var request grep.Request
	command := &cobra.Command{
		Use:   "grep PATTERN",
		Short: "Search all logs and decoded manifest values",
		Long: `Search all logs and decoded manifest values for a regular expression (RE2).
A message that YAML folds over lines, or that a logger quotes, is found too.

Exit status: 0 found; 1 no hit; 2 wrong usage.`,
		Example: `  winnow grep 'x509: certificate' -b must-gather.tar.gz
  winnow grep -i 'timed? ?out' -n openshift-etcd`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: scope.runs(func(command *cobra.Command, b browser, arguments []string) error {
			request.Pattern, request.Namespace = arguments[0], scope.namespace()
			found := false
			err := grep.Search(command.Context(), b.source, request, b, b.notes, func(hit grep.Hit) {
				found = true
				b.Hit(hit)
			})
			if err == nil && !found {
				return exitStatus(1)
			}
			return err
		}),
	}
	scope.register(command)
	command.Flags().BoolVarP(&request.IgnoreCase, "ignore-case", "i", false, "ignore case")
	command.Flags().BoolVarP(&request.Fixed, "fixed-strings", "F", false, "take PATTERN as plain text")
	return command
}
