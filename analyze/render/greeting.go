package render

import (
	"io"

	"winnow/analyze/report"
)

// WriteGreeting writes the head of a report, for the start of an open case.
func WriteGreeting(w io.Writer, r *report.Report, o Options) error {
	o.Width = min(max(o.Width, minWidth), maxWidth)
	p := &page{Options: o, bundled: r.Bundle, narrowest: 20}
	p.bundle(r.Bundle)
	p.alerts(r)
	p.blank()
	outcome := r.Outcome()
	p.brief("", toneStyles[outcome.Tone], outcome.Verdict, 3)
	p.blank()
	p.wrapped("", "", dim, "`winnow analyze` has the report. winnow, oc, kubectl and k9s ask this case until you `exit`.")
	return p.send(w)
}
