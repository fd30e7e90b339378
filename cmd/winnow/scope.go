package main

import (
	"github.com/spf13/cobra"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/complete"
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
	completeFlag(command, "namespace", f.completion(func(command *cobra.Command, b browse.Bundle, _ []string, word string) []string {
		return complete.Namespaces(command.Context(), b, word)
	}))
}

func (f *scopeFlags) namespace() string {
	if f.all {
		return ""
	}
	return f.named
}

func (f *scopeFlags) completion(offer func(command *cobra.Command, b browse.Bundle, before []string, word string) []string) cobra.CompletionFunc {
	return func(command *cobra.Command, before []string, word string) ([]string, cobra.ShellCompDirective) {
		b, _ := f.open(command) // without a bundle, the known kinds are still offered
		return offer(command, b, before, word), cobra.ShellCompDirectiveNoFileComp
	}
}

// completeTargets completes the arguments of get and its like.
func (f *scopeFlags) completeTargets() cobra.CompletionFunc {
	return f.completion(func(command *cobra.Command, b browse.Bundle, before []string, word string) []string {
		return complete.Target(command.Context(), b, f.namespace(), before, word)
	})
}

// browseFlags are those of the commands that print a bundle's own text.
type browseFlags struct {
	scopeFlags
	masking browse.Masking
}

func (f *browseFlags) register(command *cobra.Command) {
	f.scopeFlags.register(command)
	command.Flags().BoolVar(&f.masking.ShowSecrets, "show-secrets", false, "print passwords, tokens and keys instead of masking them")
}

func (f *browseFlags) open(command *cobra.Command) (browse.Bundle, error) {
	b, err := f.scopeFlags.open(command)
	b.Masking = f.masking
	return b, err
}

func completeFlag(command *cobra.Command, flag string, offer cobra.CompletionFunc) {
	_ = command.RegisterFlagCompletionFunc(flag, offer) // it fails only for a flag that does not exist
}

func oneOf(choices ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
}
