package main

import (
	"github.com/spf13/cobra"

	"winnow/analyze/query/events"
)

func newEvents() *cobra.Command {
	var scope browseFlags
	var request events.Request
	command := &cobra.Command{
		Use:   "events",
		Short: "List events in time order",
		Example: `  winnow events --types Warning -b must-gather.tar.gz
  winnow events -n openshift-ingress --for deploy/router-default`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			b, err := scope.open(command)
			if err != nil {
				return err
			}
			request.Namespace = scope.namespace()
			return events.Run(command.Context(), b, request, command.OutOrStdout())
		},
	}
	scope.register(command)
	flags := command.Flags()
	flags.StringVar(&request.For, "for", "", "only the events about `KIND/NAME`")
	flags.StringSliceVar(&request.Types, "types", nil, "only these types: Normal, Warning")
	flags.BoolVar(&request.NoHeaders, "no-headers", false, "leave out the headers")
	completeFlag(command, "for", scope.completeTargets())
	completeFlag(command, "types", oneOf("Normal", "Warning"))
	return command
}
