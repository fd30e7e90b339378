package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/dossier"
	"winnow/analyze/render"
	"winnow/analyze/render/htmlpage"
	"winnow/analyze/render/junit"
	"winnow/analyze/render/sarif"
	"winnow/analyze/report"
	"winnow/analyze/report/baseline"
)

// pageFormat is the one format that shows more than the report holds.
const pageFormat = "html"

type analyzeFlags struct {
	engine  engineFlags
	reading readingFlags
	output  outputFlag
	failOn  string
	all     bool

	selection analyze.Selection
	complaint browse.Complaint
	baseline  string
	// built is the engine, once run has made it.
	built *analyze.Engine
}

func (f *analyzeFlags) writers() map[string]func(io.Writer, *report.Report) error {
	return map[string]func(io.Writer, *report.Report) error{
		"json":  render.WriteReportJSON,
		"junit": func(w io.Writer, r *report.Report) error { return junit.Write(w, r, report.Severity(f.failOn), f.all) },
		"sarif": func(w io.Writer, r *report.Report) error {
			return sarif.Write(w, r, sarif.Options{Version: version, About: f.built.About, All: f.all, FailOn: report.Severity(f.failOn)})
		},
		"markdown": func(w io.Writer, r *report.Report) error { return render.WriteReportMarkdown(w, r, f.all) },
		"table":    func(w io.Writer, r *report.Report) error { return render.WriteReport(w, r, screen(w, f.all)) },
	}
}

func newAnalyze() *cobra.Command {
	var f analyzeFlags
	command := &cobra.Command{
		Use:   "analyze [INPUT...]",
		Short: "Diagnose an upload",
		Long: `Diagnose an upload: name the root cause, show the evidence and give the fix.

An INPUT is an archive, a directory, a single file, or - for standard input.
Several inputs form one case. Without one, it is the open case, or $WINNOW_BUNDLE.

Exit status: 0 no finding stands at --fail-on or above; 1 such a finding stands;
2 wrong usage or nothing could be analyzed; 3 no such finding, but something
that could have shown one was not read. A finding that --baseline already has
does not count.`,
		Example: `  winnow analyze must-gather.tar.gz
  winnow analyze must-gather.tar.gz inspect.local.123/ -o json
  winnow analyze must-gather.tar.gz --for route/shop -n storefront
  winnow analyze must-gather.tar.gz -o html > report.html`,
		RunE: f.run,
	}
	flags := command.Flags()
	f.output.register(command, "table", formatsOf(f.writers(), pageFormat))
	flags.StringVar(&f.failOn, "fail-on", string(report.Error), "lowest severity that gives exit status 1: info, warning, error or critical")
	flags.BoolVar(&f.all, "all", false, "also show info and recovered findings")
	flags.StringVar(&f.baseline, "baseline", "", "fail only on findings that are new or worse than in this JSON `REPORT`")
	flags.StringVar(&f.complaint.For, "for", "", "investigate `KIND/NAME`, and report only what bears on it")
	flags.StringVarP(&f.complaint.Namespace, "namespace", "n", "", "investigate this namespace, and report only what bears on it")
	flags.DurationVar(&f.complaint.Since, "since", 0, "report only the troubles that began in this last `DURATION` before capture, with their causes")
	completeFlag(command, "fail-on", oneOf("info", "warning", "error", "critical"))
	registerSelection(command, &f.selection)
	f.engine.register(command)
	f.reading.register(command)
	return command
}

func (f *analyzeFlags) run(command *cobra.Command, inputs []string) error {
	failOn, err := report.ParseSeverity(f.failOn)
	if err != nil {
		return fmt.Errorf("--fail-on: %w", err)
	}
	// The holder of an open case must be the first to read a baseline, which may be a pipe.
	if _, err := caseOf(command); err != nil && len(inputs) == 0 {
		return err
	}
	var earlier *baseline.Baseline
	if command.Flags().Changed("baseline") {
		if earlier, err = baseline.Read(f.baseline); err != nil {
			return fmt.Errorf("--baseline: %w", err)
		}
	}
	if f.built, err = f.engine.build(); err != nil {
		return err
	}
	engine, err := f.built.Select(f.selection)
	if err != nil {
		return err
	}
	options, stopProgress := f.reading.options(command)
	found, write, err := f.diagnose(command, engine, inputs, options)
	stopProgress()
	if err != nil {
		return err
	}
	if earlier != nil {
		earlier.Mark(found)
	}
	if err := write(command.OutOrStdout()); err != nil {
		return err
	}
	return exitStatus(found.ExitStatus(failOn))
}

func (f *analyzeFlags) diagnose(command *cobra.Command, engine *analyze.Engine, inputs []string, options analyze.Options) (*report.Report, func(io.Writer) error, error) {
	ctx := command.Context()
	source, err := f.reading.source(command, inputs, options)
	if err != nil {
		return nil, nil, err
	}
	if f.output.chosen != pageFormat {
		_, found, err := f.complaint.Diagnose(ctx, source, analyze.Needs{Engine: engine})
		return found, func(w io.Writer) error { return f.writers()[f.output.chosen](w, found) }, err
	}
	page, err := dossier.Gather(ctx, source, engine, f.complaint, options.Limits, htmlpage.Quoted)
	if err != nil {
		return nil, nil, err
	}
	return page.Report, func(w io.Writer) error { return htmlpage.WriteReport(w, page) }, nil
}
