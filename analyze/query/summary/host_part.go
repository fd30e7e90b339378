package summary

import (
	"cmp"
	"fmt"
	"strings"

	"winnow/analyze/query/browse"
)

func (s *Summary) hostPart(h Host) Part {
	p := Part{Gist: words(h.Name, h.OS, when(h.Kernel != "", "kernel "+h.Kernel)), Header: []string{"SIZE", "USED", "MOUNT"}, Narrow: true}
	note := func(name, value string) {
		p.Notes = append(p.Notes, fmt.Sprintf("%s: %s", name, cmp.Or(value, "not collected")))
	}
	var disks, programs, gateways []string
	for _, fs := range h.Filesystems {
		p.Rows = append(p.Rows, []string{size(fs.Size), fmt.Sprintf("%d%%", fs.Percent), fs.Mount})
		disks = append(disks, fmt.Sprintf("%s %d%%", fs.Mount, fs.Percent))
	}
	for _, program := range h.Largest[:min(len(h.Largest), 3)] {
		programs = append(programs, program.Name+" "+size(program.RSS))
	}
	for _, r := range where(h.Routes, func(r Route) bool { return r.To == "default" }) {
		gateways = append(gateways, "default"+when(r.Via != "", " via "+r.Via)+when(r.Device != "", " on "+r.Device))
	}
	var booted string
	for _, d := range where(h.Deployments, func(d Deployment) bool { return d.Booted }) {
		booted = cmp.Or(d.Version, d.Origin) + " booted"
	}
	// The ends of the pods' links are as many as the pods, and say little.
	links := where(h.Interfaces, func(i Interface) bool { return !i.isPodLink() })
	note("Booted", when(!h.BootedAt.IsZero(), stamp(h.BootedAt)+", "+s.age(h.BootedAt)+" ago"))
	note("CPU", words(when(h.CPUs > 0, fmt.Sprint(h.CPUs, " logical")), h.CPUModel))
	note("Load", when(h.Load != nil, strings.Trim(fmt.Sprintf("%.2f", h.Load), "[]")+when(h.CPUs > 0, fmt.Sprintf(" on %d CPUs", h.CPUs))))
	note("Memory", when(h.MemoryTotal > 0, words(size(h.MemoryTotal), when(h.MemoryAvailable > 0, size(h.MemoryAvailable)+" available"))))
	note("Largest programs", words(programs...))
	note("Fullest filesystems", browse.Some(disks, 3))
	note("Failed units", cmp.Or(strings.Join(h.FailedUnits, ", "), when(h.UnitsListed, "none in the collected files")))
	note("Clock", h.Clock)
	note("SELinux", h.SELinux)
	note("Interfaces", words(tally(links, func(i Interface) string { return "in state " + cmp.Or(i.State, "UNKNOWN") }),
		when(len(links) < len(h.Interfaces), fmt.Sprint(len(h.Interfaces)-len(links), " to pods"))))
	note("Routes", when(h.Routes != nil, cmp.Or(browse.Some(gateways, 3), "no default among those collected")))
	note("DNS", when(h.Nameservers != nil, words(cmp.Or(strings.Join(h.Nameservers, " "), "no name server"), when(h.Search != nil, "search "+strings.Join(h.Search, " ")))))
	note("OSTree deployments", when(h.Deployments != nil, words(fmt.Sprint(len(h.Deployments)), booted)))
	note("CRI-O containers", when(h.Containers != nil, cmp.Or(tally(h.Containers, func(c Container) string { return strings.ToLower(c.State) }), "none")))
	p.table([]string{"INTERFACE", "STATE", "MTU", "MASTER", "ADDRESSES"}, rowsOf(links, func(i Interface) []string {
		return []string{i.Name, i.State, fmt.Sprint(i.MTU), i.Master, strings.Join(i.Addresses, " ")}
	}))
	p.table([]string{"ROUTE", "VIA", "DEVICE", "TABLE"}, rowsOf(where(h.Routes, func(r Route) bool { return !strings.HasPrefix(r.To, "fe80:") && !strings.HasPrefix(r.To, "ff00:") }),
		func(r Route) []string { return []string{r.To, r.Via, r.Device, r.Table} }))
	p.table([]string{"DEPLOYMENT", "STATE", "ORIGIN"}, rowsOf(h.Deployments, func(d Deployment) []string { return []string{d.Version, when(d.Booted, "booted"), d.Origin} }))
	p.table([]string{"CONTAINER", "STATE", "ATTEMPT", "CREATED", "POD"}, rowsOf(h.Containers, func(c Container) []string {
		return []string{c.Name, c.State, fmt.Sprint(c.Attempt), c.Created, c.Pod}
	}))
	return p
}

func (i Interface) isPodLink() bool {
	const sandboxID = 15
	return strings.HasPrefix(i.Name, "veth") || len(i.Name) == sandboxID && strings.Trim(i.Name, "0123456789abcdef") == ""
}
