package wiring

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// probe is a check by the kubelet that dials a port.
type probe struct {
	kind, container string
	// speaks is HTTP, HTTPS, gRPC or TCP.
	speaks      string
	port        string
	spec, field manifest.Value
}

func probesOf(pod *graph.Object) []probe {
	var probes []probe
	for container := range containers(pod) {
		for _, kind := range []string{"startup", "liveness", "readiness"} {
			spec := container.Field(kind + "Probe")
			for name, handler := range spec.Fields() {
				speaks := map[string]string{"httpGet": cmp.Or(handler.Field("scheme").Str(), "HTTP"), "grpc": "gRPC", "tcpSocket": "TCP"}[name]
				if field := handler.Field("port"); speaks != "" {
					p, _ := resolve(pod, scalar(field))
					probes = append(probes, probe{kind, container.Field("name").Str(), speaks, p.number, spec, field})
				}
			}
		}
	}
	return probes
}

// probed returns a probe of the port, and prefers one that shows its protocol.
func probed(pod *graph.Object, number string) *probe {
	var found *probe
	for _, p := range probesOf(pod) {
		if p.port == number && (found == nil || found.speaks == "TCP") {
			found = &p
		}
	}
	return found
}

func (p probe) setting(name string, otherwise int64) int64 {
	return cmp.Or(p.spec.Field(name).Int(), otherwise)
}

// probeMemory outlasts the kubelet's longest back-off.
const probeMemory = 15 * time.Minute

// failures are the kubelet's recent reports on a probe, newest first, and how many failures they count.
func (c *Checker) failures(pod *graph.Object, p probe) (events []*graph.Object, times int64) {
	for _, event := range c.g.Events(pod.Key) {
		if !TellsOfProbe(event) {
			continue
		}
		path := event.Body.Get("involvedObject", "fieldPath").Str()
		if strings.HasPrefix(strings.ToLower(message(event)), p.kind) &&
			(path == "" || strings.HasSuffix(path, "{"+p.container+"}")) && c.g.MomentOf(pod).At.Sub(event.Time()) < probeMemory {
			events, times = append(events, event), times+max(1, event.Body.Field("count").Int(), event.Body.Get("series", "count").Int())
		}
	}
	return events, times
}

// TellsOfProbe says that an event is the kubelet's report of a failed probe.
func TellsOfProbe(event *graph.Object) bool {
	const reason = "Unhealthy"
	return event.Body.MayContain(reason) && event.Body.Field("reason").Str() == reason
}

func message(event *graph.Object) string { return event.Body.Field("message").Str() }

var (
	notListening  = lazy.Regexp(`connection refused|failed to connect service`)
	otherProtocol = lazy.Regexp(`malformed HTTP|HTTP response to HTTPS client|does not look like a TLS handshake|HTTP request to an HTTPS|does not implement the grpc health|frame too large`)
	notUnderstood = lazy.Regexp(`EOF|connection reset|statuscode: (?:400|415|426|505)|failed to connect service|server preface`)
)

// Probes returns the faults of a pod's probes that the kubelet has seen fail.
func (c *Checker) Probes(pod *graph.Object) []Fault {
	var faults []Fault
	probes := probesOf(pod)
	for _, p := range probes {
		status := statusOf(pod, p.container)
		if suffers := !status.Field("ready").Bool() || p.kind != "readiness" && status.Field("restartCount").Int() > 0; !suffers {
			continue
		}
		events, times := c.failures(pod, p)
		if times < min(3, p.setting("failureThreshold", 3)) || status.Get("lastState", "terminated", "reason").Str() == "OOMKilled" {
			continue
		}
		said := func(matches func(string) bool) *graph.Object {
			if i := slices.IndexFunc(events, func(e *graph.Object) bool { return matches(message(e)) }); i >= 0 {
				return events[i]
			}
			return nil
		}
		passing := func(fits func(probe) bool) int {
			return slices.IndexFunc(probes, func(o probe) bool { return o.container == p.container && fits(o) && c.passes(pod, o, times) })
		}
		fault := Fault{Field: p.field, Key: "port", Setting: p.kind + " probe of container " + p.container, Near: c.g.Workload(pod), Dialled: Target{Port: p.port}}
		ports := declared(pod)
		if _, known := find(ports, p.port); !known && len(ports) > 0 && !configured(pod, p.port) {
			// Any answer from the port shows that something serves it.
			unanswered := func(text string) bool { return notListening().MatchString(text) || !numeric(p.port) }
			if fault.Event = said(unanswered); fault.Event != nil && said(func(text string) bool { return strings.Contains(text, "statuscode") }) == nil {
				fault.Kind, fault.Has, fault.Wants = ProbePort, p.port, listPorts(ports)
				fault.Certain = !numeric(p.port) || passing(func(o probe) bool { return o.port != p.port }) >= 0
				faults = append(faults, fault)
				continue
			}
		}
		fault.Kind, fault.Has, fault.Certain = ProbeProtocol, p.speaks, true
		witness := passing(func(o probe) bool { return o.port == p.port && o.speaks != p.speaks })
		if witness >= 0 && probes[witness].speaks != "TCP" {
			fault.Wants = probes[witness].speaks
		}
		if fault.Event = said(otherProtocol().MatchString); fault.Event == nil && witness >= 0 && p.speaks != "TCP" && notUnderstood().MatchString(message(events[0])) {
			fault.Event = events[0]
		}
		if fault.Event != nil {
			faults = append(faults, fault)
		}
	}
	return faults
}

func statusOf(pod *graph.Object, container string) manifest.Value {
	for _, list := range []string{"containerStatuses", "initContainerStatuses"} {
		for status := range pod.Body.Get("status", list).Items() {
			if status.Field("name").Str() == container {
				return status
			}
		}
	}
	return manifest.Value{}
}

// passes says whether a probe has had its turn, and has failed far less often than another.
func (c *Checker) passes(pod *graph.Object, p probe, othersFailures int64) bool {
	status := statusOf(pod, p.container)
	if p.kind == "readiness" && status.Field("ready").Bool() {
		return true
	}
	if started := status.Field("started"); started.Exists() && !started.Bool() && status.Get("state", "running").Exists() {
		return false // a startup probe holds the others back
	}
	ended := status.Get("lastState", "terminated")
	ran := ended.Field("finishedAt").Time().Sub(ended.Field("startedAt").Time())
	if since := status.Get("state", "running", "startedAt").Time(); !since.IsZero() {
		ran = max(ran, c.g.MomentOf(pod).At.Sub(since))
	}
	_, times := c.failures(pod, p)
	return ran > time.Duration(p.setting("initialDelaySeconds", 0)+2*p.setting("periodSeconds", 10))*time.Second && 2*times < othersFailures
}
