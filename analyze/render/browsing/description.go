package browsing

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v2"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/columns"
	"winnow/analyze/query/get"
	"winnow/analyze/query/machineconfig"
	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// page is the description of one object.
type page struct {
	*Printer
	get.Description
	// object is the one to print, while Object is as the graph knows it.
	object *graph.Object
}

// The page is an overview: what is longer is left to get -o yaml.
const (
	mostLines  = 40
	longestRow = 200
)

// Describe puts each object's findings last, where a terminal shows them.
func (p *Printer) Describe(all []get.Description) {
	for i, d := range all {
		if i > 0 {
			p.print("\n---\n\n")
		}
		one := &page{p, d, p.MaskObject(d.Object)}
		one.identity()
		one.content()
		one.machineConfig()
		one.certificates()
		one.containers()
		one.conditions()
		one.allocation()
		one.related()
		one.inside()
		one.events()
		one.findings()
	}
}

func (p *page) line(format string, arguments ...any) {
	p.print(terminal.SafeLines(fmt.Sprintf(format, arguments...)) + "\n")
}

func (p *page) age(at time.Time) string { return browse.Age(at, p.Graph.CapturedAt) }

func clip(text string) string {
	if runes := []rune(text); len(runes) > longestRow {
		return string(runes[:longestRow]) + "…"
	}
	return text
}

// label takes a short header, such as IP or CSV, for an abbreviation.
func label(header string) string {
	if len(header) > 3 {
		header = header[:1] + strings.ToLower(header[1:])
	}
	return header + ":"
}

func (p *page) identity() {
	var rows [][]string
	add := func(name string, values ...string) {
		for _, value := range slices.DeleteFunc(values, func(v string) bool { return v == "" }) {
			rows, name = append(rows, []string{name, clip(value)}), ""
		}
	}
	metadata, place := p.object.Body.Field("metadata"), p.object.Body.Place()
	add("Name:", p.object.Name)
	add("Namespace:", p.object.Namespace)
	add("Kind:", p.object.GroupKind.String())
	for i, field := range []string{"creationTimestamp", "deletionTimestamp"} {
		if at := metadata.Field(field).Time(); !at.IsZero() {
			add([]string{"Created:", "Deleted:"}[i], fmt.Sprintf("%s (%s before capture)", at.Format(time.RFC3339), p.age(at)))
		}
	}
	for _, column := range columns.For(p.Graph, p.object) {
		if cell := column.Cell(p.object.Body, p.Graph.CapturedAt); column.Header != "NAME" && column.Header != "AGE" && cell != "<none>" {
			add(label(column.Header), cell)
		}
	}
	add("Finalizers:", columns.Text(metadata, "finalizers"))
	for i, field := range []string{"labels", "annotations"} {
		var pairs []string
		for key, value := range metadata.Field(field).Fields() {
			// That annotation repeats the object, with the data of a Secret.
			if key != "kubectl.kubernetes.io/last-applied-configuration" {
				pairs = append(pairs, key+"="+strings.Join(strings.Fields(value.Str()), " "))
			}
		}
		add([]string{"Labels:", "Annotations:"}[i], pairs...)
	}
	if place.File != "" {
		rows = append(rows, []string{"File:", fmt.Sprintf("%s:%d", place.File, place.Line)})
	}
	p.print(terminal.Tabulate("", rows))
}

// shownElsewhere are the fields that other parts of the page stand for.
var shownElsewhere = []string{"conditions", "containers", "initContainers", "containerStatuses", "initContainerStatuses"}

// content shows the sections of the manifest as YAML, each field cut to a few lines.
func (p *page) content() {
	rest := map[string]any{}
	for name, section := range p.object.Body.Fields() {
		switch {
		case name == "apiVersion" || name == "kind" || name == "metadata":
		case section.Kind() != manifest.Map:
			rest[name] = section.Decode()
		case section.Len() > 0:
			p.section(name, section)
		}
	}
	if len(rest) > 0 {
		p.line("")
		p.yaml("", rest, mostLines)
	}
}

func (p *page) section(name string, section manifest.Value) {
	title := "\n" + strings.ToUpper(name[:min(1, len(name))]) + name[min(1, len(name)):] + ":"
	for field, value := range section.Fields() {
		if (name == "spec" || name == "status") && slices.Contains(shownElsewhere, field) && value.Kind() == manifest.List &&
			(p.object.GroupKind == graph.Pod || name == "status" && field == "conditions") {
			continue
		}
		if name == "spec" && field == "config" && p.object.Kind == machineconfig.Kind.Kind {
			continue
		}
		if title != "" {
			p.line("%s", title)
			title = ""
		}
		if p.object.GroupKind == graph.Secret {
			p.line("  %s: %s", field, secretSize(p.Object.Body.Get(name, field).Str()))
		} else {
			p.yaml("  ", map[string]any{field: value.Decode()}, mostLines/2)
		}
	}
}

func secretSize(text string) string {
	if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
		return fmt.Sprintf("%d bytes", len(decoded))
	}
	return secret.Mask
}

func (p *page) yaml(indent string, value any, most int) {
	text, _ := yaml.Marshal(value) // decoded YAML always encodes
	lines := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
	for _, line := range lines[:min(most, len(lines))] {
		p.line("%s%s", indent, clip(line))
	}
	if len(lines) > most {
		p.line("%s  … %d more lines; see get -o yaml", indent, len(lines)-most)
	}
}

func (p *page) containers() {
	if p.object.GroupKind != graph.Pod {
		return
	}
	for _, list := range []struct{ title, spec, status string }{
		{"Init containers", "spec.initContainers", "status.initContainerStatuses"}, {"Containers", "spec.containers", "status.containerStatuses"},
	} {
		statuses := columns.At(p.object.Body, list.status)
		for i, container := range columns.At(p.object.Body, list.spec) {
			if i == 0 {
				p.line("\n%s:", list.title)
			}
			var status manifest.Value
			name := container.Field("name").Str()
			if at := slices.IndexFunc(statuses, func(s manifest.Value) bool { return s.Field("name").Str() == name }); at >= 0 {
				status = statuses[at]
			}
			p.line("  %s:", name)
			p.print(terminal.Tabulate("    ", slices.DeleteFunc([][]string{
				{"Image:", container.Field("image").Str()},
				{"State:", p.state(status.Field("state"))}, {"Last state:", p.state(status.Field("lastState"))},
				{"Ready:", status.Field("ready").Str()}, {"Restarts:", status.Field("restartCount").Str()},
				{"Requests:", columns.Pairs(container.Get("resources", "requests"))}, {"Limits:", columns.Pairs(container.Get("resources", "limits"))},
			}, func(row []string) bool { return row[1] == "" })))
		}
	}
}

func (p *page) state(states manifest.Value) (text string) {
	for name, state := range states.Fields() {
		text = name
		if at := state.Field("finishedAt").Time(); !at.IsZero() {
			text += " " + p.age(at) + " ago"
		} else if at := state.Field("startedAt").Time(); !at.IsZero() {
			text += " for " + p.age(at)
		}
		if code := state.Field("exitCode"); code.Exists() {
			text += ", exit code " + code.Str()
		}
		for _, field := range []string{"reason", "message"} {
			if said := strings.TrimSpace(state.Field(field).Str()); said != "" {
				text += ": " + clip(said)
			}
		}
	}
	return text
}

func (p *page) conditions() {
	conditions := columns.At(p.object.Body, "status.conditions")
	if len(conditions) == 0 {
		return
	}
	p.line("\nConditions:")
	// A CSV's conditions are its phases.
	shown := columns.Parse("TYPE: {type|phase}", "STATUS: {status}", "SINCE: {lastTransitionTime age ?<unknown>}", "REASON: {reason}", "MESSAGE: {message}")
	p.table(Layout{indent: "  "}, shown, slices.Values(conditions), p.Graph.CapturedAt)
}
