package main

import (
	"github.com/spf13/cobra"

	"winnow/analyze/query/describe"
)

func newDescribe() *cobra.Command {
	var scope browseFlags
	var signatures engineFlags
	command := &cobra.Command{
		Use:   "describe (KIND [NAME...] | KIND/NAME...)",
		Short: "Show an object with its conditions, related objects, events and findings",
		Example: `  winnow describe co/ingress -b must-gather.tar.gz
  winnow describe sub cluster-logging -n openshift-logging`,
		ValidArgsFunction: scope.completeTargets(),
		RunE: func(command *cobra.Command, arguments []string) error {
			b, err := scope.open(command)
			if err != nil {
				return err
			}
			engine, err := signatures.build()
			if err != nil {
				return err
			}
			return describe.Run(command.Context(), b, engine, arguments, scope.namespace(), command.OutOrStdout())
		},
	}
	scope.register(command)
	signatures.register(command)
	return command
}
