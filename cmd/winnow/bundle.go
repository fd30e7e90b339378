package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"winnow/analyze/query/browse"
)

const bundleVariable = "WINNOW_BUNDLE"

// bundleFlags name the bundle of a browsing command.
type bundleFlags struct {
	inputs  []string
	reading readingFlags
}

func (f *bundleFlags) register(command *cobra.Command) {
	command.Flags().StringArrayVarP(&f.inputs, "bundle", "b", nil,
		"the archive, directory or file to read, or - (repeatable; default $"+bundleVariable+")")
	f.reading.register(command)
}

// open shows no progress, since a browsing command may write while it reads.
func (f *bundleFlags) open(command *cobra.Command) (browse.Bundle, error) {
	inputs := f.inputs
	if len(inputs) == 0 {
		input := os.Getenv(bundleVariable)
		if input == "" {
			return browse.Bundle{}, errors.New("no bundle: give -b INPUT or set $" + bundleVariable)
		}
		inputs = []string{input}
	}
	options, stopProgress := f.reading.options(command)
	stopProgress()
	options.Progress = nil
	return browse.Bundle{Inputs: inputs, Options: options, Notes: command.ErrOrStderr()}, nil
}
