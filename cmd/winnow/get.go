package main

import (
	"strings"

	"github.com/spf13/cobra"

	"winnow/analyze/query/get"
)

func newGet() *cobra.Command {
	var scope browseFlags
	var request get.Request
	command := &cobra.Command{
		Use:   "get (KIND[,KIND...] [NAME...] | KIND/NAME...)",
		Short: "List or print objects, as oc get does",
		Long: `List or print objects, as oc get does. Ages are measured at capture time.

Exit status: 0 listed, even if there is none; 1 a named object is absent;
2 wrong usage; 3 not collected.`,
		Example: `  winnow get co -b must-gather.tar.gz
  winnow get sub,ip,csv -n openshift-logging
  winnow get pods -A --field-selector status.phase!=Running -o wide`,
		ValidArgsFunction: scope.completeTargets(),
		RunE: func(command *cobra.Command, arguments []string) error {
			b, err := scope.open(command)
			if err != nil {
				return err
			}
			request.Arguments, request.Namespace = arguments, scope.namespace()
			return get.Run(command.Context(), b, request, command.OutOrStdout())
		},
	}
	scope.register(command)
	flags := command.Flags()
	flags.StringVarP(&request.Output, "output", "o", "", "format: "+strings.Join(get.Formats, ", "))
	flags.StringVarP(&request.Labels, "selector", "l", "", "label selector, such as app=web,tier!=db")
	flags.StringVar(&request.Fields, "field-selector", "", "selector on any field, such as status.phase!=Running")
	flags.StringVar(&request.SortBy, "sort-by", "", "sort by this `JSONPATH`")
	flags.BoolVar(&request.ShowLabels, "show-labels", false, "add a column of labels")
	flags.BoolVar(&request.NoHeaders, "no-headers", false, "leave out the headers")
	completeFlag(command, "output", oneOf(get.Formats...))
	return command
}
