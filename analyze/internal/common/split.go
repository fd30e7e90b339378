package common

import (
	"maps"
	"slices"

	"winnow/analyze/internal/reach"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/spread"
)

// Proof is how far a split shows the cause.
type Proof int

// The degrees of proof.
const (
	Hint   Proof = iota
	Likely       // chance hardly explains it
	Shown        // like pods work where the factor is absent
)

// Split is a set of broken pods, and what sets them apart.
type Split struct {
	Pods []*graph.Object
	// Nodes are theirs if the split runs between nodes, and Spared those on which pods are well.
	Nodes, Spared []*graph.Object
	Factors       []Factor
	Workloads     int
	Proof         Proof
}

// marked says that more than a faint trait sets the broken apart.
func (s *Split) marked() bool { return s.Factors != nil && !s.Factors[0].faint }

// fitting says that what sets them apart shares a topic with their failure.
func (s *Split) fitting() bool { return s.Factors != nil && s.Factors[0].apt }

// Broken is a pod, or another object, whose trouble nothing else explains.
type Broken struct {
	Object *graph.Object
	// Sort is the signature of its cause, and Root that cause's subject.
	Sort string
	Root graph.Key
	// Conclusive says that its error is a cause in itself.
	Conclusive bool
	// Apt says that a setting shares a topic with its failure.
	Apt func(setting string) bool
}

// cluster indexes the pods that have a node.
type cluster struct {
	*reach.Index
	// broken are by their pods, and failing has their workloads.
	broken  map[*graph.Object]Broken
	failing map[graph.Key]bool
	places  map[*graph.Object]*place
	traits  map[*graph.Object][]trait
	// well are the healthy pods, by the object that made them and by node.
	wellOf map[graph.Key][]*graph.Object
	wellOn map[*graph.Object]int
	// wellTraits are those of the first so many healthy pods.
	wellTraits   tally
	tallied      int
	talliedSpecs map[reach.Likeness]bool
	specs        lazy.Map[reach.Likeness, []trait]
	settings     lazy.Map[graph.Key, string]
	namesakes    map[string][]*graph.Object
	volatile     map[string]bool
}

func newCluster(g *reach.Index) *cluster {
	return &cluster{Index: g, broken: map[*graph.Object]Broken{}, failing: map[graph.Key]bool{}, traits: map[*graph.Object][]trait{},
		wellOf: map[graph.Key][]*graph.Object{}, wellOn: map[*graph.Object]int{}, volatile: map[string]bool{}, wellTraits: tally{}, talliedSpecs: map[reach.Likeness]bool{}, places: map[*graph.Object]*place{}}
}

// place is where a pod runs and what it belongs to. Every way of splitting asks for these again.
type place struct {
	node *graph.Object
	// maker keeps revisions apart: pods of another template are no peers.
	maker, workload graph.Key
}

func (c *cluster) placeOf(pod *graph.Object) *place {
	at := c.places[pod]
	if at == nil {
		at = new(c.readPlace(pod))
		c.places[pod] = at
	}
	return at
}

func (c *cluster) readPlace(pod *graph.Object) place {
	at := place{maker: pod.Key}
	at.node, _ = c.Lookup(graph.Key{GroupKind: graph.Node, Name: pod.Body.Get("spec", "nodeName").Str()})
	if owners := c.Owners(pod); len(owners) > 0 && owners[0].GroupKind != graph.Node {
		at.maker = owners[0]
		at.maker.Name += " " + pod.Label("controller-revision-hash")
	}
	return at
}

func (c *cluster) nodeOf(pod *graph.Object) *graph.Object { return c.placeOf(pod).node }

func (c *cluster) makerOf(pod *graph.Object) graph.Key { return c.placeOf(pod).maker }

func (c *cluster) workloadOf(pod *graph.Object) graph.Key {
	at := c.placeOf(pod)
	if at.workload.Name == "" {
		at.workload = c.Anchor(pod.Key)
	}
	return at.workload
}

func (c *cluster) traitsOf(objects []*graph.Object) (all [][]trait) {
	for i, o := range objects {
		if o.GroupKind == graph.Pod {
			spec := c.replicaTraits
			if i == 0 { // only the first is quoted
				spec = c.specTraits
			}
			all = append(all, slices.Concat(c.podTraits(o), spec(o), c.furtherPodTraits(o)))
			continue
		}
		if o.GroupKind != graph.Node {
			all = append(all, c.objectTraits(o))
			continue
		}
		if _, known := c.traits[o]; !known {
			c.traits[o] = append(nodeTraits(o), c.furtherNodeTraits(o)...)
		}
		all = append(all, c.traits[o])
	}
	return all
}

// contrast holds nodes or pods against others, in the light of the failure of a split's first pod.
func (c *cluster) contrast(s *Split, broken, healthy []*graph.Object) []Factor {
	if len(broken) == 0 || len(healthy) == 0 {
		return nil
	}
	return contrast(c.traitsOf(broken), c.traitsOf(healthy), func(t trait) bool {
		apt := c.broken[s.Pods[0]].Apt
		// A container with a limit is killed at that limit, however much its node has.
		if t.name == "allocatable memory" && s.Pods[0].Body.Get("spec", "containers").Index(0).Get("resources", "limits", "memory").Exists() {
			return false
		}
		return apt != nil && apt(t.name+" "+t.value+" "+t.more)
	})
}

func inOrder(set map[*graph.Object]bool) []*graph.Object {
	return slices.SortedFunc(maps.Keys(set), func(a, b *graph.Object) int { return a.Compare(b.Key) })
}

func (c *cluster) nodesOf(pods []*graph.Object) map[*graph.Object]bool {
	nodes := map[*graph.Object]bool{}
	for _, pod := range pods {
		if node := c.nodeOf(pod); node != nil {
			nodes[node] = true
		}
	}
	return nodes
}

func overlap(a, b map[*graph.Object]bool) bool {
	for node := range a {
		if b[node] {
			return true
		}
	}
	return false
}

func podsOf(broken []Broken) (pods []*graph.Object) {
	for _, b := range broken {
		pods = append(pods, b.Object)
	}
	return pods
}

func (c *cluster) workloads(pods []*graph.Object) int {
	distinct := map[graph.Key]bool{}
	for _, pod := range pods {
		distinct[c.workloadOf(pod)] = true
	}
	return len(distinct)
}

// placeAll reads every pod once, and returns the healthy ones.
func (c *cluster) placeAll(troubled func(graph.Key) bool) (well []*graph.Object) {
	pods := c.List(graph.Pod, graph.AllNamespaces)
	places, isWell := make([]place, len(pods)), make([]bool, len(pods))
	spread.Each(len(pods), func(i int) {
		places[i], isWell[i] = c.readPlace(pods[i]), !troubled(pods[i].Key) && pods[i].Is("Ready", "True")
	})
	c.places = make(map[*graph.Object]*place, len(pods))
	for i, pod := range pods {
		at := &places[i]
		if c.places[pod] = at; isWell[i] {
			well, c.wellOf[at.maker] = append(well, pod), append(c.wellOf[at.maker], pod)
			c.wellOn[at.node]++
		}
	}
	return well
}

// Splits gives each broken pod the split that best accounts for it, if any. Healthy pods are Ready and not troubled.
func Splits(g *reach.Index, broken []Broken, troubled func(graph.Key) bool) map[graph.Key]*Split {
	c, found := newCluster(g), map[graph.Key]*Split{}
	broken = slices.DeleteFunc(broken, func(b Broken) bool { return b.Object.Body.Get("spec", "nodeName").Str() == "" })
	if len(broken) == 0 {
		return found
	}
	well := c.placeAll(troubled)
	for _, b := range broken {
		c.broken[b.Object], c.failing[c.workloadOf(b.Object)] = b, true
	}
	keep := func(splits ...*Split) {
		for _, s := range splits {
			for i := 0; s != nil && i < len(s.Pods); i++ {
				if other := found[s.Pods[i].Key]; other == nil || other.Proof == Hint && s.Proof > Hint {
					found[s.Pods[i].Key] = s
				}
			}
		}
	}
	// The widest account comes first, so that one fault gives one cause.
	sorts := report.GroupBy(broken, func(b Broken) string { return b.Sort })
	vague := slices.DeleteFunc(slices.Clone(broken), func(b Broken) bool { return b.Conclusive })
	for i, some := range append([][]Broken{broken, vague}, sorts...) {
		if i > 0 && len(some) == len(broken) {
			continue
		}
		keep(c.acrossWorkloads(some))
		if crowded := c.crowded(some); len(crowded) < len(some) {
			keep(c.acrossWorkloads(crowded))
		}
	}
	for _, members := range report.GroupBy(broken, func(b Broken) graph.Key { return c.makerOf(b.Object) }) {
		keep(c.withinSet(members))
	}
	keep(c.byImage(vague, well)...)
	for _, some := range sorts {
		keep(c.byNodesAlone(some))
	}
	for _, some := range sorts {
		keep(c.byPodTrait(some, well)...)
	}
	return found
}

// crowded leaves out the pods that fail alone on their node, and may have reasons of their own.
func (c *cluster) crowded(broken []Broken) (kept []Broken) {
	for _, neighbours := range report.GroupBy(broken, func(b Broken) *graph.Object { return c.nodeOf(b.Object) }) {
		if c.workloads(podsOf(neighbours)) > 1 {
			kept = append(kept, neighbours...)
		}
	}
	return kept
}

// The least that makes a pattern: workloads that fail alike, and members on each side of a contrast.
const enoughWorkloads, enoughMembers = 3, 2

// acrossWorkloads asks whether unrelated pods fail on some nodes only.
func (c *cluster) acrossWorkloads(broken []Broken) *Split {
	nodes, peerNodes := c.nodesOf(podsOf(broken)), map[*graph.Object]bool{}
	s := &Split{Nodes: inOrder(nodes)}
	var witnessed []*graph.Object
	for _, members := range report.GroupBy(broken, func(b Broken) graph.Key { return c.makerOf(b.Object) }) {
		pod := members[0].Object
		elsewhere := c.nodesOf(c.wellOf[c.makerOf(pod)])
		// A replica that is well on these nodes clears them, and an error that explains itself needs one that is well elsewhere.
		if overlap(elsewhere, nodes) || members[0].Conclusive && len(elsewhere) == 0 {
			continue
		}
		s.Pods = append(s.Pods, podsOf(members)...)
		if len(elsewhere) > 0 {
			witnessed = append(witnessed, pod)
			maps.Copy(peerNodes, elsewhere)
		}
	}
	witnesses := c.workloads(witnessed)
	if s.Workloads = c.workloads(s.Pods); s.Workloads < enoughWorkloads && witnesses < enoughMembers || len(nodes) == 0 || len(c.nodesOf(s.Pods)) < len(nodes) {
		return nil
	}
	spared, neighbours := maps.Clone(peerNodes), 0
	for node, well := range c.wellOn {
		if nodes[node] {
			neighbours += well
		} else if node != nil && controlPlane(node) == controlPlane(s.Nodes[0]) {
			spared[node] = true
		}
	}
	s.Spared = inOrder(spared)
	if s.Factors = c.contrast(s, s.Nodes, s.Spared); !s.marked() && witnesses >= enoughMembers && len(peerNodes) >= enoughMembers {
		s.Spared = inOrder(peerNodes)
		s.Factors = c.contrast(s, s.Nodes, s.Spared)
	}
	alike := len(report.GroupBy(broken, func(b Broken) string { return b.Sort })) == 1
	shared := s.marked() && len(nodes) >= enoughMembers
	few := len(nodes) <= len(spared) && len(s.Pods) >= 2*len(nodes)
	switch {
	case len(spared) == 0, !shared && !few:
		return nil
	case shared && witnesses >= enoughMembers:
		s.Proof = Shown
	case shared && len(spared) >= enoughMembers && (witnesses > 0 || len(s.Pods) >= neighbours || s.Factors[0].telling && few),
		few && witnesses >= enoughMembers && s.Workloads >= enoughWorkloads,
		few && witnesses >= enoughMembers && alike && len(nodes) >= enoughMembers && len(peerNodes) >= enoughMembers,
		few && witnesses >= enoughMembers && s.Factors != nil && s.Factors[0].telling:
		s.Proof = Likely
	}
	return s
}

func controlPlane(node *graph.Object) bool {
	labels := node.Body.Get("metadata", "labels")
	return labels.Field("node-role.kubernetes.io/master").Exists() || labels.Field("node-role.kubernetes.io/control-plane").Exists()
}

// zonedByChance says that a few members differ by zone, as any few may, and fail neither at a call nor at a volume.
func zonedByChance(s *Split, b Broken) bool {
	const few = 5
	return s.Factors[0].Name == "zone" && len(s.Nodes)+len(s.Spared) <= few && b.Apt != nil && !b.Apt("(call) storageclass dns")
}

// withinSet holds the broken pods of one template against its healthy ones.
func (c *cluster) withinSet(members []Broken) *Split {
	s := &Split{Pods: podsOf(members), Workloads: 1}
	well := c.wellOf[c.makerOf(s.Pods[0])]
	nodes, spared := c.nodesOf(s.Pods), c.nodesOf(well)
	broken, healthy := len(nodes), len(spared)
	if !overlap(nodes, spared) {
		s.Nodes, s.Spared = inOrder(nodes), inOrder(spared)
		if s.Factors = c.contrast(s, s.Nodes, s.Spared); s.marked() && zonedByChance(s, members[0]) {
			s.Factors = append([]Factor(nil), s.Factors[1:]...)
		}
	}
	if !s.marked() {
		if own := c.contrast(s, s.Pods, well); own != nil && (s.Factors == nil || !own[0].faint) {
			s.Nodes, s.Spared, s.Factors, broken, healthy = nil, nil, own, len(s.Pods), len(well)
		}
	}
	switch {
	case s.Factors == nil:
		return nil
	case !s.marked() && broken >= enoughMembers && healthy >= enoughMembers:
		s.Proof = Hint
	case broken >= enoughMembers && healthy >= enoughMembers:
		s.Proof = Shown
	case broken+healthy <= enoughMembers, !s.Factors[0].telling:
		return nil
	case broken >= enoughMembers && s.Factors[0].Name != "zone", s.Nodes != nil && s.fitting():
		s.Proof = Likely
	}
	return s
}
