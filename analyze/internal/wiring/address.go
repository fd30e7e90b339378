package wiring

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// address is a host that a workload is set up to dial.
type address struct {
	from         *app
	host, port   string
	field        manifest.Value
	key, setting string
	// variable is the bare name of the setting, which often names the Service that was meant.
	variable string
	// service is empty if the host lies outside the cluster's DNS.
	service graph.Key
}

func (a address) String() string { return strings.TrimSuffix(a.host+":"+a.port, ":") }

var (
	hostName     = lazy.Regexp(`^[a-z][a-z0-9_.-]*[a-z0-9]$`)
	hostAndPort  = lazy.Regexp(`^(?:([a-z][a-z0-9+:]*):///?(?:[^@/]*@)?)?([a-z0-9][a-z0-9_.-]*)(?::(\d{2,5}))?(?:[/?;].*)?$`)
	hostSettings = strings.Fields("host hostname addr addrs address addresses server servers endpoint endpoints url uri broker brokers upstream backend dsn")
	notDialled   = lazy.Regexp(`(?i)no_?proxy|listen|bind|advertise|allowed|origin|image|public|external|redirect`)
)

// maxSetting is the longest value that is taken for a list of addresses.
const maxSetting = 1 << 10

func (c *Checker) addressesOf(a *app) []address {
	var found []address
	pod := a.pods[0]
	for container := range containers(pod) {
		variables := c.environment(pod.Namespace, container)
		for _, v := range variables {
			for _, one := range parseAddresses(v.name, v.value.Str()) {
				if stem, ok := strings.CutSuffix(v.name, "HOST"); ok && one.port == "" {
					if i := slices.IndexFunc(variables, func(o variable) bool { return o.name == stem+"PORT" }); i >= 0 && numeric(scalar(variables[i].value)) {
						one.port = scalar(variables[i].value)
					}
				}
				one.field, one.key, one.setting = v.value, v.key, "environment variable "+v.name+v.origin
				found = append(found, one)
			}
		}
		flag := ""
		for _, word := range commandLine(container) {
			text := word.Str()
			name, value, joined := strings.Cut(text, "=")
			if !joined {
				name, value = flag, text
			}
			if flag = text; !strings.HasPrefix(name, "-") || strings.ContainsAny(name, " \n") {
				continue
			}
			for _, one := range parseAddresses(name, value) {
				one.field, one.setting = word, "argument "+name
				found = append(found, one)
			}
		}
	}
	for i := range found {
		found[i].from, found[i].service = a, c.serviceOf(found[i].host, pod.Namespace)
	}
	return slices.DeleteFunc(found, func(one address) bool { return aliased(pod, one.host) })
}

// aliased says whether the pod resolves a name without the cluster's DNS.
func aliased(pod *graph.Object, host string) bool {
	for alias := range pod.Body.Get("spec", "hostAliases").Items() {
		for name := range alias.Field("hostnames").Items() {
			if name.Str() == host {
				return true
			}
		}
	}
	return host == pod.Name || host == pod.Body.Get("spec", "hostname").Str() || host == pod.Body.Get("spec", "nodeName").Str()
}

type variable struct {
	name, key, origin string
	value             manifest.Value
}

// environment is a container's variables, with those that it takes from collected ConfigMaps.
func (c *Checker) environment(namespace string, container manifest.Value) []variable {
	data := func(reference manifest.Value) (manifest.Value, string) {
		name := reference.Field("name").Str()
		return c.g.Ref(graph.Key{GroupKind: graph.ConfigMap, Namespace: namespace, Name: name}).Body.Field("data"), " (from ConfigMap " + name + ")"
	}
	var variables []variable
	set := map[string]bool{}
	for entry := range container.Field("env").Items() {
		var fields [3]manifest.Value
		entry.Pick([]string{"name", "value", "valueFrom"}, fields[:])
		v := variable{name: fields[0].Str(), key: "value", value: fields[1]}
		if reference := fields[2].Field("configMapKeyRef"); reference.Exists() {
			values, origin := data(reference)
			v.key, v.origin = reference.Field("key").Str(), origin
			v.value = values.Field(v.key)
		}
		variables, set[v.name] = append(variables, v), true
	}
	for source := range container.Field("envFrom").Items() {
		values, origin := data(source.Field("configMapRef"))
		for key, value := range values.Fields() {
			if name := source.Field("prefix").Str() + key; !set[name] {
				variables = append(variables, variable{name, key, origin, value})
			}
		}
	}
	return variables
}

// parseAddresses takes a URL or a host with a port in any setting, and a bare host only in one whose name promises it.
func parseAddresses(name, value string) []address {
	if value == "" || len(value) > maxSetting || value[0] == '/' {
		return nil
	}
	lower := strings.ToLower(name)
	promised := slices.ContainsFunc(hostSettings, func(ending string) bool { return strings.HasSuffix(lower, ending) })
	if !promised && !strings.Contains(value, ":") {
		return nil
	}
	var found []address
	for part := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || r == ' ' }) {
		m := hostAndPort().FindStringSubmatch(part)
		if m == nil || m[1] == "" && m[3] == "" && !promised || slices.Contains([]string{"unix", "file", "s3", "gs", "docker", "oci", "sqlite"}, m[1]) ||
			numeric(m[2]) || slices.Contains([]string{"true", "false", "none", "auto"}, m[2]) {
			continue
		}
		found = append(found, address{host: strings.TrimSuffix(m[2], "."), port: cmp.Or(m[3], map[string]string{"http": "80", "https": "443"}[m[1]]), variable: bare(name)})
	}
	if found == nil || notDialled().MatchString(name) || secret.IsPassword(name) {
		return nil
	}
	return found
}

// serviceOf is the Service that a host name stands for, as a pod in the namespace resolves it.
func (c *Checker) serviceOf(host, namespace string) graph.Key {
	labels := strings.Split(host, ".")
	switch at := slices.Index(labels, "svc"); {
	case at >= 2:
		return graph.Key{GroupKind: graph.Service, Namespace: labels[at-1], Name: labels[at-2]}
	case len(labels) == 1 && host != "localhost":
		return graph.Key{GroupKind: graph.Service, Namespace: namespace, Name: host}
	case len(labels) == 2 && len(c.g.List(graph.Service, labels[1])) > 0:
		return graph.Key{GroupKind: graph.Service, Namespace: labels[1], Name: labels[0]}
	}
	return graph.Key{}
}

// eachApp visits the workloads of every namespace, in order.
func (c *Checker) eachApp(visit func(*app)) {
	namespace := ""
	for _, pod := range c.g.List(graph.Pod, graph.AllNamespaces) {
		if pod.Namespace != namespace {
			namespace = pod.Namespace
			for _, a := range c.space(namespace).apps {
				visit(a)
			}
		}
	}
}

func (c *Checker) indexDialers() map[graph.Key][]address {
	index := map[graph.Key][]address{}
	c.eachApp(func(a *app) {
		for _, one := range a.addresses() {
			known := index[one.service]
			if one.service.Name != "" && (len(known) == 0 || known[len(known)-1].from != a || known[len(known)-1].port != one.port) {
				index[one.service] = append(known, one)
			}
		}
	})
	return index
}

// Dials gives the collected Services that a pod's workload is set up to dial.
func (c *Checker) Dials(pod *graph.Object) (services []*graph.Object) {
	if a := c.space(pod.Namespace).byPod[pod]; a != nil {
		for _, one := range a.addresses() {
			if service, presence := c.g.Lookup(one.service); presence == graph.Present && !slices.Contains(services, service) {
				services = append(services, service)
			}
		}
	}
	return services
}

// checkAddresses answers for the pod that stands for its workload.
func (c *Checker) checkAddresses(pod *graph.Object) []Fault {
	a := c.space(pod.Namespace).byPod[pod]
	if a == nil || a.pods[0] != pod {
		return nil
	}
	var faults []Fault
	for _, one := range a.addresses() {
		if fault, ok := c.checkAddress(one); ok {
			fault.Field, fault.Key, fault.Setting, fault.Has, fault.Clients = one.field, one.key, one.setting, one.String(), a.pods
			faults = append(faults, fault)
		}
	}
	return faults
}

func (c *Checker) checkAddress(a address) (Fault, bool) {
	service, presence := c.g.Lookup(a.service)
	if presence == graph.Present {
		ports := servicePorts(service)
		if fault, unmapped := c.checkHeadless(a, service); unmapped {
			return fault, true
		}
		if _, offered := find(ports, a.port); offered || a.port == "" || len(ports) == 0 || headless(service) || service.Body.Get("spec", "type").Str() == "ExternalName" {
			return Fault{}, false
		}
		serviceErrs := slices.ContainsFunc(c.checkService(service), func(f Fault) bool { return f.Kind == ServicePort && f.Wants == a.port })
		// A URL without a port may be only the start of an address.
		return Fault{Kind: Port, Near: service, Wants: listPorts(ports), Certain: a.port != "80" && a.port != "443" || strings.Contains(a.field.Str(), ":"+a.port),
			Dialled: Target{Service: service.Key, IP: service.Body.Get("spec", "clusterIP").Str(), Port: a.port, Exact: true}}, !serviceErrs
	}
	absent := a.service.Name != "" && presence == graph.Absent
	fault := Fault{Kind: Host, Dialled: Target{Host: a.host, Port: a.port}}
	if absent {
		if namesake := c.space(a.service.Namespace).byName[a.service.Name]; namesake != nil && !c.space(a.service.Namespace).served()[namesake] {
			fault.Kind, fault.Near, fault.Wants, fault.Certain = NoService, namesake.workload, listPorts(declared(namesake.pods[0])), true
			return fault, true
		}
	}
	if fault.Near = c.meant(a, absent); fault.Near == nil {
		return fault, absent
	}
	ports := servicePorts(fault.Near)
	_, offered := find(ports, a.port)
	if fault.Wants = fault.Near.Name; fault.Near.Namespace != a.from.workload.Namespace {
		fault.Wants += "." + fault.Near.Namespace
	}
	if a.port != "" && len(ports) > 0 {
		fault.Wants += ":" + map[bool]string{true: a.port, false: ports[0].number}[offered]
	}
	if a.host == "localhost" {
		fault.Dialled.IP = "127.0.0.1"
	}
	_, err := netip.ParseAddr(a.host)
	fault.Dialled.Exact = a.host == "localhost" || err == nil
	fault.Certain = absent && (offered || a.port == "")
	return fault, true
}

// checkHeadless finds a client that counts on a headless Service to map its port.
func (c *Checker) checkHeadless(a address, service *graph.Object) (Fault, bool) {
	for p := range service.Body.Get("spec", "ports").Items() {
		if !headless(service) || scalar(p.Field("port")) != a.port {
			continue
		}
		for _, pod := range c.backends(service) {
			_, served := find(declared(pod), a.port)
			onPod, known := find(declared(pod), scalar(targetOf(p)))
			return Fault{Kind: HeadlessPort, Near: service, Wants: onPod.number, Certain: true, Dialled: Target{Service: service.Key, Port: a.port}}, known && !served && !configured(pod, a.port)
		}
	}
	return Fault{}, false
}

// meant is the Service that an address just misses: by its spelling or namespace, or by the name of its setting.
func (c *Checker) meant(a address, absent bool) *graph.Object {
	home := a.from.workload.Namespace
	name, _, _ := strings.Cut(cmp.Or(a.service.Name, a.host), ".")
	if service, presence := c.service(home, name); presence == graph.Present && (a.service.Name != "" || a.port != "" && a.port != "443" && a.port != "80") {
		return service
	}
	if absent {
		home = a.service.Namespace
	}
	var best *graph.Object
	bestScore := 0
	services := c.g.List(graph.Service, home)
	for _, service := range services[:min(len(services), maxCompared)] {
		plain := bare(service.Name)
		spelt := absent && misspelt(name, service.Name)
		named := len(plain) >= 5 && strings.HasPrefix(a.variable, plain) && len(a.variable) <= len(plain)+len("address")
		extended := absent && len(plain) >= 5 && (strings.HasPrefix(name, service.Name+"-") || strings.HasSuffix(name, "-"+service.Name))
		if !spelt && !named && !extended || slices.ContainsFunc(a.from.addresses(), func(other address) bool { return other.service == service.Key && !named }) {
			continue
		}
		_, offered := find(servicePorts(service), a.port)
		if score := 4*count(named) + 2*count(spelt) + count(offered); score > bestScore && (absent || offered && service.Name != a.from.workload.Name) {
			best, bestScore = service, score
		}
	}
	return best
}
