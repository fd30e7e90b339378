package common

import (
	"slices"
	"strings"

	"winnow/analyze/internal/change"
	"winnow/analyze/internal/reach"
	"winnow/analyze/report"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// A label or a pool's name only says where to look. These traits say what other objects make of them.

// settingsOf puts the first few settings of an object into words.
func (c *cluster) settingsOf(o *graph.Object) string {
	return c.settings.Get(o.Key, func() string { return firstSettings(o) })
}

func firstSettings(o *graph.Object) string {
	var settings []string
	reach.Walk(reach.Masked(o), func(s reach.Spot) bool {
		if text := s.Value.Str(); text != "" && !strings.HasPrefix(s.Path, "annotation ") && s.Key != "name" && s.Key != "version" && s.Key != "mode" && s.Key != "overwrite" {
			lines := reach.Lines(text)
			if lines == nil {
				lines = []string{s.Key + "=" + text}
			}
			settings = append(settings, slices.DeleteFunc(lines, func(line string) bool { return len(line) > longestValue || line[0] == '[' })...)
		}
		return !strings.HasSuffix(s.Key, "elector") && s.Key != "recommend"
	})
	return strings.Join(settings[:min(len(settings), 5)], ", ")
}

// appliedTo are the objects that select a node or its pool.
func (c *cluster) appliedTo(node *graph.Object) (traits []trait) {
	ends := []*graph.Object{node}
	for _, pool := range c.List(graph.MachineConfigPool, graph.AllNamespaces) {
		if strings.HasPrefix(node.Annotation(currentConfig), "rendered-"+pool.Name+"-") {
			ends = append(ends, pool)
		}
	}
	for _, o := range slices.Concat(c.Settings(""), c.List(tunedKind, graph.AllNamespaces)) {
		selects := slices.ContainsFunc(c.Selectors(o), func(s reach.Selector) bool { return slices.ContainsFunc(ends, s.Takes) })
		if o.GroupKind != graph.MachineConfigPool && (selects || tunes(o, node)) {
			traits = append(traits, trait{name: o.Kind + " " + o.Name, value: "with " + c.settingsOf(o), key: "name", source: o.Body.Get("metadata", "name"), optional: true})
		}
	}
	return traits
}

const currentConfig = "machineconfiguration.openshift.io/currentConfig"

var (
	tunedKind         = graph.GroupKind{Group: "tuned.openshift.io", Kind: "Tuned"}
	machineConfigKind = graph.GroupKind{Group: "machineconfiguration.openshift.io", Kind: "MachineConfig"}
)

// tunes says that a Tuned profile, which has no selector, matches a node by a label.
func tunes(o, node *graph.Object) bool {
	for rule := range o.Body.Get("spec", "recommend").Items() {
		for match := range rule.Field("match").Items() {
			label := node.Body.Get("metadata", "labels", match.Field("label").Str())
			if o.Name != "default" && label.Exists() && (!match.Field("value").Exists() || match.Field("value").Str() == label.Str()) {
				return true
			}
		}
	}
	return false
}

// sourcesOn are the MachineConfigs, other than the platform's own, from which a pool says that it rendered a node's config.
func (c *cluster) sourcesOn(node *graph.Object) (traits []trait) {
	const sheet = "sources of the config"
	for _, pool := range c.List(graph.MachineConfigPool, graph.AllNamespaces) {
		for _, section := range []string{"spec", "status"} {
			configuration := pool.Body.Get(section, "configuration")
			if configuration.Field("name").Str() != node.Annotation(currentConfig) || !configuration.Field("source").Exists() {
				continue
			}
			for source := range configuration.Field("source").Items() {
				config := c.Ref(graph.Key{GroupKind: machineConfigKind, Name: source.Field("name").Str()})
				if stockConfig().MatchString(config.Name) {
					continue
				}
				if settings := c.settingsOf(config); settings != "" {
					traits = append(traits, trait{name: "MachineConfig " + config.Name, value: "with " + settings, key: "name", source: config.Body.Get("metadata", "name"), collected: true, sheet: sheet})
				}
			}
			return append(traits, sheetOf(sheet))
		}
	}
	return nil
}

var stockConfig = lazy.Regexp(`^0[01]-|-generated-|-ssh$`)

// renderedOn are the kernel settings, files and units of a node's rendered config, if that of every node was collected.
func (c *cluster) renderedOn(node *graph.Object) []trait {
	configOf := func(node *graph.Object) *graph.Object {
		return c.Ref(graph.Key{GroupKind: machineConfigKind, Name: node.Annotation(currentConfig)})
	}
	config := configOf(node)
	if known, done := c.traits[config]; done || !config.Body.Exists() {
		return known
	}
	var traits []trait
	add := func(name, value, key string, source manifest.Value) {
		if source.Exists() {
			traits = append(traits, trait{name: name, value: value, key: key, source: source, optional: true})
		}
	}
	if !slices.ContainsFunc(c.List(graph.Node, graph.AllNamespaces), func(other *graph.Object) bool {
		return controlPlane(other) == controlPlane(node) && !configOf(other).Body.Exists()
	}) {
		spec := secret.Object(config.Kind, config.Body).Field("spec")
		for argument := range spec.Field("kernelArguments").Items() {
			add("kernel argument "+argument.Str(), "set", "", argument)
		}
		for unit := range spec.Get("config", "systemd", "units").Items() {
			add("unit "+unit.Field("name").Str(), "set", "name", unit.Field("name"))
		}
		for file := range spec.Get("config", "storage", "files").Items() {
			content := strings.Join(reach.Lines(file.Get("contents", "source").Str()), "; ")
			if content = "with " + content; len(content) > longestValue || content == "with " {
				content = "set"
			}
			add("file "+file.Field("path").Str(), content, "path", file.Field("path"))
		}
	}
	c.traits[config] = traits
	return traits
}

// crowd is how many pods of one workload make a node differ.
const crowd = 10

// agentsOn are the DaemonSets with a pod on a node, each with its image, and the workloads that crowd it.
func (c *cluster) agentsOn(node *graph.Object) (traits []trait) {
	for _, pods := range report.GroupBy(c.Pods(node), c.workloadOf) {
		workload := c.workloadOf(pods[0])
		if workload.GroupKind != graph.DaemonSet && len(pods) < crowd || c.failing[workload] {
			continue
		}
		image := pods[0].Body.Get("spec", "containers").Index(0).Field("image")
		if workload.GroupKind == graph.DaemonSet && pods[0].Is("Ready", "True") {
			traits = append(traits, trait{name: "ready pod of DaemonSet " + workload.Name, value: "running " + image.Str(), key: "image", source: image, faint: true, optional: true})
		} else if len(pods) >= crowd {
			traits = append(traits, trait{name: "pods of " + workload.Name, value: "by the dozen", key: "image", source: image, faint: true})
		}
	}
	return traits
}

// staleness says, of each Secret or ConfigMap that was rewritten, whether a pod has started since.
func (c *cluster) staleness(pod *graph.Object) (traits []trait) {
	started := pod.Body.Get("status", "containerStatuses").Index(0).Get("state", "running", "startedAt")
	if !started.Exists() {
		started = pod.Body.Get("status", "containerStatuses").Index(0).Get("lastState", "terminated", "startedAt")
	}
	if !started.Exists() {
		return nil
	}
	for _, edge := range c.Dependencies(pod) {
		if edge.To.GroupKind != graph.Secret && edge.To.GroupKind != graph.ConfigMap {
			continue
		}
		if edits := change.Edits(c.Ref(edge.To)); len(edits) > 0 && edits[0].Time.After(c.Workload(pod).Time()) {
			when := map[bool]string{true: "before", false: "after"}[started.Time().Before(edits[0].Time)]
			traits = append(traits, trait{name: "start relative to the change of " + edge.To.Kind + " " + edge.To.Name, value: "= started " + when + " it",
				key: "startedAt", source: started, telling: true, holder: edge.To})
		}
	}
	return traits
}
