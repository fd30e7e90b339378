package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"winnow/analyze/author/check"
	"winnow/analyze/author/fixture"
	"winnow/analyze/render/terminal"
)

type cutFlags struct {
	engine  engineFlags
	reading readingFlags
	request fixture.Request
}

func newFixture() *cobra.Command {
	var f cutFlags
	cut := &cobra.Command{
		Use:   "cut BUNDLE --finding ID --out DIR",
		Short: "Cut a small, redacted fixture for one finding out of a bundle",
		Long: `Write the few objects and log lines that reproduce a finding and its symptoms,
with their expected findings.

Credentials are removed. Hosts, addresses, and the names of namespaces, objects,
images, users and accounts are replaced, as is any other unknown word. The
platform's names stay, and so do words that the finding needs, which are listed.`,
		Example: "  winnow fixture cut must-gather.tar.gz --finding olm.orphaned-csv --out fixtures/olm/my-case",
		Args:    cobra.ExactArgs(1),
		RunE:    f.run,
	}
	cut.Flags().StringVar(&f.request.Finding, "finding", "", "the finding's `ID`, the start of it, or its signature")
	cut.Flags().StringVar(&f.request.Out, "out", "", "the fixture's folder `DIR`, new or empty")
	f.engine.register(cut)
	f.reading.register(cut)
	command := &cobra.Command{
		Use: "fixture", Short: "Make fixtures", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(cut)
	return command
}

func (f *cutFlags) run(command *cobra.Command, arguments []string) error {
	if f.request.Finding == "" || f.request.Out == "" {
		return errors.New("fixture cut needs --finding ID and --out DIR")
	}
	engine, err := check.EngineFor(f.request.Out, f.engine.folders)
	if err != nil {
		return err
	}
	// An interrupt must let the draft be removed.
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	options, stopProgress := f.reading.options(command)
	f.request.Input, f.request.Reading = arguments[0], options
	result, err := fixture.Cut(ctx, engine, f.request)
	stopProgress()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), terminal.Safe(fmt.Sprintf("%s: %s on %s (symptoms: %d, files: %d, bytes: %d)",
		f.request.Out, result.Finding.Signature, result.Finding.Subject, result.Symptoms, result.Files, result.Bytes)))
	if len(result.Kept) > 0 {
		fmt.Fprintln(command.ErrOrStderr(), terminal.Safe("Not replaced, because the finding needs them: "+strings.Join(result.Kept, ", ")))
	}
	fmt.Fprintln(command.ErrOrStderr(), "Read the fixture before you commit it.")
	return err
}
