//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestOpenLeavesNothing(t *testing.T) {
	for _, ending := range []string{"exit", "kill -9"} {
		t.Run(ending, func(t *testing.T) {
			temporary := t.TempDir()
			open := exec.Command("winnow", "open", ledger, "--", "sh", "-c", `winnow get pods >/dev/null 2>&1 && echo "$WINNOW_SESSION" && read -r _`)
			open.Env = append(os.Environ(), "TMPDIR="+temporary)
			// The pipes are the test's own, so that no end of them closes with the process. All that open starts inherits the third.
			keys, keyboard, _ := os.Pipe()
			screen, output, _ := os.Pipe()
			alive, lifeline, _ := os.Pipe()
			defer keyboard.Close()
			open.Stdin, open.Stdout, open.ExtraFiles = keys, output, []*os.File{lifeline}
			if err := open.Start(); err != nil {
				t.Fatal(err)
			}
			_, _ = output.Close(), lifeline.Close()
			line, _ := bufio.NewReader(screen).ReadString('\n')
			session := strings.TrimSpace(line)
			if info, err := os.Stat(session); err != nil || info.Mode().Perm() != 0o700 {
				t.Fatalf("no private directory %q: %v", session, err)
			}
			if ending == "exit" {
				_, _ = keyboard.WriteString("\n")
			} else {
				_ = open.Process.Kill()
			}
			if err := open.Wait(); (err == nil) != (ending == "exit") {
				t.Errorf("open ended with %v", err)
			}
			_ = alive.SetReadDeadline(time.Now().Add(time.Minute))
			if _, err := io.ReadAll(alive); err != nil {
				t.Errorf("a process is left: %v", err)
			}
			left, _ := filepath.Glob(filepath.Join(temporary, "*"))
			if _, err := os.Stat(session); err == nil || left != nil {
				t.Errorf("files are left: %s %v", session, left)
			}
		})
	}
}

// sameInside runs each line of its input in the open case, and again outside it.
const sameInside = `while read -r line; do
	inside=$(winnow $line 2>&1; echo "status $?")
	outside=$(WINNOW_SESSION= WINNOW_BUNDLE=$1 winnow $line 2>&1; echo "status $?")
	[ "$inside" = "$outside" ] || printf '%s\n--- inside\n%s\n--- outside\n%s\n' "$line" "$inside" "$outside"
done`

func TestCommandsAnswerInsideAsOutside(t *testing.T) {
	commands := []string{
		"analyze -o json --all", "analyze -o html", "analyze --only olm.* -o json", "analyze --max-line 1", "describe csv", "describe pods",
		"get csv,pods -o yaml", "get pod absent", "events", "logs", "logs ledger-0", "grep -i error", "timeline", "summary all",
	}
	for _, bundle := range []string{ledger, "../../fixtures/healthy/copies-without-their-original/bundle", "../../fixtures/healthy/host-with-noisy-firmware/bundle"} {
		t.Run(filepath.Base(filepath.Dir(bundle)), func(t *testing.T) {
			t.Parallel()
			open := exec.Command("winnow", "open", bundle, "--", "sh", "-c", sameInside, "sh", bundle)
			open.Stdin = strings.NewReader(strings.Join(commands, "\n") + "\n")
			if differences, err := open.CombinedOutput(); err != nil || len(differences) > 0 {
				t.Errorf("%v\n%s", err, differences)
			}
		})
	}
}
