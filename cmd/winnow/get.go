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
	var template string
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
			if template != "" {
				layout.Output = cmp.Or(layout.Output, "go-template") + "=" + template
			}
			write, detail, err := b.Listing(layout)
			if err != nil {
				return err
			}
			request.Arguments, request.Namespace, request.Detail = arguments, scope.namespace(), detail
			found, err := get.List(command.Context(), b.source, request, b.notes)
			if found == nil {
				return err
			}
			if layout.ShowSource && layout.Output != "" && layout.Output != "wide" {
				found.NoteSources(b.notes)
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
	flags.StringSliceVarP(&layout.LabelColumns, "label-columns", "L", nil, "add a column for each of these `LABELS`")
	flags.BoolVar(&layout.ShowKind, "show-kind", false, "put the kind before each name")
	flags.BoolVar(&layout.ShowManagedFields, "show-managed-fields", false, "keep metadata.managedFields in JSON and YAML")
	flags.BoolVar(&request.IgnoreNotFound, "ignore-not-found", false, "say nothing of an object that is proved absent")
	flags.StringVar(&template, "template", "", "the template of -o go-template, which is then the default, or of -o jsonpath")
	registerShowSource(command, &layout.ShowSource)
	completeFlag(command, "output", oneOf(browsing.Formats...))
	return command
}
