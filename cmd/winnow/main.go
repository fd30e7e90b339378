// Command winnow names the root cause in OpenShift must-gather bundles and sosreports.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"winnow/analyze/query/browse"
	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
)

// exitUsage is the status for wrong usage and for input that cannot be used.
const exitUsage = 2

// exitStatus ends a command that has already said all it had to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	delayFirstCollection()
	os.Exit(run())
}

func run() int {
	root := newRoot()
	actAsPlugin(root, os.Args)
	refuseUnknownShells(root)
	err := root.ExecuteContext(context.Background())
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return int(status)
	}
	if errors.Is(err, syscall.EPIPE) {
		return 0
	}
	for line := range strings.Lines(secret.Text(err.Error())) {
		fmt.Fprintln(os.Stderr, "winnow:", terminal.Safe(strings.TrimSuffix(line, "\n")))
	}
	if missing, ok := errors.AsType[*browse.MissingError](err); ok {
		return missing.ExitStatus()
	}
	return exitUsage
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "winnow",
		Short: "Name the root cause in OpenShift must-gather bundles and sosreports",
		Long: `Name the root cause in OpenShift must-gather bundles and sosreports, with the evidence and a fix.
An upload is read as it is, without unpacking it, and with no cluster or network.`,
		Example: `  winnow analyze must-gather.tar.gz
  winnow get co -b must-gather.tar.gz`,
		Version:       readBuild().version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		newAnalyze(),
		newSignatures(),
		newBatch(),
		newCheck(),
		newFixture(),
		newGet(),
		newDescribe(),
		newLogs(),
		newEvents(),
		newGrep(),
		newSummary(),
		newTimeline(),
		newGraph(),
		newDiff(),
		newVersion(),
	)
	explainUsage(root)
	return root
}
