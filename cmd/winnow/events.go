package main

import (
	"github.com/spf13/cobra"

	"winnow/analyze/query/get"
	"winnow/analyze/render/browsing"
)

func newEvents() *cobra.Command {
	var scope browseFlags
	var request get.EventRequest
	var layout browsing.Layout
	command := &cobra.Command{
		Use:   "events",
		Short: "List events in time order",
		Example: `  winnow events --types Warning -b must-gather.tar.gz
  winnow events -n openshift-ingress --for deploy/router-default`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: scope.runs(func(command *cobra.Command, b browser, _ []string) error {
			request.Namespace, layout.AllNamespaces = scope.namespace(), scope.namespace() == ""
			events, capturedAt, err := get.Events(command.Context(), b.source, request, b.notes)
			b.Events(events, capturedAt, layout)
			return err
		}),
	}
	scope.register(command)
	flags := command.Flags()
	flags.StringVar(&request.For, "for", "", "only the events about `KIND/NAME`")
	flags.StringSliceVar(&request.Types, "types", nil, "only these types: Normal, Warning")
	flags.BoolVar(&layout.NoHeaders, "no-headers", false, "leave out the headers")
	completeFlag(command, "for", scope.completeTargets())
	completeFlag(command, "types", oneOf("Normal", "Warning"))
	return command
}
