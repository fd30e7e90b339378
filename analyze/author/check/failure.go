package check

import (
	"errors"
	"fmt"

	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
	"winnow/signatures"
)

// Failure is one reason to stop a commit.
type Failure struct {
	File    string
	Line    int
	Message string
	// Drift marks a failure that updating the expectations would settle.
	Drift bool
}

// String gives "file:line: message". A parser's message may quote the file, so credentials are taken out of it.
func (f Failure) String() string {
	return terminal.Safe(fmt.Sprintf("%s:%d: %s", f.File, max(f.Line, 1), secret.Remove(f.Message)))
}

// failuresOf gives each of several joined errors its own place, or else the start of file.
func failuresOf(err error, file string) []Failure {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var all []Failure
		for _, one := range joined.Unwrap() {
			all = append(all, failuresOf(one, file)...)
		}
		return all
	}
	if located, ok := errors.AsType[*signatures.Error](err); ok {
		message := located.Message
		if located.Field != "" {
			message = located.Field + ": " + message
		}
		return []Failure{{File: located.File, Line: located.Line, Message: message}}
	}
	if err == nil {
		return nil
	}
	return []Failure{{File: file, Message: err.Error()}}
}
