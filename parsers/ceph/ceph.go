// Package ceph joins the output of Ceph's commands into one CephStatus object.
package ceph

import (
	"maps"
	"path"
	"slices"
	"strings"

	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

const jsonSuffix = "_--format_json-pretty"

// commands are those that a field comes from, as a gather names their files.
var commands = []string{
	"ceph_status", "ceph_health_detail", "ceph_osd_tree", "ceph_osd_df", "ceph_osd_df_tree", "ceph_osd_dump", "ceph_mon_dump", "ceph_df", "ceph_df_detail",
}

// Uses says whether a file of that name adds to the object.
func Uses(name string) bool { return slices.Contains(commands, strings.TrimSuffix(name, jsonSuffix)) }

// outputs holds what each command printed, in either form.
type outputs struct {
	json map[string]manifest.Value
	text map[string][]line
}

// Add builds the object from the part's notes, if they hold any of Ceph's output.
func Add(part *bundle.Part) {
	out := outputs{map[string]manifest.Value{}, map[string][]line{}}
	for _, note := range slices.Sorted(maps.Keys(part.Notes)) {
		name, text, at := path.Base(note), part.Notes[note], part.Place(part.Root+note, 1)
		if !Uses(name) || strings.TrimSpace(text) == "" {
			continue
		}
		command, isJSON := strings.CutSuffix(name, jsonSuffix)
		if !isJSON {
			out.text[command] = linesOf(text, at)
		} else if documents, intact := part.Parse([]byte(text), at); intact && len(documents) > 0 {
			out.json[command] = documents[0].Root
		}
	}
	health, checks := out.health()
	if !health.Exists() && len(out.json)+len(out.text) > 0 {
		part.AddProblem(graph.Unparsed, part.Root+"ceph", 0, "Ceph's command output does not state its health; the commands may have failed")
	}
	for i, problem := range part.Graph.Problems {
		if problem.Kind == graph.Unparsed && !health.Exists() && (Uses(path.Base(problem.File)) || problem.File == part.Root+"ceph") {
			part.Graph.Problems[i].Holds = graph.CephStatus
		}
	}
	if !health.Exists() {
		return
	}
	at, status, dump := health.Place(), out.json["ceph_status"], out.json["ceph_osd_dump"]
	part.AddObject(record(at, fields{
		{"metadata", record(at, fields{{"name", manifest.NewScalar(at, "ceph")}})},
		{"health", health},
		{"checks", manifest.NewList(at, checks...)},
		{"monitors", out.monitors()},
		{"osdCounts", out.osdCounts()},
		{"osds", list(out.osds())},
		{"pools", list(out.pools())},
		{"capacity", out.capacity()},
		{"pgs", list(placementGroups(status))},
		{"flags", names(dump.Field("flags").Place(), dump.Field("flags").Str())},
		{"ratios", record(dump.Field("full_ratio").Place(), fields{
			{"nearfull", dump.Field("nearfull_ratio")}, {"backfillfull", dump.Field("backfillfull_ratio")}, {"full", dump.Field("full_ratio")},
		})},
	}), graph.CephStatus)
}

// reply gives the JSON of the first of the commands that has any.
func (out outputs) reply(commands ...string) manifest.Value {
	for _, command := range commands {
		if reply := out.json[command]; reply.Exists() {
			return reply
		}
	}
	return manifest.Value{}
}
