package wiring

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// port is one that a container declares.
type port struct{ name, number, protocol string }

func (p port) is(target string) bool { return target != "" && (p.number == target || p.name == target) }

func (p port) String() string {
	if p.name == "" {
		return p.number
	}
	return p.number + " (" + p.name + ")"
}

// scalar is a number or a text, as a text.
func scalar(v manifest.Value) string {
	if v.Kind() == manifest.Int {
		return strconv.FormatInt(v.Int(), 10)
	}
	return v.Str()
}

func numeric(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

func protocolOf(port manifest.Value) string { return cmp.Or(port.Field("protocol").Str(), "TCP") }

// targetOf is the field that says where a Service's port leads.
func targetOf(servicePort manifest.Value) manifest.Value {
	if target := servicePort.Field("targetPort"); scalar(target) != "" && scalar(target) != "0" {
		return target
	}
	return servicePort.Field("port")
}

func containers(pod *graph.Object) iter.Seq[manifest.Value] {
	return func(yield func(manifest.Value) bool) {
		for _, list := range []string{"containers", "initContainers"} {
			for container := range pod.Body.Get("spec", list).Items() {
				if !yield(container) {
					return
				}
			}
		}
	}
}

func declared(pod *graph.Object) []port {
	var ports []port
	for container := range containers(pod) {
		for p := range container.Field("ports").Items() {
			ports = append(ports, port{p.Field("name").Str(), scalar(p.Field("containerPort")), protocolOf(p)})
		}
	}
	return ports
}

func find(ports []port, target string) (port, bool) {
	if i := slices.IndexFunc(ports, func(p port) bool { return p.is(target) }); i >= 0 {
		return ports[i], true
	}
	return port{}, false
}

// resolve gives the port on a pod that a name or number stands for. A number need not be declared.
func resolve(pod *graph.Object, target string) (port, bool) {
	if p, ok := find(declared(pod), target); ok {
		return p, true
	}
	return port{number: target}, numeric(target)
}

func listPorts(ports []port) string {
	var texts []string
	for _, p := range ports {
		texts = append(texts, p.String())
	}
	return phrase(slices.Compact(texts))
}

func servicePorts(service *graph.Object) []port {
	var ports []port
	for p := range service.Body.Get("spec", "ports").Items() {
		ports = append(ports, port{p.Field("name").Str(), scalar(p.Field("port")), protocolOf(p)})
	}
	return ports
}

// configured says whether a number stands in a pod's environment or command line, as a port that it serves undeclared would.
func configured(pod *graph.Object, number string) bool {
	holds := func(v manifest.Value) bool {
		text := scalar(v)
		return strings.Contains(text, number) && slices.Contains(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), number)
	}
	for container := range containers(pod) {
		for variable := range container.Field("env").Items() {
			// Another host's port says nothing of this one's.
			if host, _, dials := strings.Cut(variable.Field("value").Str(), ":"+number); holds(variable.Field("value")) && (!dials || !hostName().MatchString(host)) {
				return true
			}
		}
		if slices.ContainsFunc(commandLine(container), holds) {
			return true
		}
	}
	return false
}

func commandLine(container manifest.Value) []manifest.Value {
	return slices.AppendSeq(slices.Collect(container.Field("command").Items()), container.Field("args").Items())
}
