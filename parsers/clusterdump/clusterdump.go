// Package clusterdump knows what `kubectl cluster-info dump` writes. Its file names are those that anyone would choose,
// so it is recognised by content, among loose files: kubectl get never writes a typed list, nor these log markers.
package clusterdump

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// Name is how a report names the format.
const Name = "cluster-info-dump"

const (
	// StartMarker opens the log of one container.
	StartMarker = "==== START logs for container "
	endMarker   = "==== END logs for container "
	failedFetch = "Request log error: "
)

// lists maps the name of a file, without its extension, to the kind that it lists.
var lists = map[string]string{
	"nodes": "Node", "events": "Event", "replication-controllers": "ReplicationController", "services": "Service",
	"daemonsets": "DaemonSet", "deployments": "Deployment", "replicasets": "ReplicaSet", "pods": "Pod",
}

// ClaimList makes a loose file's part that of a dump if the file is one of its lists, and says how to read the file.
// implied is the kind of a list that names none.
func ClaimList(part *bundle.Part, file string, documents []manifest.Document, implied graph.GroupKind) bundle.Route {
	kind, ok := lists[strings.TrimSuffix(path.Base(file), path.Ext(file))]
	if !ok || len(documents) != 1 || documents[0].Root.Field("kind").Str() != kind+"List" && implied.Kind != kind {
		return bundle.Route{}
	}
	route, depth := bundle.Route{Listing: true}, 1
	if kind != graph.Node.Kind {
		route.Namespace, depth = path.Base(path.Dir(file)), 2
	}
	for _, item := range documents[0].Items {
		if item.Get("metadata", "namespace").Str() != route.Namespace {
			return bundle.Route{}
		}
	}
	if route.Namespace == "." {
		return bundle.Route{}
	}
	claim(part, above(file, depth))
	return route
}

func claim(part *bundle.Part, root string) {
	part.Name, part.Role, part.Root = Name, bundle.Survey, root
}

// above is the directory that many steps above a file, or the top of the input.
func above(file string, depth int) (root string) {
	for root = range bundle.Enclosing(file) {
		if depth--; depth == 0 {
			break
		}
	}
	return root
}

// ReadLog streams the log that a start marker opens, and leaves text after its end marker.
// line is the marker's number; the result is the number of lines that were consumed after it.
func ReadLog(part *bundle.Part, file string, marker []byte, line int, text *bufio.Reader) int {
	source := logline.Source{LineOffset: line}
	if words := strings.Fields(string(marker[len(StartMarker):])); len(words) >= 4 {
		source.Container = words[0]
		source.Namespace, source.Pod, _ = strings.Cut(words[3], "/")
	}
	root := file
	if path.Base(file) == "logs.txt" && part.Name == "" && part.Graph.Empty() || part.Name == Name && part.Root != file {
		root = above(file, 3)
	}
	claim(part, root)
	section := &logSection{text: text}
	head, _ := text.Peek(512) // an error comes again with the read
	if !bytes.HasPrefix(head, []byte(endMarker)) && !bytes.HasPrefix(head, []byte(failedFetch)) {
		part.ReadLog(source, archive.File{Path: file, Size: -1, Head: head, Text: section})
	}
	_, _ = io.Copy(io.Discard, section) // the caller meets the error next
	return section.lines
}

// logSection reads up to an end marker, which shares a line with a log that lacks its last line end.
type logSection struct {
	text   *bufio.Reader
	unread []byte
	lines  int
	err    error
}

func (s *logSection) Read(p []byte) (int, error) {
	for len(s.unread) == 0 {
		if s.err != nil {
			return 0, s.err
		}
		if s.unread, s.err = s.text.ReadSlice('\n'); s.err == nil {
			s.lines++
		} else if errors.Is(s.err, bufio.ErrBufferFull) {
			s.err = nil
		}
		if before, _, ended := bytes.Cut(s.unread, []byte(endMarker)); ended {
			s.unread, s.err = before, io.EOF
		}
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}
