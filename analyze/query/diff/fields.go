package diff

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"winnow/analyze/query/summary"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Aspect says what sort of field changed.
type Aspect string

// The aspects.
const (
	VersionAspect   Aspect = "version"
	ConditionAspect Aspect = "condition"
	StatusAspect    Aspect = "status"
	SpecAspect      Aspect = "spec"
)

// Change is one field that differs. A long value is cut to where it differs, and an unset one is empty.
type Change struct {
	Aspect Aspect `json:"aspect"`
	Field  string `json:"field"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// watched lists the fields outside a spec that are worth comparing. Spaces separate the steps of a path.
type watched struct{ versions, states []string }

var watchedFields = map[string]watched{
	"ClusterVersion": {versions: []string{"status desired version"}},
	"Node": {
		versions: []string{
			"status nodeInfo kubeletVersion", "status nodeInfo osImage", "status nodeInfo kernelVersion", "status nodeInfo containerRuntimeVersion",
			"metadata annotations machineconfiguration.openshift.io/currentConfig",
		},
		states: []string{"status nodeInfo bootID", "status capacity cpu", "metadata annotations machineconfiguration.openshift.io/state"},
	},
	"MachineConfigPool": {[]string{"status configuration name"}, []string{"status machineCount", "status updatedMachineCount", "status degradedMachineCount"}},
	"Subscription":      {[]string{"status installedCSV", "status currentCSV"}, []string{"status state"}},
	"CatalogSource":     {states: []string{"status connectionState lastObservedState"}},
	"Deployment":        {states: []string{"status readyReplicas"}},
	"StatefulSet":       {states: []string{"status readyReplicas"}},
	"DaemonSet":         {states: []string{"status numberReady"}},
	"EtcdMember":        {[]string{"status version"}, []string{"health health", "leader", "learner", "address", "alarms"}},
	"Host": {
		[]string{"os", "kernel release", "packages"},
		[]string{"kernel cmdline", "cpus", "selinux", "resolver", "clock synchronized", "sysctls"},
	},
}

// isCounter recognises the sysctls that are readings, not settings.
func isCounter(field string) bool {
	return slices.ContainsFunc([]string{
		"-state", "-nr", ".nr", "_count", ".uuid", ".boot_id", "entropy_avail", "ns_last_pid", "max_newidle_lb_cost", "fs.quota.", "perf_event_max_sample_rate",
	}, func(part string) bool { return strings.Contains(field, part) })
}

// comparison gathers the changes of one object.
type comparison struct {
	changes []Change
	aspect  Aspect
	// secret hides every value.
	secret bool
}

func compare(before, after *graph.Object) []Change {
	var c comparison
	at := func(path ...string) {
		c.values(strings.Join(path, "."), path[len(path)-1], before.Body.Get(path...), after.Body.Get(path...))
	}
	collected := func(aspect Aspect, paths []string) {
		c.aspect = aspect
		for _, path := range paths {
			// A section of a Host is missing when its file was not collected.
			if steps := strings.Fields(path); after.GroupKind != graph.Host || before.Body.Get(steps...).Exists() && after.Body.Get(steps...).Exists() {
				at(steps...)
			}
		}
	}
	collected(VersionAspect, watchedFields[after.Kind].versions)
	if after.GroupKind == graph.ClusterOperator {
		if was, is := summary.OperatorOf(before).Version, summary.OperatorOf(after).Version; was != is {
			c.add("version", was, is)
		}
	}
	if after.GroupKind == graph.Host || after.Group == graph.DerivedGroup {
		collected(StatusAspect, watchedFields[after.Kind].states)
		return slices.DeleteFunc(c.changes, func(change Change) bool { return isCounter(change.Field) })
	}
	uid := func(o *graph.Object) string { return o.Body.Get("metadata", "uid").Str() }
	recreated := uid(before) != "" && uid(after) != "" && uid(before) != uid(after)
	if isReplaceable(after) && after.GroupKind != graph.Pod {
		return nil
	}
	// That a controller's pod came up or ran to its end shows in its owner.
	if !isReplaceable(after) || !after.Is("Ready", "True") && after.Body.Get("status", "phase").Str() != "Succeeded" {
		c.conditions(before, after)
		collected(StatusAspect, append([]string{"status phase", "metadata deletionTimestamp"}, watchedFields[after.Kind].states...))
	}
	c.aspect = StatusAspect
	if !recreated {
		c.restarts(before, after)
	}
	if isReplaceable(after) {
		return c.changes
	}
	if recreated {
		at("metadata", "creationTimestamp")
	}
	c.aspect = SpecAspect
	at("metadata", "labels")
	for _, section := range names(fieldsOf(before.Body), fieldsOf(after.Body)) {
		if !slices.Contains([]string{"apiVersion", "kind", "metadata", "status"}, section) {
			c.secret = section != "type" && holdsSecrets(after, section)
			at(section)
		}
	}
	return c.changes
}

func holdsSecrets(object *graph.Object, section string) bool {
	return object.Kind == "Secret" || section == "binaryData" || strings.HasPrefix(object.Kind, "OAuth") && strings.Contains(strings.ToLower(section), "secret")
}

// longestReason is needed because operators join the reasons of all their controllers.
const longestReason = 50

// conditions compares statuses. Times and messages move all the time, and a reason matters only beside a status.
func (c *comparison) conditions(before, after *graph.Object) {
	c.aspect = ConditionAspect
	read := func(object *graph.Object) map[string]manifest.Value {
		all := map[string]manifest.Value{}
		for condition := range object.Body.Get("status", "conditions").Items() {
			if name := condition.Field("type").Str(); name != "" && (object.GroupKind != graph.Pod || name == "Ready") {
				all[name] = condition
			}
		}
		return all
	}
	show := func(condition manifest.Value) string {
		status, reason := condition.Field("status").Str(), condition.Field("reason").Str()
		if reason == "" || reason == "AsExpected" {
			return secret.Text(status)
		}
		return secret.Text(status) + " (" + displaywidth.TruncateString(secret.Text(reason), longestReason, "…") + ")"
	}
	was, is := read(before), read(after)
	for _, name := range names(was, is) {
		if was[name].Field("status").Str() != is[name].Field("status").Str() {
			c.add(name, show(was[name]), show(is[name]))
		}
	}
}

func (c *comparison) restarts(before, after *graph.Object) {
	count := func(pod *graph.Object) (restarts int64) {
		for status := range pod.Body.Get("status", "containerStatuses").Items() {
			restarts += status.Field("restartCount").Int()
		}
		return restarts
	}
	if was, is := count(before), count(after); was != is {
		c.add("restarts", strconv.FormatInt(was, 10), strconv.FormatInt(is, 10))
	}
}

func (c *comparison) add(field, before, after string) {
	c.changes = append(c.changes, Change{c.aspect, secret.Text(field), before, after})
}

// values compares two values at a path. name is what the value is called, which tells whether it is a secret.
func (c *comparison) values(path, name string, before, after manifest.Value) {
	if equal(before, after) {
		return
	}
	was, wasKeyed := members(before)
	is, isKeyed := members(after)
	bothSet := before.Exists() && after.Exists()
	// What is added whole is shown as one value, but labels and keys are shown one by one.
	if !wasKeyed || !isKeyed || !bothSet && !c.secret && name != "labels" {
		was, is := contrast(name, before, after, c.secret)
		c.add(path, was, is)
		return
	}
	inList := before.Kind() == manifest.List || after.Kind() == manifest.List
	for _, member := range names(was, is) {
		switch {
		case inList && !c.secret && secret.IsSecretFile(member):
			c.secret = true
			c.values(path+"["+member+"]", member, was[member], is[member])
			c.secret = false
		case inList:
			c.values(path+"["+member+"]", member, was[member], is[member])
		case member == "value": // of a variable
			c.values(path+".value", cmp.Or(after.Field("name").Str(), before.Field("name").Str(), name), was[member], is[member])
		default:
			c.values(path+"."+member, member, was[member], is[member])
		}
	}
}

// members keys a map's fields, or a list's maps: by name if they all have their own, so that an insertion shifts nothing, else by index.
func members(v manifest.Value) (all map[string]manifest.Value, keyed bool) {
	if v.Kind() != manifest.List {
		return fieldsOf(v), v.Kind() == manifest.Map || !v.Exists()
	}
	all = map[string]manifest.Value{}
	items := slices.Collect(v.Items())
	for _, item := range items {
		if item.Kind() != manifest.Map {
			return nil, false
		}
		all[cmp.Or(item.Field("name").Str(), item.Field("key").Str(), item.Field("path").Str())] = item
	}
	if _, unnamed := all[""]; unnamed || len(all) < len(items) {
		clear(all)
		for i, item := range items {
			all[strconv.Itoa(i)] = item
		}
	}
	return all, true
}

func fieldsOf(v manifest.Value) map[string]manifest.Value { return maps.Collect(v.Fields()) }

func names(a, b map[string]manifest.Value) []string {
	all := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(all)
	return slices.Compact(all)
}

// equal takes a missing value for an empty one, since writers differ in what they omit.
func equal(a, b manifest.Value) bool {
	switch {
	case a.Kind() == manifest.Map || b.Kind() == manifest.Map:
		if a.Kind() != b.Kind() {
			return isEmpty(a) && isEmpty(b)
		}
		x, y := fieldsOf(a), fieldsOf(b)
		return !slices.ContainsFunc(names(x, y), func(name string) bool { return !equal(x[name], y[name]) })
	case a.Kind() == manifest.List || b.Kind() == manifest.List:
		if a.Kind() != b.Kind() {
			return isEmpty(a) && isEmpty(b)
		}
		return slices.EqualFunc(slices.Collect(a.Items()), slices.Collect(b.Items()), equal)
	}
	return a.Str() == b.Str()
}

func isEmpty(v manifest.Value) bool { return v.Len() == 0 && v.Str() == "" }
