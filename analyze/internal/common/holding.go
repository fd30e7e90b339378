package common

import (
	"slices"

	"winnow/parsers/graph"
)

// holding is a trait with the broken pods that have it.
type holding struct {
	trait
	holders []*Broken
}

// holdings come in the order in which their traits appear. A faint trait counts only if all the broken have it and no healthy
// pod does, so the pods' many fields are read only while one may still turn out so.
func (c *cluster) holdings(broken []Broken, well *graph.Object) (all []*holding) {
	byTrait, usual := map[[2]string]*holding{}, tally{}
	usual.note(slices.Concat(c.podTraits(well), c.replicaTraits(well), c.furtherPodTraits(well)))
	var faint []*holding
	for i := range broken {
		b := &broken[i]
		traits := c.podTraits(b.Object)
		if i == 0 {
			traits = slices.Concat(traits, c.specTraits(b.Object), c.furtherPodTraits(b.Object))
		} else if len(faint) > 0 {
			traits = slices.Concat(traits, c.replicaTraits(b.Object), c.furtherPodTraits(b.Object))
		}
		for _, t := range traits {
			key := [2]string{t.name, t.value}
			if t.optional || usual[t.name][t.value] > 0 || t.faint && i > 0 && byTrait[key] == nil {
				continue
			}
			if byTrait[key] == nil {
				byTrait[key] = &holding{trait: t}
				if all = append(all, byTrait[key]); t.faint {
					faint = append(faint, byTrait[key])
				}
			}
			byTrait[key].holders = append(byTrait[key].holders, b)
		}
		faint = slices.DeleteFunc(faint, func(h *holding) bool { return h.holders[len(h.holders)-1] != b })
	}
	return all
}

// anyHas reads healthy pods until one has the trait. If none does, wellTraits is complete.
func (c *cluster) anyHas(well []*graph.Object, t trait) bool {
	for ; c.wellTraits[t.name][t.value] == 0 && c.tallied < len(well); c.tallied++ {
		pod := well[c.tallied]
		c.wellTraits.note(c.podTraits(pod))
		c.wellTraits.note(c.furtherPodTraits(pod))
		if likeness := c.OfReplica(pod); !c.talliedSpecs[likeness] {
			c.talliedSpecs[likeness] = true
			c.wellTraits.note(c.specTraits(pod))
		}
	}
	return c.wellTraits[t.name][t.value] > 0
}
