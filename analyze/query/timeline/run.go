package timeline

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// Request holds the flags of timeline.
type Request struct {
	Filter
	// Since is measured back from the capture.
	Since time.Duration
	// For is KIND/NAME, or empty.
	For string
	// Rates asks for the errors of each minute in place of the entries.
	Rates bool
}

// ParseTypes reads the names of types, in the singular or the plural.
func ParseTypes(names []string) ([]Type, error) {
	var types []Type
	for _, name := range names {
		i := slices.IndexFunc(Types, func(t Type) bool {
			return strings.TrimSuffix(string(t), "s") == strings.TrimSuffix(strings.ToLower(name), "s")
		})
		if i < 0 {
			return nil, fmt.Errorf("%q is not one of %s", name, strings.Trim(fmt.Sprint(Types), "[]"))
		}
		types = append(types, Types[i])
	}
	return types, nil
}

// Ask gives the part of the timeline that is asked for, or nil if there is none.
func Ask(ctx context.Context, source analyze.Source, request Request, notes *browse.Notes) (*Timeline, error) {
	if request.Since < 0 || !request.To.IsZero() && request.To.Before(request.From) {
		return nil, errors.New("the time range ends before it starts")
	}
	logs := new(Recorder)
	c, err := source.Open(ctx, analyze.Needs{Trim: Trim, Watchers: []analyze.Watcher{logs}})
	if err != nil {
		return nil, err
	}
	g := c.Graph
	defer notes.Problems(g)
	if request.Since > 0 {
		if request.From, err = browse.SinceTime(g, request.Since); err != nil {
			return nil, err
		}
	}
	whole := Build(g, logs)
	if request.For != "" {
		if request.Subjects, err = whole.family(g, request.For, request.Namespace); err != nil {
			return nil, err
		}
	} else if request.Namespace != "" && !holdsAnythingOf(g, request.Namespace) {
		return nil, &browse.MissingError{What: "namespace " + request.Namespace, Collect: graph.InspectNamespace(request.Namespace)}
	}
	t := whole.Narrow(request.Filter)
	if len(g.Logs) == 0 {
		notes.Add("logs were not collected")
	}
	if events, _ := browse.KnownKind("events"); request.For == "" && len(g.List(graph.Host, graph.AllNamespaces)) == 0 {
		if _, missing := browse.Coverage(g, events, request.Namespace); missing != nil {
			notes.Add("%v", missing)
		}
	}
	if request.Rates && len(t.Rates) > 0 || !request.Rates && len(t.Entries) > 0 {
		return t, nil
	}
	notes.Add("nothing that was collected matches")
	return nil, nil
}

func holdsAnythingOf(g *graph.Graph, namespace string) bool {
	return slices.ContainsFunc(g.Objects(), func(o *graph.Object) bool { return o.Namespace == namespace }) ||
		slices.ContainsFunc(g.Logs, func(src *logline.Source) bool { return src.Namespace == namespace })
}

// family is an object with what it owns or installs. An object that is gone may still have a history.
func (t *Timeline) family(g *graph.Graph, target, namespace string) (map[graph.Key]bool, error) {
	family := map[graph.Key]bool{}
	object, err := browse.FindOne(g, []string{target}, namespace)
	if _, missing := errors.AsType[*browse.MissingError](err); missing {
		kindName, name, _ := strings.Cut(target, "/")
		kind, _ := browse.ResolveKind(g, kindName) // FindOne has resolved it
		for _, e := range t.Entries {
			if key := e.Subject; key.GroupKind == kind.GroupKind && key.Name == name && (namespace == "" || key.Namespace == "" || key.Namespace == namespace) {
				family[key] = true
			}
		}
		if len(family) > 0 {
			return family, nil
		}
	}
	if err != nil {
		return nil, err
	}
	for queue := []graph.Key{object.Key}; len(queue) > 0; queue = queue[1:] {
		if family[queue[0]] {
			continue
		}
		family[queue[0]] = true
		for _, edge := range g.Dependencies(g.Ref(queue[0])) {
			if edge.Type == graph.Owns || edge.Type == graph.Installs || edge.Type == graph.Selector || edge.Type == graph.Contains ||
				edge.Type == graph.Related && queue[0] == object.Key {
				queue = append(queue, edge.To)
			}
		}
	}
	if object.GroupKind == graph.Host {
		family[machine(g, object.Name)] = true
	}
	// What happened in a namespace is part of its story, even to objects that are gone.
	for _, e := range t.Entries {
		if e.Subject.Namespace != "" && family[graph.Key{GroupKind: graph.Namespace, Name: e.Subject.Namespace}] {
			family[e.Subject] = true
		}
	}
	// The pods that a ReplicaSet, Job or DaemonSet had earlier are known by their names alone.
	for _, e := range t.Entries {
		if key := e.Subject; key.GroupKind == graph.Pod && !g.Ref(key).Body.Exists() {
			owner := key.Name[:max(0, strings.LastIndexByte(key.Name, '-'))]
			family[key] = family[key] || slices.ContainsFunc(podMakers, func(kind graph.GroupKind) bool {
				return family[graph.Key{GroupKind: kind, Namespace: key.Namespace, Name: owner}]
			})
		}
	}
	return family, nil
}

var podMakers = []graph.GroupKind{{Group: "apps", Kind: "ReplicaSet"}, {Group: "batch", Kind: "Job"}, graph.DaemonSet, graph.StatefulSet}
