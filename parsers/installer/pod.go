package installer

import (
	"slices"

	"winnow/parsers/manifest"
)

// manifest writes the pod as its kubelet would have reported it. Values that crictl printed keep their lines.
func (p *pod) manifest(node string) manifest.Value {
	var names, containers, finished []manifest.Value
	for _, r := range p.current() {
		// The runtime does not tell init containers from others, but only they end well and stay ended.
		if !r.running() && !r.failed() {
			finished = append(finished, p.containerStatus(r))
			continue
		}
		names, containers = append(names, fields(member("name", r.label("container.name")))), append(containers, p.containerStatus(r))
	}
	phase, ready := "Running", "True"
	if len(containers) == 0 {
		phase = "Succeeded"
	}
	if !slices.ContainsFunc(p.current(), run.running) || p.failing() {
		ready = "False"
	}
	first := p.runs[0]
	return manifest.NewMap(first.label("pod.name").Place(), text("apiVersion", "v1"), text("kind", "Pod"),
		member("metadata", fields(member("name", first.label("pod.name")), member("namespace", first.label("pod.namespace")))),
		member("spec", fields(text("nodeName", node), list("containers", names...))),
		member("status", fields(text("phase", phase), list("conditions", fields(text("type", "Ready"), text("status", ready))),
			list("initContainerStatuses", finished...), list("containerStatuses", containers...))))
}

func (p *pod) containerStatus(r run) manifest.Value {
	members := []manifest.Member{
		member("name", r.label("container.name")), member("image", r.status.Get("image", "image")), member("state", r.state()),
		member("restartCount", r.status.Get("metadata", "attempt")), member("ready", manifest.NewScalar(manifest.Place{}, !r.failed())),
	}
	if history := p.history(r); len(history) > 1 {
		members = append(members, member("lastState", history[1].state()))
	}
	return fields(members...)
}

func (r run) state() manifest.Value {
	copied := func(name string) manifest.Member { return member(name, r.status.Field(name)) }
	if r.running() {
		return fields(member("running", fields(copied("startedAt"))))
	}
	return fields(member("terminated", fields(copied("exitCode"), copied("reason"), copied("startedAt"), copied("finishedAt"))))
}

func member(name string, value manifest.Value) manifest.Member {
	return manifest.Member{Name: name, Value: value}
}

func text(name, value string) manifest.Member {
	return member(name, manifest.NewScalar(manifest.Place{}, value))
}

func list(name string, items ...manifest.Value) manifest.Member {
	return member(name, manifest.NewList(manifest.Place{}, items...))
}

func fields(members ...manifest.Member) manifest.Value {
	return manifest.NewMap(manifest.Place{}, members...)
}
