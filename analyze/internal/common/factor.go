// Package common finds what broken pods share that healthy ones lack.
package common

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// trait is one fact about a node or a pod.
type trait struct {
	name, value string
	// key and source say where it stands.
	key    string
	source manifest.Value
	// telling traits are known to change how programs run. The others count only against a uniform background.
	telling bool
	// faint ones differ often and mostly mean nothing, so they prove nothing.
	faint bool
	// The lack of an optional trait is one too. A collected one is missing wherever its object was not collected.
	optional, collected bool
	// holder is the object that the value names, if any.
	holder graph.Key
	// sheet is the trait that says that its source was collected. Where all members have that, to lack this one is a difference too.
	sheet string
	// more is what else tells its topic, such as the settings of the holder.
	more string
}

func traitAt(name string, parent manifest.Value, key string) trait {
	source := parent.Field(key)
	return trait{name: name, value: source.Str(), key: key, source: source, telling: true}
}

// Factor is a trait that all the broken have and none of the healthy.
type Factor struct {
	Name string
	// Value is empty if the broken lack what all the healthy have.
	Value string
	// Others are the values of the healthy.
	Others []string
	Key    string
	Source manifest.Value
	Holder graph.Key

	// apt says that it shares a topic with the failure.
	telling, faint, apt bool
	// cloned says that it should be each member's own.
	cloned bool
}

func (f Factor) String() string {
	switch {
	case f.cloned:
		return "one and the same " + f.Name + " " + f.Value + " (a duplicate; each healthy one has its own)"
	case f.Value == "" && strings.HasPrefix(f.Others[0], "with "):
		return "no " + f.Name + " (healthy: " + f.Others[0] + ")"
	case f.Value == "":
		return "no " + f.Name
	case len(f.Others) == 0:
		return f.Name + " " + f.Value
	}
	return f.Name + " " + f.Value + " (healthy: " + strings.ReplaceAll(strings.Join(f.Others[:min(len(f.Others), 2)], ", "), "= ", "") + ")"
}

// restatedLabels repeat another trait, or differ from node to node.
var restatedLabels = []string{"kubernetes.io/hostname", "kubernetes.io/arch", "/zone", "instance-type"}

func nodeTraits(node *graph.Object) []trait {
	info, labels := node.Body.Get("status", "nodeInfo"), node.Body.Get("metadata", "labels")
	traits := []trait{
		traitAt("architecture", info, "architecture"), traitAt("kernel", info, "kernelVersion"), traitAt("OS image", info, "osImage"),
		traitAt("container runtime", info, "containerRuntimeVersion"), traitAt("kubelet", info, "kubeletVersion"),
		traitAt("rendered config", node.Body.Get("metadata", "annotations"), "machineconfiguration.openshift.io/currentConfig"),
		traitAt("zone", labels, "topology.kubernetes.io/zone"), traitAt("instance type", labels, "node.kubernetes.io/instance-type"),
	}
	for address := range node.Body.Get("status", "addresses").Items() {
		if ip, err := netip.ParseAddr(address.Field("address").Str()); err == nil && ip.Is4() && address.Field("type").Str() == "InternalIP" {
			traits = append(traits, trait{name: "addresses in", value: netip.PrefixFrom(ip, 24).Masked().String(), key: "address", source: address.Field("address")})
			break
		}
	}
	cpus := traitAt("CPU count", node.Body.Get("status", "capacity"), "cpu")
	cpus.telling = false
	traits = append(traits, cpus)
	for key, value := range labels.Fields() {
		if !slices.ContainsFunc(restatedLabels, func(suffix string) bool { return strings.HasSuffix(key, suffix) }) {
			traits = append(traits, trait{name: "label " + key, value: "= " + cmp.Or(value.Str(), `""`), key: key, source: value, optional: true})
		}
	}
	return slices.DeleteFunc(traits, func(t trait) bool { return t.value == "" })
}

var sccKind = graph.GroupKind{Group: "security.openshift.io", Kind: "SecurityContextConstraints"}

func (c *cluster) podTraits(pod *graph.Object) []trait {
	scc := traitAt("SCC", pod.Body.Get("metadata", "annotations"), "openshift.io/scc")
	scc.holder = graph.Key{GroupKind: sccKind, Name: scc.value}
	scc.more = "securityContext"
	traits := []trait{scc, traitAt("runtime class", pod.Body.Field("spec"), "runtimeClassName")}
	for volume := range pod.Body.Get("spec", "volumes").Items() {
		if name := volume.Get("persistentVolumeClaim", "claimName").Str(); name != "" {
			claim := c.Ref(graph.Key{GroupKind: graph.PersistentVolumeClaim, Namespace: pod.Namespace, Name: name})
			class := traitAt("storage class", claim.Body.Field("spec"), "storageClassName")
			class.holder = graph.Key{GroupKind: graph.StorageClass, Name: class.value}
			class.more = c.settingsOf(c.Ref(class.holder))
			traits = append(traits, class)
		}
	}
	for _, list := range []string{"containerStatuses", "initContainerStatuses"} {
		for status := range pod.Body.Get("status", list).Items() {
			name := status.Field("name").Str()
			// Nodes may hold different images under one tag.
			traits = append(traits, traitAt("container "+name+" with image", status, "image"), traitAt("container "+name+" with image ID", status, "imageID"))
		}
	}
	for container := range pod.Body.Get("spec", "containers").Items() {
		base := traitAt("image base", container, "image")
		base.value = imageBase().FindString(base.value[strings.LastIndex(base.value, ":")+1:])
		traits = append(traits, base)
		// Pods of one template differ in these only by what admission did.
		for variable := range container.Field("env").Items() {
			name := variable.Field("name")
			traits = append(traits, trait{name: "variable " + name.Str(), value: "set", key: "name", source: name, optional: true})
		}
	}
	return slices.DeleteFunc(traits, func(t trait) bool { return t.value == "" })
}

// tally counts, for each name of a trait, the members that have each value.
type tally map[string]map[string]int

// tallyOf counts the traits of some names.
func tallyOf(members [][]trait, names map[string]bool) tally {
	counts, seen := tally{}, map[[2]string]bool{}
	for _, traits := range members {
		clear(seen)
		for i := range traits {
			if t := &traits[i]; names[t.name] && !seen[[2]string{t.name, t.value}] {
				seen[[2]string{t.name, t.value}] = true
				counts.add(t)
			}
		}
	}
	return counts
}

func (counts tally) add(t *trait) {
	values := counts[t.name]
	if values == nil {
		values = map[string]int{}
		counts[t.name] = values
	}
	values[t.value]++
}

// note adds traits where it only matters whether some member has them.
func (counts tally) note(traits []trait) {
	for i := range traits {
		counts.add(&traits[i])
	}
}

// contrast returns the factors, the most telling first. Each side has at least one member.
func contrast(broken, healthy [][]trait, apt func(trait) bool) (factors []Factor) {
	// Only what the first of a side has can be common to that side.
	names := map[string]bool{}
	for _, t := range slices.Concat(broken[0], healthy[0]) {
		names[t.name], names[t.sheet] = true, true
	}
	ill, well := tallyOf(broken, names), tallyOf(healthy, names)
	add := func(t trait, f Factor) {
		if f.apt = apt(t); f.apt {
			f.telling, f.faint = true, false
		}
		factors = append(factors, f)
	}
	whole := func(t trait) bool { return total(ill[t.sheet]) == len(broken) && total(well[t.sheet]) == len(healthy) }
	for _, t := range broken[0] {
		others := well[t.name]
		if ill[t.name][t.value] < len(broken) || others[t.value] > 0 || t.collected && !whole(t) && (t.sheet != "" || total(others) < len(healthy)) {
			continue
		}
		if min(len(broken), len(healthy)) >= enoughMembers && len(others) >= len(healthy) && total(others) == len(others) && identifier().MatchString(t.name) {
			f := t.factor(nil)
			f.cloned, f.apt, f.telling, f.faint = true, true, true, false
			factors = append(factors, f)
			continue
		}
		if (t.collected || t.faint) && (len(broken)+len(healthy) <= enoughMembers || (len(others) > 1 || t.collected && others == nil && len(broken) == 1) && (len(broken) == 1 || !apt(t))) {
			continue
		}
		// Something always sets a single member apart from a mixed crowd.
		if len(others) <= 1 || len(broken) > 1 && (t.telling || apt(t)) {
			add(t, t.factor(slices.Sorted(maps.Keys(others))))
		}
	}
	for _, t := range healthy[0] {
		if well[t.name][t.value] < len(healthy) || ill[t.name][t.value] > 0 || t.sheet != "" && (!whole(t) || len(broken)+len(healthy) <= enoughMembers) {
			continue
		}
		lacking := Factor{Name: t.name, Key: t.key, Source: t.source, Others: []string{t.value}, faint: t.faint}
		if (t.optional || t.sheet != "") && ill[t.name] == nil {
			add(t, lacking)
		} else if t.sheet != "" && len(well[t.name]) > 1 && !slices.ContainsFunc(factors, func(f Factor) bool { return f.Name == t.name }) {
			lacking.Name += " " + t.value // one item of a list
			add(t, lacking)
		}
	}
	slices.SortStableFunc(factors, func(a, b Factor) int { return a.rank() - b.rank() })
	return factors
}

func (f Factor) rank() int {
	switch {
	case f.cloned:
		return -2
	case f.apt:
		return -1
	case f.faint:
		return 3
	case !f.telling:
		return 2
	case f.Name == "zone" || f.Name == "rendered config":
		return 1 // these only say where to look for the difference
	}
	return 0
}

func total(counts map[string]int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

func (t trait) factor(others []string) Factor {
	return Factor{Name: t.name, Value: t.value, Others: others, Key: t.key, Source: t.source, Holder: t.holder, telling: t.telling, faint: t.faint}
}
