package common

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"

	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// Whatever is recorded of a node or pod is compared, since no list foresees what will matter.

var (
	// volatile fields differ by themselves, or only say who a member is.
	volatile = lazy.Regexp(`(?i)time|date$|generation|resourceVersion|uu?id|bootID|machineID|providerID|conditions|heartbeat|statistics|` +
		`machineconfiguration\.openshift\.io/|last-applied|kube-api-access|-token-|dockercfg|^(?:nodeName|hostname|affinity)|claimName|sa\.scc\.|metadata\.name$`)
	// imageBase is the distribution that a tag names.
	imageBase = lazy.Regexp(`alpine[\d.]*|musl|bookworm|bullseye|buster|trixie|focal|jammy|noble|ubi\d+|distroless`)
	// identifier fields must differ from one machine to the next.
	identifier = lazy.Regexp(`(?i)iqn|nqn|wwp?n|initiator|mac-?address|\bmac$|system UUID|provider ID|chassis|system-id`)
	// potent fields are known to change how programs run.
	potent = lazy.Regexp(`(?i)mtu|hugepages|cgroup|selinux|fips|sysctl|cmdline|flags|model|driver|firmware|dns-resolver`)
)

// Bounds on the work for one object, well above what a node's or pod's settings take.
const maxTraits, maxDepth, longestValue = 600, 10, 120

// fieldsOf makes a trait of each scalar. Items of lists go by their names, and unnamed ones share a path.
func (c *cluster) fieldsOf(traits []trait, label, path, key string, value manifest.Value, depth int) []trait {
	switch {
	case depth == maxDepth || len(traits) >= maxTraits:
	case value.Kind() == manifest.Map:
		for name, field := range value.Fields() {
			traits = c.fieldsOf(traits, label, strings.TrimPrefix(path+"."+name, "."), name, field, depth+1)
		}
	case value.Kind() == manifest.List:
		for item := range value.Items() {
			at := path
			if name := cmp.Or(item.Field("mountPath").Str(), item.Field("name").Str()); name != "" && path != "containers" {
				at += "[" + name + "]"
			}
			traits = c.fieldsOf(traits, label, at, "", item, depth+1)
		}
	default:
		if text := value.Str(); text != "" && len(text) <= longestValue && !strings.Contains(text, "\n") && !strings.HasSuffix(path, "].name") && !c.volatileAt(path) {
			traits = append(traits, trait{name: label + path, value: "= " + text, key: key, source: value, faint: true})
		}
	}
	return traits
}

// volatileAt remembers its answers, since all pods have much the same paths.
func (c *cluster) volatileAt(path string) bool {
	is, known := c.volatile[path]
	if !known {
		is = volatile().MatchString(path)
		c.volatile[path] = is
	}
	return is
}

// recently is how long a join or a return to Ready sets a node apart.
const recently = 24 * time.Hour

// furtherNodeTraits are its resources, taints, conditions, annotations and age, and the objects that describe it.
func (c *cluster) furtherNodeTraits(node *graph.Object) (traits []trait) {
	status := node.Body.Field("status")
	for name, amount := range status.Field("allocatable").Fields() {
		quantity, err := resource.ParseQuantity(amount.Str())
		switch {
		case err != nil, quantity.IsZero(), name == "cpu", name == "ephemeral-storage":
		case name == "memory":
			traits = append(traits, trait{name: "allocatable memory", value: fmt.Sprintf("about %d GiB", (quantity.Value()+1<<29)>>30), key: name, source: amount, faint: true})
		case name == "pods", strings.HasPrefix(name, "attachable-"):
			traits = append(traits, trait{name: "allocatable " + name, value: amount.Str(), key: name, source: amount, faint: true})
		default:
			traits = append(traits, trait{name: "allocatable " + name, value: "above zero", key: name, source: amount, telling: true, optional: true})
		}
	}
	for taint := range node.Body.Get("spec", "taints").Items() {
		key := taint.Field("key")
		traits = append(traits, trait{name: "taint " + key.Str(), value: "(" + taint.Field("effect").Str() + ")", key: "key", source: key, faint: true, optional: true})
	}
	for condition := range status.Field("conditions").Items() {
		state := condition.Field("status")
		traits = append(traits, trait{name: "condition " + condition.Field("type").Str(), value: state.Str(), key: "status", source: state, faint: true})
	}
	created, ready := node.Body.Get("metadata", "creationTimestamp"), node.Condition("Ready").Field("lastTransitionTime")
	if now := c.MomentOf(node).At; created.Exists() && now.Sub(created.Time()) < recently {
		traits = append(traits, trait{name: "time of joining", value: "within the last day", key: "creationTimestamp", source: created, faint: true})
	} else if ready.Exists() && now.Sub(ready.Time()) < recently {
		traits = append(traits, trait{name: "last boot or return to Ready", value: "within the last day", key: "lastTransitionTime", source: ready, faint: true})
	}
	traits = c.fieldsOf(traits, "annotation ", "", "", maskedMetadata(node, "annotations"), 0)
	for _, o := range c.describing(node) {
		var own []trait
		for name, section := range secret.Object(o.Kind, o.Body).Fields() {
			if !slices.Contains([]string{"apiVersion", "kind", "metadata"}, name) {
				own = c.fieldsOf(own, o.Kind+" ", strings.TrimPrefix(name, "status"), name, section, 0)
			}
		}
		traits = append(traits, sheetOf(o.Kind))
		for _, t := range own {
			t.collected, t.sheet, t.telling = true, o.Kind, potent().MatchString(t.name)
			t.faint = !t.telling
			traits = append(traits, t)
		}
	}
	for _, t := range []trait{traitAt("system UUID", status.Field("nodeInfo"), "systemUUID"), traitAt("provider ID", node.Body.Field("spec"), "providerID")} {
		if t.collected, t.telling, t.faint = true, false, true; t.value != "" {
			traits = append(traits, t)
		}
	}
	return slices.Concat(traits, c.appliedTo(node), c.sourcesOn(node), c.renderedOn(node), c.agentsOn(node))
}

// sheetOf says that a source of traits was collected for a member. That is never a factor itself.
func sheetOf(name string) trait {
	return trait{name: name, value: "collected", collected: true, sheet: name}
}

// describing are a node's Machine and Host, and the custom resources that bear its name.
func (c *cluster) describing(node *graph.Object) []*graph.Object {
	if c.namesakes == nil {
		c.namesakes = map[string][]*graph.Object{}
		for _, kind := range c.Kinds() {
			if !strings.Contains(kind.Group, ".") || kind.Group == graph.DerivedGroup || kind == graph.Lease || kind.Kind == "Event" || kind.Kind == "NodeMetrics" {
				continue
			}
			for _, o := range c.List(kind, graph.AllNamespaces) {
				name := o.Name
				if kind.Kind == "Machine" {
					name = o.Body.Get("status", "nodeRef", "name").Str()
				}
				c.namesakes[name] = append(c.namesakes[name], o)
			}
		}
	}
	if host := c.OnHost(graph.Host, node.Name); host != nil {
		return append(slices.Clip(c.namesakes[node.Name]), host)
	}
	return c.namesakes[node.Name]
}

func maskedMetadata(o *graph.Object, section string) manifest.Value {
	return secret.Field(section, o.Body.Get("metadata", section))
}

func (c *cluster) specTraits(pod *graph.Object) []trait {
	return c.fieldsOf(nil, "", "", "", secret.Field("spec", pod.Body.Field("spec")), 0)
}

// replicaTraits are the specTraits of a pod that is only counted: their sources may lie in a replica of it.
func (c *cluster) replicaTraits(pod *graph.Object) []trait {
	return c.specs.Get(c.OfReplica(pod), func() []trait { return c.specTraits(pod) })
}

// furtherPodTraits are the labels and annotations of its namespace, and its staleness.
func (c *cluster) furtherPodTraits(pod *graph.Object) []trait {
	namespace := c.Ref(graph.Key{GroupKind: graph.Namespace, Name: pod.Namespace})
	if _, known := c.traits[namespace]; !known && namespace.Body.Exists() {
		c.traits[namespace] = c.fieldsOf(c.fieldsOf(nil, "namespace label ", "", "", maskedMetadata(namespace, "labels"), 0), "namespace annotation ", "", "", maskedMetadata(namespace, "annotations"), 0)
	}
	return append(slices.Clip(c.traits[namespace]), c.staleness(pod)...)
}
