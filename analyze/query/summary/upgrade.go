package summary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// UpgradeSchema names the version of the JSON form of an Upgrade.
const UpgradeSchema = "winnow.upgrade/v1"

// Result is the outcome of one check, or the worst of all.
type Result string

// The results.
const (
	Passed       Result = "pass"
	Failed       Result = "fail"
	NotCollected Result = "not-collected"
)

// Upgrade answers whether an update is safe. Its texts are neither masked nor escaped.
type Upgrade struct {
	Schema string `json:"schema" mask:"-"`
	// From is empty without a ClusterVersion. To may name only a minor release.
	From   string  `json:"from"`
	To     string  `json:"to"`
	Result Result  `json:"result"`
	Checks []Check `json:"checks"`
}

// Check is one question about an update.
type Check struct {
	Name   string `json:"name"`
	Result Result `json:"result"`
	Gist   string `json:"gist"`
	// Obstacles are what fails it. Notes do not.
	Obstacles []Item `json:"obstacles,omitempty"`
	Notes     []Item `json:"notes,omitempty"`
	Collect   string `json:"collect,omitempty"`
}

// Item is one thing that a check found.
type Item struct {
	Subject string `json:"subject"`
	Detail  string `json:"detail"`
	// Finding is the id of the finding of analyze that has the evidence and the fix.
	Finding string `json:"finding,omitempty"`
	Link    string `json:"link,omitempty"`
}

// update is the move from one version to another. Either is nil if it is not known.
type update struct {
	g         *graph.Graph
	findings  []report.Finding
	exposures []signatures.Exposure
	state     *Version
	cluster   *graph.Object
	from, to  *version.Version
	target    string
}

// CheckTarget refuses what is no OpenShift version. The empty text asks for the default.
func CheckTarget(to string) error {
	if parsed, err := version.ParseGeneric(to); to != "" && (err != nil || parsed.Major() < 4 || len(parsed.Components()) > 3) {
		return fmt.Errorf("%q is no OpenShift version: give one such as 4.17.12, or a minor release such as 4.17", to)
	}
	return nil
}

// UpgradeOf judges an update. The default target is the one that is under way or requested, or else the next minor release.
func UpgradeOf(g *graph.Graph, found *report.Report, exposures []signatures.Exposure, to string) (*Upgrade, error) {
	if err := CheckTarget(to); err != nil {
		return nil, err
	}
	u := &update{g: g, exposures: exposures, state: VersionOf(g), target: strings.TrimPrefix(strings.TrimSpace(to), "v")}
	u.cluster = g.Ref(graph.Key{GroupKind: graph.ClusterVersion, Name: "version"})
	u.findings = where(found.Findings, report.Finding.Stands)
	out := &Upgrade{Schema: UpgradeSchema, Result: Passed}
	if u.state != nil {
		out.From = cmp.Or(u.state.Current, u.state.Target)
	}
	if u.from, _ = version.ParseGeneric(out.From); u.from != nil && u.target == "" {
		u.target = fmt.Sprintf("%d.%d", u.from.Major(), u.from.Minor()+1)
		for _, asked := range []string{u.state.Target, text(u.cluster.Body, "spec", "desiredUpdate", "version")} {
			if asked != out.From && asked != "" && CheckTarget(asked) == nil && !signatures.VersionBefore(asked, out.From) {
				u.target = asked
			}
		}
	}
	out.To = u.target
	if u.to, _ = version.ParseGeneric(u.target); u.from != nil && u.to.LessThan(u.from) && (u.exact() || !u.patch()) {
		return nil, fmt.Errorf("the cluster runs %s, and cannot go back to %s", out.From, u.target)
	}
	for _, check := range []struct {
		name  string
		judge func() Check
	}{
		{"health", u.health}, {"upgradeable", u.upgradeable}, {"admin-acks", u.acknowledgements}, {"operator-limits", u.operatorLimits}, {"removed-apis", u.removedAPIs},
		{"budgets", u.budgets}, {"pools", u.pools}, {"etcd", u.etcd}, {"update-path", u.path}, {"known-defects", u.defects},
	} {
		c := check.judge()
		c.Name = check.name
		if out.Checks = append(out.Checks, c); c.Result != Passed && out.Result != Failed {
			out.Result = c.Result
		}
	}
	return out, nil
}

// Answer words the result.
func (u *Upgrade) Answer() string {
	count := func(result Result) int { return len(where(u.Checks, func(c Check) bool { return c.Result == result })) }
	lacking := when(count(NotCollected) > 0, fmt.Sprintf("%d not collected", count(NotCollected)))
	switch u.Result {
	case Failed:
		return "Not safe: " + words(fmt.Sprintf("%d of %d checks failed", count(Failed), len(u.Checks)), lacking) + "."
	case NotCollected:
		return fmt.Sprintf("Unknown: %d of %d checks passed, %s.", count(Passed), len(u.Checks), lacking)
	default:
		return fmt.Sprintf("Nothing stands in the way: all %d checks passed.", len(u.Checks))
	}
}

// exact says that the target names a patch release.
func (u *update) exact() bool { return u.to != nil && len(u.to.Components()) > 2 }

// patch says that the update is known to stay within its minor release.
func (u *update) patch() bool { return u.from != nil && sameMinor(u.from, u.to) }

// leaps says that the update passes through another minor release, of which the cluster's own conditions say nothing.
func (u *update) leaps() bool {
	return u.from != nil && u.to.Major() == u.from.Major() && u.to.Minor() > u.from.Minor()+1
}

func sameMinor(a, b *version.Version) bool { return a.Major() == b.Major() && a.Minor() == b.Minor() }

func (u *update) inTargetMinor(release string) bool {
	parsed, err := version.ParseGeneric(release)
	return err == nil && sameMinor(parsed, u.to)
}

// reported gives the standing findings that hold, as items.
func (u *update) reported(holds func(report.Finding) bool) []Item {
	var items []Item
	for _, f := range where(u.findings, holds) {
		items = append(items, Item{Subject: f.Subject.String() + when(f.Count > 1, fmt.Sprintf(" and %d more", f.Count-1)), Detail: f.Title, Finding: f.ID})
	}
	return items
}

func of(ids ...string) func(report.Finding) bool {
	return func(f report.Finding) bool { return slices.Contains(ids, f.Signature) }
}

// covers says whether one of the findings that hold is about the object.
func (u *update) covers(holds func(report.Finding) bool, key graph.Key) bool {
	return slices.ContainsFunc(u.findings, func(f report.Finding) bool { return holds(f) && slices.Contains(f.Members, key) })
}

// lacks gives the first of these cluster-wide kinds that the bundle does not list in full.
func (u *update) lacks(kinds ...graph.GroupKind) graph.Gap {
	for _, kind := range kinds {
		if !u.g.Listed(kind, graph.AllNamespaces) {
			return graph.GapFor(kind, graph.AllNamespaces)
		}
	}
	return graph.Gap{}
}

// judged fails on any obstacle, even in a part of the data, and passes only without a gap.
func judged(obstacles []Item, trouble string, gap graph.Gap, fine string) Check {
	switch {
	case len(obstacles) > 0:
		return Check{Result: Failed, Gist: trouble, Obstacles: obstacles}
	case gap.Collect != "":
		return Check{Result: NotCollected, Gist: "needs " + gap.Missing, Collect: gap.Collect}
	}
	return Check{Result: Passed, Gist: fine}
}

func withoutVersion() Check {
	return judged(nil, "", graph.GapFor(graph.ClusterVersion, graph.AllNamespaces), "")
}

func minorOnly() Check { return Check{Result: Passed, Gist: "does not apply to a patch update"} }
