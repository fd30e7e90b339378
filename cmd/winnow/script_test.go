package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

const ledger = "../../fixtures/tutorial/ledger-locked/bundle"

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"winnow": main})
}

// TestScripts runs testdata/*.txtar. In them, $FIXTURES is the project's fixtures folder.
func TestScripts(t *testing.T) {
	fixtures, err := filepath.Abs("../../fixtures")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: func(env *testscript.Env) error { env.Setenv("FIXTURES", fixtures); return nil },
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs "exits STATUS COMMAND...", and requires that exit status.
func exits(ts *testscript.TestScript, _ bool, arguments []string) {
	status := 0
	if failure, ok := errors.AsType[*exec.ExitError](ts.Exec(arguments[1], arguments[2:]...)); ok {
		status = failure.ExitCode()
	}
	if strconv.Itoa(status) != arguments[0] {
		ts.Fatalf("exit status %d, want %s", status, arguments[0])
	}
}
