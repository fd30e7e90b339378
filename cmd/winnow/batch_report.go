package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/batch/summary"
	"winnow/analyze/query/rollup"
	"winnow/analyze/render"
	"winnow/analyze/render/htmlpage"
	"winnow/analyze/report"
	"winnow/signatures"
)

// findingLines is the one format that streams findings instead of writing a summary.
const findingLines = "jsonl"

type batchReportFlags struct {
	engine   engineFlags
	reading  readingFlags
	like     string
	verdicts []string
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
			return render.WriteBatchCSV(w, s, cmp.Or(section, render.Asked(s)))
		},
	}
}

func newBatchReport() *cobra.Command {
	var f batchReportFlags
	command := &cobra.Command{
		Use:   "report OUT...",
		Short: "Sum up the results of batch runs",
		Long: `Sum up the results of batch runs: the causes by tickets and clusters, each
ticket's verdict and first cause, the troubles that have no signature of their
own, and the unreadable tickets. With --like, rank the tickets that most
resemble a new upload.

Exit status: 0 the summary covers every ticket; 2 wrong usage; 3 a run has not
ended, or a stored record or report cannot be read.`,
		Example: `  winnow batch report results/
  winnow batch report results/ --signature olm.orphaned-csv -o csv
  winnow batch report results/ --verdict inconclusive
  winnow batch report results/ --like must-gather.tar.gz
  winnow batch report results/ -o jsonl > findings.jsonl`,
		Args: cobra.MinimumNArgs(1),
		RunE: f.run,
	}
	flags := command.Flags()
	f.output.register(command, "table", formatsOf(f.writers(), findingLines))
	flags.StringSliceVar(&f.question.Signatures, "signature", nil, "list the tickets of the signature with this `ID` or glob (repeatable)")
	flags.StringVar(&f.section, "section", "", "in a table or CSV, give all of one `SECTION`: causes, tickets, unmatched, unreadable or like")
	flags.StringSliceVar(&f.verdicts, "verdict", nil, "keep only the tickets with this `VERDICT`: fault, inconclusive or clear (repeatable)")
	flags.StringVar(&f.like, "like", "", "rank the tickets that most resemble this `BUNDLE`")
	completeFlag(command, "verdict", oneOf("fault", "inconclusive", "clear"))
	f.reading.register(command)
	flags.BoolVar(&f.question.ByClusters, "by-clusters", false, "rank by distinct clusters instead of tickets")
	f.engine.register(command)
	return command
}

func (f *batchReportFlags) check(command *cobra.Command) error {
	for _, name := range f.verdicts {
		verdict := report.Verdict(name)
		if !slices.Contains(rollup.Verdicts, verdict) {
			return fmt.Errorf("--verdict: %q is not one of %s", name, rollup.Verdicts)
		}
		f.question.Verdicts = append(f.question.Verdicts, verdict)
	}
	switch section := render.Section(f.section); {
	case f.like == "" && command.Flags().Changed("like"):
		return errors.New("--like needs a bundle")
	case f.like != "" && f.output.chosen == findingLines:
		return errors.New("--like is not for -o jsonl")
	case section == "":
	case !slices.Contains(render.Sections, section):
		return fmt.Errorf("--section: %q is not one of %s", section, render.Sections)
	case f.output.chosen != "table" && f.output.chosen != "csv":
		return errors.New("--section is for -o table and -o csv")
	case section == render.OfLike && f.like == "":
		return errors.New("--section like needs --like")
	}
	return nil
}

func (f *batchReportFlags) run(command *cobra.Command, folders []string) error {
	if err := f.check(command); err != nil {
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
	if f.like != "" {
		if f.question.Like, err = f.diagnoseUpload(command); err != nil {
			return fmt.Errorf("--like: %w", err)
		}
	}
	f.width, f.question.Accounts = terminalWidth(command.OutOrStdout()), f.output.chosen == pageFormat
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

func (f *batchReportFlags) diagnoseUpload(command *cobra.Command) (*report.Report, error) {
	engine, err := f.engine.build()
	if err != nil {
		return nil, err
	}
	options, stopProgress := f.reading.options(command)
	defer stopProgress()
	_, found, err := analyze.Diagnose(command.Context(), analyze.Upload{Inputs: []string{f.like}, Options: options}, analyze.Needs{Engine: engine, Guests: true})
	return found, err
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
