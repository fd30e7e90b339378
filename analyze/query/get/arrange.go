package get

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"

	"winnow/analyze/query/columns"
	"winnow/parsers/graph"
)

// Filter gives the test of a label selector and a field selector, either of which may be empty.
func Filter(labelSelector, fieldSelector string) (func(*graph.Object) bool, error) {
	byLabel, err := labels.Parse(labelSelector)
	if err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	byField, err := fields.ParseSelector(fieldSelector)
	if err != nil {
		return nil, fmt.Errorf("--field-selector: %w", err)
	}
	return func(object *graph.Object) bool {
		return (byLabel.Empty() || byLabel.Matches(columns.Labels(object.Body.Get("metadata", "labels")))) && byField.Matches(fieldsOf(object, byField))
	}, nil
}

// arrangement filters and sorts objects in place, and drops those that two names for a kind both found.
func (r Request) arrangement() (func([]*graph.Object) []*graph.Object, error) {
	selected, err := Filter(r.Labels, r.Fields)
	if err != nil {
		return nil, err
	}
	var sortKey columns.Query
	if r.SortBy != "" {
		if sortKey, err = columns.ParseQuery(r.SortBy); err != nil {
			return nil, fmt.Errorf("--sort-by: %w", err)
		}
	}
	return func(objects []*graph.Object) []*graph.Object {
		seen := map[*graph.Object]int{}
		objects = slices.DeleteFunc(objects, func(object *graph.Object) bool {
			seen[object]++
			return seen[object] > 1 || !selected(object)
		})
		if sortKey != nil {
			sortBy(objects, sortKey)
		}
		return objects
	}, nil
}

// fieldsOf serves any path, where the API server serves a few for each kind.
func fieldsOf(object *graph.Object, selector fields.Selector) fields.Set {
	set := fields.Set{}
	for _, requirement := range selector.Requirements() {
		path := requirement.Field
		if object.GroupKind == graph.Event && path == "source" {
			path = "source.component|reportingComponent"
		}
		set[requirement.Field] = columns.Text(object.Body, path)
		// Manifests omit what is false or zero.
		if set[requirement.Field] == "" && (requirement.Value == "false" || requirement.Value == "0") {
			set[requirement.Field] = requirement.Value
		}
	}
	return set
}

// sortBy puts missing values first, then numbers and quantities by size, then text.
func sortBy(objects []*graph.Object, query columns.Query) {
	type key struct {
		class  int
		amount float64
		text   string
	}
	keys := map[*graph.Object]key{}
	for _, object := range objects {
		if found := query(object.Body); len(found) > 0 {
			text := fmt.Sprint(found[0])
			keys[object] = key{class: 2, text: text}
			if amount, ok := quantity(text); ok {
				keys[object] = key{class: 1, amount: amount}
			}
		}
	}
	slices.SortStableFunc(objects, func(a, b *graph.Object) int {
		x, y := keys[a], keys[b]
		return cmp.Or(x.class-y.class, cmp.Compare(x.amount, y.amount), cmp.Compare(x.text, y.text))
	})
}

func quantity(text string) (float64, bool) {
	// ParseQuantity takes time and memory that grow with an exponent's value, and a hash may look like 1e999999999.
	if amount, err := strconv.ParseFloat(text, 64); !errors.Is(err, strconv.ErrSyntax) {
		return amount, err == nil
	}
	parsed, err := resource.ParseQuantity(text)
	return parsed.AsApproximateFloat64(), err == nil
}
