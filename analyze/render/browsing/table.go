package browsing

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/columns"
	"winnow/analyze/query/get"
	"winnow/analyze/render/terminal"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
	"winnow/parsers/spread"
)

func (p *Printer) names(found *get.Listing) error {
	var table terminal.Table
	for _, object := range found.Objects() {
		table.Add(browse.QualifiedName(object.Key))
	}
	return table.Write(p)
}

func (p *Printer) tables(found *get.Listing, layout Layout) {
	separator := ""
	for _, s := range found.Sections {
		if len(s.Objects) == 0 {
			continue
		}
		if p.print(separator); !layout.NoHeaders {
			separator = "\n"
		}
		shown := slices.DeleteFunc(columns.For(found.Graph, s.Objects[0]), func(c columns.Column) bool { return c.Wide && layout.Output != "wide" })
		if name := shown[0].Cell; (len(found.Sections) > 1 || layout.ShowKind) && shown[0].Header == "NAME" {
			prefix := browse.QualifiedName(graph.Key{GroupKind: s.Kind.GroupKind})
			shown[0].Cell = func(body manifest.Value, now time.Time) string { return prefix + name(body, now) }
		}
		if layout.AllNamespaces && !s.Kind.ClusterScoped {
			shown = append(columns.Parse(namespaceColumn), shown...)
		}
		for _, label := range layout.LabelColumns {
			shown = append(shown, columns.Column{
				Header: strings.ToUpper(label[strings.LastIndexByte(label, '/')+1:]),
				Cell:   func(body manifest.Value, _ time.Time) string { return body.Get("metadata", "labels", label).Str() },
			})
		}
		if layout.ShowSource {
			shown = append(shown, sourceColumn(s.Objects))
		}
		if layout.ShowLabels {
			shown = append(shown, columns.Parse("LABELS: {metadata.labels pairs ?<none>}")...)
		}
		// The columns of a definition may pick any field. For oc's own, masking the cells is enough, and costs less.
		p.table(layout, shown, p.bodies(s.Objects, !columns.BuiltIn(s.Kind.GroupKind)), found.Graph.CapturedAt)
	}
}

const namespaceColumn = "NAMESPACE: {metadata.namespace}"

// Events prints events in the order given.
func (p *Printer) Events(events []*graph.Object, capturedAt time.Time, layout Layout) {
	shown := func(cells []string) []string {
		if layout.ofOneObject {
			cells = slices.Delete(cells, 4, 5)
		}
		if !layout.AllNamespaces {
			cells = cells[1:]
		}
		return cells
	}
	headers := shown(slices.Clone(columns.EventHeaders[:]))
	if layout.ShowSource {
		headers = append(headers, sourceHeader)
	}
	p.writeRows(layout, headers, spread.Over(len(events), func(from, to int) (table terminal.Table) {
		var row []string
		for i := from; i < to; i++ {
			cells := columns.EventCells(events[i], capturedAt)
			if row = append(row[:0], shown(cells[:])...); layout.ShowSource {
				row = append(row, sourceCell(events, i))
			}
			p.addMasked(&table, row)
		}
		return table
	})...)
}

const sourceHeader = "FILE"

// sourceColumn goes through the objects row by row, since a masked body has no place.
func sourceColumn(objects []*graph.Object) columns.Column {
	row := -1
	return columns.Column{Header: sourceHeader, Cell: func(manifest.Value, time.Time) string {
		row++
		return sourceCell(objects, row)
	}}
}

// sourceCell names a file once for a run of rows, since paths are long.
func sourceCell(objects []*graph.Object, row int) string {
	at, before := objects[row].Body.Place(), objects[max(row-1, 0)].Body.Place()
	switch {
	case at.File == "":
		return "<none>"
	case row > 0 && at.File == before.File && at.Input == before.Input:
		return fmt.Sprintf("(same):%d", at.Line)
	}
	return fmt.Sprintf("%s:%d", at.File, at.Line)
}

// bodies masks one object at a time, so that a long list costs little memory.
func (p *Printer) bodies(objects []*graph.Object, masked bool) iter.Seq[manifest.Value] {
	return func(yield func(manifest.Value) bool) {
		for _, object := range objects {
			if masked {
				object = p.MaskObject(object)
			}
			if !yield(object.Body) {
				return
			}
		}
	}
}

func (p *Printer) table(layout Layout, shown []columns.Column, bodies iter.Seq[manifest.Value], capturedAt time.Time) {
	var table terminal.Table
	headers, row := make([]string, len(shown)), make([]string, len(shown))
	for i, column := range shown {
		headers[i] = column.Header
	}
	for body := range bodies {
		for i, column := range shown {
			row[i] = column.Cell(body, capturedAt)
		}
		p.addMasked(&table, row)
	}
	p.writeRows(layout, headers, table)
}

func (p *Printer) addMasked(table *terminal.Table, row []string) {
	for i, cell := range row {
		row[i] = p.maskText(cell)
	}
	table.Add(row...)
}

// writeRows prints nothing, not even headers, for no rows.
func (p *Printer) writeRows(layout Layout, headers []string, parts ...terminal.Table) {
	table := terminal.Table{Indent: layout.indent}
	if !layout.NoHeaders && !parts[0].Empty() {
		table.Add(headers...)
	}
	for _, part := range parts {
		table.Append(part)
	}
	_ = table.Write(p) // Flush reports it
}
