package installer

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

const (
	bootstrap    = "bootstrap"
	controlPlane = "control-plane"
)

// machineOf gives the role and the folder name of the machine that a file below the root came from.
func machineOf(file string) (role, folder string) {
	role, rest, _ := strings.Cut(file, "/")
	if role == controlPlane {
		folder, _, _ = strings.Cut(rest, "/")
		return role, folder
	}
	return bootstrap, bootstrap
}

// addHosts makes a Host of each machine that gave a log, and hands it its journals.
func addHosts(part *bundle.Part) {
	names := map[string]string{}
	for _, log := range part.Graph.Logs {
		role, folder := machineOf(strings.TrimPrefix(log.File, part.Root))
		if names[folder] == "" {
			names[folder] = hostName(part.Graph, folder)
			body := fields(text("kind", graph.Host.Kind), member("metadata", fields(text("name", names[folder]))), text("installRole", role))
			part.Graph.Add(&graph.Object{Key: graph.Key{GroupKind: graph.Host, Name: names[folder]}, Body: body})
		}
		if log.Journal {
			log.Host = names[folder]
		}
	}
}

// hostName is that of the Node with the folder's address, or else the folder's. Machines that fail to install often share one host name.
func hostName(g *graph.Graph, folder string) string {
	for node := range g.Seen(graph.Node) {
		for address := range node.Body.Get("status", "addresses").Items() {
			if address.Field("address").Str() == folder {
				return node.Name
			}
		}
	}
	return folder
}

// run is one start of a container, as crictl inspect describes it.
type run struct {
	status manifest.Value
	log    string
}

func (r run) label(name string) manifest.Value { return r.status.Get("labels", "io.kubernetes."+name) }
func (r run) container() string                { return r.label("container.name").Str() }
func (r run) attempt() int64                   { return r.status.Get("metadata", "attempt").Int() }
func (r run) running() bool                    { return r.status.Field("state").Str() == "CONTAINER_RUNNING" }
func (r run) failed() bool                     { return !r.running() && r.status.Field("exitCode").Int() != 0 }

// pod is the runs of one pod on one machine, the latest first.
type pod struct {
	key     graph.Key
	machine string
	runs    []run
}

// history gives the runs of the same container as r.
func (p *pod) history(r run) []run {
	return slices.DeleteFunc(slices.Clone(p.runs), func(other run) bool { return other.container() != r.container() })
}

func (p *pod) current() []run {
	return slices.DeleteFunc(slices.Clone(p.runs), func(r run) bool { return p.history(r)[0].log != r.log })
}

func (p *pod) failing() bool { return slices.ContainsFunc(p.current(), run.failed) }

// inspectedPods holds one pod of each name. Where machines share a host name their static pods do too, and one that fails is kept.
func inspectedPods(part *bundle.Part) map[graph.Key]*pod {
	type place struct {
		key     graph.Key
		machine string
	}
	var all []*pod
	found := map[place]*pod{}
	for _, file := range slices.Sorted(maps.Keys(part.Notes)) {
		documents, _ := manifest.Parse([]byte(part.Notes[file]), part.Place(part.Root+file, 1)) // crictl may have printed an error instead
		if len(documents) == 0 {
			continue
		}
		r := run{documents[0].Root.Field("status"), part.Root + strings.TrimSuffix(file, path.Ext(file)) + ".log"}
		_, machine := machineOf(file)
		at := place{graph.Key{GroupKind: graph.Pod, Namespace: r.label("pod.namespace").Str(), Name: r.label("pod.name").Str()}, machine}
		if at.key.Name == "" {
			continue
		}
		if found[at] == nil {
			found[at] = &pod{key: at.key, machine: machine}
			all = append(all, found[at])
		}
		found[at].runs = append(found[at].runs, r)
	}
	pods := map[graph.Key]*pod{}
	for _, p := range all {
		slices.SortStableFunc(p.runs, func(a, b run) int { return cmp.Compare(b.attempt(), a.attempt()) })
		if rival := pods[p.key]; rival == nil || p.failing() && !rival.failing() {
			pods[p.key] = p
		}
	}
	return pods
}

// addPods gives container logs their pods, and makes a Pod of each that the API server did not list.
func addPods(part *bundle.Part) {
	logs := map[string]int{}
	for i, log := range part.Graph.Logs {
		logs[strings.TrimSuffix(log.File, ".gz")] = i
	}
	for key, p := range inspectedPods(part) {
		for _, r := range p.runs {
			if i, found := logs[r.log]; found {
				behind, log := slices.IndexFunc(p.history(r), func(other run) bool { return other.log == r.log }), part.Graph.Logs[i]
				log.Namespace, log.Pod, log.Container, log.Previous, log.Rotated = key.Namespace, key.Name, r.container(), behind > 0, behind > 1
			}
		}
		if _, presence := part.Graph.Lookup(key); presence != graph.Present {
			part.AddObject(p.manifest(hostName(part.Graph, p.machine)), graph.Pod)
		}
	}
}
