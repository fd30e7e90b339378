package browse

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"winnow/parsers/graph"
)

// Target is a kind as the user typed it, and perhaps one object of it.
type Target struct{ Kind, Name string }

// all is what oc lists for that word.
var all = strings.Fields(`pods replicationcontrollers services daemonsets deployments replicasets statefulsets
	horizontalpodautoscalers cronjobs jobs deploymentconfigs buildconfigs builds imagestreams routes`)

// ParseTargets reads "KIND[,KIND...] [NAME...]" or "KIND/NAME...".
func ParseTargets(arguments []string) ([]Target, error) {
	if len(arguments) == 0 {
		return nil, errors.New("name a kind, such as pods, or an object, such as pod/NAME")
	}
	var targets []Target
	add := func(kind, name string) {
		if target := (Target{kind, name}); !slices.Contains(targets, target) {
			targets = append(targets, target)
		}
	}
	if strings.Contains(arguments[0], "/") {
		for _, argument := range arguments {
			kind, name, _ := strings.Cut(argument, "/")
			if kind == "" || name == "" {
				return nil, fmt.Errorf("%q is not of the form KIND/NAME", argument)
			}
			add(kind, name)
		}
		return targets, nil
	}
	names := arguments[1:]
	if i := slices.IndexFunc(names, func(name string) bool { return name == "" || strings.Contains(name, "/") }); i >= 0 {
		return nil, fmt.Errorf("%q is not a name; write either KIND NAME or KIND/NAME", names[i])
	}
	if len(names) == 0 {
		names = []string{""}
	}
	for word := range strings.SplitSeq(arguments[0], ",") {
		kinds := []string{word}
		if word == "all" {
			kinds = all
		}
		for _, kind := range kinds {
			for _, name := range names {
				add(kind, name)
			}
		}
	}
	return targets, nil
}

// FindOne resolves "KIND/NAME" or "KIND NAME" to an object of the bundle.
func FindOne(g *graph.Graph, arguments []string, namespace string) (*graph.Object, error) {
	targets, err := ParseTargets(arguments)
	if err != nil {
		return nil, err
	}
	if len(targets) != 1 || targets[0].Name == "" {
		return nil, fmt.Errorf("%q does not name one object; write KIND/NAME", strings.Join(arguments, " "))
	}
	kind, err := ResolveKind(g, targets[0].Kind)
	if err != nil {
		return nil, err
	}
	return Find(g, kind, namespace, targets[0].Name)
}

// Find looks an object up. Without a namespace, the name must be unique in the bundle. The error for no object is a *MissingError.
func Find(g *graph.Graph, kind graph.KindInfo, namespace, name string) (*graph.Object, error) {
	found, err := Named(g, kind, namespace, name)
	if err != nil {
		return nil, err
	}
	if len(found) == 1 {
		return found[0], nil
	}
	// A CSV is mirrored into every namespace that its operator watches.
	if originals := slices.DeleteFunc(slices.Clone(found), (*graph.Object).IsCopiedCSV); len(originals) == 1 {
		return originals[0], nil
	}
	var namespaces []string
	for _, object := range found {
		namespaces = append(namespaces, object.Namespace)
	}
	return nil, Ambiguous(kind.Kind+" "+name, namespaces)
}

// Named returns the objects of that name, of which there may be several without a namespace. The error for none is a *MissingError.
func Named(g *graph.Graph, kind graph.KindInfo, namespace, name string) ([]*graph.Object, error) {
	var found []*graph.Object
	for _, object := range List(g, kind, namespace) {
		if object.Name == name {
			found = append(found, object)
		}
	}
	if len(found) > 0 {
		return found, nil
	}
	what := fmt.Sprintf("%s %q%s", strings.ToLower(kind.Kind), name, Where(kind, namespace))
	if g.Listed(kind.GroupKind, scope(kind, namespace)) {
		return nil, &MissingError{What: what}
	}
	return nil, &MissingError{What: what, Collect: Collect(kind, namespace)}
}

// Ambiguous is the error for a name that several namespaces use.
func Ambiguous(what string, namespaces []string) error {
	return fmt.Errorf("%s is in several namespaces; pick one with -n: %s", what, Some(namespaces, 8))
}

// SomeKeys is Some for a set, in order.
func SomeKeys(set map[string]bool, most int) string { return Some(slices.Sorted(maps.Keys(set)), most) }

// Some joins the first few words, and counts the rest.
func Some(words []string, most int) string {
	if len(words) <= most {
		return strings.Join(words, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(words[:most], ", "), len(words)-most)
}
