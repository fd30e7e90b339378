package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"winnow/analyze"
	"winnow/analyze/query/summary"
	"winnow/analyze/render"
	"winnow/analyze/render/terminal"
	"winnow/analyze/serve/kubeapi"
	"winnow/analyze/serve/session"
)

// heldGarbage is the collector's pace, in percent. Nearly all of a held case lives to the end, so the default would double it.
const heldGarbage = 40

type openFlags struct {
	reading     readingFlags
	showSecrets bool
}

func newOpen() *cobra.Command {
	var f openFlags
	command := &cobra.Command{
		Use:   "open INPUT... [-- COMMAND...]",
		Short: "Load an upload once, and start a shell in which winnow, oc, kubectl and k9s ask it",
		Long: `Load an upload once, print the verdict, and start your shell. In it, winnow's
commands need no -b and answer at once, and $KUBECONFIG points at a read-only
Kubernetes API, so that oc, kubectl and k9s work. When it ends, nothing is left.

With a COMMAND, that runs in place of the shell, and its exit status is passed on.`,
		Example: `  winnow open must-gather.tar.gz
  winnow open must-gather.tar.gz -- k9s`,
		Args: func(command *cobra.Command, arguments []string) error {
			if len(arguments) == 0 || command.ArgsLenAtDash() == 0 {
				return errors.New("name an input")
			}
			return nil
		},
		RunE: f.run,
	}
	f.reading.register(command)
	command.Flags().BoolVar(&f.showSecrets, "show-secrets", false, "let the Kubernetes API give passwords, tokens and keys instead of masking them")
	return command
}

func (f *openFlags) run(command *cobra.Command, inputs []string) error {
	var program []string
	if dash := command.ArgsLenAtDash(); dash > 0 {
		inputs, program = inputs[:dash], inputs[dash:]
	}
	if len(program) > 0 {
		if _, err := exec.LookPath(program[0]); err != nil {
			return err // before the wait
		}
	}
	opened, err := f.load(command, inputs)
	if err != nil {
		return err
	}
	defer opened.held.Close()
	if len(program) == 0 {
		if err := opened.greet(command.Context(), command.OutOrStdout()); err != nil {
			return err
		}
		reclaimKeyboard(inputs)
	}
	name := cmp.Or(summary.ClusterName(opened.held.Graph()), filepath.Base(inputs[0]))
	status, err := session.Session{Name: name, Command: opened.run, API: kubeapi.New(opened.held, f.showSecrets)}.Run(program)
	return cmp.Or[error](err, exitStatus(status))
}

func (f *openFlags) load(command *cobra.Command, inputs []string) (*openCase, error) {
	engine, err := new(engineFlags).build()
	if err != nil {
		return nil, err
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(heldGarbage)
	}
	options, stopProgress := f.reading.options(command)
	defer stopProgress()
	held, err := analyze.Hold(command.Context(), analyze.Upload{Inputs: inputs, Options: options}, engine)
	return &openCase{held, engine, f.reading}, err
}

func (o *openCase) greet(ctx context.Context, w io.Writer) error {
	_, found, err := analyze.Diagnose(ctx, o.held, analyze.Needs{Engine: o.engine})
	if err != nil {
		return err
	}
	return render.WriteGreeting(w, found, screen(w, false))
}

// reclaimKeyboard gives the shell the terminal, where the upload has used up standard input.
func reclaimKeyboard(inputs []string) {
	for _, input := range inputs {
		if input == "-" && !terminal.IsTerminal(os.Stdin) {
			if keyboard, err := os.Open("/dev/tty"); err == nil {
				os.Stdin = keyboard
			}
		}
	}
}
