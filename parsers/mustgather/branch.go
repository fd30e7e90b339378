package mustgather

import (
	"strings"

	"winnow/parsers/bundle"
)

// Branch knows a namespace's directory, and that of a container's logs.
func (Format) Branch(directory string) (bundle.Branch, bool) {
	const top = "/namespaces/"
	start := strings.LastIndex("/"+directory, top)
	if start < 0 {
		return bundle.Branch{}, false
	}
	rest := strings.Split(directory[start+len(top)-1:], "/")
	branch := bundle.Branch{Root: directory[:start], DatedBy: TimestampPath, Namespace: rest[0]}
	if len(rest) == 5 && rest[1] == "pods" && rest[3] == rest[4] {
		branch.LogsOf = rest[2]
		return branch, true
	}
	// Plug-ins keep the lists of a whole cluster in "all".
	return branch, len(rest) == 1 && rest[0] != "all"
}

// prunable says that the timestamp alone dates the gather and tells whether it ended.
func prunable(part *bundle.Part) bool {
	count := len(timestamps(part))
	return count > 1 || count == 1 && !lacksEnd(part)
}
