package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"winnow/analyze/render"
	"winnow/analyze/render/terminal"
)

// outputFlag is the --output of a command that has a writer for each format.
type outputFlag struct{ chosen string }

// register wraps the RunE of command, which so never sees an unknown format.
func (f *outputFlag) register(command *cobra.Command, standard string, formats []string) {
	command.Flags().StringVarP(&f.chosen, "output", "o", standard, "format: "+strings.Join(formats, ", "))
	completeFlag(command, "output", oneOf(formats...))
	run := command.RunE
	command.RunE = func(command *cobra.Command, arguments []string) error {
		if !slices.Contains(formats, f.chosen) {
			return fmt.Errorf("--output: %q is not one of %s", f.chosen, strings.Join(formats, ", "))
		}
		return run(command, arguments)
	}
}

func formatsOf[Writer any](writers map[string]Writer, more ...string) []string {
	return append(slices.Sorted(maps.Keys(writers)), more...)
}

// formatFlag is an --output that takes one of a few words, the first by default.
type formatFlag struct {
	chosen  string
	choices []string
}

func newFormatFlag(command *cobra.Command, choices ...string) *formatFlag {
	f := &formatFlag{choices[0], choices}
	command.Flags().VarP(f, "output", "o", "one of "+strings.Join(choices, ", "))
	completeFlag(command, "output", oneOf(choices...))
	return f
}

func (f *formatFlag) String() string { return f.chosen }

func (f *formatFlag) Type() string { return "format" }

func (f *formatFlag) Set(word string) error {
	if f.chosen = word; !slices.Contains(f.choices, word) {
		return fmt.Errorf("not one of %s", strings.Join(f.choices, ", "))
	}
	return nil
}

func writeJSON[T any](w io.Writer, value T) error {
	return terminal.WriteJSON(w, value, "  ")
}

// screen gives the options that suit w.
func screen(w io.Writer, all bool) render.Options {
	color, width := terminal.Detect(w)
	return render.Options{All: all, Color: color, Width: width}
}

// terminalWidth is zero for a file or a pipe, where no line should be cut.
func terminalWidth(w io.Writer) int {
	if !terminal.IsTerminal(w) {
		return 0
	}
	_, width := terminal.Detect(w)
	return width
}
