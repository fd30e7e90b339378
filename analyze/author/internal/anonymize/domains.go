package anonymize

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"winnow/analyze/secret"
	"winnow/parsers/lazy"
)

func setOf(words string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		note(set, strings.Fields(words)...)
		return set
	})
}

var (
	// publicDomains are those of the platform, its registries and its libraries, and names that every cluster has.
	publicDomains = setOf(`k8s.io x-k8s.io kubernetes.io openshift.io api.openshift.com docs.openshift.com mirror.openshift.com
		access.redhat.com console.redhat.com cloud.redhat.com connect.redhat.com sso.redhat.com cdn.redhat.com rhsm.redhat.com docs.redhat.com
		coreos.com gke.io redhat.io operatorframework.io operatorhub.io okd.io ovn.org cncf.io metal3.io etcd.io cri-o.io
		prometheus.io cert-manager.io istio.io kubevirt.io tekton.dev knative.dev argoproj.io rook.io open-cluster-management.io
		opencontainers.org json-schema.org w3.org freedesktop.org kernel.org fedoraproject.org centos.org ntp.org
		quay.io docker.io docker.com ghcr.io gcr.io icr.io github.com githubusercontent.com golang.org gopkg.in go.uber.org
		svc cluster.local localhost localhost.localdomain example in-addr.arpa ip6.arpa`)
	// providerDomains hold hosts of customers. The domain stays, since it tells the cloud.
	providerDomains = setOf(`amazonaws.com ec2.internal compute.internal google.internal googleapis.com azure.com windows.net
		microsoft.com microsoftonline.com azurecr.io cloudapp.net redhat.com openshift.com openshiftapps.com localdomain example.com example.net example.org`)
	// topLevels leave out those that are also common file extensions or field names, such as sh, py, so, name and id.
	topLevels = setOf(`com net org edu gov mil int biz io co ai cloud tech dev xyz online site bank
		local internal intranet intra lan corp home lab labs private priv loc testing localnet localdomain
		ae ar at au be bg br ca ch cl cn cz de dk ee eg es eu fi fr gr hk hr hu ie il in ir it jp ke kr kz lt lu lv ma mx my ng nl no nz
		pe ph pk pl pt qa ro ru sa se sg si sk th tr tw ua uk us uy vn za`)
	// serviceLabels are the same in every cluster.
	serviceLabels = setOf(`api api-int apps www registry mirror proxy ldap quay ec2 sts s3 iam elb dkr ecr route53 elasticloadbalancing
		compute storage oauth2 metadata management login blob core`)
	secondLevels = setOf(`co com org net ac gov edu or ne go`)
	notHosts     = setOf(`service socket target mount timer slice scope device path go yaml json log conf crt key sock`)

	dottedName  = lazy.Regexp(`[a-z0-9][a-z0-9-]*(?:\.[a-z0-9][a-z0-9-]*)+`)
	leadsToHost = lazy.Regexp(`(?:://|[a-z0-9]@|lookup |dial tcp |valid for |, not |\b(?:host|hostname|server|domain|basedomain|image)[\\"]*(?:: |=)[\\"]*|\n(?:search|domain) (?:\S+ )*)$`)
	portFollows = lazy.Regexp(`^:\d{2,5}\b`)
	cloudRegion = lazy.Regexp(`^[a-z]{2}(?:-gov)?-[a-z]+-\d$`)
	email       = lazy.Regexp(`[a-z0-9][a-z0-9._+-]*@[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,}\b`)

	hardwareAddress = lazy.Regexp(`\b[0-9a-f]{2}(?::[0-9a-f]{2}){5,}\b`)
)

func isPublic(name string) bool { return endsInAny(name, publicDomains()) }

func lastLabel(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// upToTopLevel drops what follows a host in the name of a file, a pod or an event. It is empty if the name has no top level.
func upToTopLevel(name string) string {
	labels := strings.Split(name, ".")
	for i := len(labels) - 1; i > 0; i-- {
		if labels[i], _, _ = strings.Cut(labels[i], "-"); topLevels()[labels[i]] && !isNumbered(labels[i-1], labels[i]) {
			return strings.Join(labels[:i+1], ".")
		}
	}
	return ""
}

// isNumbered recognises a version such as 0.21.dev or v4.2.ci.
func isNumbered(label, topLevel string) bool {
	return topLevel != "com" && strings.Trim(label[strings.LastIndexByte(label, '-')+1:], "0123456789") == ""
}

// addHostsIn takes a dotted name for a host if it ends like one, or stands where only a host does.
func (r *Replacer) addHostsIn(text string, known identity) {
	hosts, certain := map[string]bool{}, map[string]bool{}
	for _, at := range dottedName().FindAllStringIndex(text, -1) {
		start := afterEscape(text, at[0], at[1])
		name := strings.TrimRight(text[start:at[1]], "-")
		if _, searched, ok := strings.Cut(name, ".svc."); ok {
			// A resolver appends its search domains to the name of a Service.
			note(hosts, upToTopLevel(strings.TrimPrefix(searched, "cluster.local.")))
			continue
		}
		last := lastLabel(name)
		placed := last != name && len(last) > 1 && strings.Trim(last, "abcdefghijklmnopqrstuvwxyz") == "" && !notHosts()[last] &&
			(leadsToHost().MatchString(text[max(0, start-120):start]) || strings.Count(name, ".") > 1 && portFollows().MatchString(text[at[1]:]))
		switch {
		case isPublic(name) || !placed && (endsInAny(name, known.groups) || strings.Contains("."+name, ".csi.")):
		case placed && (strings.Count(name, ".") > 1 || topLevels()[last] || !known.namespaces[last]):
			certain[name] = true
		case !placed:
			note(hosts, upToTopLevel(name))
		}
	}
	for name := range hosts {
		if !isPublic(name) && !endsInAny(name, known.groups) {
			certain[name] = true
		}
	}
	for _, name := range sortedKeys(certain) {
		if !endsInHost(name, known.hosts) {
			r.domainAlias(name)
		}
	}
}

// afterEscape gives the start of a name whose match began inside an escape.
func afterEscape(text string, start, end int) int {
	for at := start + 1; start > 0 && text[start-1] == '\\' && at < min(end, start+len("u003c")+1); at++ {
		if startsWord(text, at) {
			return at
		}
	}
	return start
}

// endsInHost recognises a pod named after its node, which must follow the node's alias.
func endsInHost(name string, hosts map[string]bool) bool {
	for at := range len(name) {
		if startsWord(name, at) && hosts[name[at:]] && strings.Contains(name[at:], ".") {
			return true
		}
	}
	return false
}

// domainAlias replaces a name label by label, so that a host stays inside its domain.
func (r *Replacer) domainAlias(name string) string {
	if alias, ok := r.aliases[name]; ok {
		return alias
	}
	if isPublic(name) || providerDomains()[name] {
		return name
	}
	label, parent, dotted := strings.Cut(name, ".")
	second, top, _ := strings.Cut(parent, ".")
	switch {
	case !dotted && topLevels()[name]:
		return name
	case !dotted, top == "", len(top) == 2 && secondLevels()[second]:
		return r.alias(name, "domain", ".example")
	}
	parentAlias := r.domainAlias(parent)
	switch alias, isNode := r.aliases[label]; {
	case isNode:
		label = alias
	case strings.HasPrefix(parent, "apps."):
		return name // a route is named after its object and namespace, and follows their stand-ins; its domain has an alias
	case !serviceLabels()[label] && !cloudRegion().MatchString(label):
		alias = r.next("host")
		if isNumberedName(label) {
			r.aliases[label] = alias // it may also stand alone
		}
		label = alias
	}
	r.aliases[name] = label + "." + parentAlias
	return r.aliases[name]
}

func emailsIn(text string) []string {
	var all []string
	for _, at := range email().FindAllStringIndex(text, -1) {
		all = append(all, text[afterEscape(text, at[0], at[1]):at[1]])
	}
	// Units are named like addresses, and so is the place of a removed password in a URL.
	return slices.DeleteFunc(all, func(address string) bool {
		return notHosts()[lastLabel(address)] || strings.HasPrefix(address, strings.ToLower(secret.Removed)+"@")
	})
}

func (r *Replacer) addHardwareAddress(address string) {
	if len(address) == len("00:00:00:00:00:00") && strings.Trim(address, "0f:") != "" {
		r.counts["hardware"]++
		count := r.counts["hardware"]
		r.aliases[address] = fmt.Sprintf("02:00:00:00:%02x:%02x", count>>8&0xff, count&0xff)
	}
}
