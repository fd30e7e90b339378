package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"winnow/analyze/query/get"
	"winnow/analyze/query/logs"
	"winnow/analyze/render/browsing"
	"winnow/parsers/logline"
)

type logsFlags struct {
	browseFlags
	request  logs.Request
	level    string
	layout   browsing.LogLayout
	patterns patternsFlags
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
		ValidArgsFunction: f.completion(completeLogsArgument),
		RunE:              f.runs(f.run),
	}
	f.register(command)
	f.patterns.register(command)
	flags := command.Flags()
	flags.StringVarP(&f.request.Container, "container", "c", "", "the container (default the pod's default, or its first)")
	flags.BoolVar(&f.request.AllContainers, "all-containers", false, "merge the logs of all containers, each line after its container's name")
	flags.BoolVarP(&f.request.Previous, "previous", "p", false, "the log from before the last restart")
	flags.StringVarP(&f.request.Unit, "unit", "u", "", "only this unit of a journal")
	flags.IntVar(&f.request.Tail, "tail", -1, "only the last `N` lines")
	flags.DurationVar(&f.request.Since, "since", 0, "only the lines of this last `DURATION` before capture, such as 10m")
	flags.TimeVar(&f.request.SinceTime, "since-time", time.Time{}, []string{time.RFC3339}, "only the lines from this RFC 3339 `TIME` on")
	flags.BoolVar(&f.layout.Timestamps, "timestamps", false, "start each line with its time")
	flags.StringVar(&f.level, "level", "", "only the lines of this level or worse: "+strings.Join(levels, ", "))
	flags.TimeVar(&f.request.UntilTime, "until-time", time.Time{}, []string{time.RFC3339}, "only the lines up to this RFC 3339 `TIME`")
	flags.StringVarP(&f.request.Labels, "selector", "l", "", "the pods with these labels, such as app=web; --tail is then 10 by default")
	flags.BoolVar(&f.layout.Pod, "prefix", false, "start each line with its pod and container")
	registerShowSource(command, &f.layout.Source)
	command.MarkFlagsMutuallyExclusive("since", "since-time")
	command.MarkFlagsMutuallyExclusive("container", "all-containers")
	completeFlag(command, "level", oneOf(levels...))
	completeFlag(command, "container", f.completion(get.Completer.Containers))
	return command
}

var levels = []string{"debug", "info", "warning", "error", "fatal"}

func (f *logsFlags) run(command *cobra.Command, b browser, arguments []string) error {
	request := f.request
	request.Namespace, request.Level = f.namespace(), logline.ParseLevel(f.level)
	switch {
	case f.level != "" && request.Level == logline.Unknown:
		return fmt.Errorf("--level: %q is not one of %s", f.level, strings.Join(levels, ", "))
	case f.patterns.format.chosen == "json" && !f.patterns.wanted:
		return errors.New("-o json needs --patterns")
	case request.Since < 0:
		return errors.New("--since: the duration is negative")
	case len(arguments) == 2 && (request.Container != "" || request.AllContainers):
		return errors.New("the second argument already names a container")
	case len(arguments) == 2:
		request.Container = arguments[1]
	}
	if request.Labels != "" && !f.patterns.wanted && !command.Flags().Changed("tail") {
		request.Tail = 10 // as in oc
	}
	f.layout.Container = request.AllContainers
	if len(arguments) > 0 {
		request.Target = arguments[0]
	}
	if f.patterns.wanted {
		return f.patterns.run(command, b, request)
	}
	return logs.Read(command.Context(), b.source, request, b.notes, func(line logs.Line) error {
		flushNotes(command, b.notes) // which log was chosen is said before its lines
		return b.LogLine(line, f.layout)
	})
}

func completeLogsArgument(c get.Completer, ctx context.Context, before []string, word string) []string { //nolint:revive // shaped as the methods of Completer
	if len(before) > 0 {
		return c.Containers(ctx, before, word)
	}
	return c.Target(ctx, []string{"pods"}, word)
}
