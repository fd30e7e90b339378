package main

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"winnow/analyze/query/audit"
)

func newAudit() *cobra.Command {
	var scope browseFlags
	var request audit.Request
	command := &cobra.Command{
		Use:   "audit",
		Short: "Count the requests in audit logs, or say who changed an object",
		Long: `Count the requests in the audit logs of API servers, each once, by the chosen fields and the largest group first.
With --for, list who created, changed or deleted an object.

Exit status: 0 answered; 2 wrong usage; 3 no audit log was collected.`,
		Example: `  winnow audit --by user,verb,resource -b audit-gather.tar.gz
  winnow audit --code 429 --by minute
  winnow audit --for deploy/ledger -n shop`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	format := newFormatFlag(command, "table", "json")
	command.RunE = scope.runs(func(command *cobra.Command, b browser, _ []string) error {
		request.Namespace = scope.namespace()
		answer, err := audit.Ask(command.Context(), b.source, request, b.notes)
		if err != nil {
			return err
		}
		return b.Audit(answer, format.chosen)
	})
	scope.register(command)
	refuseFlags(command, "choose logs with --files", "gather")
	flags := command.Flags()
	flags.StringSliceVar(&request.By, "by", []string{"user"}, "group by these `FIELDS`: "+strings.Join(audit.Fields, ", "))
	flags.IntVar(&request.Top, "top", 20, "show this many groups, or changes of each verb; 0 is all")
	flags.StringVar(&request.For, "for", "", "list the writes to `KIND/NAME`")
	flags.StringVar(&request.Files, "files", "", "only the logs that match this `GLOB`, such as kube-apiserver")
	flags.StringVar(&request.User, "user", "", "only the requests of this user")
	flags.StringVar(&request.Verb, "verb", "", "only the requests with this verb")
	flags.StringVar(&request.Resource, "resource", "", "only the requests for this resource, such as pods or deployments.apps/scale")
	flags.IntVar(&request.Code, "code", 0, "only the requests that were answered with this status")
	flags.TimeVar(&request.From, "since-time", time.Time{}, []string{time.RFC3339}, "only from this RFC 3339 `TIME` on")
	flags.TimeVar(&request.To, "until-time", time.Time{}, []string{time.RFC3339}, "only up to this RFC 3339 `TIME`")
	completeFlag(command, "by", oneOf(audit.Fields...))
	return command
}
