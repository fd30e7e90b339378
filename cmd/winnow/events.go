package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"winnow/analyze/query/get"
	"winnow/analyze/render/browsing"
)

var eventFormats = []string{"json", "yaml", "name"}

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
			if layout.Output != "" && !slices.Contains(eventFormats, layout.Output) {
				return fmt.Errorf("--output: %q is not one of %s", layout.Output, strings.Join(eventFormats, ", "))
			}
			write, _, err := b.Listing(layout)
			if err != nil {
				return err
			}
			request.Table = layout.Output == ""
			events, capturedAt, err := get.Events(command.Context(), b.source, request, b.notes)
			if err != nil || layout.Output == "" {
				b.Events(events, capturedAt, layout)
				return err
			}
			return write(&get.Listing{Sections: []get.Section{{Objects: events}}})
		}),
	}
	scope.register(command)
	flags := command.Flags()
	flags.StringVar(&request.For, "for", "", "only the events about `KIND/NAME`")
	flags.StringSliceVar(&request.Types, "types", nil, "only these types: Normal, Warning")
	flags.BoolVar(&layout.NoHeaders, "no-headers", false, "leave out the headers")
	flags.DurationVar(&request.Since, "since", 0, "only the events seen in this last `DURATION` before capture, such as 30m")
	flags.StringVarP(&layout.Output, "output", "o", "", "format, in place of a table: "+strings.Join(eventFormats, ", "))
	registerShowSource(command, &layout.ShowSource)
	completeFlag(command, "output", oneOf(eventFormats...))
	completeFlag(command, "for", scope.completeTargets())
	completeFlag(command, "types", oneOf("Normal", "Warning"))
	return command
}
