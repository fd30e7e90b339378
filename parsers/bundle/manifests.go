package bundle

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"unique"

	"winnow/parsers/archive"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// DefaultMaxManifest is several times the largest event list seen on a real cluster.
const DefaultMaxManifest = 1 << 30

// workspace is the memory in which one file is read and parsed.
type workspace struct {
	bytes.Buffer
	manifest.Workspace
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// ReadManifests adds the objects of a YAML or JSON file.
func (p *Part) ReadManifests(route Route, file archive.File) {
	if len(file.Head) == 0 && route.Resource != "" {
		p.AddProblem(graph.Unparsed, file.Path, 0, "the file is empty")
	}
	whole := true
	shed := func(start manifest.Document) { whole = p.addItems(start, kindOfItems(start, route.Kind)) && whole }
	p.readDocuments(file, shed, func(documents []manifest.Document, intact bool) {
		if intact && len(file.Head) > 0 && route.Resource != "" && route.holds() != (graph.GroupKind{}) && !slices.ContainsFunc(documents, holdsObjects) {
			p.AddProblem(graph.Unparsed, file.Path, 0, "the file holds no object with a metadata.name")
		}
		p.AddDocuments(route, documents, intact && whole)
	})
}

func holdsObjects(document manifest.Document) bool {
	return document.IsList || document.Root.Get("metadata", "name").Exists()
}

// ReadDocuments parses a YAML or JSON file. The documents are valid only during the call.
func (p *Part) ReadDocuments(file archive.File, use func(documents []manifest.Document, intact bool)) {
	p.readDocuments(file, nil, use)
}

// ShedFrom is how much of a list is held before its first items are let go.
const ShedFrom = 8 << 20

// readDocuments gives the first items of a huge list to shed, if that is set, and the rest to use.
func (p *Part) readDocuments(file archive.File, shed func(manifest.Document), use func(documents []manifest.Document, intact bool)) {
	if !p.Fits(file.Path, file.Size) {
		return
	}
	buffer, _ := workspaces.Get().(*workspace)
	defer workspaces.Put(buffer)
	buffer.Reset()
	text, at := &io.LimitedReader{R: file.Text, N: p.maxManifest() + 1}, p.Place(file.Path, 1)
	read := func() int64 { return p.maxManifest() + 1 - text.N }
	var err error
	for more := true; more && err == nil; {
		portion := text.N
		if shed != nil {
			portion = ShedFrom - int64(buffer.Len())
		}
		buffer.Grow(int(max(min(file.Size-read(), portion), 0)) + bytes.MinRead)
		_, err = buffer.ReadFrom(io.LimitReader(text, portion))
		if more = shed != nil && buffer.Len() == ShedFrom; more {
			if buffer.Truncate(len(buffer.Shed(buffer.Bytes(), &at, shed))); buffer.Len() > ShedFrom/2 {
				shed = nil
			}
		}
	}
	if !p.Fits(file.Path, read()) {
		return
	}
	if err != nil {
		p.AddProblem(graph.Unparsed, file.Path, 0, fmt.Sprintf("the file breaks off: %v", err))
	}
	documents, problems := buffer.Parse(buffer.Bytes(), at)
	p.addUnparsed(at.File, problems)
	use(documents, len(problems) == 0 && err == nil)
}

func (p *Part) maxManifest() int64 { return cmp.Or(p.reading.MaxManifest, DefaultMaxManifest) }

// Fits says whether a manifest of that size may be read, and records the refusal if not.
func (p *Part) Fits(file string, size int64) bool {
	if size > p.maxManifest() {
		p.AddProblem(graph.OverLimit, file, 0,
			fmt.Sprintf("the manifest is larger than the limit of %d MiB; raise it with --max-manifest", p.maxManifest()>>20))
	}
	return size <= p.maxManifest()
}

// Parse reads YAML or JSON, and records what could not be read. The documents alias the text.
func (p *Part) Parse(text []byte, at manifest.Place) (documents []manifest.Document, intact bool) {
	documents, problems := manifest.Parse(text, at)
	p.addUnparsed(at.File, problems)
	return documents, len(problems) == 0
}

func (p *Part) addUnparsed(file string, problems []manifest.Problem) {
	for _, problem := range problems {
		p.AddProblem(graph.Unparsed, file, problem.Line, strings.Clone(problem.Message))
	}
}

// AddDocuments adds the objects in what Parse returned.
func (p *Part) AddDocuments(route Route, documents []manifest.Document, intact bool) {
	for _, document := range documents {
		if !document.IsList {
			p.AddObject(document.Root, route.Kind)
			continue
		}
		kind := kindOfItems(document, route.Kind)
		// oc writes a list's kind after its items, so a list without one may have been cut between two lines.
		whole := p.addItems(document, kind) && document.Whole && intact && document.Root.Field("kind").Exists()
		if kind == EventsAPIEvent {
			kind = graph.Event
		}
		if route.Listing && whole && kind.Kind != "" {
			p.mutex.Lock()
			p.Graph.MarkListed(kind, route.Namespace)
			p.mutex.Unlock()
		}
	}
}

func kindOfItems(list manifest.Document, implied graph.GroupKind) graph.GroupKind {
	if kind := strings.TrimSuffix(list.Root.Field("kind").Str(), "List"); kind != "" {
		return intern(graph.KindOf(list.Root.Field("apiVersion").Str(), kind))
	}
	return implied
}

// addItems says whether all were objects.
func (p *Part) addItems(list manifest.Document, kind graph.GroupKind) bool {
	all := true
	for _, item := range list.Items {
		all = p.AddObject(item, kind) && all
	}
	return all
}

// AddObject keeps a copy of what the command needs of one manifest. It returns false for anything but an object.
func (p *Part) AddObject(body manifest.Value, implied graph.GroupKind) bool {
	if p.reading.Memory.spent() {
		return false
	}
	object, ok := graph.Identify(body, implied)
	if !ok {
		return false
	}
	if object.GroupKind == EventsAPIEvent {
		body = asCoreEvent(body)
		object.GroupKind, object.Body = graph.Event, body
	}
	object.Key = graph.Key{GroupKind: intern(object.GroupKind), Namespace: unique.Make(object.Namespace).Value(), Name: strings.Clone(object.Name)}
	object.KeepTime()
	keep, omit := true, []manifest.Value(nil)
	// A ClusterVersion tells clusters apart, whatever the command wants.
	if p.reading.Trim != nil && object.GroupKind != graph.ClusterVersion {
		keep, omit = p.reading.Trim(&object)
	}
	active := lastActive(&object)
	object.Body = manifest.Value{}
	if keep && (object.GroupKind == graph.ConfigMap || object.GroupKind == graph.Secret) {
		// CA bundles are copied into namespace after namespace, and make up a third of what a gather leaves.
		object.Body = body.DetachSharing("data", omit...)
	} else if keep {
		object.Body = body.Detach(omit...)
	}
	if !p.retainObject(object.Body) {
		return false
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.noteObject(&object, active)
	p.Graph.Add(&object)
	return true
}

func intern(kind graph.GroupKind) graph.GroupKind { return unique.Make(kind).Value() }
