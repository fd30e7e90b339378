package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/render"
)

func newSignaturesExplain() *cobra.Command {
	var scope scopeFlags
	var engine engineFlags
	var question analyze.Question
	command := &cobra.Command{
		Use:   "explain ID [KIND/NAME]",
		Short: "Show why a signature matches in a bundle, or does not",
		Long: `Show why a signature matches in a bundle, or does not: each candidate, the
clause that decided it, and the value of each lookup. Near misses come first.`,
		Example: `  winnow signatures explain olm.orphaned-csv -b must-gather.tar.gz
  winnow signatures explain team.ledger-locked pod/ledger-0 -n shop --signatures team/`,
		Args:              cobra.RangeArgs(1, 3),
		ValidArgsFunction: engine.completeIDs,
	}
	scope.register(command)
	engine.register(command)
	format := newFormatFlag(command, "text", "json")
	command.Flags().BoolVar(&question.All, "all", false, "show every candidate in full")
	command.RunE = func(command *cobra.Command, arguments []string) error {
		all, signature, err := engine.find(arguments[0])
		if err != nil {
			return err
		} else if signature.DisabledBy != "" {
			return fmt.Errorf("%s does not run: %s disables it", arguments[0], signature.DisabledBy)
		}
		built, err := analyze.New(all)
		if err != nil {
			return err
		}
		return scope.ask(command, func(source analyze.Source, notes *browse.Notes) error {
			c, err := source.Open(command.Context(), analyze.Needs{Engine: built})
			if err != nil {
				return err
			}
			notes.Problems(c.Graph)
			question.ID, question.Namespace = arguments[0], scope.namespace()
			if len(arguments) > 1 {
				if question.Only, err = browse.FindOne(c.Graph, arguments[1:], scope.namespace()); err != nil {
					return err
				}
			}
			answer, err := c.Explain(command.Context(), question)
			if err != nil {
				return err
			}
			if format.chosen == "json" {
				return writeJSON(command.OutOrStdout(), answer)
			}
			return render.WriteExplanation(command.OutOrStdout(), answer)
		})
	}
	return command
}
