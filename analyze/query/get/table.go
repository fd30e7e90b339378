package get

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/columns"
	"winnow/analyze/render/terminal"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

func writeNames(w io.Writer, found result) error {
	var table terminal.Table
	for _, object := range found.objects() {
		table.Add(browse.QualifiedName(object.Key))
	}
	return table.Write(w)
}

func (r Request) writeTables(w io.Writer, found result) error {
	separator := ""
	for _, s := range found.sections {
		if len(s.objects) == 0 {
			continue
		}
		if _, err := io.WriteString(w, separator); err != nil {
			return err
		}
		if !r.NoHeaders {
			separator = "\n"
		}
		if err := r.writeTable(w, found, s.objects, r.columnsOf(found, s)); err != nil {
			return err
		}
	}
	return nil
}

func (r Request) columnsOf(found result, s section) []columns.Column {
	shown := slices.DeleteFunc(columns.For(found.graph, s.objects[0]), func(c columns.Column) bool { return c.Wide && r.Output != "wide" })
	if name := shown[0].Cell; found.mixed && shown[0].Header == "NAME" {
		prefix := browse.QualifiedName(graph.Key{GroupKind: s.kind.GroupKind})
		shown[0].Cell = func(body manifest.Value, now time.Time) string { return prefix + name(body, now) }
	}
	if r.Namespace == graph.AllNamespaces && !s.kind.ClusterScoped {
		shown = slices.Insert(shown, 0, columns.Column{Header: "NAMESPACE", Cell: func(body manifest.Value, _ time.Time) string {
			return body.Get("metadata", "namespace").Str()
		}})
	}
	if r.ShowLabels {
		shown = append(shown, columns.Column{Header: "LABELS", Cell: func(body manifest.Value, _ time.Time) string {
			return cmp.Or(columns.Pairs(body.Get("metadata", "labels")), "<none>")
		}})
	}
	return shown
}

func (r Request) writeTable(w io.Writer, found result, objects []*graph.Object, shown []columns.Column) error {
	var table terminal.Table
	row := make([]string, len(shown))
	if !r.NoHeaders && len(objects) > 0 {
		for i, column := range shown {
			row[i] = column.Header
		}
		table.Add(row...)
	}
	for _, object := range objects {
		// The columns of a user or a definition may pick any field. For oc's own, masking the cells is enough, and costs less.
		if strings.HasPrefix(r.Output, "custom-columns") || !columns.BuiltIn(object.GroupKind) {
			object = found.MaskObject(object)
		}
		for i, column := range shown {
			row[i] = found.MaskText(column.Cell(object.Body, found.graph.CapturedAt))
		}
		table.Add(row...)
	}
	return table.Write(w)
}
