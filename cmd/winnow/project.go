package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/get"
	"winnow/analyze/render/terminal"
	"winnow/analyze/serve/kubeapi"
	"winnow/analyze/serve/session"
	"winnow/parsers/graph"
	"winnow/signatures"
)

func newProject() *cobra.Command {
	var leave bool
	command := &cobra.Command{
		Use:   "project [NAME]",
		Short: "Show or set the namespace of the shell that winnow open started",
		Long: `Show or set the namespace of the shell that winnow open started. It is the
default of -n for winnow's browsing commands, and for oc and kubectl.`,
		Example: `  winnow project openshift-etcd
  winnow project -A`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: new(scopeFlags).completion(get.Completer.Namespaces),
		RunE: func(command *cobra.Command, names []string) error {
			opened, err := caseOf(command)
			switch {
			case err != nil:
				return err
			case opened == nil:
				return errors.New("no case is open in this shell; run `winnow open INPUT` first, or use -n")
			case leave && len(names) > 0:
				return errors.New("give a name or -A, not both")
			case leave:
				err = kubeapi.SetProject(session.Kubeconfig(), "")
			case len(names) > 0:
				err = enterProject(opened.held.Graph(), names[0])
			}
			if err != nil {
				return err
			}
			state := "Using all namespaces."
			if name := kubeapi.Project(session.Kubeconfig()); name != "" {
				state = fmt.Sprintf("Using project %q.", name)
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), state)
			return err
		},
	}
	command.Flags().BoolVarP(&leave, "all-namespaces", "A", false, "go back to every namespace")
	return command
}

func enterProject(g *graph.Graph, name string) error {
	known := browse.Namespaces(g)
	if slices.Contains(known, name) {
		return kubeapi.SetProject(session.Kubeconfig(), name)
	}
	missing := &browse.MissingError{What: "namespace " + name}
	if !g.Listed(graph.Namespace, graph.AllNamespaces) {
		missing.Collect = graph.InspectNamespace(name)
	}
	return fmt.Errorf("%w%s", missing, signatures.DidYouMean(name, known))
}

// useProject makes the shell's project the default of -n, for a command that can also be told -A.
func useProject(command *cobra.Command, arguments []string) {
	named, all := command.Flags().Lookup("namespace"), command.Flags().Lookup("all-namespaces")
	if named == nil || all == nil || named.Changed || all.Changed || command.Name() == "logs" && !command.Flags().Changed("selector") && namesJournal(arguments) {
		return
	}
	project := kubeapi.Project(session.Kubeconfig())
	_ = named.Value.Set(project) // any text will do
	// A search that finds nothing must not pass for one of the whole bundle.
	if project != "" && slices.Contains([]string{"grep", "timeline", "audit"}, command.Name()) {
		command.PrintErrln("winnow: looking only in project " + terminal.Safe(project) + "; -A looks everywhere")
	}
}

func namesJournal(arguments []string) bool {
	if len(arguments) == 0 {
		return true
	}
	name, _, qualified := strings.Cut(arguments[0], "/")
	kind, _ := browse.KnownKind(name)
	return qualified && (kind.GroupKind == graph.Node || kind.GroupKind == graph.Host)
}
