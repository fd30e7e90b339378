package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"winnow/analyze/author/catalogue"
	"winnow/signatures"
)

func newSignatures() *cobra.Command {
	command := &cobra.Command{
		Use:   "signatures",
		Short: "Read and write signatures",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(newSignaturesList(), newSignaturesShow(), newSignaturesNew(), newSignaturesTest(), newSignaturesExplain())
	return command
}

func (f *engineFlags) completeIDs(_ *cobra.Command, before []string, _ string) ([]string, cobra.ShellCompDirective) {
	all, err := signatures.Load(f.folders...)
	if err != nil || len(before) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return signatures.IDs(all), cobra.ShellCompDirectiveNoFileComp
}

func newSignaturesList() *cobra.Command {
	var engine engineFlags
	var filter catalogue.Filter
	command := &cobra.Command{
		Use:   "list [AREA|GLOB...]",
		Short: "List the signatures",
		Example: `  winnow signatures list olm 'mco.drain-*'
  winnow signatures list --kind pvc --severity error
  winnow signatures list --text x509 -o json`,
	}
	engine.register(command)
	format, flags := newFormatFlag(command, "table", "json"), command.Flags()
	flags.StringSliceVar(&filter.Layers, "layer", nil, "only these layers: health, class, known")
	flags.StringSliceVar(&filter.Severities, "severity", nil, "only those that can have one of these severities")
	flags.StringSliceVar(&filter.Kinds, "kind", nil, "only those whose each names one of these kinds")
	flags.StringVar(&filter.Text, "text", "", "only those whose file holds these `WORDS`")
	command.RunE = func(command *cobra.Command, names []string) error {
		all, err := signatures.Load(engine.folders...)
		if err != nil {
			return err
		}
		filter.Names = names
		entries, err := catalogue.List(all, filter)
		if err != nil {
			return err
		}
		if format.chosen == "json" {
			return writeJSON(command.OutOrStdout(), entries)
		}
		if len(entries) == 0 {
			_, err := fmt.Fprintln(command.ErrOrStderr(), "No signature matches.")
			return err
		}
		return catalogue.WriteTable(command.OutOrStdout(), entries)
	}
	return command
}

func newSignaturesShow() *cobra.Command {
	var engine engineFlags
	command := &cobra.Command{
		Use:   "show ID",
		Short: "Show a signature and its source",
		Example: `  winnow signatures show olm.orphaned-csv
  winnow signatures show olm.orphaned-csv -o yaml > team/olm/orphaned-csv.yaml`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: engine.completeIDs,
	}
	engine.register(command)
	format := newFormatFlag(command, "text", "json", "yaml")
	command.RunE = func(command *cobra.Command, arguments []string) error {
		_, signature, err := engine.find(arguments[0])
		if err != nil {
			return err
		}
		entry := catalogue.Describe(signature)
		entry.Source = signature.Source
		switch format.chosen {
		case "json":
			return writeJSON(command.OutOrStdout(), entry)
		case "yaml":
			return catalogue.WriteSource(command.OutOrStdout(), entry.Source)
		}
		return catalogue.WriteDetail(command.OutOrStdout(), entry)
	}
	return command
}

// find loads all signatures, and picks one.
func (f *engineFlags) find(id string) ([]*signatures.Signature, *signatures.Signature, error) {
	all, err := signatures.Load(f.folders...)
	if err != nil {
		return nil, nil, err
	}
	signature, err := catalogue.Find(all, id)
	return all, signature, err
}
