package summary

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Host is the machine of a sosreport. What was not collected is empty or nil.
type Host struct {
	Name            string    `json:"name"`
	OS              string    `json:"os"`
	Kernel          string    `json:"kernel"`
	SELinux         string    `json:"selinux"`
	BootedAt        time.Time `json:"bootedAt,omitzero"`
	CPUs            int64     `json:"cpus"`
	Load            []float64 `json:"load"` // over 1, 5 and 15 minutes
	MemoryTotal     int64     `json:"memoryTotal"`
	MemoryAvailable int64     `json:"memoryAvailable"`
	// Clock is "synchronized" or "not synchronized".
	Clock       string       `json:"clock"`
	Filesystems []Filesystem `json:"filesystems"` // the fullest first
	FailedUnits []string     `json:"failedUnits"`
	// UnitsListed says that systemd's units were collected.
	UnitsListed bool         `json:"unitsListed"`
	Largest     []Program    `json:"largest"`
	CPUModel    string       `json:"cpuModel"`
	Interfaces  []Interface  `json:"interfaces"`
	Routes      []Route      `json:"routes"`
	Nameservers []string     `json:"nameservers"`
	Search      []string     `json:"search"`
	Deployments []Deployment `json:"deployments"`
	Containers  []Container  `json:"containers"`
}

// Interface is a network link.
type Interface struct {
	Name      string   `json:"name"`
	State     string   `json:"state"`
	Master    string   `json:"master"`
	MTU       int64    `json:"mtu"`
	Addresses []string `json:"addresses"`
}

// Route is one of any routing table.
type Route struct {
	To     string `json:"to"`
	Via    string `json:"via"`
	Device string `json:"device"`
	Table  string `json:"table"`
}

// Deployment is a version of the OS that OSTree can boot.
type Deployment struct {
	Origin  string `json:"origin"`
	Version string `json:"version"`
	Booted  bool   `json:"booted"`
}

// Container is a row of crictl ps -a.
type Container struct {
	Name    string `json:"name"`
	Pod     string `json:"pod"`
	State   string `json:"state"`
	Created string `json:"created"`
	Attempt int64  `json:"attempt"`
}

// listOf reads a list, and is nil only if that is missing.
func listOf[T any](list manifest.Value, read func(manifest.Value) T) (all []T) {
	if list.Exists() {
		all = []T{}
	}
	for item := range list.Items() {
		all = append(all, read(item))
	}
	return all
}

// Filesystem is a mounted device.
type Filesystem struct {
	Mount   string `json:"mount"`
	Size    int64  `json:"size"`
	Percent int64  `json:"percent"`
}

// Program is the processes of one name.
type Program struct {
	Name  string `json:"name"`
	Count int64  `json:"count"`
	RSS   int64  `json:"rss"`
}

func hostOf(object *graph.Object) Host {
	body := object.Body
	h := Host{
		Name: object.Name, OS: text(body, "os", "name"), Kernel: text(body, "kernel", "release"), SELinux: text(body, "selinux", "mode"),
		BootedAt: body.Field("bootedAt").Time(), CPUs: body.Field("cpus").Int(),
		MemoryTotal: body.Get("memory", "total").Int(), MemoryAvailable: body.Get("memory", "available").Int(),
		CPUModel: text(body, "cpuModel"), UnitsListed: body.Field("unitsListed").Bool(), Search: listOf(body.Get("resolver", "search"), manifest.Value.Str),
		Interfaces: listOf(body.Field("interfaces"), func(v manifest.Value) Interface {
			return Interface{text(v, "name"), text(v, "state"), text(v, "master"), v.Field("mtu").Int(), listOf(v.Field("addresses"), manifest.Value.Str)}
		}),
		Routes: listOf(body.Field("routes"), func(v manifest.Value) Route {
			return Route{text(v, "to"), text(v, "via"), text(v, "device"), text(v, "table")}
		}),
		Deployments: listOf(body.Field("deployments"), func(v manifest.Value) Deployment {
			return Deployment{text(v, "origin"), text(v, "version"), v.Field("booted").Bool()}
		}),
		Containers: listOf(body.Field("containers"), func(v manifest.Value) Container {
			return Container{text(v, "name"), text(v, "pod"), text(v, "state"), text(v, "created"), v.Field("attempt").Int()}
		}),
	}
	if resolver := body.Field("resolver"); resolver.Exists() {
		h.Nameservers = append([]string{}, listOf(resolver.Field("nameservers"), manifest.Value.Str)...)
	}
	if load := body.Field("load"); load.Field("one").Exists() {
		h.Load = []float64{load.Field("one").Float(), load.Field("five").Float(), load.Field("fifteen").Float()}
	}
	if synchronized := body.Get("clock", "synchronized"); synchronized.Exists() {
		h.Clock = when(!synchronized.Bool(), "not ") + "synchronized"
	}
	for fs := range body.Field("filesystems").Items() {
		// A mounted image is always full, and a container's mounts repeat the host's.
		if mount := text(fs, "mount"); strings.Contains(mount, "/containers/storage/") || strings.HasPrefix(mount, "/run/containerd/") {
			continue
		}
		if device := fs.Field("device").Str(); !strings.HasPrefix(device, "/dev/loop") && !strings.HasPrefix(device, "/dev/sr") && device != "composefs" {
			h.Filesystems = append(h.Filesystems, Filesystem{text(fs, "mount"), fs.Field("size").Int(), fs.Field("percent").Int()})
		}
	}
	slices.SortStableFunc(h.Filesystems, func(a, b Filesystem) int { return cmp.Compare(b.Percent, a.Percent) })
	for unit := range body.Field("failedUnits").Items() {
		h.FailedUnits = append(h.FailedUnits, text(unit, "name"))
	}
	for program := range body.Get("processes", "byMemory").Items() {
		h.Largest = append(h.Largest, Program{text(program, "name"), program.Field("count").Int(), program.Field("rss").Int()})
	}
	return h
}
