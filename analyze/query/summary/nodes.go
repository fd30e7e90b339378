package summary

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"

	"winnow/parsers/graph"
)

// Node is one machine of the cluster.
type Node struct {
	Name    string `json:"name"`
	Roles   string `json:"roles"`
	Kubelet string `json:"kubelet"`
	OS      string `json:"os"`
	CPU     string `json:"cpu"`
	Memory  int64  `json:"memory"` // bytes
	Ready   bool   `json:"ready"`
	// Troubles are such as NotReady, SchedulingDisabled, DiskPressure and "config Degraded".
	Troubles []string  `json:"troubles"`
	Created  time.Time `json:"created,omitzero"`
}

// State is the node's readiness, followed by its troubles.
func (n Node) State() string {
	return words(append([]string{when(n.Ready, "Ready")}, n.Troubles...)...)
}

func nodeOf(object *graph.Object) Node {
	status := object.Body.Field("status")
	n := Node{
		Name: object.Name, Kubelet: text(status, "nodeInfo", "kubeletVersion"), OS: text(status, "nodeInfo", "osImage"),
		CPU: text(status, "capacity", "cpu"), Ready: object.Is("Ready", "True"), Created: object.Time(),
	}
	if memory, err := resource.ParseQuantity(status.Get("capacity", "memory").Str()); err == nil {
		n.Memory = memory.Value()
	}
	var roles []string
	for label := range object.Body.Get("metadata", "labels").Fields() {
		if role, ok := strings.CutPrefix(label, "node-role.kubernetes.io/"); ok {
			roles = append(roles, role)
		}
	}
	slices.Sort(roles)
	n.Roles = strings.Join(roles, ",")
	config := object.Annotation("machineconfiguration.openshift.io/state")
	troubles := []string{when(!n.Ready, "NotReady"), when(object.Body.Get("spec", "unschedulable").Bool(), "SchedulingDisabled")}
	for _, pressure := range []string{"MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"} {
		troubles = append(troubles, when(object.Is(pressure, "True"), pressure))
	}
	troubles = append(troubles, when(config != "" && config != "Done", "config "+config))
	n.Troubles = where(troubles, func(trouble string) bool { return trouble != "" })
	return n
}

// Pool is a MachineConfigPool.
type Pool struct {
	Name     string `json:"name"`
	Config   string `json:"config"`
	Machines int64  `json:"machines"`
	Ready    int64  `json:"ready"`
	Updated  int64  `json:"updated"`
	Paused   bool   `json:"paused"`
	Updating bool   `json:"updating"`
	Degraded bool   `json:"degraded"`
	Message  string `json:"message"` // why it is degraded
}

// State is "updated", or what stands in the way of that.
func (p Pool) State() string {
	return cmp.Or(words(when(p.Degraded, "degraded"), when(p.Paused, "paused"), when(p.Updating, "updating")), when(p.Updated < p.Machines, "behind"), "updated")
}

func poolOf(object *graph.Object) Pool {
	status := object.Body.Field("status")
	return Pool{
		Name: object.Name, Config: text(status, "configuration", "name"),
		Machines: status.Field("machineCount").Int(), Ready: status.Field("readyMachineCount").Int(), Updated: status.Field("updatedMachineCount").Int(),
		Paused: object.Body.Get("spec", "paused").Bool(), Updating: object.Is("Updating", "True"), Degraded: object.Is("Degraded", "True"),
		Message: cmp.Or(messageIf(object, "NodeDegraded", "True"), messageIf(object, "RenderDegraded", "True")),
	}
}
