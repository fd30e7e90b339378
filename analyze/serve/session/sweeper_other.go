//go:build !unix

package session

import "os"

// sweeper does nothing here: after a kill, the session's directory stays.
type sweeper struct{}

func startSweeper(string) (*sweeper, error) { return &sweeper{}, nil }

func (*sweeper) watch(*os.Process) {}
func (*sweeper) dismiss()          {}
