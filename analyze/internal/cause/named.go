package cause

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"winnow/analyze/internal/naming"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// named puts a pod under a troubled CronJob or custom resource of its namespace that its message names. A name that may be
// a mere word counts only in quotes.
func (x *index) named() source {
	byName := map[[2]string][]*Trouble{}
	for _, group := range slices.Sorted(maps.Keys(x.groups)) {
		for _, t := range x.groups[group] {
			if o := t.Subject; o.Namespace != "" && (o.Kind == "CronJob" || strings.Contains(o.Group, ".") && o.Group != graph.DerivedGroup && !strings.HasSuffix(o.Group, "k8s.io") && !o.RunsPods()) {
				byName[[2]string{o.Namespace, o.Name}] = append(byName[[2]string{o.Namespace, o.Name}], t)
			}
		}
	}
	return func(t *Trouble) iter.Seq[Link] {
		var causes []*Trouble
		if len(byName) > 0 && t.Subject.GroupKind == graph.Pod && t.Signature.InLayer() != signatures.Known && !t.Signature.Conclusive {
			for _, message := range t.Messages() {
				for word := range naming.Candidates(message) {
					if found := byName[[2]string{t.Subject.Namespace, word}]; found != nil && !strings.HasPrefix(t.Subject.Name, word) && (strings.Contains(word, "-") || naming.Quotes(message, word)) {
						causes = append(causes, found...)
					}
				}
			}
		}
		return links(t, causes, Pointed, func(cause *Trouble) string {
			if slices.Contains(x.graph.Owners(t.Subject), cause.Subject.Key) {
				return ""
			}
			return "its message names " + cause.Subject.String()
		})
	}
}
