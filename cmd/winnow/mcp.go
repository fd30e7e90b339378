package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"winnow/analyze/serve/assistant"
)

func newMCP() *cobra.Command {
	var f openFlags
	command := &cobra.Command{
		Use:   "mcp INPUT...",
		Short: "Give an AI assistant an upload, as an MCP server on standard input and output",
		Long: `Load an upload once, and serve it over the Model Context Protocol on standard input and output.
The tools are named after winnow's commands. They only read, always mask secrets, and reach nothing but the inputs.`,
		Example: `  claude mcp add winnow -- winnow mcp "$PWD/must-gather.tar.gz"`,
		Args:    cobra.MinimumNArgs(1),
		RunE:    f.serveMCP,
	}
	f.reading.register(command)
	return command
}

// serveMCP greets the client while the upload loads, since a client waits only so long for that.
func (f *openFlags) serveMCP(command *cobra.Command, inputs []string) error {
	if slices.Contains(inputs, "-") {
		return errors.New("standard input carries the protocol; give the upload as a file or directory")
	}
	var opened *openCase
	var failure error
	loaded := make(chan struct{})
	group, ctx := errgroup.WithContext(command.Context())
	group.Go(func() error {
		defer close(loaded)
		opened, failure = f.load(command, inputs)
		return failure
	})
	group.Go(func() error {
		return assistant.Serve(ctx, readBuild().version, tools(command.Root()), func(ctx context.Context, arguments []string, stdout, stderr io.Writer) int {
			if <-loaded; failure != nil {
				return conclude(failure, stderr)
			}
			return opened.execute(ctx, rootFor(append([]string{"winnow"}, arguments...)), stdout, stderr)
		}, command.InOrStdin(), command.OutOrStdout())
	})
	err := group.Wait()
	if failure != nil {
		return failure
	}
	return cmp.Or(err, opened.held.Close())
}

// tools lists what a client may ask. A flag is offered only if it is named here, so a new one cannot open a way to a path or a secret.
func tools(root *cobra.Command) (all []assistant.Tool) {
	offer := func(name, flags, about string, words ...assistant.Word) *assistant.Tool {
		command, _, _ := root.Find([]string{name}) // a test calls every tool
		tool := assistant.Tool{Name: name, Description: strings.TrimSpace(command.Short + ". " + about), Words: words}
		for _, name := range strings.Fields(flags) {
			if flag := command.Flags().Lookup(name); flag != nil {
				tool.Flags = append(tool.Flags, flag)
			}
		}
		if command.Flags().Lookup(showSourceFlag) != nil {
			tool.Always = []string{"--" + showSourceFlag}
		}
		all = append(all, tool)
		return &all[len(all)-1]
	}
	const outcomes = "Exit status 1 means absent, and 3 not collected."
	kind := assistant.Word{Name: "kind", About: "a kind, such as pods or co, several with commas, or KIND/NAME", Required: true}
	names := assistant.Word{Name: "names", About: "only the objects of these names", Many: true}
	offer("analyze", "for namespace since all", "Call this first: it gives the verdict, root causes, evidence and fixes. Exit status 1 means a fault, and 3 inconclusive.")
	// A template is a program, and may run for ever.
	offer("get", "namespace selector field-selector sort-by output show-labels show-managed-fields", outcomes, kind, names).
		Outputs = []string{"wide", "yaml", "json", "name"}
	offer("describe", "namespace selector", outcomes, kind, names)
	offer("logs", "namespace selector container all-containers previous unit tail level since since-time until-time timestamps patterns",
		"A log is long: start with patterns, level or tail. "+outcomes, assistant.Word{Name: "target", About: "POD, a workload such as deploy/NAME, or node/NAME"})
	offer("events", "namespace for types since", "")
	offer("grep", "namespace ignore-case fixed-strings context count files-with-matches", "Exit status 1 means no hit.",
		assistant.Word{Name: "pattern", About: "an RE2 expression", Required: true})
	offer("summary", "", "", assistant.Word{Name: "sections", About: "sections to show in full, such as nodes, capacity, operators, etcd, alerts, outages or all", Many: true})
	offer("timeline", "namespace for since since-time until-time types trouble rates", "")
	offer("graph", "namespace depth all", "", assistant.Word{Name: "object", About: "KIND/NAME", Required: true})
	offer("files", "", "", assistant.Word{Name: "glob", About: "may match any part of a path, between slashes"})
	offer("cat", "", "The output's line numbers are the file's, so from_line goes to a line that another tool cited.",
		assistant.Word{Name: "path", About: "a path in the upload, or its end", Required: true})
	offer("audit", "namespace by top for files user verb resource code since-time until-time", "")
	return all
}
