package main

import (
	"slices"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/author/sigtest"
	"winnow/signatures"
)

func newSignaturesTest() *cobra.Command {
	var selection analyze.Selection
	command := &cobra.Command{
		Use:   "test DIR...",
		Short: "Run the tests of the signatures below a folder",
		Long: `Run the tests of the signatures below a folder, among the built-in signatures.
The tests of area/name.yaml lie in area/tests/name.yaml. A signature needs one
that fires and one near miss.

Exit status: 0 all pass; 1 a test fails or is missing; 2 a signature does not load.`,
		Args: cobra.MinimumNArgs(1),
	}
	command.Flags().StringSliceVar(&selection.Only, "only", nil, "test only this `SIGNATURE`, an id or a glob (repeatable)")
	command.RunE = func(command *cobra.Command, folders []string) error {
		all, err := signatures.LoadForTests(folders...)
		if err != nil {
			return err
		}
		engine, err := analyze.New(all)
		if err != nil {
			return err
		}
		own := slices.DeleteFunc(all, func(s *signatures.Signature) bool { return s.BuiltIn })
		if !selection.All() {
			if err := selection.Check(signatures.IDs(own)); err != nil {
				return err
			}
		}
		own = slices.DeleteFunc(own, func(s *signatures.Signature) bool { return !selection.Chooses(s.ID.Value) })
		passed, err := sigtest.RunAll(command.Context(), command.OutOrStdout(), engine, own)
		if err == nil && !passed {
			return exitStatus(1)
		}
		return err
	}
	return command
}
