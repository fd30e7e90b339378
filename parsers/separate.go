package parsers

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"winnow/parsers/bundle"
)

const (
	// sameMoment is how far apart two collections of the same thing may end and still count as one.
	sameMoment = time.Minute
	// sameMomentUnstated allows for the guesswork in a time that a bundle does not state.
	sameMomentUnstated = 5 * time.Minute
	// soonAfter is how far from a gather another kind of collection may be taken and still add to it.
	soonAfter = 24 * time.Hour
)

// group is the pieces of one case. The first is its anchor, the one with the strongest role.
type group []*piece

// separate sorts pieces into cases. Each piece joins the nearest case that it does not contradict, or starts one.
func separate(pieces []*piece) []group {
	demoteSmallSurveys(pieces)
	slices.SortStableFunc(pieces, func(a, b *piece) int {
		return cmp.Or(int(b.role)-int(a.role), min(len(b.cluster), 1)-min(len(a.cluster), 1), len(b.hosts)-len(a.hosts),
			b.at.Compare(a.at), strings.Compare(a.name(), b.name()))
	})
	var groups []group
	for _, p := range pieces {
		best := -1
		for i, g := range groups {
			if g.admits(p) && (best < 0 || compareNearness(p, g, groups[best]) > 0) {
				best = i
			}
		}
		if best < 0 {
			groups = append(groups, group{p})
		} else {
			groups[best] = append(groups[best], p)
		}
	}
	return groups
}

// demoteSmallSurveys finds inspects that only look like gathers because they reach the ClusterVersion and the Nodes.
// A gather that broke off is small too, but stays what it is.
func demoteSmallSurveys(pieces []*piece) {
	surveys := slices.DeleteFunc(slices.Clone(pieces), func(p *piece) bool { return p.role != bundle.Survey })
	for _, p := range surveys {
		part := p.parts[0]
		dwarfs := func(other *piece) bool {
			return other.format == p.format && !otherCluster(p, other) && len(other.parts[0].Scopes) > 3*len(part.Scopes)
		}
		if p.stated && !part.Damaged && part.Graph.Complete() && slices.ContainsFunc(surveys, dwarfs) {
			p.role = bundle.Extract
		}
	}
}

func (g group) admits(p *piece) bool {
	// Without a gather to join, reports of hosts go by their own times.
	if anchor := g[0]; len(p.hosts) > 0 && anchor.role == bundle.Attachment && anchor.stated && p.stated && anchor.at.Sub(p.at).Abs() > soonAfter {
		return false
	}
	return p.fitsAnywhere() || g[0].outdates(p) || !slices.ContainsFunc(g, func(member *piece) bool { return conflict(member, p) })
}

// fitsAnywhere says that nothing in the piece can contradict another. Such pieces are sorted last.
func (p *piece) fitsAnywhere() bool {
	return p.role == bundle.Attachment && p.cluster == "" && len(p.hosts) == 0
}

// outdates says that the piece has all that a digest has, and is no older.
func (p *piece) outdates(digest *piece) bool {
	return p.role == bundle.Survey && digest.role == bundle.Digest && !digest.at.After(p.at) && !otherCluster(p, digest)
}

func (p *piece) spansCluster() bool { return p.role == bundle.Survey || p.role == bundle.Digest }

// otherCluster goes by the cluster ID, and without one by the names of the nodes.
func otherCluster(a, b *piece) bool {
	if a.cluster != "" && b.cluster != "" {
		return a.cluster != b.cluster
	}
	knowsNodes := func(p *piece) bool { return len(p.nodes) > 0 && (p.spansCluster() || p.cluster != "") }
	hosted := (a.parts[0].Guest != "" || b.parts[0].Guest != "") && min(a.role, b.role) > bundle.Attachment
	return (hosted || knowsNodes(a) && knowsNodes(b)) && !slices.ContainsFunc(a.nodes, b.hasNode)
}

// conflict says that p cannot be in one case with a piece whose role is at least as strong.
func conflict(member, p *piece) bool {
	apart := member.at.Sub(p.at).Abs()
	switch {
	case otherCluster(member, p):
		return true
	case sameRun(member, p):
		return false
	case member.at.IsZero() || p.at.IsZero() || apart <= sameMoment:
		return false
	case apart <= sameMomentUnstated && (!member.stated || !p.stated):
		return false
	case member.repeats(p):
		return true
	case p.role == bundle.Attachment:
		return false
	}
	// Without a stated time, a piece that shows nothing recent may only have been quiet.
	earlier := p
	if member.at.Before(p.at) {
		earlier = member
	}
	return apart > soonAfter && (earlier.stated || earlier.spansCluster())
}

func sameRun(a, b *piece) bool { return a.parts[0].Run != "" && a.parts[0].Run == b.parts[0].Run }

func (p *piece) hasNode(name string) bool {
	_, found := slices.BinarySearch(p.nodes, name)
	return found
}

// compareNearness is positive if p is nearer to a than to b: by run, by machine, by directory, and then by time.
func compareNearness(p *piece, a, b group) int {
	return slices.Compare(a.nearness(p), b.nearness(p))
}

func (g group) nearness(p *piece) []int64 {
	var run, machine, directory int64
	short := func(name string) string { return strings.Split(name, ".")[0] }
	for _, member := range g {
		if member.fitsAnywhere() {
			break
		}
		if sameRun(member, p) {
			run = 1
		}
		for _, host := range p.hosts {
			if slices.ContainsFunc(member.nodes, func(node string) bool { return short(node) == short(host) }) {
				machine = 1
			}
		}
	}
	anchor := g[0].name() + "/"
	for shared := range bundle.Enclosing(p.name() + "/") {
		if strings.HasPrefix(anchor, shared) {
			directory = int64(len(shared))
			break
		}
	}
	soon := -int64(g[0].at.Sub(p.at).Abs())
	if p.at.IsZero() {
		soon = g[0].at.Unix()
	}
	return []int64{run, machine, directory, soon}
}
