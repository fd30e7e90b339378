package session

import (
	"context"
	"encoding/gob"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"winnow/analyze/render/terminal"
)

// Command runs a command line, with the working directory and the environment of whoever gave it.
type Command func(ctx context.Context, arguments []string, stdout, stderr io.Writer) (status int)

type request struct {
	Arguments, Environment []string
	Directory              string
	// Columns are those of standard output and error, and zero for what is no terminal.
	Columns [2]int
}

// reply is a piece of output, or else the last word.
type reply struct {
	Stream int
	Text   []byte
	Status int
}

// Relay runs a command line in the process that holds the case of this shell.
func Relay(arguments []string, stdout, stderr io.Writer) (status int, err error) {
	connection, err := net.Dial("unix", filepath.Join(os.Getenv(Variable), socketFile))
	if err != nil {
		return 0, fmt.Errorf("the case that was open in this shell is closed; open it again, or unset $%s", Variable)
	}
	defer connection.Close()
	directory, _ := os.Getwd() // most commands need none
	asked := request{arguments, os.Environ(), directory, [2]int{terminal.Columns(stdout), terminal.Columns(stderr)}}
	if err := gob.NewEncoder(connection).Encode(asked); err != nil {
		return 0, err
	}
	for replies := gob.NewDecoder(connection); ; {
		var next reply
		if err := replies.Decode(&next); err != nil {
			return 0, fmt.Errorf("the case was closed before it had answered: %w", err)
		}
		if next.Text == nil {
			return next.Status, nil
		}
		if _, err := [2]io.Writer{stdout, stderr}[next.Stream].Write(next.Text); err != nil {
			return 0, err
		}
	}
}

// turn is held by the command that runs, since a process has only one working directory and one environment.
// A command gives it up while it writes, so that one whose reader is slow, or is another command, holds up no other.
var turn struct {
	sync.Mutex
	last *caller
}

// caller is the far end of one relayed command.
type caller struct {
	request
	writing sync.Mutex
	replies *gob.Encoder
}

func (c *caller) takeTurn() {
	if turn.Lock(); turn.last == c {
		return
	}
	turn.last = c
	if os.Chdir(c.Directory) != nil {
		_ = os.Chdir(string(filepath.Separator)) // anything but another caller's
	}
	os.Clearenv()
	for _, variable := range c.Environment {
		name, value, _ := strings.Cut(variable, "=")
		_ = os.Setenv(name, value) // one without a name is of no use
	}
}

type output struct {
	*caller
	stream int
}

func (o output) TerminalColumns() int { return o.Columns[o.stream] }

func (o output) Write(text []byte) (int, error) {
	if len(text) == 0 {
		return 0, nil
	}
	o.writing.Lock()
	defer o.writing.Unlock()
	turn.Unlock()
	defer o.takeTurn()
	if err := o.replies.Encode(reply{Stream: o.stream, Text: text}); err != nil {
		return 0, err
	}
	return len(text), nil
}

func serveCommands(listener net.Listener, run Command) {
	for {
		connection, err := listener.Accept()
		if err != nil {
			return
		}
		go answer(connection, run)
	}
}

func answer(connection net.Conn, run Command) {
	defer connection.Close()
	c := &caller{replies: gob.NewEncoder(connection)}
	if gob.NewDecoder(connection).Decode(&c.request) != nil {
		return
	}
	ctx, interrupt := context.WithCancel(context.Background())
	go func() {
		defer interrupt()
		_, _ = io.Copy(io.Discard, connection) // it ends when the caller does
	}()
	_ = c.replies.Encode(reply{Status: c.run(ctx, run)})
}

func (c *caller) run(ctx context.Context, run Command) (status int) {
	c.takeTurn()
	defer turn.Unlock()
	defer func() {
		// One command's bug must not take the user's shell with it.
		if failure := recover(); failure != nil {
			_, _ = fmt.Fprintln(output{c, 1}, "winnow: internal error:", failure)
			status = 2
		}
	}()
	return run(ctx, c.Arguments, output{c, 0}, output{c, 1})
}
