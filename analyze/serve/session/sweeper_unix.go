//go:build unix

package session

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
)

// sweep waits for its input to close, which happens however this process dies.
// A client that is hung up on may still write to the directory, so that is removed twice.
const sweep = `read -r child; read -r _; [ -z "$child" ] || kill -HUP "$child"; rm -rf -- "$1"; sleep 1; rm -rf -- "$1"`

// sweeper is the process that cleans up if this one is killed.
type sweeper struct {
	process *exec.Cmd
	input   io.WriteCloser
}

func startSweeper(directory string) (*sweeper, error) {
	process := exec.Command("/bin/sh", "-c", sweep, "sh", directory)
	process.Dir, process.Env = "/", []string{"PATH=/usr/bin:/bin:" + os.Getenv("PATH")}
	process.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // out of reach of a signal to the whole job
	input, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	return &sweeper{process, input}, process.Start()
}

func (s *sweeper) watch(child *os.Process) { _, _ = fmt.Fprintln(s.input, child.Pid) }

func (s *sweeper) dismiss() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}
