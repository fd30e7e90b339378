package expr

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"winnow/parsers/graph"
	"winnow/signatures"
)

var (
	//go:embed apis.txt
	generatedAPIs string
	//go:embed apis_extra.txt
	extraAPIs string
)

// apiTable has the shapes of kinds, whose names begin with a capital, and of the types within them.
type apiTable map[string]*Shape

// anyKind names the shape of an object of which only the metadata is known.
const anyKind = "Object"

var apis = sync.OnceValue(func() apiTable {
	table := apiTable{}
	var lines [][]string
	for line := range strings.Lines(generatedAPIs + extraAPIs + anyKind) {
		if words := strings.Fields(line); len(words) > 0 && words[0] != "#" {
			if isKind(words[0]) {
				words = append(words, "name", "namespace", "kind", "group", "apiVersion", "metadata:meta/ObjectMeta")
			}
			table[words[0]], lines = &Shape{fields: map[string]*Shape{}, evolves: true, open: words[0] == anyKind}, append(lines, words)
		}
	}
	for _, words := range lines {
		for _, word := range words[1:] {
			name, typeName, _ := strings.Cut(word, ":")
			table[words[0]].add(name, table.shape(typeName))
		}
	}
	return table
})

func isKind(name string) bool { return name[0] >= 'A' && name[0] <= 'Z' }

func (t apiTable) shape(name string) *Shape {
	if item, isList := strings.CutPrefix(name, "[]"); isList {
		return ListShape(t.shape(item))
	}
	return t[name]
}

// KindShape describes the objects of a kind. It refuses a name that is nearly that of a known kind.
func KindShape(name string) (*Shape, error) {
	kind, _ := graph.ParseKind(name)
	if shape := apis()[kind.String()]; shape != nil {
		return shape, nil
	}
	if _, builtIn := graph.LookupKind(name); !builtIn && kind.Group != "" {
		known := slices.DeleteFunc(slices.Sorted(maps.Keys(apis())), func(other string) bool { return !strings.Contains(other, ".") })
		for _, info := range graph.KnownKinds() {
			known = append(known, info.String())
		}
		if hint := misspelt(name, known); hint != "" {
			return nil, fmt.Errorf("unknown kind %q%s", name, hint)
		}
	}
	return apis()[anyKind], nil
}

// misspelt is stricter than DidYouMean, since a name that is merely new must not be refused.
func misspelt(name string, known []string) (hint string) {
	return signatures.DidYouMean(name, slices.DeleteFunc(known, func(other string) bool {
		return levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(other)) > min(2, len(name)/2)
	}))
}
