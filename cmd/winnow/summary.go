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
	output outputFlag
}

func newSummary() *cobra.Command {
	var f summaryFlags
	command := &cobra.Command{
		Use:   "summary [SECTION...]",
		Short: "Show the cluster or host on one screen",
		Long: `Show the cluster or host on one screen, or the named sections in full.

Sections: version, nodes, capacity, pools, operators, etcd, api, alerts, outages, certificates, host, or all.`,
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
	f.output.register(command, "table", []string{"table", "json"})
	return command
}

func (f *summaryFlags) run(command *cobra.Command, names []string) error {
	sections, err := summary.ParseSections(names)
	if err != nil {
		return err
	}
	var latency summary.EtcdLatency
	var terminations summary.Terminations
	var etcd summary.EtcdReader
	needs := analyze.Needs{Watchers: []analyze.Watcher{&latency, &terminations}}
	if slices.Contains(sections, summary.EtcdSection) {
		needs.Files = etcd.Files()
	}
	return f.bundle.diagnose(command, &f.engine, needs, func(c *analyze.Case, found *report.Report) error {
		s := summary.Build(c.Graph, found, &latency)
		if slices.Contains(sections, summary.APISection) {
			s.API = summary.APIOf(c.Graph, &terminations)
		}
		if s.Expand(c.Graph, sections, &etcd); f.output.chosen == "json" {
			return render.WriteSummaryJSON(command.OutOrStdout(), s, sections)
		}
		return render.WriteSummary(command.OutOrStdout(), s, sections, screen(command.OutOrStdout(), false))
	})
}
