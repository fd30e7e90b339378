// Package setting holds a failure against the settings around it, however old they are.
package setting

import (
	"fmt"
	"slices"
	"sync"

	"winnow/analyze/internal/reach"
	"winnow/analyze/internal/topic"
	"winnow/analyze/internal/wiring"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// Trouble is an object that fails, with what is around it and around the Services that it calls.
type Trouble struct {
	Subject     *graph.Object
	Failures    []string
	Own, Behind reach.Set
	// Apt gives the failure that shares a topic with a setting, or -1.
	Apt func(setting string) int
	// Fellows are pods of other workloads that fail on the same address.
	Fellows func() []*graph.Object
	Working *Working
}

// Suspect is a setting that may be behind a failure.
type Suspect struct {
	Object *graph.Object
	// Value is the deciding field, and Label the key on its line.
	Value manifest.Value
	Label string
	// Says describes the setting, to follow the name of its object.
	Says, Why, Fix string
	// Failure is an index into the trouble's.
	Failure int
	// Field is a short name for the setting, if it has one.
	Field string
	// Likely says that it is more than a lead, and Proved that the failure states its very effect.
	Likely, Proved bool
}

// Probe answers for one bundle, on any goroutine.
type Probe struct {
	topic.Patterns
	graph       *reach.Index
	wiring      *wiring.Checker
	pitfalls    []pitfall
	rows        map[snareSite][]int
	keys        []knownKey
	meant       lazy.Map[[3]string, int]
	strays      lazy.Map[*graph.Object, []stray]
	twins       lazy.Map[*graph.Object, map[string]placed]
	compared    lazy.Map[comparison, []difference]
	primed      lazy.Map[snare, bool]
	alike       lazy.Map[replicasAt, []int]
	particulars lazy.Map[string, []string]
	setupHolds  lazy.Map[string, []*graph.Object]
	memo        sync.Map
}

// NewProbe reads the word lists of signatures/shared/pitfalls.yaml. A faulty row shows in Err.
func NewProbe(g *reach.Index, checker *wiring.Checker, words map[string][]string) *Probe {
	p := &Probe{graph: g, wiring: checker, rows: map[snareSite][]int{}, keys: parseKnownKeys(words["knownKeys"])}
	for _, list := range []string{"provedPitfalls", "pitfalls", "faintPitfalls"} {
		for _, text := range words[list] {
			row, err := p.parse(text)
			if err != nil {
				p.Refuse(fmt.Errorf("%s: %q: %w", list, text, err))
				continue
			}
			row.likely, row.proved = list != "faintPitfalls", list == "provedPitfalls"
			site := snareSite{row.where, row.kind}
			p.rows[site], p.pitfalls = append(p.rows[site], len(p.pitfalls)), append(p.pitfalls, row)
		}
	}
	return p
}

// Suspects are the settings that may be behind a trouble, the likeliest first.
func (p *Probe) Suspects(t Trouble) []Suspect {
	suspects := slices.Concat(p.unattended(t), p.calls(t), p.misplacedKeys(t), p.inert(t), p.unrendered(t), p.fallenInto(t), p.unread(t), p.counterparts(t), p.dangling(t), p.missed(t), p.origins(t))
	if len(suspects) == 0 {
		return p.twin(t) // the weakest sign, and the dearest
	}
	slices.SortStableFunc(suspects, func(a, b Suspect) int { return rank(b.Likely) + rank(b.Proved) - rank(a.Likely) - rank(a.Proved) })
	return suspects
}

func rank(first bool) int {
	if first {
		return 1
	}
	return 0
}
