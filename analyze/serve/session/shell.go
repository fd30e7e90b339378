package session

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// A user's start-up file may export KUBECONFIG, which would put a live cluster behind the case's prompt.
// So each shell sets it again afterwards. Themes rebuild the prompt, so the name is put before it each time.
const (
	ownKubeconfig = `export KUBECONFIG="$` + Variable + `/` + kubeconfigFile + `"` + "\n"
	markPrompt    = `_winnow_prompt() { case $PS1 in *"[$` + nameVariable + `] "*) ;; *) PS1="[$` + nameVariable + `] $PS1" ;; esac; }` + "\n"

	bashrc = "if [ -f ~/.bashrc ]; then . ~/.bashrc; fi\n" + ownKubeconfig + markPrompt +
		`PROMPT_COMMAND="$PROMPT_COMMAND"$'\n_winnow_prompt'` + "\n"

	zshenv = `ZDOTDIR=$WINNOW_ZDOTDIR
if [[ -f $ZDOTDIR/.zshenv ]]; then . $ZDOTDIR/.zshenv; fi
WINNOW_ZDOTDIR=$ZDOTDIR ZDOTDIR=$` + Variable + "\n"
	zshrc = `ZDOTDIR=$WINNOW_ZDOTDIR
unset WINNOW_ZDOTDIR
if [[ $HISTFILE == $` + Variable + `/* ]]; then HISTFILE=$ZDOTDIR/${HISTFILE:t}; fi
if [[ -f $ZDOTDIR/.zshrc ]]; then . $ZDOTDIR/.zshrc; fi
` + ownKubeconfig + markPrompt + "precmd_functions+=(_winnow_prompt)\n"

	fishInit = `set -gx KUBECONFIG "$` + Variable + `/` + kubeconfigFile + `"; functions -c fish_prompt _winnow_prompt; ` +
		`function fish_prompt; printf '[%s] ' $` + nameVariable + `; _winnow_prompt; end`
)

// userShell gives the command line and the added environment of a shell with the name in its prompt.
func userShell(directory, name string) (program, environment []string, err error) {
	shell := os.Getenv("SHELL")
	if shell == "" && runtime.GOOS == "windows" {
		return []string{cmp.Or(os.Getenv("ComSpec"), "cmd")}, []string{"PROMPT=[" + name + "] $P$G"}, nil
	}
	write := func(file, text string) error {
		return os.WriteFile(filepath.Join(directory, file), []byte(text), 0o600)
	}
	switch strings.TrimSuffix(filepath.Base(shell), ".exe") {
	case "bash":
		return []string{shell, "--rcfile", filepath.Join(directory, "bashrc")}, nil, write("bashrc", bashrc)
	case "zsh":
		environment = []string{"WINNOW_ZDOTDIR=" + cmp.Or(os.Getenv("ZDOTDIR"), os.Getenv("HOME")), "ZDOTDIR=" + directory}
		return []string{shell}, environment, cmp.Or(write(".zshenv", zshenv), write(".zshrc", zshrc))
	case "fish":
		return []string{shell, "--init-command", fishInit}, nil, nil
	}
	return []string{cmp.Or(shell, "/bin/sh")}, []string{"PS1=[" + name + "] $ "}, nil
}
