package summary

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"winnow/parsers/graph"
)

// Host is the machine of a sosreport. What was not collected is empty or nil.
type Host struct {
	Name, OS, Kernel, SELinux    string
	BootedAt                     time.Time
	CPUs                         int64
	Load                         []float64 // over 1, 5 and 15 minutes
	MemoryTotal, MemoryAvailable int64
	// Clock is "synchronized" or "not synchronized".
	Clock       string
	Filesystems []Filesystem // the fullest first
	FailedUnits []string
	Largest     []Program
}

// Filesystem is a mounted device.
type Filesystem struct {
	Mount         string
	Size, Percent int64
}

// Program is the processes of one name.
type Program struct {
	Name       string
	Count, RSS int64
}

func hostOf(object *graph.Object) Host {
	body := object.Body
	h := Host{
		Name: object.Name, OS: text(body, "os", "name"), Kernel: text(body, "kernel", "release"), SELinux: text(body, "selinux", "mode"),
		BootedAt: body.Field("bootedAt").Time(), CPUs: body.Field("cpus").Int(),
		MemoryTotal: body.Get("memory", "total").Int(), MemoryAvailable: body.Get("memory", "available").Int(),
	}
	if load := body.Field("load"); load.Field("one").Exists() {
		h.Load = []float64{load.Field("one").Float(), load.Field("five").Float(), load.Field("fifteen").Float()}
	}
	if synchronized := body.Get("clock", "synchronized"); synchronized.Exists() {
		h.Clock = when(!synchronized.Bool(), "not ") + "synchronized"
	}
	for fs := range body.Field("filesystems").Items() {
		// A mounted image is always full.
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
