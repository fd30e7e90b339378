package bundle

import (
	"bytes"
	"slices"

	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// fetchErrors are how the kubelet, the API server and kubectl start their answer when they cannot give a log.
// A container that runs oc prints errors from the server too, so those count only if they are about a log.
var fetchErrors = []struct{ start, about string }{
	{start: "unable to retrieve container logs for "},
	{start: "Unable to retrieve container logs for "},
	{start: "failed to try resolving symlinks in path \"/var/log/pods/"},
	{start: "failed to open log file \"/var/log/pods/"},
	{start: "Request log error: "},
	{"Error from server", "/containerLogs/"},
	{"Error from server", "pods/log "},
	{"Error from server (BadRequest): previous terminated container ", ""},
	{"Error from server (BadRequest): container ", " in pod "},
	{"Error from server (BadRequest): a container name must be specified", ""},
}

// fetchError returns the collector's error if that is all that a file holds.
func fetchError(head []byte) (string, bool) {
	line, rest, _ := bytes.Cut(head, []byte("\n"))
	failed := len(bytes.TrimSpace(rest)) == 0 && slices.ContainsFunc(fetchErrors, func(e struct{ start, about string }) bool {
		return bytes.HasPrefix(line, []byte(e.start)) && bytes.Contains(line, []byte(e.about))
	})
	if !failed {
		return "", false
	}
	return string(bytes.TrimSpace(line)), true
}

// noteUnfetched records that a file stands for a log that was not collected.
func (p *Part) noteUnfetched(source logline.Source, file, why string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.Graph.Problems = append(p.Graph.Problems,
		graph.Problem{Kind: graph.PassedOver, Place: p.Place(file, 0), Message: "the log was not collected: " + why, Unfetched: &source})
}
