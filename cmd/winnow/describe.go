package main

import (
	"github.com/spf13/cobra"

	"winnow/analyze/query/get"
)

func newDescribe() *cobra.Command {
	var scope browseFlags
	var signatures engineFlags
	var request get.Request
	command := &cobra.Command{
		Use:   "describe (KIND [NAME...] | KIND/NAME...)",
		Short: "Show an object with its conditions, related objects, events and findings",
		Example: `  winnow describe co/ingress -b must-gather.tar.gz
  winnow describe sub cluster-logging -n openshift-logging`,
		ValidArgsFunction: scope.completeTargets(),
		RunE: scope.runs(func(command *cobra.Command, b browser, arguments []string) error {
			engine, err := signatures.build()
			if err != nil {
				return err
			}
			request.Arguments, request.Namespace = arguments, scope.namespace()
			found, err := get.Describe(command.Context(), b.source, engine, request, b.notes)
			b.Describe(found)
			return err
		}),
	}
	scope.register(command)
	signatures.register(command)
	command.Flags().StringVarP(&request.Labels, "selector", "l", "", "label selector, such as app=web,tier!=db")
	return command
}
