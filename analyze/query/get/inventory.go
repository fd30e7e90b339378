package get

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Resource is a kind that the bundle defines or holds.
type Resource struct {
	Name       string   `json:"name"`
	ShortNames []string `json:"shortNames"`
	Group      string   `json:"group"`
	// Version is empty if neither an object nor a definition states it.
	Version    string `json:"version"`
	Namespaced bool   `json:"namespaced"`
	Kind       string `json:"kind"`
	Objects    int    `json:"objects"`
}

// Project is a namespace of which the bundle has anything.
type Project struct {
	Name    string `json:"name"`
	Objects int    `json:"objects"`
	Logs    int    `json:"logs"`
}

// Resources lists the kinds by group and name.
func Resources(ctx context.Context, source analyze.Source, notes *browse.Notes) ([]Resource, error) {
	definitions := browse.Selection{Definitions: true}
	c, err := source.Open(ctx, analyze.Needs{
		Want: func(route *bundle.Route) bool { return route.Content != bundle.Log },
		Trim: func(object *graph.Object) (keep bool, omit []manifest.Value) {
			if object.GroupKind == graph.CRD {
				return definitions.Trim(object)
			}
			return onlyType(object)
		},
	})
	if err != nil {
		return nil, err
	}
	g, all := c.Graph, []Resource{}
	notes.Problems(g)
	for _, kind := range browse.BundleKinds(g) {
		objects := g.List(kind.GroupKind, graph.AllNamespaces)
		r := Resource{Name: kind.Plural, Group: kind.Group, Namespaced: !kind.ClusterScoped, Kind: kind.Kind, Objects: len(objects)}
		r.ShortNames = slices.DeleteFunc(append([]string{}, kind.ShortNames...), func(name string) bool { return strings.EqualFold(name, kind.Kind) })
		for version := range g.Ref(graph.Key{GroupKind: graph.CRD, Name: kind.Plural + "." + kind.Group}).Body.Get("spec", "versions").Items() {
			if version.Field("storage").Bool() {
				r.Version = version.Field("name").Str()
			}
		}
		if kind.Group == "" && kind.GroupKind != graph.Host {
			r.Version = "v1" // the core group has no other
		} else if len(objects) > 0 {
			stated := objects[0].Body.Field("apiVersion").Str()
			r.Version = cmp.Or(stated[strings.LastIndexByte(stated, '/')+1:], r.Version)
		}
		all = append(all, r)
	}
	slices.SortFunc(all, func(a, b Resource) int { return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Name, b.Name)) })
	return all, nil
}

// onlyType keeps enough of an object for it to be listed.
func onlyType(object *graph.Object) (keep bool, omit []manifest.Value) {
	for name, value := range object.Body.Fields() {
		if name != "apiVersion" && name != "kind" {
			omit = append(omit, value)
		}
	}
	return true, omit
}

// Projects lists the namespaces by name.
func Projects(ctx context.Context, source analyze.Source, notes *browse.Notes) ([]Project, error) {
	c, err := source.Open(ctx, analyze.Needs{Trim: onlyType})
	if err != nil {
		return nil, err
	}
	g, objects, logs, all := c.Graph, map[string]int{}, map[string]int{}, []Project{}
	notes.Problems(g)
	for _, object := range g.Objects() {
		objects[object.Namespace]++
	}
	for _, log := range g.Logs {
		logs[log.Namespace]++
	}
	for _, name := range browse.Namespaces(g) {
		all = append(all, Project{name, objects[name], logs[name]})
	}
	if !g.Listed(graph.Namespace, graph.AllNamespaces) {
		kind, _ := browse.KnownKind("namespaces")
		notes.Partial([]graph.KindInfo{kind}, graph.AllNamespaces, "not collected as a full list")
	}
	return all, nil
}
