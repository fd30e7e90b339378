package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/complete"
	"winnow/analyze/query/logs"
	"winnow/parsers/logline"
)

type logsFlags struct {
	browseFlags
	request logs.Request
	level   string
}

func newLogs() *cobra.Command {
	var f logsFlags
	command := &cobra.Command{
		Use:   "logs [POD | KIND/NAME] [CONTAINER]",
		Short: "Print the log of a container or the journal of a host",
		Long: `Print the log of a container, with its rotated files in order.

node/NAME and host/NAME print a journal. With no argument, logs prints the
journals of all hosts, and logs of unknown origin.

Exit status: 0 printed; 1 there is no such pod or log; 2 wrong usage; 3 not collected.`,
		Example: `  winnow logs deploy/catalog-operator --level warning -b must-gather.tar.gz
  winnow logs etcd-master-0 -n openshift-etcd -c etcd -p --tail 50
  winnow logs node/master-0 -u kubelet --since 10m`,
		Args:              cobra.MaximumNArgs(2),
		ValidArgsFunction: f.completion(f.completeArgument),
		RunE:              f.run,
	}
	f.register(command)
	flags := command.Flags()
	flags.StringVarP(&f.request.Container, "container", "c", "", "the container (default the pod's default, or its first)")
	flags.BoolVar(&f.request.AllContainers, "all-containers", false, "merge the logs of all containers, each line after its container's name")
	flags.BoolVarP(&f.request.Previous, "previous", "p", false, "the log from before the last restart")
	flags.StringVarP(&f.request.Unit, "unit", "u", "", "only this unit of a journal")
	flags.IntVar(&f.request.Tail, "tail", -1, "only the last `N` lines")
	flags.DurationVar(&f.request.Since, "since", 0, "only the lines of this last `DURATION` before capture, such as 10m")
	flags.TimeVar(&f.request.SinceTime, "since-time", time.Time{}, []string{time.RFC3339}, "only the lines from this RFC 3339 `TIME` on")
	flags.BoolVar(&f.request.Timestamps, "timestamps", false, "start each line with its time")
	flags.StringVar(&f.level, "level", "", "only the lines of this level or worse: "+strings.Join(levels, ", "))
	command.MarkFlagsMutuallyExclusive("since", "since-time")
	command.MarkFlagsMutuallyExclusive("container", "all-containers")
	completeFlag(command, "level", oneOf(levels...))
	completeFlag(command, "container", f.completion(f.completeContainer))
	return command
}

var levels = []string{"debug", "info", "warning", "error", "fatal"}

func (f *logsFlags) run(command *cobra.Command, arguments []string) error {
	b, err := f.open(command)
	if err != nil {
		return err
	}
	request := f.request
	request.Namespace, request.Level = f.namespace(), logline.ParseLevel(f.level)
	switch {
	case f.level != "" && request.Level == logline.Unknown:
		return fmt.Errorf("--level: %q is not one of %s", f.level, strings.Join(levels, ", "))
	case request.Since < 0:
		return errors.New("--since: the duration is negative")
	case len(arguments) == 2 && (request.Container != "" || request.AllContainers):
		return errors.New("the second argument already names a container")
	case len(arguments) == 2:
		request.Container = arguments[1]
	}
	if len(arguments) > 0 {
		request.Target = arguments[0]
	}
	return logs.Run(command.Context(), b, request, command.OutOrStdout())
}

func (f *logsFlags) completeArgument(command *cobra.Command, b browse.Bundle, before []string, word string) []string {
	if len(before) > 0 {
		return f.completeContainer(command, b, before, word)
	}
	return complete.Target(command.Context(), b, f.namespace(), []string{"pods"}, word)
}

func (f *logsFlags) completeContainer(command *cobra.Command, b browse.Bundle, before []string, word string) []string {
	if len(before) == 0 {
		return nil
	}
	return complete.Containers(command.Context(), b, f.namespace(), before[0], word)
}
