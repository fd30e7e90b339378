package mustgather

import (
	"path"
	"slices"
	"strings"
	"time"

	"winnow/parsers/bundle"
	"winnow/parsers/ceph"
	"winnow/parsers/graph"
)

const (
	versionFile     = "version"
	containerOutput = "gather.logs"
	clientOutput    = "must-gather.logs"
	defaultImage    = "openshift/must-gather"
)

// Finish dates the gather and works out what its missing files prove.
func (Format) Finish(part *bundle.Part) {
	addEtcdMembers(part)
	ceph.Add(part)
	nameFlatLogs(part)
	nameOnlyContainers(part)
	times := timestamps(part)
	if part.Vacant() && len(times) == 0 && part.Notes[containerOutput]+part.Notes[clientOutput] == "" {
		return
	}
	part.Name, part.Role = "must-gather", role(part)
	part.Prunable = prunable(part)
	run := runAround(part)
	if run != nil {
		// A directory that oc has reused holds more than one run.
		if len(timestamps(run)) <= 2 {
			part.Run, run.Run = run.Input+"/"+run.Root, run.Input+"/"+run.Root
		}
		// The inner clock is the cluster's, the outer one a workstation's.
		part.Graph.CapturedAt = run.Graph.CapturedAt
	}
	if len(times) > 0 {
		part.Graph.CapturedAt = slices.MaxFunc(times, time.Time.Compare).UTC().Truncate(time.Second)
	}
	if part.Guest = guestName(part); part.Guest == "" {
		joinOuterTree(part)
	}
	noteCutShort(part, run)
	if !part.Damaged && part.Graph.Complete() && (run == nil || run.Graph.Complete()) {
		inferCoverage(part)
	}
}

// runAround is the directory that the oc client wrote around an image's.
func runAround(part *bundle.Part) *bundle.Part {
	outer := part.Outer
	if outer == nil || outer.Name == "" || !outer.Vacant() || strings.Count(part.Root[len(outer.Root):], "/") > 2 {
		return nil
	}
	return outer
}

func role(part *bundle.Part) bundle.Role {
	var version, nodes bool
	for scope := range part.Scopes {
		version, nodes = version || scope.Kind == graph.ClusterVersion, nodes || scope.Kind == graph.Node
	}
	plugIn := part.Notes[versionFile] != "" && !isDefaultImage(part)
	switch {
	case version && nodes && !plugIn && !isInspect(part):
		return bundle.Survey
	case len(part.Notes[TimestampPath]) > 0 || len(part.Scopes) > 0:
		return bundle.Extract
	}
	return bundle.Attachment
}

func isDefaultImage(part *bundle.Part) bool {
	return strings.HasPrefix(part.Notes[versionFile], defaultImage)
}

func isInspect(part *bundle.Part) bool {
	return strings.HasPrefix(path.Base(bundle.Location(part.Input, part.Root)), "inspect.local.")
}

// timestamps reads the lines that oc appends as each run starts and ends.
func timestamps(part *bundle.Part) []time.Time {
	var times []time.Time
	for line := range strings.Lines(part.Notes[TimestampPath]) {
		// The zone's abbreviation is left out: not every zone has one that parses.
		if fields := strings.Fields(line); len(fields) >= 3 {
			if at, err := time.Parse("2006-01-02 15:04:05.999999999 -0700", strings.Join(fields[:3], " ")); err == nil {
				times = append(times, at)
			}
		}
	}
	return times
}
