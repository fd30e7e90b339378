// Package logline reads the lines of container and host logs: their prefixes, times, levels and text.
package logline

import "time"

// Source is one log file. With neither Pod nor Journal it is a loose log of unknown origin.
type Source struct {
	Input, File string
	LineOffset  int // lines of File before this log starts
	Clipped     int // lines that its reader cut to the longest allowed

	Namespace, Pod, Container string
	Previous, Rotated         bool
	OfContainer               bool // a loose log that is some container's, and so no host's

	Journal    bool   // a host log: journal, messages or dmesg
	Host, Unit string // where empty, the lines tell

	// The bundle's format sets these after the pass.
	Zone *time.Location // of stamps that name no zone; nil is UTC
	Boot time.Time      // what dmesg offsets count from

	// CapturedAt is when the log was collected, if not with the rest of its case. Missing years count back from it.
	CapturedAt time.Time
}
