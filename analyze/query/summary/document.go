package summary

import "winnow/analyze/report"

// Document is the chosen sections of a summary, as JSON gives them.
type Document struct {
	Bundle   report.Bundle      `json:"bundle"`
	Verdict  string             `json:"verdict"`
	Identity Identity           `json:"identity"`
	Sections map[Section]Answer `json:"sections"`
}

// Answer is one section: its data, or else the command that collects it.
type Answer struct {
	Collected bool   `json:"collected"`
	Partial   bool   `json:"partial,omitempty"`
	Collect   string `json:"collect,omitempty"`
	Data      any    `json:"data,omitempty"`
}

// Document gives the sections, or those of the one screen.
func (s *Summary) Document(sections []Section) Document {
	if len(sections) == 0 {
		sections = s.Relevant()
	}
	data := map[Section]any{
		VersionSection: s.Version, NodesSection: s.Nodes, PoolsSection: s.Pools, OperatorsSection: s.Operators, APISection: s.API, AlertsSection: s.Alerts,
		CertificatesSection: s.Certificates, HostSection: s.Hosts, CapacitySection: s.Capacity, OutagesSection: s.Outages,
		EtcdSection: struct {
			Members []EtcdMember `json:"members"`
			*EtcdFiles
		}{s.Etcd, s.EtcdFiles},
	}
	d := Document{s.Bundle, s.Verdict, s.Identity, map[Section]Answer{}}
	for _, section := range sections {
		if gap, missing := s.Missing[section]; missing {
			d.Sections[section] = Answer{Collect: gap.Collect}
		} else {
			d.Sections[section] = Answer{Collected: true, Partial: s.Partial[section], Data: data[section]}
		}
	}
	return d
}
