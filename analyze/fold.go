package analyze

import (
	"cmp"
	"slices"
	"time"

	"winnow/analyze/internal/expr"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// folder links symptoms to causes. Its lists keep the findings' order, so the most specific cause is met first.
type folder struct {
	graph *graph.Graph
	// on holds the findings about each object; reaching, those that say they affect it.
	on, reaching map[graph.Key][]*finding
	everywhere   []*finding
	causeOf      map[*match]*finding
	classOf      map[*match]*finding
	echoes       echoIndex
	byName       map[string][]graph.Key
	edges        map[graph.Key][]graph.Edge
}

// everything, among what a signature affects, lets its explains apply anywhere in the cluster.
const everything = "*"

// maxAsked bounds how many objects of a large group are traced to a cause.
const maxAsked = 20

// fold tries each kind of link on all findings before the next, weaker kind, which may then not close a cycle.
func fold(g *graph.Graph, findings []*finding) {
	findings = slices.DeleteFunc(slices.Clone(findings), func(f *finding) bool { return !f.stands() })
	k := newFolder(g, findings)
	for _, f := range findings {
		f.cause = k.classIn(f)
	}
	for _, link := range []func(*finding, *match) *finding{
		k.byExplains, k.bySubject, k.byBlame, k.byAffects, k.byEcho, k.byDependency, k.byMention,
	} {
		for _, f := range findings {
			if f.cause == nil {
				f.cause = k.causeOfAll(f, link)
			}
		}
	}
	k.widen(findings)
	joinKin(findings)
	for _, f := range findings {
		if f.cause != nil {
			f.cause.symptoms = append(f.cause.symptoms, f)
		}
	}
}

// causeOfAll folds a group only once each of its members has a cause, by this link or an
// earlier one: one pod on a dead node does not excuse the rest.
func (k *folder) causeOfAll(f *finding, link func(*finding, *match) *finding) *finding {
	var first *finding
	explained := map[graph.Key]bool{}
	asked := f.matches[:min(len(f.matches), maxAsked)]
	for _, m := range asked {
		if known := k.causeOf[m]; known == nil || known.root() == f {
			k.causeOf[m] = link(f, m)
		}
		if cause := k.causeOf[m]; cause != nil {
			explained[m.subject.Key], first = true, cmp.Or(first, cause)
		}
	}
	if slices.ContainsFunc(asked, func(m *match) bool { return !explained[m.subject.Key] }) {
		return nil
	}
	return first
}

func newFolder(g *graph.Graph, findings []*finding) *folder {
	k := &folder{
		graph: g, on: map[graph.Key][]*finding{}, reaching: map[graph.Key][]*finding{},
		causeOf: map[*match]*finding{}, classOf: map[*match]*finding{},
		byName: map[string][]graph.Key{}, edges: map[graph.Key][]graph.Edge{},
	}
	for _, f := range findings {
		if f.severity == report.Info {
			continue
		}
		for _, member := range f.members {
			if k.on[member.Key] = append(k.on[member.Key], f); len(k.on[member.Key]) == 1 && recognisableByName(member.Key) {
				k.byName[member.Name] = append(k.byName[member.Name], member.Key)
			}
		}
		for _, m := range f.matches {
			k.noteReach(f, m)
		}
	}
	k.echoes.index()
	return k
}

func (k *folder) noteReach(f *finding, m *match) {
	if m.trouble != nil {
		k.classOf[m.trouble] = f
	}
	affected := m.evalAll(m.rule.Affects)
	for _, object := range expr.Objects(affected) {
		// The matches of one finding come in a row, and often all affect the same objects.
		if known := k.reaching[object.Key]; len(known) == 0 || known[len(known)-1] != f {
			k.reaching[object.Key] = append(known, f)
		}
	}
	if m == f.match && slices.Contains(expr.Texts(affected), everything) {
		k.everywhere = append(k.everywhere, f)
	}
	for _, text := range expr.Texts(m.evalAll(m.rule.Echoes)) {
		k.echoes.add(text, f)
	}
}

// firstCause picks the first candidate that passes the test and is not itself a symptom of f.
func firstCause(f *finding, candidates []*finding, test func(cause *finding) bool) *finding {
	for _, cause := range candidates {
		if test(cause) && cause.root() != f {
			return cause
		}
	}
	return nil
}

func (k *folder) byExplains(f *finding, m *match) *finding {
	return firstCause(f, slices.Concat(k.on[m.subject.Key], k.reaching[m.subject.Key], k.everywhere), func(cause *finding) bool {
		return cause.rule != f.rule && slices.ContainsFunc(cause.rule.Explains, func(glob signatures.Text) bool {
			// An error class stands in for the health finding that it explains.
			return signatures.Matches(glob.Value, f.rule.id) || m.trouble != nil && signatures.Matches(glob.Value, m.trouble.rule.id)
		})
	})
}

// generic findings fold by position alone. A known issue is a cause unless a signature says otherwise.
func (f *finding) generic() bool { return f.rule.layer != signatures.Known }

// bySubject leaves hosts out: a full disk and a wrong clock on one machine are two troubles.
func (k *folder) bySubject(f *finding, m *match) *finding {
	if !f.generic() || m.subject.GroupKind == graph.Host {
		return nil
	}
	ahead := k.on[m.subject.Key]
	if own := slices.Index(ahead, f); own >= 0 {
		ahead = ahead[:own]
	}
	return firstCause(f, ahead, f.noWorseThan)
}

// noWorseThan keeps a mere warning from being taken for the cause of a failure.
func (f *finding) noWorseThan(cause *finding) bool {
	return cause.severity.Rank() >= min(f.severity.Rank(), report.Error.Rank())
}

func (k *folder) byBlame(f *finding, m *match) *finding {
	if cause := k.nearest(f, m.blamed(), f.noWorseThan); cause != nil || m.trouble == nil {
		return cause
	}
	return k.nearest(f, m.trouble.blamed(), func(cause *finding) bool { return f.noWorseThan(cause) && k.related(m, cause) })
}

func (m *match) blamed() []graph.Key {
	var keys []graph.Key
	for _, object := range expr.Objects(m.evalAll(m.rule.Blames)) {
		keys = append(keys, object.Key)
	}
	return keys
}

func (k *folder) byAffects(f *finding, m *match) *finding {
	if !f.generic() {
		return nil
	}
	return firstCause(f, k.reaching[m.subject.Key], func(cause *finding) bool {
		return f.couldFollow(cause) && (!f.rule.Conclusive || cause.trouble == nil || cause.rule == f.rule)
	})
}

func (k *folder) byDependency(f *finding, m *match) *finding {
	if !f.generic() {
		return nil
	}
	var keys []graph.Key
	for _, edge := range k.dependencies(m.subject.Key) {
		keys = append(keys, edge.To)
	}
	return k.nearest(f, keys, func(cause *finding) bool { return f.noWorseThan(cause) && f.couldFollow(cause) && k.related(m, cause) })
}

// noticeDelay allows for conditions that are set only some time after their cause began.
const noticeDelay = time.Hour

// couldFollow is false when f clearly began before its would-be cause. Pods are replaced and restarted, so their age proves nothing.
func (f *finding) couldFollow(cause *finding) bool {
	return f.since.IsZero() || cause.since.IsZero() || cause.subject.GroupKind == graph.Pod || cause.since.Sub(f.since) < noticeDelay
}
