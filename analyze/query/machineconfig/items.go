// Package machineconfig decodes MachineConfigs and compares them.
package machineconfig

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"winnow/parsers"
	"winnow/parsers/graph"
	"winnow/parsers/ignition"
	"winnow/parsers/manifest"
)

// Kind is that of a MachineConfig.
var Kind = graph.GroupKind{Group: graph.MachineConfigPool.Group, Kind: "MachineConfig"}

// Item is one thing that a config puts on a node.
type Item struct {
	// Type is file, unit, dropin or setting.
	Type, Name string
	// Attributes are such as a file's mode, or whether a unit is enabled.
	Attributes, Text string
	// Opaque says why Text only stands for the content.
	Opaque string
}

// Items decodes a config's spec, in the config's order.
func Items(spec manifest.Value) []Item {
	config := spec.Field("config")
	all := files(config)
	for unit := range config.Get("systemd", "units").Items() {
		name := unit.Field("name").Str()
		all = append(all, Item{Type: "unit", Name: name, Attributes: attributes(unit, "name", "contents", "dropins"), Text: unit.Field("contents").Str()})
		for dropin := range unit.Field("dropins").Items() {
			all = append(all, Item{Type: "dropin", Name: name + ".d/" + dropin.Field("name").Str(), Text: dropin.Field("contents").Str()})
		}
	}
	setting := func(name string, value manifest.Value) {
		if lines := flatten("", value); len(lines) > 0 && (value.Kind() != manifest.Bool || value.Bool()) {
			all = append(all, Item{Type: "setting", Name: name, Text: strings.Join(lines, "\n") + "\n"})
		}
	}
	for name, section := range config.Fields() {
		for field, value := range section.Fields() {
			if path := "config." + name + "." + field; path != "config.storage.files" && path != "config.systemd.units" {
				setting(path, value)
			}
		}
	}
	for name, value := range spec.Fields() {
		if name != "config" {
			setting(name, value)
		}
	}
	return all
}

// files gives one item for each path. A later entry replaces an earlier one, unless it only appends.
func files(config manifest.Value) (all []Item) {
	index := map[string]int{}
	for entry := range config.Get("storage", "files").Items() {
		item := Item{Type: "file", Name: entry.Field("path").Str(), Attributes: attributes(entry, "path", "contents", "append", "filesystem")}
		i, seen := index[item.Name]
		if !seen {
			i, index[item.Name], all = len(all), len(all), append(all, item)
		} else if !entry.Get("contents", "source").Exists() || entry.Field("append").Bool() {
			item.Text, item.Opaque = all[i].Text, all[i].Opaque
		}
		for file := range ignition.Pieces(entry) {
			switch {
			case file.Err != nil:
				item.Opaque = "not decoded: " + file.Err.Error()
				item.Text += standIn(file.Source.Str())
			case parsers.IsBinary([]byte(file.Text[:min(len(file.Text), 512)])):
				item.Opaque = fmt.Sprintf("binary, %d bytes", len(file.Text))
				item.Text += standIn(file.Text)
			default:
				item.Text += file.Text
			}
		}
		all[i] = item
	}
	return all
}

func standIn(content string) string { return fmt.Sprintf("%x\n", sha256.Sum256([]byte(content))) }

func attributes(entry manifest.Value, except ...string) string {
	var all []string
	for name, value := range entry.Fields() {
		switch {
		case slices.Contains(except, name):
		case name == "mode" && value.Kind() == manifest.Int:
			all = append(all, fmt.Sprintf("mode: %04o", value.Int()))
		default:
			all = append(all, flatten(name, value)...)
		}
	}
	slices.Sort(all)
	return strings.Join(all, ", ")
}

// flatten gives a line for each value. Maps are sorted, so that JSON and YAML of one config read alike.
func flatten(path string, value manifest.Value) (lines []string) {
	switch value.Kind() {
	case manifest.Map:
		for name, field := range value.Fields() {
			lines = append(lines, flatten(strings.TrimPrefix(path+"."+name, "."), field)...)
		}
		slices.Sort(lines)
	case manifest.List:
		for item := range value.Items() {
			lines = append(lines, flatten(path, item)...)
		}
	default:
		if text := strings.TrimSpace(value.Str()); text != "" {
			lines = []string{strings.TrimPrefix(path+": "+text, ": ")}
		}
	}
	return lines
}
