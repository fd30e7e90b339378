package server

import (
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/contrast"
	"winnow/analyze/internal/logscan"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
	"winnow/parsers/spread"
)

// Message is something that a troubled object says.
type Message struct {
	Text string
	Time time.Time
	// Hit is set if it is a log line.
	Hit *logscan.Hit
}

// Patient is an object whose trouble has no cause yet.
type Patient struct {
	*graph.Object
	Trouble  string // its signature; empty if it was only asked about
	Since    time.Time
	Messages []Message
	// Explained leaves only the question of why a server answered with a fault of its own.
	Explained bool
	// Known is a known issue. It may only restate that a host name is missing, which leaves the question of who should have made it.
	Known bool
	// Severe says that the trouble is an error, and so worth a search through all logs.
	Severe bool
}

// Testimony is the line of a server's log that bears most on a patient.
type Testimony struct {
	Pod         *graph.Object
	Role        string
	Line, Cause *logscan.Hit
	// Named says that the line is about the patient, and Settles that it is the cause.
	Named, Settles bool
	// Refuses says that the server only turns down what the patient sends, so that the fault is likelier the patient's.
	Refuses bool
	// Intervenes says that the line tells of something done to the patient, such as an eviction.
	Intervenes bool
	// About is the object that the line names, where that is not the patient.
	About *graph.Object
	// Via are the Services and pods that pass the failure on to the patient.
	Via []*graph.Object
	// Victims are all the patients whose trouble the same workload's logs settle.
	Victims []*graph.Object

	weight int
}

func weightier(a, b *Testimony) *Testimony {
	switch {
	case a == nil:
		return b
	case b == nil || a.Settles && !b.Settles:
		return a
	case b.Settles && !a.Settles, b.weight > a.weight, b.weight == a.weight && b.Line.Time.After(a.Line.Time):
		return b
	}
	return a
}

const (
	// lasting allows for controllers that retry only at a 15-minute resync.
	lasting = 20 * time.Minute
	// together is how close a server's line lies to the client's failure that it explains.
	together = 2 * time.Minute
	maxHops  = 4
)

// Examination is what the logs say of some patients.
type Examination struct {
	Heard  map[graph.Key]*Testimony
	docket *docket
}

type asideKey *hearing

// Aside is the line in a pod's own logs, or in its node's journal, that adds most to the account of its trouble.
func (e Examination) Aside(patient graph.Key) *Testimony {
	h := e.docket.of[patient]
	if h == nil {
		return nil
	}
	return remember(h.Probe, asideKey(h), h.aside)
}

// Examine hears the servers of all patients at once, since one line may speak for many.
func (p *Probe) Examine(patients []Patient) Examination {
	wanted := map[string]bool{}
	for _, patient := range patients {
		if p.waits(patient) {
			wanted[patient.Name] = true
		}
	}
	mentions, heard, docket := p.mentions(wanted), map[graph.Key]*Testimony{}, p.newDocket(patients)
	for i, best := range spread.Map(patients, func(patient Patient) *Testimony { return p.examine(patient, mentions[patient.Name], docket) }) {
		if best != nil {
			heard[patients[i].Key] = best
		}
	}
	p.joinVictims(patients, heard)
	return Examination{heard, docket}
}

func (p *Probe) examine(patient Patient, mentions []line, docket *docket) (best *Testimony) {
	if !patient.Known {
		best = p.dialledBy(patient)
	}
	if p.waits(patient) {
		best = weightier(best, p.awaitedBy(patient, mentions))
	}
	for _, name := range lacks(patient) {
		best = weightier(best, p.makerOf(patient, name))
	}
	if best == nil || !best.Settles {
		// Any server's word counts for more than a stranger's.
		if t := weightier(docket.testimony(patient), p.neededBy(patient)); best == nil || t != nil && t.Role != "stranger" {
			best = weightier(best, t)
		}
	}
	if best == nil && patient.Explained && !patient.Known && patient.Severe {
		best = p.addition(patient)
	}
	return best
}

// addition is a failure that a server logs about a patient whose error has a class already. It may go a step further, but settles nothing.
func (p *Probe) addition(patient Patient) *Testimony {
	if !p.waits(Patient{Object: patient.Object}) {
		return nil
	}
	t := p.awaitedBy(patient, nil)
	if t == nil || !t.Named || p.words.effect.In(t.Line.Text) {
		return nil
	}
	t.Settles = false
	return t
}

// joinVictims lets a line about one patient speak for the silent ones with the same trouble and server, as a log's end names only a few.
func (p *Probe) joinVictims(patients []Patient, heard map[graph.Key]*Testimony) {
	type lot struct {
		trouble string
		server  graph.Key
	}
	settled := map[lot]*Testimony{}
	for _, patient := range patients {
		if t := heard[patient.Key]; t != nil && t.Settles && t.Named {
			settled[lot{patient.Trouble, t.Pod.Key}] = t
		}
	}
	victims := map[graph.Key][]*graph.Object{}
	for _, patient := range patients {
		if t := heard[patient.Key]; len(settled) > 0 && (t == nil || !t.Settles) && p.waits(patient) && isMute(patient) {
			for _, server := range p.Servers(patient.Object) {
				for _, pod := range server.Pods {
					if fellow := settled[lot{patient.Trouble, pod.Key}]; fellow != nil && !server.Shared {
						heard[patient.Key] = new(*fellow)
					}
				}
			}
		}
		if t := heard[patient.Key]; t != nil && t.Settles {
			workload := p.graph.Anchor(t.Pod.Key)
			victims[workload] = append(victims[workload], patient.Object)
		}
	}
	for _, t := range heard {
		t.Victims = victims[p.graph.Anchor(t.Pod.Key)]
	}
}

// waits says that the patient needs someone else to act. What others log of a pod that runs is an effect of its trouble.
func (p *Probe) waits(patient Patient) bool {
	switch {
	case patient.Explained:
		return false
	case patient.GroupKind == graph.Pod:
		for status := range patient.Body.Get("status", "initContainerStatuses").Items() {
			if status.Get("state", "running").Exists() || status.Field("restartCount").Int() > 0 {
				return false
			}
		}
		return phaseOf(patient.Object) == "Pending"
	case patient.RunsPods():
		return len(p.graph.Pods(patient.Object)) == 0
	}
	return patient.GroupKind != graph.Host && patient.Group != graph.DerivedGroup
}

var (
	statesError = lazy.Regexp(`(?i)fail|error|unable|cannot|could not|denied|forbidden|refused|invalid|not found|exceed|x509|insufficient|missing|unsupported`)
	vagueError  = lazy.Regexp(`(?i)timed out|timeout|deadline ?exceeded|internal (?:server )?error|unknown error|\blogs?\b|already exists|exit status \d+$|^[^:]{0,60}$`)
)

// isMute says that nothing which the patient says gives a reason.
func isMute(patient Patient) bool {
	return !slices.ContainsFunc(patient.Messages, func(m Message) bool {
		return m.Hit == nil && statesError().MatchString(m.Text) && !vagueError().MatchString(m.Text)
	})
}

// repeats says that the patient has already told how the line ends.
func repeats(patient Patient, l line) bool {
	const ending = 40
	gist := strings.TrimRight(logline.Gist(l.Text), `"} `)
	gist = gist[max(0, len(gist)-ending):]
	return l.cause == nil && slices.ContainsFunc(patient.Messages, func(m Message) bool { return strings.Contains(m.Text, gist) })
}

// awaitedBy hears those who should act on the patient, and anyone else who names it.
func (p *Probe) awaitedBy(patient Patient, mentions []line) (best *Testimony) {
	aliases, mute := p.aliases(patient.Object), isMute(patient)
	hear := func(l line, server Server, appointed bool) {
		now := p.graph.MomentOfLog(l.Source).At
		named := slices.ContainsFunc(aliases, func(o *graph.Object) bool { return names(l.Text, o) })
		fresh := l.Time.IsZero() || now.Sub(l.Time) < lasting
		// A controller that has given up on an object falls silent.
		if !fresh && (!named || server.Shared || patient.Since.IsZero() || l.Time.Before(patient.Since)) || !named && (server.Shared || !l.failure) {
			return
		}
		t := p.traitsOf(l)
		if t.noise || t.routine || repeats(patient, l) || !named && t.count < repeated || l.cause == nil && !t.grave && p.known.Rules.Vague(l.Text) {
			return
		}
		pod := p.podOf(l.Source)
		decisive := !server.Shared && (t.grave || t.novel && contrast.Near(t.first, patient.Since))
		if named {
			decisive = (appointed || isController(pod) && t.count >= repeated) && (l.failure && !server.Shared || t.grave || t.count >= repeated && (l.failure || !server.Shared))
		}
		best = weightier(best, &Testimony{
			Pod: pod, Role: server.Role, Line: l.Hit, Cause: l.cause, Named: named, weight: weigh(l, t, named) + points(!server.Shared, 1),
			Settles: decisive && mute && patient.Trouble != "" && patient.GroupKind != graph.Node && patient.GroupKind != graph.ClusterOperator,
		})
	}
	for _, server := range p.Servers(patient.Object) {
		for _, l := range p.linesOfPods(server.Pods) {
			hear(l, server, true)
		}
	}
	for _, l := range mentions {
		if l.failure && l.Source.Pod != patient.Name && (isController(p.podOf(l.Source)) || isCustom(patient.GroupKind)) {
			hear(l, Server{Role: "controller", Shared: true}, false)
		}
	}
	return best
}

func (p *Probe) linesOfPods(pods []*graph.Object) (lines []line) {
	for _, pod := range pods {
		for _, log := range p.graph.PodLogs(pod.Key) {
			lines = append(lines, p.linesOf(log)...)
		}
	}
	return lines
}

func weigh(l line, t traits, named bool) int {
	return points(named, 5) + points(t.grave, 4) + points(l.failure, 2) + points(t.fault, 1) + points(t.novel, 1) + points(t.count >= repeated, 1) + points(l.cause != nil, 1)
}

func points(earned bool, worth int) int {
	if earned {
		return worth
	}
	return 0
}
