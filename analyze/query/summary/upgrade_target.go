package summary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// The checks of the release that the update leads to.

const allOffers = "oc adm upgrade --include-not-recommended"

func (u *update) isTarget(release string) bool {
	return release == u.target || !u.exact() && u.inTargetMinor(release)
}

// path reads what the update service told the cluster.
func (u *update) path() Check {
	if u.from == nil {
		return withoutVersion()
	}
	status := u.cluster.Body.Field("status")
	var recommended, doubtful string
	var risks []Item
	for offer := range status.Field("availableUpdates").Items() {
		if release := text(offer, "version"); u.isTarget(release) {
			recommended = latest(recommended, release)
		}
	}
	for offer := range status.Field("conditionalUpdates").Items() {
		release := text(offer, "release", "version")
		if !u.isTarget(release) {
			continue
		}
		for condition := range offer.Field("conditions").Items() {
			switch {
			case text(condition, "type") != "Recommended":
			case text(condition, "status") == "True":
				recommended = latest(recommended, release)
			case latest(doubtful, release) == release:
				doubtful, risks = release, []Item{{Subject: release + " " + text(condition, "reason"), Detail: text(condition, "message")}}
			}
		}
	}
	channel := u.state.Channel
	gap := graph.Gap{Missing: "the update service's offers, which the cluster has not retrieved", Collect: allOffers}
	switch {
	case recommended != "":
		return Check{Result: Passed, Gist: "the update service recommends " + recommended}
	case risks != nil:
	case u.isTarget(u.state.Target):
		gap.Missing = "the offers from before the cluster set out for this version"
	case !u.cluster.Is("RetrievedUpdates", "True"):
	case !u.inTargetMinor(channel[strings.LastIndex(channel, "-")+1:]) && !u.patch():
		gap.Missing = fmt.Sprintf("the offers of a %d.%d channel; the cluster follows %s", u.to.Major(), u.to.Minor(), channel)
	default:
		risks = []Item{{Subject: u.target, Detail: "Channel " + channel + " offers no direct update to it from " + u.state.Target}}
	}
	return judged(risks, "the update service does not recommend it", gap, "")
}

func latest(a, b string) string {
	if a == "" || signatures.VersionBefore(a, b) {
		return b
	}
	return a
}

func (u *update) defects() Check {
	if u.from == nil {
		return withoutVersion()
	}
	if !slices.ContainsFunc(u.exposures, func(bug signatures.Exposure) bool {
		return slices.ContainsFunc(bug.Versions, func(v signatures.Versions) bool { return u.inTargetMinor(v.From.Value) })
	}) {
		return judged(nil, "", graph.Gap{Missing: fmt.Sprintf("the bugs of %d.%d, of which winnow has no list", u.to.Major(), u.to.Minor()), Collect: allOffers}, "")
	}
	if !u.exact() {
		return u.defectsOfMinor()
	}
	var brought, notes []Item
	var gap graph.Gap
	for _, bug := range u.exposures {
		affected, _ := bug.Versions.Holding(u.target)
		now, then := bug.Fits(cmp.Or(u.state.Current, u.state.Target)), bug.Fits(u.target)
		struck := slices.ContainsFunc(u.findings, func(f report.Finding) bool { return f.Signature == bug.ID.Value })
		switch exposed := bug.Exposed || struck; {
		case then && !now && exposed:
			brought = append(brought, bugItem(bug, "Brings", affected))
		case then && !now && bug.Collect != "":
			gap = graph.Gap{Missing: "more to tell whether " + u.target + " brings a bug", Collect: bug.Collect}
			notes = append(notes, bugItem(bug, "May bring", affected))
		case !now || !exposed || bug.DuringUpdate && !struck:
		case then:
			notes = append(notes, bugItem(bug, "Keeps", affected))
		default:
			notes = append(notes, bugItem(bug, "Fixes", signatures.Versions{}))
		}
	}
	c := judged(brought, u.target+" brings bugs that this cluster could meet", gap, u.target+" brings none of the bugs that winnow knows")
	c.Notes = notes
	return c
}

// defectsOfMinor names the first patch release that is past every bug which the cluster could meet.
func (u *update) defectsOfMinor() Check {
	var unfixed []Item
	var first string
	for _, bug := range where(u.exposures, func(bug signatures.Exposure) bool { return bug.Exposed || bug.Collect != "" }) {
		if affected, held := bug.Versions.Holding(u.target + ".9999"); held {
			unfixed = append(unfixed, bugItem(bug, "Has", affected))
		}
		for _, affected := range bug.Versions {
			if u.inTargetMinor(affected.Fixed.Value) {
				first = latest(first, affected.Fixed.Value)
			}
		}
	}
	return judged(unfixed, "no release of "+u.target+" is known to be free of these", graph.Gap{},
		cmp.Or(when(first != "", "choose "+first+" or later, which is past the bugs that winnow knows"), "winnow knows no bug of "+u.target+" that applies"))
}

func bugItem(bug signatures.Exposure, verb string, affected signatures.Versions) Item {
	return Item{Subject: verb + " " + bug.ID.Value, Detail: bug.About.Value + when(affected.Fixed.Set(), " Fixed in "+affected.Fixed.Value+"."), Link: bug.Bug.Value}
}
