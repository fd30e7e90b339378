package main

import (
	"slices"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/summary"
	"winnow/analyze/render"
	"winnow/analyze/report"
)

type summaryFlags struct {
	bundle bundleFlags
	engine engineFlags
}

func newSummary() *cobra.Command {
	var f summaryFlags
	command := &cobra.Command{
		Use:   "summary [SECTION...]",
		Short: "Show the cluster or host on one screen",
		Long: `Show the cluster or host on one screen, or the named sections in full.

Sections: version, nodes, pools, operators, etcd, api, alerts, certificates, host, or all.`,
		Example: `  winnow summary -b must-gather.tar.gz
  winnow summary etcd certificates -b must-gather.tar.gz`,
		RunE: f.run,
	}
	for _, section := range summary.Sections {
		command.ValidArgs = append(command.ValidArgs, string(section))
	}
	f.bundle.register(command)
	f.engine.register(command)
	command.AddCommand(newSummaryUpgrade())
	return command
}

func (f *summaryFlags) run(command *cobra.Command, names []string) error {
	sections, err := summary.ParseSections(names)
	if err != nil {
		return err
	}
	var latency summary.EtcdLatency
	var terminations summary.Terminations
	return f.bundle.diagnose(command, &f.engine, analyze.Needs{Watchers: []analyze.Watcher{&latency, &terminations}}, func(c *analyze.Case, found *report.Report) error {
		s := summary.Build(c.Graph, found, &latency)
		if slices.Contains(sections, summary.APISection) {
			s.API = summary.APIOf(c.Graph, &terminations)
		}
		return render.WriteSummary(command.OutOrStdout(), s, sections, screen(command.OutOrStdout(), false))
	})
}
