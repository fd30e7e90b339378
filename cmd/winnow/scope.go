package main

import (
	"cmp"
	"context"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/get"
	"winnow/analyze/render/browsing"
)

// scopeFlags name a bundle and a namespace in it.
type scopeFlags struct {
	bundleFlags
	named string
	all   bool
}

func (f *scopeFlags) register(command *cobra.Command) {
	f.bundleFlags.register(command)
	command.Flags().StringVarP(&f.named, "namespace", "n", "", "look only in this namespace (default all)")
	command.Flags().BoolVarP(&f.all, "all-namespaces", "A", false, "look in every namespace, whatever -n says")
	completeFlag(command, "namespace", f.completion(get.Completer.Namespaces))
}

func (f *scopeFlags) namespace() string {
	if f.all {
		return ""
	}
	return f.named
}

func (f *scopeFlags) completion(offer func(c get.Completer, ctx context.Context, before []string, word string) []string) cobra.CompletionFunc {
	return func(command *cobra.Command, before []string, word string) ([]string, cobra.ShellCompDirective) {
		completer := get.Completer{Namespace: f.namespace()}
		// Standard input is the user's keyboard while they complete.
		if !slices.Contains(f.inputs, "-") && (f.inputs != nil || os.Getenv(bundleVariable) != "-") {
			completer.Source, _ = f.source(command) // without a bundle, the known kinds are still offered
		}
		return offer(completer, command.Context(), before, word), cobra.ShellCompDirectiveNoFileComp
	}
}

// completeTargets completes the arguments of get and its like.
func (f *scopeFlags) completeTargets() cobra.CompletionFunc {
	return f.completion(get.Completer.Target)
}

// browseFlags are those of the commands that print a bundle's own text.
type browseFlags struct {
	scopeFlags
	showSecrets bool
}

func (f *browseFlags) register(command *cobra.Command) {
	f.scopeFlags.register(command)
	command.Flags().BoolVar(&f.showSecrets, "show-secrets", false, "print passwords, tokens and keys instead of masking them")
}

// browser is what a browsing command asks, and prints with.
type browser struct {
	*browsing.Printer
	source analyze.Source
	notes  *browse.Notes
}

// runs makes a command's RunE.
func (f *browseFlags) runs(query func(command *cobra.Command, b browser, arguments []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, arguments []string) error {
		return f.ask(command, func(source analyze.Source, notes *browse.Notes) error {
			b := browser{browsing.NewPrinter(command.OutOrStdout(), f.showSecrets), source, notes}
			err := query(command, b, arguments)
			return cmp.Or(b.Flush(), err)
		})
	}
}

func completeFlag(command *cobra.Command, flag string, offer cobra.CompletionFunc) {
	_ = command.RegisterFlagCompletionFunc(flag, offer) // it fails only for a flag that does not exist
}

func oneOf(choices ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
}

const showSourceFlag = "show-source"

func registerShowSource(command *cobra.Command, show *bool) {
	command.Flags().BoolVar(show, showSourceFlag, false, "show the file and line that each item comes from")
}
