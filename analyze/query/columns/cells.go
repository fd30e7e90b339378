package columns

import (
	"cmp"
	"fmt"
	"maps"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/duration"

	"winnow/analyze/query/browse"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

type cell = func(value manifest.Value, capturedAt time.Time) string

// cells are the functions that a template can name.
var cells = map[string]cell{
	"":         timeless(manifest.Value.Str),
	"age":      func(v manifest.Value, now time.Time) string { return browse.Age(v.Time(), now) },
	"ago":      func(v manifest.Value, now time.Time) string { return browse.Age(v.Time(), now) + " ago" },
	"lastSeen": lastSeen, "eventSource": timeless(eventSource),
	"seconds":     timeless(func(v manifest.Value) string { return duration.HumanDuration(time.Duration(v.Int()) * time.Second) }),
	"nanoseconds": timeless(func(v manifest.Value) string { return time.Duration(v.Int()).Round(time.Second).String() }),
	"capital":     spelled(map[string]string{"true": "True", "false": "False"}),
	"defaultMark": timeless(defaultMark),
	"accessMode":  spelled(map[string]string{"ReadWriteOnce": "RWO", "ReadOnlyMany": "ROX", "ReadWriteMany": "RWX", "ReadWriteOncePod": "RWOP"}),
	"issuedMark":  timeless(func(manifest.Value) string { return ",Issued" }),
	"namespaced":  joined("namespace", "name"),
	"termination": joined("termination", "insecureEdgeTerminationPolicy"),
	"reference": timeless(func(v manifest.Value) string {
		return strings.ToLower(v.Field("kind").Str()) + "/" + v.Field("name").Str()
	}),
	"keyCount": timeless(func(v manifest.Value) string {
		return strconv.Itoa(v.Field("data").Len() + v.Field("binaryData").Len())
	}),

	"podStatus": podStatus, "podReady": podReady, "podRestarts": podRestarts, "readinessGates": readinessGates,
	"jobStatus": timeless(jobStatus), "jobDuration": jobDuration, "jobCompletions": timeless(jobCompletions), "scalingTargets": timeless(scalingTargets),
	"pairs": timeless(Pairs), "selector": timeless(selector), "phase": timeless(phase), "statusAndReason": timeless(statusAndReason),
	"nodeStatus": timeless(nodeStatus), "nodeRoles": timeless(nodeRoles), "quotaRequests": quota(false), "quotaLimits": quota(true),
	"externalIP": timeless(externalIP), "servicePort": timeless(servicePort), "endpoints": timeless(endpoints), "ingressPorts": timeless(ingressPorts),
	"operatorMessage": timeless(operatorMessage), "routeHost": timeless(routeHost), "routeServices": timeless(routeServices),
	"trigger": timeless(trigger), "newestTag": newestTag,
}

func timeless(show func(manifest.Value) string) cell {
	return func(v manifest.Value, _ time.Time) string { return show(v) }
}

func spelled(spellings map[string]string) cell {
	return timeless(func(v manifest.Value) string { return spellings[v.Str()] })
}

func joined(first, second string) cell {
	return timeless(func(v manifest.Value) string {
		return strings.Trim(v.Field(first).Str()+"/"+v.Field(second).Str(), "/")
	})
}

// Labels reads a map of labels.
func Labels(v manifest.Value) labels.Set {
	set := labels.Set{}
	for key, value := range v.Fields() {
		set[key] = value.Str()
	}
	return set
}

// Pairs writes a map of labels as key=value, in order.
func Pairs(v manifest.Value) string {
	set := Labels(v)
	pairs := slices.Sorted(maps.Keys(set))
	for i, key := range pairs {
		pairs[i] += "=" + set[key]
	}
	return strings.Join(pairs, ",")
}

func selector(v manifest.Value) string {
	if !v.Field("matchLabels").Exists() && !v.Field("matchExpressions").Exists() {
		return Pairs(v)
	}
	terms := []string{Pairs(v.Field("matchLabels"))}
	for term := range v.Field("matchExpressions").Items() {
		switch key, operator := term.Field("key").Str(), term.Field("operator").Str(); operator {
		case "Exists":
			terms = append(terms, key)
		case "DoesNotExist":
			terms = append(terms, "!"+key)
		default:
			terms = append(terms, fmt.Sprintf("%s %s (%s)", key, strings.ToLower(operator), Text(term, "values")))
		}
	}
	return strings.TrimPrefix(strings.Join(terms, ","), ",")
}

func lastSeen(event manifest.Value, now time.Time) string {
	return browse.Age((&graph.Object{Key: graph.Key{GroupKind: graph.Event}, Body: event}).Time(), now)
}

func eventSource(event manifest.Value) string {
	component := cmp.Or(Text(event, "source.component"), Text(event, "reportingComponent"))
	if instance := cmp.Or(Text(event, "source.host"), Text(event, "reportingInstance")); instance != "" {
		return component + ", " + instance
	}
	return component
}

func defaultMark(annotations manifest.Value) string {
	for _, prefix := range []string{"storageclass", "storageclass.beta"} {
		if annotations.Field(prefix+".kubernetes.io/is-default-class").Str() == "true" {
			return " (default)"
		}
	}
	return ""
}

func phase(object manifest.Value) string {
	if deleting(object) {
		return "Terminating"
	}
	return Text(object, "status.phase")
}

func statusAndReason(condition manifest.Value) string {
	status, reason := condition.Field("status").Str(), condition.Field("reason").Str()
	if status == "True" || reason == "" {
		return status
	}
	return status + " (" + reason + ")"
}

func nodeStatus(node manifest.Value) string {
	status := cmp.Or(map[string]string{"True": "Ready", "": "Unknown"}[Text(node, "status.conditions[type=Ready].status")], "NotReady")
	if node.Get("spec", "unschedulable").Bool() {
		status += ",SchedulingDisabled"
	}
	return status
}

func nodeRoles(labels manifest.Value) string {
	var roles []string
	for key, value := range labels.Fields() {
		if role, ok := strings.CutPrefix(key, "node-role.kubernetes.io/"); ok {
			roles = append(roles, role)
		} else if key == "kubernetes.io/role" {
			roles = append(roles, value.Str())
		}
	}
	slices.Sort(roles)
	return strings.Join(slices.Compact(roles), ",")
}

func quota(limits bool) cell {
	return timeless(func(status manifest.Value) string {
		var uses []string
		for name, hard := range status.Field("hard").Fields() {
			if strings.HasPrefix(name, "limits.") == limits {
				uses = append(uses, fmt.Sprintf("%s: %s/%s", name, cmp.Or(status.Get("used", name).Str(), "0"), hard.Str()))
			}
		}
		return strings.Join(uses, ", ")
	})
}

func jobStatus(job manifest.Value) string {
	for _, condition := range []string{"Complete", "Failed", "Suspended", "FailureTarget", "SuccessCriteriaMet"} {
		if holds(job, condition) && (!deleting(job) || condition == "Complete" || condition == "Failed") {
			return condition
		}
	}
	if deleting(job) {
		return "Terminating"
	}
	return "Running"
}

func jobCompletions(job manifest.Value) string {
	if parallelism := job.Get("spec", "parallelism").Int(); parallelism > 1 && Text(job, "spec.completions") == "" {
		return fmt.Sprintf("1 of %d", parallelism)
	}
	return cmp.Or(Text(job, "spec.completions"), "1")
}

func jobDuration(status manifest.Value, now time.Time) string {
	if !status.Field("startTime").Exists() {
		return ""
	}
	return browse.Age(status.Field("startTime").Time(), cmp.Or(status.Field("completionTime").Time(), now))
}

func scalingTargets(scaler manifest.Value) string {
	amount := func(v manifest.Value) string {
		if percent := v.Field("averageUtilization"); percent.Exists() {
			return percent.Str() + "%"
		}
		return cmp.Or(Text(v, "averageValue|value"), "<unknown>")
	}
	var targets []string
	if target := Text(scaler, "spec.targetCPUUtilizationPercentage"); target != "" {
		current := Text(scaler, "status.currentCPUUtilizationPercentage")
		targets = append(targets, "cpu: "+strings.Replace(cmp.Or(current, "<unknown>")+"%/", ">%", ">", 1)+target+"%")
	}
	for i, metric := range At(scaler, "spec.metrics") {
		for source, wanted := range metric.Fields() {
			if source != "type" {
				current := scaler.Get("status", "currentMetrics").Index(i).Get(source, "current")
				targets = append(targets, fmt.Sprintf("%s: %s/%s", Text(wanted, "name|metric.name"), amount(current), amount(wanted.Field("target"))))
			}
		}
	}
	return strings.Join(targets, ", ")
}

func externalIP(service manifest.Value) string {
	addresses, none := texts(service, "spec.externalIPs"), "<none>"
	switch Text(service, "spec.type") {
	case "ExternalName":
		return Text(service, "spec.externalName")
	case "LoadBalancer":
		var balancers []string
		for _, ingress := range At(service, "status.loadBalancer.ingress") {
			if address := Text(ingress, "ip|hostname"); address != "" {
				balancers = append(balancers, address)
			}
		}
		slices.Sort(balancers)
		addresses, none = append(slices.Compact(balancers), addresses...), "<pending>"
	}
	return cmp.Or(strings.Join(addresses, ","), none)
}

func servicePort(port manifest.Value) string {
	return strings.TrimSuffix(Text(port, "port")+":"+Text(port, "nodePort"), ":") + "/" + cmp.Or(Text(port, "protocol"), "TCP")
}

func endpoints(object manifest.Value) string {
	const most = 3
	var found []string
	for subset := range object.Field("subsets").Items() {
		addresses, ports := texts(subset, "addresses.ip"), texts(subset, "ports.port")
		if len(ports) == 0 {
			found = append(found, addresses...)
		}
		for _, port := range ports {
			for _, address := range addresses {
				found = append(found, net.JoinHostPort(address, port))
			}
		}
	}
	if len(found) > most {
		return fmt.Sprintf("%s + %d more...", strings.Join(found[:most], ","), len(found)-most)
	}
	return strings.Join(found, ",")
}

func ingressPorts(ingress manifest.Value) string {
	if ingress.Get("spec", "tls").Len() > 0 {
		return "80, 443"
	}
	return "80"
}
