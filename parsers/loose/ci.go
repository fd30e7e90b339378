package loose

import (
	"path"
	"slices"
	"strings"
)

// isSideFileOfCI knows where the gather of OpenShift CI repeats its lists as tables, and its packet filter rules.
func isSideFileOfCI(file string) bool {
	return path.Base(path.Dir(file)) == "oc_cmds" || strings.HasPrefix(path.Base(file), "iptables-save-")
}

// isListOfEveryCluster leaves out the kinds that a cluster may not serve, whose files are empty as a rule.
func isListOfEveryCluster(file string) bool {
	return slices.Contains([]string{"pods.json", "nodes.json", "events.json", "clusteroperators.json", "clusterversion.json"}, path.Base(file))
}
