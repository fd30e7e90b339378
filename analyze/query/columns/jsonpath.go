package columns

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/util/jsonpath"

	"winnow/analyze/query/browse"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Query finds values in an object.
type Query func(body manifest.Value) []any

// ParseQuery reads a JSONPath in which, as in oc, the braces and the first dot are optional.
func ParseQuery(expression string) (Query, error) {
	inner := strings.TrimPrefix(strings.TrimSuffix(strings.TrimPrefix(expression, "{"), "}"), ".")
	path := jsonpath.New("").AllowMissingKeys(true)
	if err := path.Parse("{." + inner + "}"); err != nil || inner == "" {
		return nil, fmt.Errorf("%q is not a JSONPath such as .metadata.name", expression)
	}
	section := inner[:strings.IndexAny(inner+".", ".[")]
	return func(body manifest.Value) (found []any) {
		var data any
		if value := body.Field(section); value.Exists() {
			data = map[string]any{section: value.Decode()}
		} else {
			data = body.Decode()
		}
		results, _ := path.FindResults(data) // a path that does not fit this object finds nothing
		for _, result := range slices.Concat(results...) {
			if value := result.Interface(); value != nil {
				found = append(found, value)
			}
		}
		return found
	}, nil
}

// Custom reads the "HEADER:PATH,..." of -o custom-columns.
func Custom(specification string) ([]Column, error) {
	var columns []Column
	for part := range strings.SplitSeq(specification, ",") {
		header, expression, ok := strings.Cut(part, ":")
		if !ok {
			return nil, fmt.Errorf("%q is not of the form HEADER:JSONPATH", part)
		}
		query, err := ParseQuery(expression)
		if err != nil {
			return nil, err
		}
		columns = append(columns, Column{Header: header, Cell: func(body manifest.Value, _ time.Time) string {
			var found []string
			for _, value := range query(body) {
				found = append(found, fmt.Sprint(value))
			}
			return cmp.Or(strings.Join(found, ","), "<none>")
		}})
	}
	return columns, nil
}

func printerColumns(g *graph.Graph, object *graph.Object) []Column {
	_, version, _ := strings.Cut(object.Body.Field("apiVersion").Str(), "/")
	var columns []Column
	for _, crd := range g.List(graph.CRD, graph.AllNamespaces) {
		spec := crd.Body.Field("spec")
		if spec.Field("group").Str() != object.Group || spec.Get("names", "kind").Str() != object.Kind {
			continue
		}
		path := "versions[name=" + version + "].additionalPrinterColumns|additionalPrinterColumns"
		if version == "" {
			path = "versions[storage=true].additionalPrinterColumns|additionalPrinterColumns"
		}
		for _, definition := range At(spec, path) {
			if query, err := ParseQuery(Text(definition, "jsonPath|JSONPath")); err == nil {
				columns = append(columns, Column{
					Header: strings.ToUpper(definition.Field("name").Str()), Wide: definition.Field("priority").Int() > 0,
					Cell: firstValue(query, definition.Field("type").Str() == "date"),
				})
			}
		}
	}
	return columns
}

func firstValue(query Query, isDate bool) cell {
	return func(body manifest.Value, now time.Time) string {
		found := query(body)
		if len(found) == 0 {
			return ""
		}
		text, isText := found[0].(string)
		if !isText {
			encoded, _ := json.Marshal(found[0]) // only NaN fails, and shows as nothing
			return string(encoded)
		}
		if at, err := time.Parse(time.RFC3339, text); err == nil && isDate {
			return browse.Age(at, now)
		}
		return text
	}
}
