// Package alerts turns the firing alerts of a bundle into objects.
package alerts

import (
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"slices"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// maxSize is far above the rules of a cluster with tens of thousands of alerts.
const maxSize = 256 << 20

// Read takes in a reply of Prometheus's rules or alerts API, or Alertmanager's list of alerts.
func Read(part *bundle.Part, file archive.File) {
	text, err := io.ReadAll(io.LimitReader(file.Text, maxSize+1))
	if len(text) > maxSize {
		part.AddProblem(graph.OverLimit, file.Path, 0, fmt.Sprintf("the alerts are larger than the limit of %d MiB", maxSize>>20))
		return
	}
	if err != nil {
		part.AddProblem(graph.Unparsed, file.Path, 0, fmt.Sprintf("the file breaks off: %v", err))
	}
	documents, _ := part.Parse(text, part.Place(file.Path, 1))
	for _, document := range documents {
		data := document.Root.Field("data")
		addRuleReport(part, data.Field("groups"))
		alerts := slices.AppendSeq(document.Items, data.Field("alerts").Items())
		for group := range data.Field("groups").Items() {
			for rule := range group.Field("rules").Items() {
				alerts = slices.AppendSeq(alerts, rule.Field("alerts").Items())
			}
		}
		for _, alert := range alerts {
			add(part, alert)
		}
	}
}

func add(part *bundle.Part, alert manifest.Value) {
	labels, since := alert.Field("labels"), alert.Field("activeAt")
	if !labels.Field("alertname").Exists() || alert.Field("state").Str() == "pending" {
		return
	}
	if !since.Exists() {
		since = alert.Field("startsAt")
	}
	at := alert.Place()
	part.AddObject(manifest.NewMap(at,
		manifest.Member{Name: "metadata", Value: manifest.NewMap(at,
			manifest.Member{Name: "name", Value: manifest.NewScalar(at, name(labels))},
			manifest.Member{Name: "creationTimestamp", Value: since})},
		manifest.Member{Name: "labels", Value: labels},
		manifest.Member{Name: "annotations", Value: alert.Field("annotations")},
	), graph.Alert)
}

// name tells the instances of one alert apart by their labels, as Prometheus does.
func name(labels manifest.Value) string {
	values, hash := maps.Collect(labels.Fields()), fnv.New32a()
	for _, label := range slices.Sorted(maps.Keys(values)) {
		_, _ = hash.Write([]byte(label + "=" + values[label].Str() + "\n")) // a hash never fails
	}
	return fmt.Sprintf("%s-%08x", values["alertname"].Str(), hash.Sum32())
}
