// Package host turns the text files and command output of a Linux host into a Host object.
package host

import (
	"cmp"
	"slices"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Topic says what a file holds, whatever its name.
type Topic uint8

// The topics. Those before Uname are also found in container images and say nothing of a running host.
const (
	Hostname Topic = iota
	OSRelease
	Resolver
	Date
	DateUTC
	Uname
	Hostnamectl
	Cmdline
	Uptime
	CPUs
	Meminfo
	Free
	Slabinfo
	Pressure
	Processes
	OpenFiles
	Sysctls
	Space
	Mounts
	Units
	UnitStatus
	Boots
	Timedatectl
	Chrony
	SELinux
	Links
	Routes
	Bond
	Packages
	Deployments
	Containers
)

// File is one text, with the place of its first line.
type File struct {
	At   manifest.Place
	Text string
}

// Files holds a host's texts by topic. Of several on one topic, the first that parses is used.
type Files map[Topic][]File

// Running says whether any of the files describes a running host.
func (f Files) Running() bool {
	for topic := range f {
		if topic >= Uname {
			return true
		}
	}
	return false
}

// Object builds the Host. It takes the given name if no file states one.
func (f Files) Object(fallbackName string, clock Clock) *graph.Object {
	name := f.name()
	sysctls := f.sysctls()
	fields := slices.Concat(f.system(clock), f.memory(), f.processes(), f.storage(), f.units(), f.network(), f.runtime(), []manifest.Member{
		field("unitsListed", f.unitsListed()),
		field("limits", f.limits(sysctls)), field("sysctls", sysctls), field("clock", f.clockSync()),
	})
	// A name that no file states has no line to quote, and so no place.
	if !name.Exists() {
		name = manifest.NewScalar(manifest.Place{}, fallbackName)
	}
	body := section(append([]manifest.Member{field("metadata", section(field("name", name))),
		field("kind", manifest.NewScalar(manifest.Place{}, graph.Host.Kind))}, fields...)...)
	// Of two reports of one host, the later one wins.
	version := uint64(max(clock.CapturedAt.Unix(), 0))
	return &graph.Object{Key: graph.Key{GroupKind: graph.Host, Name: name.Str()}, Body: body, Version: version}
}

func field(name string, value manifest.Value) manifest.Member {
	return manifest.Member{Name: name, Value: value}
}

// section is a map of the fields that exist. It is missing if none does.
func section(fields ...manifest.Member) manifest.Value {
	fields = slices.DeleteFunc(fields, func(m manifest.Member) bool { return !m.Value.Exists() })
	if len(fields) == 0 {
		return manifest.Value{}
	}
	return manifest.NewMap(fields[0].Value.Place(), fields...)
}

func list(items []manifest.Value) manifest.Value {
	if len(items) == 0 {
		return manifest.Value{}
	}
	return manifest.NewList(items[0].Place(), items...)
}

// keptPerList bounds the lists that rank processes, caches and files.
const keptPerList = 10

// largest lists the items with the highest value of a field.
func largest(items []manifest.Value, by string) manifest.Value {
	slices.SortStableFunc(items, func(a, b manifest.Value) int { return cmp.Compare(b.Field(by).Float(), a.Field(by).Float()) })
	return list(slices.Clone(items[:min(len(items), keptPerList)]))
}

// firstOf gives the first result that the parser finds in one of the files.
func firstOf(files []File, parse func(File) manifest.Value) manifest.Value {
	for _, file := range files {
		if value := parse(file); value.Exists() {
			return value
		}
	}
	return manifest.Value{}
}

func either(values ...manifest.Value) manifest.Value {
	for _, value := range values {
		if value.Exists() {
			return value
		}
	}
	return manifest.Value{}
}
