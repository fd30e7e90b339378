package summary

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/render/terminal"
)

// Sections lists the sections in the order of the screen.
var Sections = []Section{VersionSection, NodesSection, PoolsSection, OperatorsSection, EtcdSection, AlertsSection, CertificatesSection, HostSection}

// ParseSections reads section names, or the starts of them. "all" is every section.
func ParseSections(names []string) ([]Section, error) {
	var sections []Section
	for _, name := range names {
		matching := where(Sections, func(s Section) bool {
			return name == "all" || name != "" && strings.HasPrefix(string(s), strings.TrimSuffix(name, "s"))
		})
		if len(matching) != 1 && name != "all" {
			return nil, fmt.Errorf("unknown section %q: use all or any of %s", name, strings.Trim(fmt.Sprint(Sections), "[]"))
		}
		sections = append(sections, matching...)
	}
	return sections, nil
}

// Part is a section as text.
type Part struct {
	Gist   string
	Notes  []string
	Header []string
	Rows   [][]string
	// notable are the few words on each row that the one screen shows.
	notable [][]string
}

// mostNotable keeps a section of a badly broken cluster from pushing the others off the screen.
const mostNotable = 5

const labelWidth = 14

// Write prints the one screen, cut to width columns, or else the given sections in full.
func Write(w io.Writer, s *Summary, expand []Section, width int) error {
	var out strings.Builder
	if len(expand) == 0 {
		s.writeScreen(&out, width)
	}
	for i, section := range expand {
		out.WriteString(when(i > 0, "\n"))
		for _, p := range s.Parts(section) {
			out.WriteString(label(string(section)) + terminal.Line(p.Gist) + "\n")
			for _, note := range p.Notes {
				out.WriteString(label("") + terminal.Line(note) + "\n")
			}
			if len(p.Rows) > 0 {
				out.WriteString("\n" + terminal.Tabulate("", append([][]string{p.Header}, p.Rows...)))
			}
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (s *Summary) writeScreen(out *strings.Builder, width int) {
	wrapped := func(name, text string) {
		for _, line := range terminal.Wrap(text, max(width-labelWidth, 40)) {
			out.WriteString(label(name) + line + "\n")
			name = ""
		}
	}
	clipped := func(lines string) {
		for line := range strings.Lines(lines) {
			out.WriteString(terminal.Truncate(strings.TrimSuffix(line, "\n"), max(width, 60)) + "\n")
		}
	}
	id := s.Identity
	wrapped("cluster", words(id.Name, when(s.Bundle.ClusterID != "", "ID "+s.Bundle.ClusterID), when(id.Platform != "", "platform "+id.Platform), id.Topology, id.Network, id.APIServer))
	wrapped("captured", words(stamp(s.Bundle.CapturedAt), strings.Join(s.Bundle.Formats, " and "), when(!s.Bundle.Complete, "incomplete")))
	wrapped("verdict", s.Verdict)
	out.WriteString("\n")
	for _, section := range s.Relevant() {
		for _, p := range s.Parts(section) {
			wrapped(string(section), p.Gist)
			for _, note := range p.Notes {
				clipped(label("") + terminal.Line(note))
			}
			clipped(terminal.Tabulate(label(""), p.notable[:min(len(p.notable), mostNotable)]))
			if more := len(p.notable) - mostNotable; more > 0 {
				wrapped("", fmt.Sprintf("and %d more: winnow summary %s", more, section))
			}
		}
	}
}

// Relevant leaves out the sections on a cluster, or that on hosts, if the bundle is not about one.
func (s *Summary) Relevant() []Section {
	return where(Sections, func(section Section) bool {
		return section == HostSection && len(s.Hosts) > 0 || section != HostSection && !s.HostOnly()
	})
}

// Parts words a section. Only that of hosts has several.
func (s *Summary) Parts(section Section) []Part {
	if gap, missing := s.Missing[section]; missing {
		return []Part{{Gist: "not collected; collect with: " + gap.Collect}}
	}
	if section == HostSection {
		var parts []Part
		for _, host := range s.Hosts {
			parts = append(parts, s.hostPart(host))
		}
		return parts
	}
	return []Part{map[Section]func() Part{
		VersionSection: s.versionPart, NodesSection: s.nodesPart, PoolsSection: s.poolsPart, OperatorsSection: s.operatorsPart,
		EtcdSection: s.etcdPart, AlertsSection: s.alertsPart, CertificatesSection: s.certificatesPart,
	}[section]()}
}

func label(name string) string {
	return fmt.Sprintf("%-*s", labelWidth, strings.ToUpper(name))
}

func stamp(at time.Time) string {
	return cmp.Or(when(!at.IsZero(), at.UTC().Format(time.RFC3339)), "<unknown>")
}

func (s *Summary) age(at time.Time) string { return browse.Age(at, s.Bundle.CapturedAt) }

// tally counts the items by a word, in order of first appearance: "3 master, 2 worker".
func tally[T any](items []T, word func(T) string) string {
	var order []string
	counts := map[string]int{}
	for _, item := range items {
		w := word(item)
		if counts[w]++; counts[w] == 1 {
			order = append(order, w)
		}
	}
	for i, w := range order {
		order[i] = fmt.Sprintf("%d %s", counts[w], w)
	}
	return browse.Some(order, 6)
}

func size(bytes int64) string {
	switch {
	case bytes <= 0:
		return "-"
	case bytes < 1<<30:
		return fmt.Sprintf("%.0f MiB", float64(bytes)/(1<<20))
	}
	return fmt.Sprintf("%.1f GiB", float64(bytes)/(1<<30))
}
