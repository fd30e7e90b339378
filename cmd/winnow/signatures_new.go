package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/author/scaffold"
	"winnow/analyze/query/browse"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

type signaturesNewFlags struct {
	scope        scopeFlags
	engine       engineFlags
	finding, out string
}

func newSignaturesNew() *cobra.Command {
	var f signaturesNewFlags
	command := &cobra.Command{
		Use:   "new ID (KIND/NAME | --finding ID) --out DIR",
		Short: "Start a signature and its two tests from an object or a finding",
		Long: `Start a signature and its two tests from an object or a finding in a bundle.
The files load and pass as they are; each line to edit is marked TODO. Of a
message only the fixed words are copied. No file is overwritten.`,
		Example: `  winnow signatures new team.ledger-locked pod/ledger-0 -b must-gather.tar.gz --out team/
  winnow signatures new team.ledger-locked --finding 9f2c41d07be3 -b must-gather.tar.gz --out team/`,
		Args: cobra.RangeArgs(1, 3),
		RunE: f.run,
	}
	f.scope.register(command)
	f.engine.register(command)
	command.Flags().StringVar(&f.finding, "finding", "", "start from the finding with this `ID`, or the first of this signature")
	command.Flags().StringVar(&f.out, "out", "", "the `DIR` of your signatures")
	return command
}

func (f *signaturesNewFlags) run(command *cobra.Command, arguments []string) error {
	if f.out == "" {
		return errors.New("give --out DIR, the folder of your signatures")
	}
	target, err := scaffold.NewTarget(arguments[0], f.out)
	if err != nil {
		return err
	}
	if (len(arguments) > 1) == (f.finding != "") {
		return errors.New("give either an object, as KIND/NAME, or --finding ID")
	}
	draft, err := f.draft(command, target, arguments[1:])
	if err != nil {
		return err
	}
	if err := draft.Write(); err != nil {
		return err
	}
	_, err = fmt.Fprintf(command.OutOrStdout(), "Wrote %s\nWrote %s\nIt looks for %s. Edit each line marked TODO, then run:\n  winnow signatures test %s\n",
		terminal.Safe(draft.Path), terminal.Safe(draft.TestsPath), terminal.Line(draft.Basis), terminal.Safe(graph.ShellQuote(f.out)))
	return err
}

func (f *signaturesNewFlags) draft(command *cobra.Command, target scaffold.Target, object []string) (draft *scaffold.Draft, err error) {
	err = f.scope.diagnose(command, &f.engine, analyze.Needs{}, func(c *analyze.Case, diagnosis *report.Report) (err error) {
		if f.finding != "" {
			draft, err = target.FromFinding(command.Context(), c, diagnosis, f.finding)
			return err
		}
		found, err := browse.FindOne(c.Graph, object, f.scope.namespace())
		if err == nil {
			draft, err = target.FromObject(command.Context(), c, diagnosis, found)
		}
		return err
	})
	return draft, err
}
