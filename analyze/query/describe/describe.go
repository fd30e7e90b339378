// Package describe shows an object with all that the bundle says about it.
package describe

import (
	"context"
	"errors"
	"io"
	"slices"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Run describes the objects that the arguments name. namespace is empty for all.
func Run(ctx context.Context, b browse.Bundle, engine *analyze.Engine, arguments []string, namespace string, out io.Writer) error {
	targets, err := browse.ParseTargets(arguments)
	if err != nil {
		return err
	}
	selection := browse.Select(namespace, targets...)
	named := func(name string) bool {
		return slices.ContainsFunc(targets, func(t browse.Target) bool { return t.Name == "" || t.Name == name })
	}
	// All else is trimmed as for analyze, so that the findings are the same.
	trim := func(object *graph.Object) (bool, []manifest.Value) {
		if selection.Covers(object.GroupKind) && named(object.Name) ||
			object.GroupKind == graph.Event && named(object.Body.Get("involvedObject", "name").Str()) {
			return true, []manifest.Value{object.Body.Get("metadata", "managedFields")}
		}
		return engine.Trim(object)
	}
	world, err := analyze.Upload{Inputs: b.Inputs, Options: b.Options}.Open(ctx, analyze.Needs{Engine: engine, Trim: trim})
	if err != nil {
		return err
	}
	defer b.NoteProblems(world.Graph)
	objects, missing := find(b, world.Graph, targets, namespace)
	if len(objects) == 0 {
		return missing
	}
	diagnosis, err := world.Report(ctx)
	if err != nil {
		return err
	}
	for i, object := range objects {
		p := &page{graph: world.Graph, report: diagnosis, object: b.MaskObject(object), original: object, masking: b.Masking}
		if i > 0 {
			p.line("\n---\n")
		}
		if _, err := io.WriteString(out, p.render()); err != nil {
			return err
		}
	}
	return missing
}

func find(b browse.Bundle, g *graph.Graph, targets []browse.Target, namespace string) (objects []*graph.Object, err error) {
	for _, target := range targets {
		kind, unknown := browse.ResolveKind(g, target.Kind)
		if unknown != nil {
			return nil, unknown
		}
		scope := namespace
		if kind.ClusterScoped {
			scope = graph.AllNamespaces
		}
		if target.Name != "" {
			if object, missing := browse.Find(g, kind, scope, target.Name); missing != nil {
				err = errors.Join(err, missing)
			} else {
				objects = append(objects, object)
			}
			continue
		}
		switch why, missing := browse.Coverage(g, kind, scope); {
		case missing != nil:
			err = errors.Join(err, missing)
		case why != "":
			b.NotePartial([]graph.KindInfo{kind}, scope, why)
		case len(g.List(kind.GroupKind, scope)) == 0:
			b.Note("no %s found%s", kind.Plural, browse.Where(kind, scope))
		}
		objects = append(objects, g.List(kind.GroupKind, scope)...)
	}
	return objects, err
}
