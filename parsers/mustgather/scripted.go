package mustgather

import (
	"path"
	"slices"
	"strings"

	"winnow/parsers/audit"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// routeScripted knows what the default image's scripts write beside the inspect tree.
func routeScripted(directory string, rest []string) (bundle.Route, bool) {
	name := rest[len(rest)-1]
	switch directory {
	case "host_service_logs":
		unit := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(name, ".gz"), ".log"), "_service")
		return journal("", unit), true
	case "nodes":
		return routeNode(rest)
	case "static-pods":
		return routeStaticPod(rest)
	case "machine_config_termination_logs":
		return journal(rest[0], "machine-config-daemon"), len(rest) == 2
	case "pod_network_connectivity_check":
		return bundle.Route{Content: bundle.Manifests}, path.Ext(name) == ".yaml"
	case "monitoring":
		return bundle.Route{}, slices.Contains([]string{"prometheus", "alertmanager", "metrics"}, rest[0]) && path.Ext(name) != ".log" && path.Ext(name) != ".yaml"
	case "ingress_controllers":
		return bundle.Route{}, name == "haproxy.config"
	case "audit_logs":
		if !strings.Contains(name, "audit") || strings.HasSuffix(name, "_listing") {
			return bundle.Route{Presumed: true}, true
		}
		return bundle.Route{Content: bundle.Custom, Kind: graph.AuditLog, Read: audit.Read}, true
	// Insights archives are older than the gather, and configs on disk are not the cluster's objects.
	case "insights-data", "machine_config_ondisk", "network_logs":
		return bundle.Route{Presumed: true}, true
	}
	return bundle.Route{}, false
}

func journal(host, unit string) bundle.Route {
	return bundle.Route{Content: bundle.Log, Log: logline.Source{Journal: true, Host: host, Unit: unit}}
}

// nodeInventory is what the collector pod writes about a node's hardware and itself.
var nodeInventory = []string{
	"cpu_affinities.json", "ethtool_channels", "ethtool_features", "irq_affinities.json", "lscpu", "lspci",
	"podresources.json", "pods_info.json", "proc_cmdline", "sysinfo.log", "sysinfo.tgz",
}

func routeNode(rest []string) (bundle.Route, bool) {
	if len(rest) != 2 {
		return bundle.Route{}, len(rest) == 1 && rest[0] == "debug"
	}
	node, name := rest[0], rest[1]
	if unit, ok := strings.CutPrefix(name, node+"_logs_"); ok {
		return journal(node, strings.TrimSuffix(unit, ".gz")), true
	}
	if name == "dmesg" {
		return journal(node, "kernel"), true
	}
	if name == "audit.log" {
		return journal(node, "audit"), true
	}
	return bundle.Route{}, slices.Contains(nodeInventory, name)
}

// routeStaticPod reads <component>/<node>-termination.log.gz and its startup siblings as older logs of that node's pod.
func routeStaticPod(rest []string) (bundle.Route, bool) {
	if len(rest) != 2 {
		return bundle.Route{}, false
	}
	component, namespace := rest[0], "openshift-"+rest[0]
	end := max(strings.LastIndex(rest[1], "-termination"), strings.LastIndex(rest[1], "-startup"))
	if end <= 0 {
		return bundle.Route{}, false
	}
	return bundle.Route{Content: bundle.Log, Namespace: namespace, Log: logline.Source{
		Namespace: namespace, Pod: component + "-" + rest[1][:end], Container: component, Rotated: true,
	}}, true
}
