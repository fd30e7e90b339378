// Package get finds objects for get, describe and events, and names for a shell to complete.
package get

import (
	"context"
	"errors"
	"slices"
	"strings"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/columns"
	"winnow/parsers/graph"
)

// Request holds the arguments and flags of get.
type Request struct {
	Arguments []string
	// Namespace is empty for all.
	Namespace              string
	Labels, Fields, SortBy string
	Detail                 Detail
	// IgnoreNotFound passes over what is proved absent, but not over what was not collected.
	IgnoreNotFound bool
}

// Detail is how much of each object will be read.
type Detail int

// The details.
const (
	Whole Detail = iota
	Columns
	Names
)

// Section is the objects of one kind.
type Section struct {
	Kind    graph.KindInfo
	Objects []*graph.Object
}

// Listing has a section for each kind that was asked for.
type Listing struct {
	Graph    *graph.Graph
	Sections []Section
	// Single says that one object was asked for and found, so that it needs no list around it.
	Single bool
}

// Objects are those of all sections.
func (l *Listing) Objects() (all []*graph.Object) {
	for _, s := range l.Sections {
		all = append(all, s.Objects...)
	}
	return all
}

// NoteSources says where the first objects lie, for a format that has no room for it.
func (l *Listing) NoteSources(notes *browse.Notes) {
	const most = 10
	for i, object := range l.Objects() {
		if i == most {
			notes.Add("a table has the files of the other objects")
			return
		}
		if at := object.Body.Place(); at.File != "" {
			notes.Add("%s is at %s:%d", browse.QualifiedName(object.Key), at.File, at.Line)
		}
	}
}

// List gives what the bundle has of the request. What it lacks is a *browse.MissingError, which may come with a listing of the rest.
func List(ctx context.Context, source analyze.Source, request Request, notes *browse.Notes) (*Listing, error) {
	targets, err := browse.ParseTargets(request.Arguments)
	if err != nil {
		return nil, err
	}
	arrange, err := request.arrangement()
	if err != nil {
		return nil, err
	}
	c, err := browse.Open(ctx, source, request.selection(targets).Needs(), request.Namespace, notes)
	if err != nil {
		return nil, err
	}
	g := c.Graph
	found, lacking := &Listing{Graph: g}, shortfall{namespace: request.Namespace, ignoreAbsent: request.IgnoreNotFound}
	for _, target := range targets {
		kind, err := browse.ResolveKind(g, target.Kind)
		if err != nil {
			return nil, err
		}
		found.add(kind, lacking.collect(g, kind, target.Name))
	}
	for i, s := range found.Sections {
		found.Sections[i].Objects = arrange(s.Objects)
	}
	count, missing := len(found.Objects()), lacking.err()
	found.Single = len(targets) == 1 && targets[0].Name != "" && count == 1
	notes.Problems(g)
	if count == 0 && missing == nil && !request.IgnoreNotFound {
		notes.Add("%s", request.nothingFound(found))
	}
	if lacking.partial != nil {
		notes.Partial(lacking.partial, request.Namespace, lacking.why)
	}
	if count == 0 && (missing != nil || request.IgnoreNotFound) {
		return nil, missing // an empty list would tell a script that there is none
	}
	return found, missing
}

func (r Request) selection(targets []browse.Target) *browse.Selection {
	selection := browse.Select(r.Namespace, targets...)
	selection.Whole = r.Detail == Whole || r.SortBy+r.Fields != ""
	for _, target := range targets {
		if kind, _ := browse.KnownKind(target.Kind); r.Detail == Columns && !columns.BuiltIn(kind.GroupKind) {
			selection.Definitions = true
		}
	}
	return selection
}

func (l *Listing) add(kind graph.KindInfo, objects []*graph.Object) {
	i := slices.IndexFunc(l.Sections, func(s Section) bool { return s.Kind.GroupKind == kind.GroupKind })
	if i < 0 {
		i, l.Sections = len(l.Sections), append(l.Sections, Section{Kind: kind})
	}
	l.Sections[i].Objects = append(l.Sections[i].Objects, objects...)
}

func (r Request) nothingFound(found *Listing) string {
	kind, what := found.Sections[0].Kind, "resources"
	if len(found.Sections) == 1 {
		what = kind.Plural
	}
	if r.Labels+r.Fields != "" {
		what = "matching " + what
	}
	return "no " + what + " found" + browse.Where(kind, r.Namespace)
}

// shortfall gathers what the bundle lacks of a request.
type shortfall struct {
	namespace    string
	ignoreAbsent bool
	uncollected  []*browse.MissingError
	unnamed      []error
	partial      []graph.KindInfo
	why          string
}

func (s *shortfall) collect(g *graph.Graph, kind graph.KindInfo, name string) []*graph.Object {
	if name != "" {
		objects, err := browse.Named(g, kind, s.namespace, name)
		if missing, ok := errors.AsType[*browse.MissingError](err); !ok || missing.Collect != "" || !s.ignoreAbsent {
			s.unnamed = append(s.unnamed, err)
		}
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
	return browse.List(g, kind, s.namespace)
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
