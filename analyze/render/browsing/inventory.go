package browsing

import (
	"strconv"
	"strings"

	"winnow/analyze/query/get"
	"winnow/analyze/render/terminal"
)

// InventoryFormats are those of api-resources and projects.
var InventoryFormats = []string{"table", "name", "json"}

// Resources prints oc's columns, and how many objects were collected.
func (p *Printer) Resources(all []get.Resource, format string) error {
	return inventory(p, all, format, []string{"NAME", "SHORTNAMES", "APIVERSION", "NAMESPACED", "KIND", "OBJECTS"}, func(r get.Resource) (string, []string) {
		return strings.TrimSuffix(r.Name+"."+r.Group, "."), []string{
			r.Name, strings.Join(r.ShortNames, ","), strings.Trim(r.Group+"/"+r.Version, "/"), strconv.FormatBool(r.Namespaced), r.Kind, strconv.Itoa(r.Objects),
		}
	})
}

// Projects prints the namespaces, and how much of each was collected.
func (p *Printer) Projects(all []get.Project, format string) error {
	return inventory(p, all, format, []string{"NAME", "OBJECTS", "LOGS"}, func(project get.Project) (string, []string) {
		return project.Name, []string{project.Name, strconv.Itoa(project.Objects), strconv.Itoa(project.Logs)}
	})
}

func inventory[T any](p *Printer, all []T, format string, headers []string, show func(T) (name string, row []string)) error {
	if format == "json" {
		return terminal.WriteJSON(p, all, "  ")
	}
	var table terminal.Table
	if format != "name" && len(all) > 0 {
		table.Add(headers...)
	}
	for _, item := range all {
		if name, row := show(item); format == "name" {
			table.Add(name)
		} else {
			table.Add(row...)
		}
	}
	return table.Write(p)
}
