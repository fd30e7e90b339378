package sos

import (
	"path"
	"strings"

	"winnow/parsers/bundle"
	"winnow/parsers/host"
)

// copiedFiles are files of the host, and the links at the root where an unpacker has made files of them.
var copiedFiles = map[string]host.Topic{
	"hostname": host.Hostname, "etc/hostname": host.Hostname, "uname": host.Uname, "date": host.Date, "uptime": host.Uptime,
	"free": host.Free, "ps": host.Processes, "df": host.Space, "mount": host.Mounts, "lsof": host.OpenFiles, "ip_addr": host.Links,
	"ip_route": host.Routes, "installed-rpms": host.Packages, "installed-debs": host.Packages,
	"etc/os-release": host.OSRelease, "usr/lib/os-release": host.OSRelease, "etc/redhat-release": host.OSRelease, "etc/resolv.conf": host.Resolver,
	"proc/cmdline": host.Cmdline, "proc/uptime": host.Uptime, "proc/loadavg": host.Uptime, "proc/cpuinfo": host.CPUs,
	"proc/meminfo": host.Meminfo, "proc/slabinfo": host.Slabinfo, "proc/mounts": host.Mounts,
	"proc/pressure/cpu": host.Pressure, "proc/pressure/io": host.Pressure, "proc/pressure/memory": host.Pressure,
	"proc/sys/kernel/pid_max": host.Sysctls, "proc/sys/kernel/threads-max": host.Sysctls,
	"proc/sys/fs/file-nr": host.Sysctls, "proc/sys/fs/file-max": host.Sysctls,
	"proc/sys/fs/inotify/max_user_watches": host.Sysctls, "proc/sys/fs/inotify/max_user_instances": host.Sysctls,
	"proc/sys/net/netfilter/nf_conntrack_count": host.Sysctls, "proc/sys/net/netfilter/nf_conntrack_max": host.Sysctls,
}

// commands are matched in any plugin, because commands have moved between them.
var commands = []struct {
	topic host.Topic
	globs []string
}{
	{host.Hostname, []string{"hostname"}},
	{host.Hostnamectl, []string{"hostnamectl*"}},
	{host.Uname, []string{"uname_-a"}},
	{host.Date, []string{"date"}},
	{host.DateUTC, []string{"date_--utc", "date_-u"}},
	{host.Timedatectl, []string{"timedatectl", "timedatectl_status"}},
	{host.Uptime, []string{"uptime"}},
	{host.CPUs, []string{"lscpu"}},
	{host.Free, []string{"free", "free_-[mh]"}},
	{host.Processes, []string{"ps_aux", "ps_auxw*", "ps_alx*"}},
	{host.OpenFiles, []string{"lsof*"}},
	{host.Sysctls, []string{"sysctl_-a"}},
	{host.Space, []string{"df", "df_-*"}},
	{host.Mounts, []string{"mount", "mount_-l"}},
	{host.Units, []string{"systemctl_list-units*", "systemctl_--failed"}},
	{host.UnitStatus, []string{"systemctl_status*"}},
	{host.Boots, []string{"journalctl*_--list-boots"}},
	{host.Chrony, []string{"chronyc*_tracking", "chronyc*_sources", "chronyc*_sources_-v"}},
	{host.SELinux, []string{"sestatus", "sestatus_-v"}},
	{host.Links, []string{"ip_-*_link", "ip_link", "ip_-d_address", "ip_address"}},
	{host.Routes, []string{"ip_route", "ip_route_show*"}},
	{host.Deployments, []string{"rpm-ostree_status", "rpm-ostree_status_-v", "atomic_host_status"}},
	{host.Containers, []string{"crictl_ps_-a"}},
	{host.Packages, []string{"*rpm_*-qa*", "dpkg_-l"}},
}

func topicOf(file string) (host.Topic, bool) {
	if topic, ok := copiedFiles[file]; ok {
		return topic, true
	}
	if strings.HasPrefix(file, "proc/net/bonding/") {
		return host.Bond, true
	}
	// Subdirectories hold the output of commands run in containers and network namespaces.
	if plugin, name := command(file); plugin != "" && path.Base(path.Dir(file)) == plugin {
		for _, c := range commands {
			if matchesAny(name, c.globs...) {
				return c.topic, true
			}
		}
	}
	return 0, false
}

func hostFileRoute(topic host.Topic) bundle.Route {
	return condensedNote(func() lineFilter { return host.Condenser(topic) })
}
