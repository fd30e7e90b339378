package main

import (
	"github.com/spf13/cobra"

	"winnow/analyze/query/grep"
)

type grepFlags struct {
	scope        browseFlags
	request      grep.Request
	count, names bool
	format       *formatFlag
}

func newGrep() *cobra.Command {
	var f grepFlags
	command := &cobra.Command{
		Use:   "grep PATTERN",
		Short: "Search all logs, text files and decoded manifest values",
		Long: `Search all logs, text files and decoded manifest values for a regular expression (RE2).
A message that YAML folds over lines, or that a logger quotes, is found too, as is text in a MachineConfig's files.

Exit status: 0 found; 1 no hit; 2 wrong usage.`,
		Example: `  winnow grep 'x509: certificate' -b must-gather.tar.gz
  winnow grep -i 'timed? ?out' -n openshift-etcd -C 2`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: f.scope.runs(func(command *cobra.Command, b browser, arguments []string) error {
			f.request.Pattern, f.request.Namespace = arguments[0], f.scope.namespace()
			search := f.printHits
			if f.count || f.names {
				search = f.printCounts
			}
			found, err := search(command, b)
			if err == nil && !found {
				return exitStatus(1)
			}
			return err
		}),
	}
	f.scope.register(command)
	f.format = newFormatFlag(command, "text", "json")
	flags := command.Flags()
	flags.BoolVarP(&f.request.IgnoreCase, "ignore-case", "i", false, "ignore case")
	flags.BoolVarP(&f.request.Fixed, "fixed-strings", "F", false, "take PATTERN as plain text")
	flags.IntVarP(&f.request.Context, "context", "C", 0, "show `N` lines before and after each hit")
	flags.BoolVarP(&f.count, "count", "c", false, "show only the number of hits in each file that has any")
	flags.BoolVarP(&f.names, "files-with-matches", "l", false, "show only the files that have hits")
	return command
}

func (f *grepFlags) printHits(command *cobra.Command, b browser) (found bool, err error) {
	show := b.Hit
	if f.format.chosen == "json" {
		show = b.HitAsJSON
	}
	err = grep.Search(command.Context(), b.source, f.request, b, b.notes, func(hit grep.Hit) {
		found = true
		show(hit)
	})
	if f.format.chosen == "json" && (found || err == nil) {
		b.EndHits()
	}
	return found, err
}

func (f *grepFlags) printCounts(command *cobra.Command, b browser) (found bool, err error) {
	counts, err := grep.Counts(command.Context(), b.source, f.request, b, b.notes)
	switch {
	case err != nil:
	case f.format.chosen == "json":
		err = writeJSON(b, counts)
	default:
		b.Counts(counts, !f.names)
	}
	return len(counts) > 0, err
}
