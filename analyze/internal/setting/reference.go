package setting

import (
	"fmt"
	"slices"
	"strings"

	"winnow/analyze/internal/naming"
	"winnow/analyze/internal/reach"
	"winnow/analyze/internal/wiring"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

// maxCompared is the most objects among which a near miss is looked for, so that the cost stays linear.
const maxCompared = 500

// loose is a reference that leads nowhere.
type loose struct {
	from *graph.Object
	reach.Reference
	// near is what was probably meant, if anything.
	near *graph.Object
}

// dangling finds the references, of any kind, that lead nowhere from the objects around a trouble, or that just miss one of those.
func (p *Probe) dangling(t Trouble) (suspects []Suspect) {
	around := slices.Concat(t.Own, t.Behind)
	for _, namespace := range namespacesOf(around) {
		for _, l := range p.looseIn(namespace) {
			named := slices.IndexFunc(t.Failures, func(failure string) bool { return naming.Names(failure, l.To.Name) })
			meant := l.near != nil && around.Has(l.near.Key) && l.near.Namespace != ""
			// A failure that names what is missing has said all, unless something else was meant.
			if !around.Has(l.from.Key) && !meant && named < 0 || named >= 0 && l.near == nil && l.from == t.Subject {
				continue
			}
			s := Suspect{Object: l.from, Value: l.Value, Label: l.Label(), Field: shortName(l.Path), Failure: max(named, 0),
				Says: fmt.Sprintf("names %s %s in %s, which does not exist", l.To.Kind, l.To.Name, l.Path),
				Why:  "Nothing checks such a reference when the object is created.", Fix: "Correct the reference, or create what it names."}
			if l.near != nil {
				s.Says += "; the nearest is " + l.near.String()
				s.Likely = named >= 0 || l.from == t.Subject || t.Own.Has(l.from.Key) && l.from.GroupKind != graph.Service && l.from.GroupKind != graph.Namespace && wiring.Slip(l.To.Name, l.near.Name)
			}
			// The references of Services and Routes have checks of their own.
			if at := t.Apt(l.from.Kind + " " + l.Path); at >= 0 && !s.Likely && l.near != nil && around.Has(l.from.Key) && l.from.GroupKind != graph.Service && l.from.GroupKind != graph.Route {
				s.Failure, s.Likely = at, true
			}
			suspects = append(suspects, s)
		}
	}
	return suspects
}

func namespacesOf(objects []*graph.Object) []string {
	namespaces := []string{""}
	for _, o := range objects {
		if !slices.Contains(namespaces, o.Namespace) {
			namespaces = append(namespaces, o.Namespace)
		}
	}
	return namespaces
}

// product is a field that names what is to be made, and so may not exist yet.
var product = lazy.Regexp(`^Certificate spec\.secretName|serving-cert-secret-name|(?i:write\w*Secret|output|destination\w*Secret|privateKeySecretRef)`)

func (p *Probe) looseIn(namespace string) []loose {
	type key string
	return lazy.Remember(&p.memo, key(namespace), func() (all []loose) {
		for _, o := range p.graph.Settings(namespace) {
			for _, r := range p.graph.References(o) {
				_, presence := p.graph.Lookup(r.To)
				// Grants have a check of their own, and a class that is only a name still pairs claims with volumes.
				if presence == graph.Present || len(all) == maxCompared || o.Kind == "RoleBinding" || o.GroupKind == graph.PersistentVolumeClaim && r.To.GroupKind == graph.StorageClass {
					continue
				}
				if product().MatchString(o.Kind + " " + r.Path) {
					continue
				}
				// Custom resources are gathered one by one, so others of the kind are the only sign that it would have been.
				near := p.meantBy(r.To)
				if presence == graph.Absent || near != nil && near.Namespace == r.To.Namespace && strings.Contains(r.To.Group, ".") && !r.To.ClusterScoped() {
					all = append(all, loose{o, r, near})
				}
			}
		}
		return all
	})
}

// meantBy is the object that a name just misses: by a slip, by a word more or less, by its namespace, or as the only one of a custom kind.
func (p *Probe) meantBy(missing graph.Key) *graph.Object {
	peers := p.graph.List(missing.GroupKind, missing.Namespace)
	peers = peers[:min(len(peers), maxCompared)]
	if i := slices.IndexFunc(peers, func(o *graph.Object) bool { return wiring.Slip(missing.Name, o.Name) }); i >= 0 {
		return peers[i]
	}
	if i := slices.IndexFunc(peers, func(o *graph.Object) bool { return extends(o.Name, missing.Name) || extends(missing.Name, o.Name) }); i >= 0 && !stock(peers[i]) {
		return peers[i]
	}
	if len(peers) == 1 && strings.Contains(missing.Group, ".") {
		return peers[0]
	}
	return p.namesake(missing)
}

// namesake is the object of that name in another namespace, if there is just one.
func (p *Probe) namesake(missing graph.Key) *graph.Object {
	namesakes := lazy.Remember(&p.memo, missing.GroupKind, func() map[string][]*graph.Object {
		byName := map[string][]*graph.Object{}
		for _, o := range p.graph.List(missing.GroupKind, graph.AllNamespaces) {
			byName[o.Name] = append(byName[o.Name], o)
		}
		return byName
	})[missing.Name]
	if len(namesakes) != 1 || namesakes[0].Key == missing {
		return nil
	}
	return namesakes[0]
}

func extends(long, short string) bool {
	return strings.HasPrefix(long, short+"-") || strings.HasSuffix(long, "-"+short)
}

var stockName = lazy.Regexp(`-(?:token|dockercfg)-\w{5}$|^sh\.helm\.|\.crt$`)

// stock objects are in any namespace, and no one means them.
func stock(o *graph.Object) bool { return stockName().MatchString(o.Name) }

// counterparts finds, for a Secret, ConfigMap or claim that a pod misses, the one that was made for it under another name or in another place.
func (p *Probe) counterparts(t Trouble) (suspects []Suspect) {
	if t.Subject.GroupKind != graph.Pod || !slices.ContainsFunc(t.Failures, func(failure string) bool { return strings.Contains(failure, `" not found`) }) {
		return nil
	}
	for _, edge := range p.graph.Dependencies(t.Subject) {
		missing := edge.To
		named := slices.IndexFunc(t.Failures, func(failure string) bool { return strings.Contains(failure, `"`+missing.Name+`" not found`) })
		if _, presence := p.graph.Lookup(missing); presence == graph.Present || named < 0 {
			continue
		}
		near := p.unusedFor(t, missing)
		if near == nil {
			near = p.namesake(missing)
		}
		if near == nil {
			continue
		}
		s := Suspect{Object: near, Value: near.Body.Get("metadata", "name"), Label: "name", Failure: named, Says: "exists and may be the one that was meant",
			Why: "A pod finds it only under its exact name, and in its own namespace.", Fix: "Use one name and namespace on both sides."}
		for _, maker := range p.graph.Referrers(near.Key) {
			for _, r := range p.graph.References(maker) {
				if r.To == near.Key && near.Namespace == missing.Namespace {
					s.Object, s.Value, s.Label = maker, r.Value, r.Label()
					s.Says = fmt.Sprintf("names %s %s in %s, and no pod uses that one", near.Kind, near.Name, r.Path)
				}
			}
		}
		suspects = append(suspects, s)
	}
	return suspects
}

var forTLS = lazy.Regexp(`tls|ssl|ce?rt|https|\bca\b`)

// unusedFor is the object of the missing one's kind that no pod uses, and that is around the trouble or is named much like it.
func (p *Probe) unusedFor(t Trouble, missing graph.Key) (best *graph.Object) {
	peers, words, bestScore := p.graph.List(missing.GroupKind, missing.Namespace), strings.Split(missing.Name, "-"), 0
	for _, o := range peers[:min(len(peers), maxCompared)] {
		score := 2*rank(t.Own.Has(o.Key)) + 3*rank(wiring.Slip(missing.Name, o.Name))
		for word := range strings.SplitSeq(o.Name, "-") {
			score += rank(len(word) > 1 && slices.Contains(words, word))
		}
		if score > bestScore && !stock(o) && (o.Body.Field("type").Str() != "kubernetes.io/tls" || forTLS().MatchString(missing.Name)) && p.graph.DependentsOfKind(graph.Pod, o.Key) == nil {
			best, bestScore = o, score
		}
	}
	return best
}
