package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/timeline"
	"winnow/analyze/render"
)

func newTimeline() *cobra.Command {
	var scope scopeFlags
	var request timeline.Request
	var types []string
	var showSource bool
	command := &cobra.Command{
		Use:   "timeline",
		Short: "List changes, conditions, events, restarts, reboots and error bursts in time order",
		Example: `  winnow timeline --trouble --since 30m -b must-gather.tar.gz
  winnow timeline --for deploy/router-default -n openshift-ingress`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			if request.Types, err = timeline.ParseTypes(types); err != nil {
				return fmt.Errorf("--types: %w", err)
			}
			request.Namespace = scope.namespace()
			return scope.ask(command, func(source analyze.Source, notes *browse.Notes) error {
				t, err := timeline.Ask(command.Context(), source, request, notes)
				if t == nil {
					return err
				}
				if showSource {
					t.Cite()
				}
				out := command.OutOrStdout()
				if request.Rates {
					return render.WriteRates(out, t)
				}
				return render.WriteTimeline(out, t, terminalWidth(out))
			})
		},
	}
	scope.register(command)
	flags := command.Flags()
	flags.StringVar(&request.For, "for", "", "only `KIND/NAME` and what it owns")
	flags.DurationVar(&request.Since, "since", 0, "only this last `DURATION` before capture, such as 30m")
	flags.TimeVar(&request.From, "since-time", time.Time{}, []string{time.RFC3339}, "only from this RFC 3339 `TIME` on")
	flags.TimeVar(&request.To, "until-time", time.Time{}, []string{time.RFC3339}, "only up to this RFC 3339 `TIME`")
	flags.StringSliceVar(&types, "types", nil, "only these types: update, change, reboot, condition, restart, event, errors")
	flags.BoolVar(&request.TroubleOnly, "trouble", false, "only the turns for the worse, reboots and updates")
	flags.BoolVar(&request.Rates, "rates", false, "show the log errors of each minute instead")
	registerShowSource(command, &showSource)
	command.MarkFlagsMutuallyExclusive("since", "since-time")
	completeFlag(command, "for", scope.completeTargets())
	completeFlag(command, "types", oneOf("update", "change", "reboot", "condition", "restart", "event", "errors"))
	return command
}
