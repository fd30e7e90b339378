package wiring

import (
	"strings"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

// Target is what a client dials: a Service, by name or IP, or a host that is none.
type Target struct {
	Service        graph.Key
	Host, IP, Port string
	// Exact says that a line must give the port to count.
	Exact bool
	// Since is when the server became ready. Calls that failed before then prove nothing.
	Since time.Time
}

// Mention is a host, and perhaps a port, in a line of a log.
type Mention struct{ Host, Port string }

var (
	hostInText = lazy.Regexp(`([a-z0-9][a-z0-9_.-]*[a-z0-9])(?:/[\d.]*)?(?::|', port=|", port |\), port )(\d{2,5})\b|` +
		`(?:://|lookup |ENOTFOUND |EAI_AGAIN |HostException: |[Hh]ost(?: ?name)?[ =:]+["']?|resolve(?: host)?:? '?|failed for |server (?:at |on )?["']|service: )([a-z0-9][a-z0-9_.-]*[a-z0-9])`)
	networkFailure = lazy.Regexp(`(?i)refused|no such host|timed? ?out|unreachable|no route to host|unknown ?host|ENOTFOUND|EAI_AGAIN|unable ?to ?connect|` +
		`(?:cannot|can't|could not|couldn't|failed to) (?:connect|resolve|translate)|name or service not known|name resolution|dns resolution|link failure|` +
		`zero addresses|no healthy upstream|connect(?:ion)? (?:error|fail)|I/O error on|code = Unavailable|deadline exceeded|bad address`)
)

// FailsToConnect says whether a line reads as a call that did not reach its server.
func FailsToConnect(line string) bool { return networkFailure().MatchString(line) }

// Mentions returns the hosts that a line names.
func Mentions(line string) []Mention {
	line = strings.ReplaceAll(line, "ipv4:", " ") // how gRPC writes an address
	var mentions []Mention
	for _, at := range hostInText().FindAllStringSubmatchIndex(line, 16) {
		if at[2] >= 0 {
			mentions = append(mentions, Mention{line[at[2]:at[3]], line[at[4]:at[5]]})
			continue
		}
		m := Mention{Host: line[at[6]:at[7]]}
		if port := portAhead().FindStringSubmatch(line[at[7]:]); port != nil {
			m.Port = port[1]
		}
		mentions = append(mentions, m)
	}
	return mentions
}

// Mentions is the function of that name, for lines that many pods repeat. The result is shared.
func (c *Checker) Mentions(line string) []Mention {
	return c.mentions.Get(line, func() []Mention { return Mentions(line) })
}

var portAhead = lazy.Regexp(`^(?::|', port=)(\d{2,5})\b`)

// Is says whether a mention, in the log of a pod in a namespace, is of the target.
func (t Target) Is(m Mention, namespace string) bool {
	if t.Port != "" && m.Port != t.Port && (m.Port != "" || t.Exact) {
		return false
	}
	full := t.Service.Name + "." + t.Service.Namespace
	return m.Host == t.IP || m.Host == t.Host || t.Host != "" && strings.HasPrefix(m.Host, t.Host+"."+namespace+".svc") ||
		m.Host == t.Service.Name && namespace == t.Service.Namespace || m.Host == full || strings.HasPrefix(m.Host, full+".svc")
}

var sourceFile = lazy.Regexp(`\.(?:go|java|js|py|cs|cc|rb|rs)$`)

// Dialled tells a host from what only looks like one: a time of day, or a place in the source.
func (m Mention) Dialled() bool {
	return !numeric(m.Host) && !sourceFile().MatchString(m.Host)
}
