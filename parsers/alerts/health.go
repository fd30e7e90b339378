package alerts

import (
	"cmp"
	"io"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// ReadTargets makes a ScrapeReport of one Prometheus replica's reply on its targets. It keeps only those that are down.
func ReadTargets(replica string) func(*bundle.Part, archive.File) {
	return func(part *bundle.Part, file archive.File) {
		text, err := io.ReadAll(io.LimitReader(file.Text, maxSize))
		documents, problems := manifest.Parse(text, part.Place(file.Path, 1))
		if err != nil || len(problems) > 0 || len(documents) == 0 || !documents[0].Root.Get("data", "activeTargets").Exists() {
			part.AddProblem(graph.PassedOver, file.Path, 0, "it holds no whole list of targets")
			return
		}
		targets := documents[0].Root.Get("data", "activeTargets")
		var down []manifest.Value
		var total, up int64
		for target := range targets.Items() {
			switch total++; target.Field("health").Str() {
			case "up":
				up++
			case "down":
				labels, found := target.Field("labels"), target.Field("discoveredLabels")
				node := cmp.Or(found.Field("__meta_kubernetes_pod_node_name").Str(), found.Field("__meta_kubernetes_endpoint_node_name").Str(), labels.Field("node").Str())
				down = append(down, record(target.Place(), "job", labels.Field("job").Str(), "namespace", labels.Field("namespace").Str(),
					"pod", labels.Field("pod").Str(), "node", node, "url", target.Field("scrapeUrl").Str(), "error", target.Field("lastError").Str()))
			}
		}
		addReport(part, graph.ScrapeReport, targets.Place(), replica, total, up, "down", down)
	}
}

// addRuleReport counts the rules, and keeps those whose last evaluation failed.
func addRuleReport(part *bundle.Part, groups manifest.Value) {
	var failing []manifest.Value
	var total, ok int64
	for group := range groups.Items() {
		for rule := range group.Field("rules").Items() {
			switch total++; rule.Field("health").Str() {
			case "ok":
				ok++
			case "err":
				failing = append(failing, record(rule.Place(), "group", group.Field("name").Str(), "name", rule.Field("name").Str(), "error", rule.Field("lastError").Str()))
			}
		}
	}
	if groups.Exists() {
		addReport(part, graph.RuleReport, groups.Place(), "prometheus", total, ok, "failing", failing)
	}
}

func addReport(part *bundle.Part, kind graph.GroupKind, at manifest.Place, name string, total, healthy int64, field string, troubled []manifest.Value) {
	part.AddObject(manifest.NewMap(at,
		manifest.Member{Name: "metadata", Value: record(at, "name", name)},
		manifest.Member{Name: "total", Value: manifest.NewScalar(at, total)},
		manifest.Member{Name: "healthy", Value: manifest.NewScalar(at, healthy)},
		manifest.Member{Name: field, Value: manifest.NewList(at, troubled...)},
	), kind)
}

// record is a map of names and texts in turn, without the empty ones.
func record(at manifest.Place, pairs ...string) manifest.Value {
	var members []manifest.Member
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			members = append(members, manifest.Member{Name: pairs[i], Value: manifest.NewScalar(at, pairs[i+1])})
		}
	}
	return manifest.NewMap(at, members...)
}
