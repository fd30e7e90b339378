package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"winnow/analyze/query/get"
	"winnow/analyze/render/browsing"
)

func newGet() *cobra.Command {
	var scope browseFlags
	var request get.Request
	var layout browsing.Layout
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
		RunE: scope.runs(func(command *cobra.Command, b browser, arguments []string) error {
			layout.AllNamespaces = scope.namespace() == ""
			write, detail, err := b.Listing(layout)
			if err != nil {
				return err
			}
			request.Arguments, request.Namespace, request.Detail = arguments, scope.namespace(), detail
			found, err := get.List(command.Context(), b.source, request, b.notes)
			if found == nil {
				return err
			}
			return cmp.Or(write(found), err)
		}),
	}
	scope.register(command)
	flags := command.Flags()
	flags.StringVarP(&layout.Output, "output", "o", "", "format: "+strings.Join(browsing.Formats, ", "))
	flags.StringVarP(&request.Labels, "selector", "l", "", "label selector, such as app=web,tier!=db")
	flags.StringVar(&request.Fields, "field-selector", "", "selector on any field, such as status.phase!=Running")
	flags.StringVar(&request.SortBy, "sort-by", "", "sort by this `JSONPATH`")
	flags.BoolVar(&layout.ShowLabels, "show-labels", false, "add a column of labels")
	flags.BoolVar(&layout.NoHeaders, "no-headers", false, "leave out the headers")
	completeFlag(command, "output", oneOf(browsing.Formats...))
	return command
}
