package bundle

import "time"

// NoteLogged dates the part by a log that its format reads itself. Like any log line, it never moves a stated time.
func (p *Part) NoteLogged(at time.Time) { p.noteActivity(at) }
