package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/get"
	"winnow/analyze/render/browsing"
)

func newAPIResources() *cobra.Command {
	return newInventory("api-resources", "List the kinds that the bundle defines or holds", get.Resources, (*browsing.Printer).Resources)
}

func newProjects() *cobra.Command {
	return newInventory("projects", "List the namespaces of which the bundle has anything", get.Projects, (*browsing.Printer).Projects)
}

func newInventory[T any](name, short string, list func(context.Context, analyze.Source, *browse.Notes) ([]T, error), write func(*browsing.Printer, []T, string) error) *cobra.Command {
	var bundle bundleFlags
	command := &cobra.Command{
		Use:               name,
		Short:             short,
		Example:           "  winnow " + name + " -b must-gather.tar.gz",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	format := newFormatFlag(command, browsing.InventoryFormats...)
	command.RunE = func(command *cobra.Command, _ []string) error {
		return bundle.ask(command, func(source analyze.Source, notes *browse.Notes) error {
			all, err := list(command.Context(), source, notes)
			if err != nil {
				return err
			}
			printer := browsing.NewPrinter(command.OutOrStdout(), false)
			return cmp.Or(write(printer, all, format.chosen), printer.Flush())
		})
	}
	bundle.register(command)
	return command
}
