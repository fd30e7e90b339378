// Package bundle is the contract between the loader and the bundle formats.
// A format says what each path holds; the loader does the reading.
package bundle

import (
	"strings"

	"winnow/parsers/archive"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// Format is one layout of files, such as a must-gather or a sosreport.
type Format interface {
	// Route classifies a file by its path alone, because entries come in any order. FindRoot does the search.
	Route(path string) (Route, bool)
	// Finish runs when all of a part is read. It names the part and settles its capture time and coverage.
	// It leaves the name empty if the paths only looked like the format's; what was read then counts as loose files.
	Finish(part *Part)
}

// Content is what a file holds.
type Content uint8

// The kinds of content.
const (
	Ignored   Content = iota
	Manifests         // YAML or JSON objects
	Log               // scanned, never held
	Note              // a small text, kept for Finish
	Custom            // read by Route.Read
)

// Route says what to do with one file.
type Route struct {
	// Root is the directory of the bundle that the file belongs to, with a final slash unless it is empty.
	Root    string
	Content Content
	// Exclusive says that the path proves Root to be a bundle whose other files mean nothing unless a format routes them.
	// Without it, files of no format below a named part's Root are judged by their content and count as that part's.
	Exclusive bool
	// Always says that the file dates or identifies the bundle, so that Want cannot skip it. That holds for every Note.
	Always bool
	// Presumed says that a file is Ignored for a name that anyone might use. If Root holds nothing else of the format, it is read after all.
	Presumed bool
	// DatedBy names the Note that dates the bundle. Without that Note, what Want skipped is read after all, for its times.
	DatedBy string

	// Kind is that of the manifests, where the path tells; objects without a kind of their own take it.
	Kind graph.GroupKind
	// Resource is the "plural.group" in the path, which also names kinds that are not known in advance.
	Resource  string
	Namespace string
	// Listing says that the file is a complete list, so that what it lacks is absent.
	Listing bool

	Log logline.Source
	// Retry says that the log is a second try after a failed request, so that an empty file means a second failure.
	Retry bool
	Read  func(part *Part, file archive.File)
}

// holds gives the kind that the path implies, or only its group if the kind is not known in advance.
func (r *Route) holds() graph.GroupKind {
	kind := r.Kind
	if kind.Kind == "" {
		_, kind.Group, _ = strings.Cut(r.Resource, ".")
	}
	return kind
}

// Want says whether a command needs a file. Skipping the others saves opening them.
type Want func(route *Route) bool

// Branch is a directory that holds only what belongs to one namespace.
type Branch struct {
	// Root and DatedBy are as in a Route.
	Root, DatedBy, Namespace string
	// LogsOf names a pod, if the directory has nothing to read but its logs.
	LogsOf string
}

// Pruner is a Format that can tell a Branch by its path.
type Pruner interface {
	Branch(directory string) (Branch, bool)
}

// Enter says whether a command needs anything in a branch. Skipping the others saves listing them.
// If they turn out to matter, the input is read again, so a log may be shown twice, each time as a new source.
type Enter func(branch Branch) bool
