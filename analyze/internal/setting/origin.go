package setting

import (
	"fmt"
	"slices"
	"strings"

	"winnow/analyze/internal/naming"
	"winnow/analyze/internal/reach"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// origins finds the setting that an address or path in a failure comes from, where the failing object's own manifest does not show it.
func (p *Probe) origins(t Trouble) []Suspect {
	for i, failure := range t.Failures {
		for _, word := range p.particulars.Get(failure, func() []string { return naming.Particulars(failure) }) {
			if t.answers(word) {
				continue
			}
			for _, o := range slices.Concat(t.Own, t.Behind, p.setupWith(word)) {
				s, found := p.holding(o, word)
				if found && o == t.Subject {
					break
				}
				if found {
					s.Failure = i
					return []Suspect{s}
				}
			}
		}
	}
	return nil
}

// answers says that a word is the subject's own address, or that of a Service that it reaches, which is no surprise.
func (t Trouble) answers(word string) bool {
	host, _, _ := strings.Cut(word, ":")
	return host == "localhost" || host == t.Subject.Body.Get("status", "podIP").Str() || slices.ContainsFunc(t.Behind, func(o *graph.Object) bool {
		return o.GroupKind == graph.Service && (host == o.Body.Get("spec", "clusterIP").Str() || host == o.Name && o.Namespace == t.Subject.Namespace || strings.HasPrefix(host, o.Name+"."+o.Namespace)) ||
			o.GroupKind == graph.Route && host == o.Body.Get("spec", "host").Str()
	})
}

// setup are the cluster's own settings, other than those that the installer wrote and every message repeats.
func (p *Probe) setup() []*graph.Object {
	type key struct{}
	return lazy.Remember(&p.memo, key{}, func() []*graph.Object {
		all := slices.Concat(p.graph.Settings(""), p.graph.List(graph.IngressController, graph.AllNamespaces), p.graph.List(graph.ConfigMap, "openshift-config"), p.graph.List(graph.ConfigMap, "openshift-monitoring"))
		return slices.DeleteFunc(all, func(o *graph.Object) bool {
			return !reach.Configures(o) || o.Body.Get("spec", "observedConfig").Exists() || slices.Contains([]string{"Infrastructure", "Network", "MachineConfigPool"}, o.Kind)
		})
	})
}

// setupWith are those of the setup that may hold a word.
func (p *Probe) setupWith(word string) []*graph.Object {
	return p.setupHolds.Get(word, func() (holders []*graph.Object) {
		for _, o := range p.setup() {
			if o.Body.MayContain(word) {
				holders = append(holders, o)
			}
		}
		return holders
	})
}

// holds finds a bare name only where it is the whole of a host.
func holds(text, word string) bool {
	if strings.ContainsAny(word, "./:") {
		return naming.Names(text, word)
	}
	return text == word || naming.Names(strings.ReplaceAll(text, word+".", " "), "//"+word) || naming.Names(text, word+":")
}

func (p *Probe) holding(o *graph.Object, word string) (Suspect, bool) {
	if o.RunsPods() || o.GroupKind == graph.Secret || o.GroupKind == graph.Node || o.GroupKind == graph.Namespace || !o.Body.MayContain(word) {
		return Suspect{}, false
	}
	type key struct {
		object graph.Key
		word   string
	}
	s := lazy.Remember(&p.memo, key{o.Key, word}, func() (s Suspect) {
		reach.Walk(reach.Masked(o), func(at reach.Spot) bool {
			text := at.Value.Str()
			if s.Object != nil || at.Value.Kind() != manifest.String || !holds(text, word) || at.Key == "image" ||
				o.GroupKind == graph.Pod && !slices.Contains([]string{"value", "args", "command", "ip", "nameservers", "mountPath", "workingDir"}, at.Key) {
				return s.Object == nil
			}
			lines := reach.Lines(text)
			if i := slices.IndexFunc(lines, func(line string) bool { return holds(line, word) }); i >= 0 {
				text = lines[i]
			}
			if len(text) > longestValue || strings.Contains(text, "\n") {
				text = word
			}
			s = Suspect{Object: o, Value: at.Value, Label: at.Label(), Says: fmt.Sprintf("is where %s comes from: %s has %s", word, at.Path, text)}
			return false
		})
		return s
	})
	return s, s.Object != nil
}
