package parsers

import (
	"time"

	"winnow/parsers/graph"
)

// wellPast allows for clocks that differ a little, and for a gather that notes its end before its last files.
const wellPast = 10 * time.Minute

// moment is when the piece was taken. A stated time gives way to objects that lie well past it, as when the
// clock of the collecting machine is slow. A log line never moves it, since its zone may be a guess.
func (p *piece) moment() graph.Moment {
	if !p.stated {
		return graph.Moment{At: p.at, Inferred: true}
	}
	var changed time.Time
	for _, part := range p.parts {
		changed = later(changed, part.Changed)
	}
	if changed.Sub(p.at) > wellPast {
		return graph.Moment{At: changed.Truncate(time.Second), Inferred: true}
	}
	return graph.Moment{At: p.at}
}

func (p *piece) movedFrom() time.Time {
	if p.stated && p.moment().Inferred {
		return p.at
	}
	return time.Time{}
}

// momentIn is the time at which a piece of a case is judged. One that states none may only have been quiet,
// so it is no older than the case.
func (p *piece) momentIn(captured graph.Moment) graph.Moment {
	own := p.moment()
	if own.Inferred {
		own.At = later(own.At, captured.At)
	}
	return own
}

// captured is the moment of the gather itself. What was added to it later must not make its rollouts look stuck or its errors old.
func (members group) captured() graph.Moment {
	var stated graph.Moment
	var shown time.Time
	for _, p := range members {
		switch moment := p.moment(); {
		case p.role != members[0].role || !p.holdsData():
		case !p.stated:
			shown = later(shown, p.at)
		case moment.At.After(stated.At):
			stated = moment
		}
	}
	if !stated.At.IsZero() {
		return stated
	}
	// A few objects may have been quiet for long, so whatever came with them dates them too.
	if shown.IsZero() || !members[0].spansCluster() {
		for _, p := range members {
			shown = later(shown, p.at)
		}
	}
	return graph.Moment{At: shown, Inferred: true}
}
