package logs

import (
	"cmp"
	"slices"
	"strings"

	"winnow/analyze/query/browse"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// sameHost allows for either name having a domain.
func sameHost(a, b string) bool {
	a, b = strings.ToLower(a)+".", strings.ToLower(b)+"."
	return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}

// mayHoldJournal includes logs of unknown origin, whose lines may name a host.
func (s *search) mayHoldJournal(log *logline.Source) bool {
	return log.Pod == "" && (s.name == "" || log.Host == "" || sameHost(log.Host, s.name))
}

func (s *search) journals(g *graph.Graph) error {
	unit := strings.TrimSuffix(s.Unit, ".service")
	hosts, units, found := map[string]bool{}, map[string]bool{}, false
	logs := slices.DeleteFunc(slices.Clone(g.Logs), func(log *logline.Source) bool { return !s.mayHoldJournal(log) })
	err := s.lines(g, logs, func(c *cursor) bool {
		if host := cmp.Or(c.log.Host, c.host); s.name != "" && !sameHost(host, s.name) {
			hosts[host] = true
			return false
		}
		if unit != "" && c.log.Unit != unit && c.unit != unit {
			units[cmp.Or(c.log.Unit, c.unit)] = true
			return false
		}
		found = true
		return true
	})
	if err != nil || found {
		return err
	}
	missing := &browse.MissingError{What: "journal of " + cmp.Or(s.name, "any host"), Collect: "oc adm node-logs --role=master"}
	if s.name != "" {
		missing.Collect = "oc adm node-logs " + graph.ShellQuote(s.name)
	}
	if unit != "" {
		missing.What, missing.Collect = "unit "+unit+" in the "+missing.What, missing.Collect+" -u "+graph.ShellQuote(unit)
	}
	delete(hosts, "")
	delete(units, "")
	if len(units) > 0 {
		s.notes.Add("units with lines: %s", browse.SomeKeys(units, 20))
	} else if len(hosts) > 0 {
		s.notes.Add("other hosts with lines: %s", browse.SomeKeys(hosts, 20))
	}
	return missing
}
