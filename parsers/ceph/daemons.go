package ceph

import (
	"slices"
	"strconv"
	"strings"

	"winnow/parsers/manifest"
)

func (out outputs) monitors() manifest.Value {
	status := out.json["ceph_status"]
	l, text := labelled(out.text["ceph_status"], "mon:")
	text, absent, _ := strings.Cut(text, "out of quorum:")
	_, text, _ = strings.Cut(text, "quorum ")
	text, _, _ = strings.Cut(text, " ")
	count, quorum, outside := l.numberBefore("daemons"), names(l.at, text), slices.Collect(names(l.at, absent).Items())
	if present := status.Field("quorum_names"); present.Exists() {
		quorum = present
	}
	if known := status.Get("monmap", "num_mons"); known.Exists() {
		count = known
	}
	if !quorum.Exists() {
		return manifest.Value{}
	}
	if all := out.json["ceph_mon_dump"].Field("mons"); all.Exists() {
		inQuorum := map[string]bool{}
		for name := range quorum.Items() {
			inQuorum[name.Str()] = true
		}
		outside = nil
		for monitor := range all.Items() {
			if name := monitor.Field("name"); name.Exists() && !inQuorum[name.Str()] {
				outside = append(outside, name)
			}
		}
	}
	return record(quorum.Place(), fields{{"count", count}, {"quorum", quorum}, {"outOfQuorum", manifest.NewList(quorum.Place(), outside...)}})
}

func (out outputs) osdCounts() manifest.Value {
	counts := out.json["ceph_status"].Field("osdmap")
	if nested := counts.Field("osdmap"); nested.Exists() { // before Octopus
		counts = nested
	}
	if counts.Exists() {
		return record(counts.Place(), fields{{"total", counts.Field("num_osds")}, {"up", counts.Field("num_up_osds")}, {"inCluster", counts.Field("num_in_osds")}})
	}
	l, _ := labelled(out.text["ceph_status"], "osd:")
	return record(l.at, fields{{"total", l.numberBefore("osds")}, {"up", l.numberBefore("up")}, {"inCluster", l.numberBefore("in")}})
}

func (out outputs) osds() []manifest.Value {
	tree, uses := out.reply("ceph_osd_tree", "ceph_osd_df_tree", "ceph_osd_df"), map[int64]manifest.Value{}
	if !tree.Exists() {
		return out.osdsInText()
	}
	for node := range out.reply("ceph_osd_df_tree", "ceph_osd_df").Field("nodes").Items() {
		uses[node.Field("id").Int()] = node
	}
	nodes := slices.AppendSeq(slices.Collect(tree.Field("nodes").Items()), tree.Field("stray").Items())
	hosts := map[int64]manifest.Value{}
	for _, node := range nodes {
		if node.Field("type").Str() == "host" {
			for child := range node.Field("children").Items() {
				hosts[child.Int()] = node.Field("name")
			}
		}
	}
	var osds []manifest.Value
	for _, node := range nodes {
		if node.Field("type").Str() != "osd" {
			continue
		}
		id, status, weight := node.Field("id"), node.Field("status"), node.Field("reweight")
		use := uses[id.Int()]
		osds = append(osds, record(node.Place(), fields{
			{"id", id}, {"name", node.Field("name")}, {"host", hosts[id.Int()]}, {"deviceClass", node.Field("device_class")},
			{"up", manifest.NewScalar(status.Place(), status.Str() == "up")}, {"inCluster", manifest.NewScalar(weight.Place(), weight.Float() > 0)},
			{"use", percent(use.Field("utilization"), 1)}, {"size", bytesOf(use.Field("kb"))}, {"used", bytesOf(use.Field("kb_used"))}, {"pgs", use.Field("pgs")},
		}))
	}
	return osds
}

// osdsInText counts columns from the OSD's name, since the class may be blank and sizes have spaces.
func (out outputs) osdsInText() []manifest.Value {
	uses := map[string]manifest.Value{}
	for _, l := range out.text["ceph_osd_df_tree"] { // ... %USE VAR PGS STATUS NAME
		if words := strings.Fields(l.text); len(words) > 5 {
			uses[words[len(words)-1]] = percent(l.decimal(words[len(words)-5]), 1)
		}
	}
	var osds []manifest.Value
	var host manifest.Value
	for _, l := range out.text["ceph_osd_tree"] { // ID CLASS WEIGHT NAME STATUS REWEIGHT PRI-AFF
		words := strings.Fields(l.text)
		id, err := strconv.ParseInt(words[0], 10, 64)
		switch name := slices.Index(words, "osd."+words[0]); {
		case err != nil:
		case id < 0 && len(words) == 4 && words[2] == "host":
			host = scalar(l, words[3])
		case id < 0:
			host = manifest.Value{}
		case name > 0 && name+2 < len(words):
			osds = append(osds, record(l.at, fields{
				{"id", scalar(l, id)}, {"name", scalar(l, words[name])}, {"host", host}, {"up", scalar(l, words[name+1] == "up")},
				{"inCluster", scalar(l, l.decimal(words[name+2]).Float() > 0)}, {"use", uses[words[name]]},
			}))
		}
	}
	return osds
}
