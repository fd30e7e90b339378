package server

import (
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/contrast"
	"winnow/analyze/internal/logscan"
	"winnow/analyze/internal/naming"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
	"winnow/parsers/spread"
)

// line is a complaint in a server's log.
type line struct {
	*logscan.Hit
	// cause is the innermost cause among the lines that continue it, if any.
	cause   *logscan.Hit
	failure bool
}

func (l line) whole() string {
	if l.cause == nil {
		return l.Text
	}
	return l.Text + " " + l.cause.Text
}

// continuation is how many lines a stack trace may put between an error and its cause.
const continuation = 300

// linesOf are the complaints of a log, noise included, since telling that costs more than all else.
func (p *Probe) linesOf(log *logline.Source) []line {
	if !isCurrent(log) {
		return nil
	}
	return remember(p, log, func() (lines []line) {
		failures, remarks := p.logs.Scan.Complaints(log, p.graph.CapturedAt)
		for i := range failures {
			lines = append(lines, line{&failures[i], p.causeOf(&failures[i], failures[:i]), true})
		}
		for i := range remarks {
			lines = append(lines, line{Hit: &remarks[i]})
		}
		return lines
	})
}

// causeOf looks among the later failures, newest first, for those without a header that were written with the head.
func (p *Probe) causeOf(head *logscan.Hit, later []logscan.Hit) (cause *logscan.Hit) {
	if head.Level == logline.Unknown {
		return nil
	}
	for i := range slices.Backward(later) {
		next := &later[i]
		if next.Line-head.Line > continuation || next.Time.Sub(head.Time) > time.Second || next.Level != logline.Unknown && !strings.HasPrefix(next.Text, "Traceback") {
			break
		}
		if (cause == nil || p.known.Rules.Root(next.Text)) && !p.logs.Noise(next.Source, next.Text) {
			cause = next
		}
	}
	return cause
}

// traits are what a line says, whoever asks.
type traits struct {
	noise, grave, routine, fault bool
	// first, count and novel are those of all the lines of its template.
	first time.Time
	count int
	novel bool
}

var (
	// serverFault is an answer in which a server admits that the fault is its own.
	serverFault = lazy.Regexp(`(?i)internal (?:server )?error|code = (?:Internal|Unknown)|bad gateway|service unavailable|gateway time-?out|misbehaving|(?:status|code|HTTP|returned|responded)\D{0,12}50[0234]\b`)
	// clientFault is a server's record of a bad request, which any client can cause.
	clientFault = lazy.Regexp(`(?i)(?:response\.status|resp|status)"?[=:]"?40[014]\b`)
	// normalEvent is a controller's copy of an event that reports no fault.
	normalEvent = lazy.Regexp(`type: 'Normal'|type="Normal"`)
)

func (p *Probe) traitsOf(l line) traits {
	return remember(p, l.Hit, func() traits {
		t := traits{noise: p.logs.Noise(l.Source, l.Text), first: l.First, count: l.Count}
		if t.noise {
			return t
		}
		t.grave, t.fault = p.words.grave.In(l.whole()), serverFault().MatchString(l.Text)
		t.routine = p.isRoutine(l.Text, t.grave) || clientFault().MatchString(l.Text) || !t.grave && p.words.everyday.In(l.Text)
		tail, template := p.logs.Tail(l.Source), logline.Template(l.Text)
		for _, like := range tail.Errors {
			if like.Count > t.count && logline.Template(like.Text) == template {
				t.first, t.count = like.First, like.Count
			}
		}
		t.novel = contrast.Begins(tail, t.first, l.Time, t.count)
		return t
	})
}

func (p *Probe) isRoutine(text string, grave bool) bool {
	return strings.Contains(text, "Normal") && normalEvent().MatchString(text) || !grave && p.known.Rules.Retried(text)
}

// A name that is longer than a UID, as that of a provisioned volume, is no other object's.
const uidLength = 36

// names says whether a text is about the object, and not about another of its name.
func names(text string, o *graph.Object) bool {
	switch uid := o.Body.Get("metadata", "uid").Str(); {
	case len(uid) > 8 && strings.Contains(text, uid):
		return true
	case o.Namespace == "" && len(o.Name) > uidLength:
		return naming.Names(text, o.Name)
	case o.Namespace == "":
		return naming.Quotes(text, o.Name) && strings.Contains(strings.ToLower(text), strings.ToLower(o.Kind))
	}
	return naming.Names(text, o.Namespace+"/"+o.Name) || naming.Names(text, o.Name+"_"+o.Namespace) || naming.Names(text, o.Namespace+"_"+o.Name) ||
		o.Name != o.Namespace && naming.Quotes(text, o.Name) && naming.Quotes(text, o.Namespace)
}

// aliases are the other objects under whose names servers know this one: a pod's claims and their volumes, and a snapshot's content.
func (p *Probe) aliases(o *graph.Object) []*graph.Object {
	all := []*graph.Object{o}
	if content := o.Body.Get("status", "boundVolumeSnapshotContentName").Str(); content != "" {
		all = append(all, p.graph.Ref(graph.Key{GroupKind: graph.GroupKind{Group: o.Group, Kind: "VolumeSnapshotContent"}, Name: content}))
	}
	for i := 0; i < len(all); i++ {
		for _, edge := range p.graph.Dependencies(all[i]) {
			if to := p.graph.Ref(edge.To); (edge.To.GroupKind == graph.PersistentVolumeClaim || edge.To.GroupKind == graph.PersistentVolume) && !holds(all, to) {
				all = append(all, to)
			}
		}
	}
	return all
}

// mentions files the lines of all logs under those of the given names that they hold.
func (p *Probe) mentions(wanted map[string]bool) map[string][]line {
	if len(wanted) == 0 {
		return nil
	}
	type mention struct {
		line
		word string
	}
	index := map[string][]line{}
	for _, mentions := range spread.Map(p.graph.Logs, func(log *logline.Source) (found []mention) {
		for _, l := range p.linesOf(log) {
			for word := range naming.Candidates(l.Text) {
				if wanted[word] {
					found = append(found, mention{l, word})
				}
			}
		}
		return found
	}) {
		for _, m := range mentions {
			if filed := index[m.word]; len(filed) < maxMentions && (filed == nil || filed[len(filed)-1].Hit != m.Hit) {
				index[m.word] = append(filed, m.line)
			}
		}
	}
	return index
}

// maxMentions bounds the work for a name that is also a common word.
const maxMentions = 200
