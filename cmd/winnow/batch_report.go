package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"winnow/analyze/batch/summary"
	"winnow/analyze/query/rollup"
	"winnow/analyze/render"
	"winnow/analyze/render/htmlpage"
	"winnow/signatures"
)

// findingLines is the one format that streams findings instead of writing a summary.
const findingLines = "jsonl"

type batchReportFlags struct {
	engine   engineFlags
	question summary.Question
	output   outputFlag
	section  string
	width    int
}

func (f *batchReportFlags) writers() map[string]func(io.Writer, *rollup.Summary) error {
	section := render.Section(f.section)
	return map[string]func(io.Writer, *rollup.Summary) error{
		"html":  htmlpage.WriteBatch,
		"json":  writeJSON[*rollup.Summary],
		"table": func(w io.Writer, s *rollup.Summary) error { return render.WriteBatch(w, s, section, f.width) },
		"csv": func(w io.Writer, s *rollup.Summary) error {
			if s.Hits != nil {
				return render.WriteBatchCSV(w, s, cmp.Or(section, render.OfTickets))
			}
			return render.WriteBatchCSV(w, s, cmp.Or(section, render.OfCauses))
		},
	}
}

func newBatchReport() *cobra.Command {
	var f batchReportFlags
	command := &cobra.Command{
		Use:   "report OUT...",
		Short: "Sum up the results of batch runs",
		Long: `Sum up the results of batch runs: the causes by tickets and clusters, the
troubles that have no signature of their own, and the unreadable tickets.

Exit status: 0 the summary covers every ticket; 2 wrong usage; 3 a run has not
ended, or a stored record or report cannot be read.`,
		Example: `  winnow batch report results/
  winnow batch report results/ --signature olm.orphaned-csv -o csv
  winnow batch report results/ -o jsonl > findings.jsonl`,
		Args: cobra.MinimumNArgs(1),
		RunE: f.run,
	}
	flags := command.Flags()
	f.output.register(command, "table", formatsOf(f.writers(), findingLines))
	flags.StringSliceVar(&f.question.Signatures, "signature", nil, "list the tickets of the signature with this `ID` or glob (repeatable)")
	flags.StringVar(&f.section, "section", "", "in a table or CSV, give all of one `SECTION`: causes, tickets, unmatched or unreadable")
	flags.BoolVar(&f.question.ByClusters, "by-clusters", false, "rank by distinct clusters instead of tickets")
	f.engine.register(command)
	return command
}

func (f *batchReportFlags) check() error {
	switch section := render.Section(f.section); {
	case section == "":
	case !slices.Contains(render.Sections, section):
		return fmt.Errorf("--section: %q is not one of %s", section, render.Sections)
	case f.output.chosen != "table" && f.output.chosen != "csv":
		return errors.New("--section is for -o table and -o csv")
	case section == render.OfTickets && f.question.Signatures == nil:
		return errors.New("--section tickets needs --signature")
	}
	return nil
}

func (f *batchReportFlags) run(command *cobra.Command, folders []string) error {
	if err := f.check(); err != nil {
		return err
	}
	if f.question.Signatures != nil {
		known, err := signatures.Load(f.engine.folders...)
		if err != nil {
			return err
		}
		for _, signature := range known {
			f.question.Known = append(f.question.Known, signature.ID.Value)
		}
	}
	archive, err := summary.Open(folders)
	if err != nil {
		return err
	}
	f.width = terminalWidth(command.OutOrStdout())
	out := bufio.NewWriter(command.OutOrStdout())
	if err := cmp.Or(f.write(command, out, archive), out.Flush()); err != nil {
		return err
	}
	for _, caveat := range render.Caveats(archive.Coverage) {
		command.PrintErrln("winnow:", caveat)
	}
	if !archive.Whole() {
		return exitIncomplete
	}
	return nil
}

func (f *batchReportFlags) write(command *cobra.Command, out io.Writer, archive *summary.Archive) error {
	if f.output.chosen == findingLines {
		return archive.WriteFindings(command.Context(), out, f.question)
	}
	summed, err := archive.Summarize(command.Context(), f.question)
	if err != nil {
		return err
	}
	return f.writers()[f.output.chosen](out, summed)
}
