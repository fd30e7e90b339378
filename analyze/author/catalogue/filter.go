package catalogue

import (
	"fmt"
	"slices"
	"strings"

	"winnow/analyze/query/browse"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// Filter picks signatures. Each field that is set must hold, by any one of its items.
type Filter struct {
	// Names are areas, ids or globs.
	Names      []string
	Layers     []string
	Severities []string
	Kinds      []string
	// Text is looked for in the whole file, whatever its case and line breaks.
	Text string
}

// List describes the signatures that pass the filter. A name, layer or severity that does not exist is an error.
func List(all []*signatures.Signature, f Filter) ([]Entry, error) {
	if err := f.check(all); err != nil {
		return nil, err
	}
	entries := []Entry{}
	for _, signature := range all {
		if e := Describe(signature); anyOf(f.Names, e.isNamed) && anyOf(f.Severities, e.hasSeverity) && anyOf(f.Kinds, e.takes) &&
			anyOf(f.Layers, func(layer string) bool { return layer == e.Layer }) &&
			strings.Contains(words(signature.Source), words(f.Text)) {
			entries = append(entries, e)
		}
	}
	return entries, nil
}

func (f Filter) check(all []*signatures.Signature) error {
	for _, name := range f.Names {
		known := signatures.IDs(all)
		for _, signature := range all {
			known = append(known, Describe(signature).area())
		}
		if !slices.ContainsFunc(known, func(id string) bool { return signatures.Matches(name, id) }) {
			return fmt.Errorf("no area or signature matches %q%s", name, signatures.DidYouMean(name, known))
		}
	}
	for _, layer := range f.Layers {
		if !slices.Contains([]signatures.Layer{signatures.Health, signatures.Class, signatures.Known}, signatures.Layer(layer)) {
			return fmt.Errorf("unknown layer %q: use health, class or known", layer)
		}
	}
	for _, severity := range f.Severities {
		if _, err := report.ParseSeverity(severity); err != nil {
			return err
		}
	}
	return nil
}

func anyOf(wanted []string, holds func(string) bool) bool {
	return len(wanted) == 0 || slices.ContainsFunc(wanted, holds)
}

func words(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), " ")) }

func (e Entry) isNamed(name string) bool {
	return signatures.Matches(name, e.ID) || signatures.Matches(name, e.area())
}

func (e Entry) hasSeverity(severity string) bool {
	return e.Severity == severity || slices.ContainsFunc(e.Variants, func(v Variant) bool { return v.Severity == severity })
}

// takes says whether each names the kind, which may be spelt as for oc.
func (e Entry) takes(name string) bool {
	wanted, known := browse.KnownKind(name)
	return slices.ContainsFunc(e.Kinds, func(each string) bool {
		kind, _ := graph.ParseKind(each)
		return known && kind == wanted.GroupKind || strings.EqualFold(name, each) || strings.EqualFold(name, kind.Kind)
	})
}

// Find returns the signature with that id.
func Find(all []*signatures.Signature, id string) (*signatures.Signature, error) {
	ids := signatures.IDs(all)
	if at := slices.Index(ids, id); at >= 0 {
		return all[at], nil
	}
	hint := signatures.DidYouMean(id, ids)
	if at := slices.IndexFunc(ids, func(other string) bool { return strings.HasSuffix(other, "."+id) }); at >= 0 {
		hint = fmt.Sprintf("; did you mean %q?", ids[at])
	}
	return nil, fmt.Errorf("no signature is called %q%s", id, hint)
}
