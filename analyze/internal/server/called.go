package server

import (
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/contrast"
	"winnow/analyze/internal/naming"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
)

// A client seldom knows why it was turned away. Whatever its words, those whom it calls are heard.

var (
	// brokenTalk goes beyond failedCall to a call that was cut off or rejected.
	brokenTalk = lazy.Regexp(`(?i)connect|broken ?pipe|EPIPE|gone away|\bEOF\b|socket|\bpool|hang up|closed|\breset\b|handshake|reject|throttl|too many|too large|` +
		`(?:status|code|HTTP|returned|responded|answered)\D{0,12}4\d\d\b|\b4\d\d (?:bad|forb|unauth|request|payload)`)
	// limit is how servers say that they turn work away.
	limit = lazy.Regexp(`(?i)too (?:many|large|big|long)|(?:bigger|larger|longer|greater) than|\bmax(?:imum)?[_. -]?[a-z_.]*(?:conn|client|size|packet|length|bytes|memory|request)|` +
		`limit.{0,30}(?:reached|exceed|hit)|(?:reached|exceed\w*|over(?:com\w+)?|hit) .{0,40}(?:limit|max|quota|capacity)|limiting|rate.?limit|throttl|exhausted|no more|(?:is|queue|table|pool) full|` +
		`overflow|overload|refusing|reject|not (?:allowed|permitted|authorized)|blocked|blocking|banned|denied|already connected|taken over|slow consumer`)
	// hangUp is what a server logs when its client dies: an effect.
	hangUp = lazy.Regexp(`(?i)reset by peer|broken pipe|\bEOF\b|(?:reading|writing) communication packets|client (?:has )?(?:prematurely )?(?:closed|disconnected|unexpected)|` +
		`closed (?:by (?:the )?(?:client|peer)|socket)|context canceled`)
	loopback = lazy.Regexp(`localhost|127\.0\.0\.\d|\[::1\]|\.sock\b`)
)

// maxServers bounds the pods that are heard of one Service or platform component.
const maxServers = 16

type (
	callerKey struct {
		workload     graph.Key
		trouble, say string
	}
	marksKey struct {
		workload graph.Key
		ready    bool
	}
)

// calledBy answers once for the pods of a workload that fail alike.
func (p *Probe) calledBy(patient Patient) *Testimony {
	pod := patient.Object
	if patient.Kind == "Job" {
		if pods := p.graph.Pods(pod); len(pods) > 0 {
			pod = pods[0]
		}
	}
	if patient.Explained || pod.GroupKind != graph.Pod {
		return nil
	}
	key := callerKey{workload: p.graph.Anchor(pod.Key), trouble: patient.Trouble}
	if len(patient.Messages) > 0 {
		key.say = logline.Template(patient.Messages[0].Text)
	}
	best := remember(p, key, func() *Testimony {
		if t := p.servicesOf(patient, pod); t != nil || patient.Trouble == "" {
			return t
		}
		return weightier(p.sidecarsOf(patient, pod), p.platformOf(patient, pod))
	})
	if best == nil {
		return nil
	}
	return new(*best)
}

func (patient Patient) says(matches func(string) bool) bool {
	return slices.ContainsFunc(patient.Messages, func(m Message) bool { return matches(m.Text) })
}

// Called are the Services that a pod's failures name, and else those in its settings and its own warnings.
func (p *Probe) Called(pod *graph.Object, failures []string) (services []*graph.Object) {
	add := func(found []*graph.Object) {
		services = append(services, where(found, func(s *graph.Object) bool { return !holds(services, s) })...)
	}
	for _, failure := range failures {
		add(p.dialled(failure, pod.Namespace))
	}
	if services == nil && pod.GroupKind == graph.Pod {
		add(p.known.Dials(pod))
		for _, l := range p.linesOfPods([]*graph.Object{pod}) {
			add(p.dialled(l.Text, pod.Namespace))
		}
	}
	return services
}

// servicesOf hears the pods behind the Services that a client calls. What they log of a state, such as an alarm, may be a mere
// warning, written once when the trouble began.
func (p *Probe) servicesOf(patient Patient, pod *graph.Object) (best *Testimony) {
	var failures []string
	for _, m := range patient.Messages {
		failures = append(failures, m.Text)
	}
	services := p.Called(pod, failures)
	fails := patient.says(failedCall().MatchString)
	// The kubelet's failed probe is no call of the client's.
	talks := patient.says(func(text string) bool {
		return !strings.Contains(text, "probe failed") && (failedCall().MatchString(text) || brokenTalk().MatchString(text))
	})
	for _, service := range services {
		pods := p.graph.Pods(service)
		if holds(pods, pod) {
			continue
		}
		for _, l := range p.linesOfPods(pods[:min(len(pods), maxServers)]) {
			t := p.traitsOf(l)
			if t.noise || t.routine || !t.grave && hangUp().MatchString(l.whole()) {
				continue
			}
			began, lasts := contrast.Near(t.first, patient.Since), t.count >= repeated && p.graph.MomentOfLog(l.Source).At.Sub(l.Time) < lasting
			named, refuses, coincides := p.namesClient(l.Text, pod), t.grave || limit().MatchString(l.whole()), coincides(patient, l)
			signs := points(named, 2) + points(refuses, 2) + points(began, 1) + points(lasts, 1) + points(coincides, 1) + points(l.failure, 1)
			if !began && !lasts && !coincides || signs < 3 || !talks && !t.grave && !named && (!began || !lasts) {
				continue
			}
			proved := t.grave && began && fails || talks && refuses && lasts && (named || began && t.novel) && !repeats(patient, l)
			// A client that stays up fails again and again, so both ends can be seen to keep step.
			proved = proved || pod.Is("Ready", "True") && lasts && (t.grave || talks && refuses) && (coincides || began && t.novel) && !repeats(patient, l)
			best = weightier(best, &Testimony{
				Pod: p.podOf(l.Source), Role: "server", Line: l.Hit, Cause: l.cause, Via: []*graph.Object{service},
				weight: weigh(l, t, named) + points(refuses && !t.grave, 3) + points(coincides, 1), Settles: proved && patient.Trouble != "",
			})
		}
	}
	return best
}

// turnsAway says that a line holds a limit or refusal against the client.
func (p *Probe) turnsAway(l line, client *graph.Object) bool {
	return client.GroupKind == graph.Pod && l.Count >= repeated && limit().MatchString(l.Text) && !hangUp().MatchString(l.Text) && p.namesClient(l.Text, client)
}

// moment is how close the two ends of one failed call are logged.
const moment = 3 * time.Second

func coincides(patient Patient, l line) bool {
	return !l.Time.IsZero() && slices.ContainsFunc(patient.Messages, func(m Message) bool { return m.Hit != nil && m.Time.Sub(l.Time).Abs() <= moment })
}

// namesClient knows a client by the address or name of any failing pod of its workload, since lines that differ only in digits are kept as one,
// or by its workload's name as a user's.
func (p *Probe) namesClient(text string, pod *graph.Object) bool {
	workload, ready := p.graph.Workload(pod), pod.Is("Ready", "True")
	marks := remember(p, marksKey{workload.Key, ready}, func() map[string]bool {
		marks := map[string]bool{}
		for _, member := range append(slices.Clip(p.graph.Pods(workload)), pod) {
			if ready || !member.Is("Ready", "True") {
				marks[member.Name] = strings.Contains(member.Name, "-")
				marks[member.Body.Get("status", "podIP").Str()] = !member.Body.Get("spec", "hostNetwork").Bool()
			}
		}
		delete(marks, "")
		return marks
	})
	for word := range naming.Candidates(text) {
		if marks[strings.TrimSuffix(word, ".")] {
			return true
		}
	}
	return slices.ContainsFunc(user().FindAllStringSubmatch(text, -1), func(found []string) bool { return found[1] == workload.Name })
}

var user = lazy.Regexp(`(?i)(?:user(?:name)?|client(?:.?id)?|role|principal|app(?:lication_name)?)["']?[:= ]+["']?([\w-]+)`)

// sidecarsOf hears the containers that work beside one that fails, if it calls into its own pod or one of them is turning work away.
func (p *Probe) sidecarsOf(patient Patient, pod *graph.Object) (best *Testimony) {
	local := patient.says(loopback().MatchString)
	for status := range pod.Body.Get("status", "containerStatuses").Items() {
		if !status.Field("ready").Bool() {
			continue
		}
		for _, l := range p.linesOfPods([]*graph.Object{pod}) {
			if l.Source.Container != status.Field("name").Str() || !p.lasts(l) || repeats(patient, l) {
				continue
			}
			if t := p.traitsOf(l); !t.noise && !t.routine && (local && (l.failure || limit().MatchString(l.Text)) || t.grave && contrast.Near(t.first, patient.Since)) {
				best = weightier(best, &Testimony{Pod: pod, Role: "sidecar", Line: l.Hit, Cause: l.cause, weight: weigh(l, t, false)})
			}
		}
	}
	return best
}

func (p *Probe) lasts(l line) bool {
	return l.Count >= repeated && p.graph.MomentOfLog(l.Source).At.Sub(l.Time) < lasting
}

// platformOf hears the parts of the platform that the client's sort of call goes through. They serve everyone,
// so a line counts only if it names the client or a host that the client names.
func (p *Probe) platformOf(patient Patient, pod *graph.Object) (best *Testimony) {
	var hosts []string
	for _, m := range patient.Messages {
		for word := range naming.Candidates(m.Text) {
			if strings.Count(word, ".") > 1 && word[0] > '9' {
				hosts = append(hosts, word)
			}
		}
	}
	for _, way := range p.ways() {
		if !patient.says(way.failure.In) {
			continue
		}
		pods := p.podsMatching(way.glob)
		if len(pods) > 0 && p.isAgent(pods[0]) && way.local {
			pods = where(pods, func(agent *graph.Object) bool { return nodeOf(agent) == nodeOf(pod) })
		}
		for _, l := range p.linesOfPods(pods[:min(len(pods), maxServers)]) {
			if l.Source.Namespace == pod.Namespace || p.graph.MomentOfLog(l.Source).At.Sub(l.Time) > lasting || hangUp().MatchString(l.Text) {
				continue
			}
			named := p.namesClient(l.Text, pod)
			if !named && !slices.ContainsFunc(hosts, func(host string) bool { return strings.Contains(l.Text, host) }) {
				continue
			}
			if t := p.traitsOf(l); !t.noise && !t.routine {
				best = weightier(best, &Testimony{Pod: p.podOf(l.Source), Role: "platform server", Line: l.Hit, Cause: l.cause, Named: named, weight: weigh(l, t, named)})
			}
		}
	}
	return best
}
