// Package get lists and prints objects as `oc get` does.
package get

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/columns"
	"winnow/parsers/graph"
)

// Request holds the arguments and flags of get.
type Request struct {
	Arguments []string
	// Namespace is empty for all.
	Namespace                      string
	Labels, Fields, SortBy, Output string
	ShowLabels, NoHeaders          bool
}

// section is the objects of one kind.
type section struct {
	kind    graph.KindInfo
	objects []*graph.Object
}

// result is what a printer is given.
type result struct {
	graph    *graph.Graph
	sections []section
	// single says that one object was asked for and found, so that it is printed without a list around it.
	single bool
	// mixed says that several kinds were asked for, so that names need their kind.
	mixed bool
	browse.Masking
}

func (r result) objects() (all []*graph.Object) {
	for _, s := range r.sections {
		all = append(all, s.objects...)
	}
	return all
}

// Run prints what the bundle has of the request. What it lacks is a *browse.MissingError.
func Run(ctx context.Context, b browse.Bundle, request Request, out io.Writer) error {
	targets, err := browse.ParseTargets(request.Arguments)
	if err != nil {
		return err
	}
	write, err := request.printer()
	if err != nil {
		return err
	}
	arrange, err := request.arrangement()
	if err != nil {
		return err
	}
	selection := request.selection(targets)
	g, err := b.Load(ctx, selection.Want, selection.Trim, nil)
	if err != nil {
		return err
	}
	found, lacking := result{graph: g, Masking: b.Masking}, shortfall{namespace: request.Namespace}
	for _, target := range targets {
		kind, err := browse.ResolveKind(g, target.Kind)
		if err != nil {
			return err
		}
		found.add(kind, lacking.collect(g, kind, target.Name))
	}
	for i := range found.sections {
		found.sections[i].objects = arrange(found.sections[i].objects)
	}
	count := len(found.objects())
	found.single, found.mixed = len(targets) == 1 && targets[0].Name != "" && count == 1, len(found.sections) > 1
	missing := lacking.err()
	// An empty list would tell a script that there is none.
	if count > 0 || missing == nil {
		if err := write(out, found); err != nil {
			return err
		}
	}
	b.NoteProblems(g)
	if count == 0 && missing == nil {
		b.Note("%s", request.nothingFound(found))
	}
	if lacking.partial != nil {
		b.NotePartial(lacking.partial, request.Namespace, lacking.why)
	}
	return missing
}

func (r Request) selection(targets []browse.Target) *browse.Selection {
	selection := browse.Select(r.Namespace, targets...)
	tabular := r.Output == "" || r.Output == "wide"
	selection.Whole = !tabular && r.Output != "name" || r.SortBy+r.Fields != ""
	for _, target := range targets {
		if kind, _ := browse.KnownKind(target.Kind); tabular && !columns.BuiltIn(kind.GroupKind) {
			selection.Definitions = true
		}
	}
	return selection
}

func (r *result) add(kind graph.KindInfo, objects []*graph.Object) {
	i := slices.IndexFunc(r.sections, func(s section) bool { return s.kind.GroupKind == kind.GroupKind })
	if i < 0 {
		r.sections = append(r.sections, section{kind, slices.Clone(objects)})
		return
	}
	held := map[*graph.Object]bool{}
	for _, object := range r.sections[i].objects {
		held[object] = true
	}
	for _, object := range objects {
		if !held[object] {
			r.sections[i].objects = append(r.sections[i].objects, object)
		}
	}
}

func (r Request) nothingFound(found result) string {
	kind, what := found.sections[0].kind, "resources"
	if !found.mixed {
		what = kind.Plural
	}
	if r.Labels+r.Fields != "" {
		what = "matching " + what
	}
	return "no " + what + " found" + browse.Where(kind, r.Namespace)
}

// shortfall gathers what the bundle lacks of a request.
type shortfall struct {
	namespace   string
	uncollected []*browse.MissingError
	unnamed     []error
	partial     []graph.KindInfo
	why         string
}

func (s *shortfall) collect(g *graph.Graph, kind graph.KindInfo, name string) []*graph.Object {
	if name != "" {
		objects, err := browse.Named(g, kind, s.namespace, name)
		s.unnamed = append(s.unnamed, err)
		return objects
	}
	why, missing := browse.Coverage(g, kind, s.namespace)
	if missing != nil {
		s.uncollected = append(s.uncollected, missing)
	} else if why != "" {
		if s.partial != nil && why != s.why {
			why = "not collected as full lists"
		}
		s.partial, s.why = append(s.partial, kind), why
	}
	if kind.ClusterScoped {
		return g.List(kind.GroupKind, graph.AllNamespaces)
	}
	return g.List(kind.GroupKind, s.namespace)
}

// err has one line for the kinds that one command collects.
func (s *shortfall) err() error {
	var errs []error
	byCommand := map[string]*browse.MissingError{}
	for _, missing := range s.uncollected {
		if first := byCommand[missing.Collect]; first != nil {
			plurals, _, _ := strings.Cut(first.What, " in ")
			first.What = plurals + ", " + missing.What
			continue
		}
		byCommand[missing.Collect], errs = missing, append(errs, missing)
	}
	return errors.Join(append(errs, s.unnamed...)...)
}
