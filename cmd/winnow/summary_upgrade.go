package main

import (
	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/summary"
	"winnow/analyze/render"
	"winnow/analyze/report"
)

type upgradeFlags struct {
	bundle bundleFlags
	engine engineFlags
	format *formatFlag
	to     string
}

func newSummaryUpgrade() *cobra.Command {
	var f upgradeFlags
	command := &cobra.Command{
		Use:   "upgrade",
		Short: "Say whether it is safe to upgrade",
		Long: `Say whether it is safe to upgrade. Each check passes, fails or was not collected.

Without --to, the target is the update that is under way or requested, or else the next minor release.`,
		Example: `  winnow summary upgrade -b must-gather.tar.gz
  winnow summary upgrade --to 4.17.12 -o json -b must-gather.tar.gz`,
		Args: cobra.NoArgs,
		RunE: f.run,
	}
	command.Flags().StringVar(&f.to, "to", "", "the target `VERSION`, such as 4.17.12 or 4.17")
	f.format = newFormatFlag(command, "table", "json")
	f.bundle.register(command)
	f.engine.register(command)
	return command
}

func (f *upgradeFlags) run(command *cobra.Command, _ []string) error {
	if err := summary.CheckTarget(f.to); err != nil {
		return err
	}
	return f.bundle.diagnose(command, &f.engine, analyze.Needs{}, func(c *analyze.Case, found *report.Report) error {
		upgrade, err := summary.UpgradeOf(c.Graph, found, c.Exposures(), f.to)
		if err != nil {
			return err
		}
		if f.format.chosen == "json" {
			return render.WriteUpgradeJSON(command.OutOrStdout(), upgrade)
		}
		return render.WriteUpgrade(command.OutOrStdout(), upgrade, screen(command.OutOrStdout(), false))
	})
}
