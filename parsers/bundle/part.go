package bundle

import (
	"io"
	"strings"
	"sync"
	"time"

	"winnow/parsers/archive"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// LogReader takes each log as it streams past. Calls may be concurrent.
type LogReader interface {
	ReadLog(source *logline.Source, text io.Reader) error
}

// Trim chooses what to keep of an object: nothing but its identity, or its body without some values.
type Trim func(object *graph.Object) (keep bool, omit []manifest.Value)

// Reading is what a command asks of the files. Its zero value keeps every object whole and reads no log.
type Reading struct {
	Want  Want
	Enter Enter
	Trim  Trim
	Logs  LogReader
	// MaxManifest is the size in bytes past which a manifest file is refused.
	MaxManifest int64
	// Memory is shared by the parts of one load; nil sets no limit.
	Memory *Memory
}

// Role says how a part relates to others that were uploaded with it.
type Role uint8

// The roles, from the weakest claim to a case of its own.
const (
	Attachment Role = iota // joins the gather that it came with
	Digest                 // a selection from all of a cluster, of no use beside a later gather
	Extract                // some of a cluster at one time, such as an inspect
	Survey                 // all of a cluster at one time
)

// Scope is what the path of a manifest says about its content.
type Scope struct {
	Kind      graph.GroupKind
	Namespace string
	Listing   bool
}

// Part is what one input holds under one root, in one format. Its Read and Add methods may be called concurrently.
type Part struct {
	Input, Root string
	// Name is the format as the report names it, and is set by Finish.
	Name string
	// Damaged says that files of the input may have been lost, so that a missing file proves nothing.
	Damaged bool
	// Notes holds the files routed as Note, by path below Root.
	Notes map[string]string
	// Links maps the path below Root of each symbolic or hard link to its target, in the style of archive.File.Path.
	// It is filled before Finish. A target may be another link, or missing, and is empty if it lies outside.
	Links map[string]string
	Graph *graph.Graph
	// Scopes holds those of the part's manifest files, even of files that Want skipped.
	Scopes map[Scope]bool
	// Pruned says that Enter left out a directory, and so its Scopes. Finish sets Prunable if it could do without them.
	Pruned, Prunable bool
	// Outer is the nearest part of the same format around this one in the same archive. It is finished first.
	Outer *Part
	// Guest names the part's cluster, if that is another than Outer's.
	Guest string
	// Role is set by Finish, and so is Run, which names the one collection that wrote several parts.
	Role Role
	Run  string
	// Activity is the latest time that an object or a log line shows; Changed, that which the control plane wrote into an object.
	Activity, Changed time.Time

	expectsLogs bool
	reading     Reading
	mutex       sync.Mutex
}

// NewPart returns an empty part.
func NewPart(input, root string, reading Reading) *Part {
	return &Part{
		Input: input, Root: root, Notes: map[string]string{}, Links: map[string]string{}, Scopes: map[Scope]bool{},
		Graph: graph.New(), reading: reading,
	}
}

// Expect records that the part has a file, whether or not Want will skip it. Calls must not be concurrent.
func (p *Part) Expect(route *Route) {
	p.expectsLogs = p.expectsLogs || route.Content == Log
	if route.Content == Manifests {
		p.Scopes[Scope{route.Kind, route.Namespace, route.Listing}] = true
	}
}

// Vacant says that the part has no object or log, nor a file for one.
func (p *Part) Vacant() bool {
	return p.Graph.Empty() && len(p.Scopes) == 0 && !p.expectsLogs && !p.Pruned
}

// Read takes in one file as its route says.
func (p *Part) Read(route Route, file archive.File) {
	defer p.noteHolds(route.holds(), file.Path, p.problemCount())
	switch route.Content {
	case Manifests:
		p.ReadManifests(route, file)
	case Log:
		if route.Retry && len(file.Head) == 0 {
			p.noteUnfetched(route.Log, file.Path, "the request for it failed")
		}
		p.ReadLog(route.Log, file)
	case Note:
		p.readNote(file)
	case Custom:
		route.Read(p, file)
	case Ignored:
	}
}

func (p *Part) problemCount() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return len(p.Graph.Problems)
}

// noteHolds gives a file's problems, which all come after the first so many, the kind that its path implies.
func (p *Part) noteHolds(kind graph.GroupKind, file string, earlier int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for i := earlier; i < len(p.Graph.Problems); i++ {
		if p.Graph.Problems[i].File == file {
			p.Graph.Problems[i].Holds = kind
		}
	}
}

const maxNote = 8 << 20

func (p *Part) readNote(file archive.File) {
	text, err := io.ReadAll(io.LimitReader(file.Text, maxNote))
	if err != nil {
		p.AddProblem(graph.Unparsed, file.Path, 0, err.Error())
	}
	if !p.retain(len(text)) {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.Notes[strings.TrimPrefix(file.Path, p.Root)] = string(text)
}

// AddProblem records something that could not be read.
func (p *Part) AddProblem(kind graph.ProblemKind, file string, line int, message string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.Graph.Problems = append(p.Graph.Problems, graph.Problem{Kind: kind, Place: p.Place(file, line), Message: message})
}

// Place locates a line of one of the input's files.
func (p *Part) Place(file string, line int) manifest.Place {
	return manifest.Place{Input: p.Input, File: file, Line: line}
}
