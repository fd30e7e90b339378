package cause

import (
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/naming"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// admits is the one test of a link. The weaker the link, the more it must prove.
func (x *index) admits(link Link) bool {
	symptom, cause := link.Symptom, link.Cause
	switch link.Strength {
	case Stated:
		return true
	case Pointed:
		return graveEnough(symptom, cause) && couldFollow(symptom, cause)
	default:
		return graveEnough(symptom, cause) && couldFollow(symptom, cause) &&
			symptom.Signature.InLayer() != signatures.Known && !x.standsOnItsOwn(link)
	}
}

// graveEnough keeps a mere warning from being taken for the cause of a failure.
func graveEnough(symptom, cause *Trouble) bool {
	return cause.Severity.Rank() >= min(symptom.Severity.Rank(), report.Error.Rank())
}

// noticeDelay allows for conditions that are set only some time after their cause began.
const noticeDelay = time.Hour

// couldFollow is false when the symptom clearly began first. Pods are replaced and restarted, so their age proves nothing.
func couldFollow(symptom, cause *Trouble) bool {
	return symptom.Since.IsZero() || cause.Since.IsZero() || cause.Subject.GroupKind == graph.Pod || cause.Subject.Key == symptom.Subject.Key ||
		cause.Since.Sub(symptom.Since) < noticeDelay
}

// standsOnItsOwn keeps an error that is a cause in itself from folding under another class that says it is affected, or under a
// workload that merely fails nearby. That workload must show the same class of error, or be named outside the error's own words.
func (x *index) standsOnItsOwn(link Link) bool {
	symptom, cause := link.Symptom, link.Cause
	switch {
	case !symptom.Signature.Conclusive || cause.Subject.Key == symptom.Subject.Key,
		slices.ContainsFunc(x.on[cause.Subject.Key], func(other *Trouble) bool { return other.Signature == symptom.Signature }):
		return false
	case link.Strength == Declared:
		return cause.Health != nil
	case cause.Subject.GroupKind != graph.Pod && !cause.Subject.RunsPods():
		return false
	}
	workload := x.graph.Workload(cause.Subject)
	return !slices.ContainsFunc(symptom.Messages(), func(message string) bool {
		rest := strings.ReplaceAll(message, symptom.Error, " ")
		// A workload's messages name it as a matter of course, which says nothing about its other pods.
		return naming.Names(rest, cause.Subject.Name) || workload.Key != symptom.Subject.Key && naming.Names(rest, workload.Name)
	})
}
