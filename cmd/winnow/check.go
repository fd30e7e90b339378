package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"winnow/analyze/author/check"
	"winnow/analyze/render/terminal"
)

type checkFlags struct {
	engine          engineFlags
	update          bool
	stagedDeletions bool
}

func newCheck() *cobra.Command {
	var f checkFlags
	command := &cobra.Command{
		Use:   "check PATH...",
		Short: "Check fixtures and signatures before a commit",
		Long: `Check the fixtures and signatures that the given files or folders belong to.

It fails when a file does not parse, when the findings differ from expected.yaml,
when a signature fails its tests, or when something looks like a live credential.
A changed signature rechecks every fixture. Other paths are ignored.

Exit status: 0 all is well; 1 a check failed; 2 wrong usage.`,
		Example: `  winnow check fixtures/
  winnow check --update fixtures/olm/orphaned-csv`,
		RunE: f.run,
	}
	command.Flags().BoolVar(&f.update, "update", false, "rewrite expected.yaml where nothing else is wrong")
	command.Flags().BoolVar(&f.stagedDeletions, "staged-deletions", false, "add the files whose deletion is staged in git")
	f.engine.register(command)
	return command
}

func (f *checkFlags) run(command *cobra.Command, paths []string) error {
	if f.stagedDeletions {
		deleted, err := check.StagedDeletions(command.Context())
		if err != nil {
			return err
		}
		paths = append(paths, deleted...)
	} else if len(paths) == 0 {
		return errors.New("check needs a PATH: a changed file, or a folder such as fixtures/")
	}
	result, err := check.Run(command.Context(), paths, check.Options{Signatures: f.engine.folders, Update: f.update})
	if err != nil {
		return err
	}
	// A deleted file may lead nowhere, but a mistyped folder must not pass.
	if !f.stagedDeletions && result.Fixtures+result.Signatures+len(result.Failures) == 0 && !slices.ContainsFunc(paths, check.Exists) {
		return fmt.Errorf("%s: no such file or directory, so nothing was checked", strings.Join(paths, ", "))
	}
	out := command.OutOrStdout()
	for _, folder := range result.Updated {
		fmt.Fprintln(out, "updated", terminal.Safe(filepath.Join(folder, check.ExpectedFile)))
	}
	for _, failure := range result.Failures {
		fmt.Fprintln(out, failure)
	}
	fmt.Fprintf(command.ErrOrStderr(), "fixtures: %d, signatures: %d, failures: %d\n", result.Fixtures, result.Signatures, len(result.Failures))
	if !f.update && slices.ContainsFunc(result.Failures, func(failure check.Failure) bool { return failure.Drift }) {
		fmt.Fprintln(command.ErrOrStderr(), "If the findings are right as they are now, run winnow check --update on the fixture.")
	}
	if len(result.Failures) > 0 {
		return exitStatus(1)
	}
	return nil
}
