// Package grep searches the logs and other text files of a bundle, and the decoded values of its manifests.
package grep

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/parsers"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// Request holds the arguments and flags of grep.
type Request struct {
	Pattern           string
	IgnoreCase, Fixed bool
	// Namespace is empty for all.
	Namespace string
	// Context is how many lines to give before and after each hit.
	Context int
}

// Hit is a line that matches. It has an Input only if the case has several.
type Hit struct {
	// Owner names the object or the log, and is "File" for any other text.
	Owner string `json:"owner"`
	Input string `json:"input,omitempty"`
	File  string `json:"file"`
	Line  int    `json:"line"`
	Text  string `json:"text"`
	// Context says that the line only stands near a hit. Apart says that lines were left out before it, if context was asked for.
	Context bool `json:"context,omitempty"`
	Apart   bool `json:"-"`
}

// Count is the number of hits in a file.
type Count struct {
	Input string `json:"input,omitempty"`
	File  string `json:"file"`
	Hits  int    `json:"hits"`
}

// Masker is lent by the renderer, since a secret must be hidden before a long line is cut through it.
type Masker interface {
	MaskLine(line string, continued []byte) string
	MaskFile(path, text string) string
	MaskObject(*graph.Object) *graph.Object
}

type search struct {
	*pattern
	Masker
	namespace  string
	context    int
	placesOnly bool
	spool      browse.Spool
	texts      texts
	undecoded  sync.Map // the paths of files in MachineConfigs
}

// Search visits the hits in objects, by namespace and name, then those in logs, and then those in other files.
func Search(ctx context.Context, source analyze.Source, request Request, masker Masker, notes *browse.Notes, visit func(Hit)) error {
	if request.Context < 0 {
		return errors.New("--context: the number is negative")
	}
	return (&search{Masker: masker, context: request.Context}).run(ctx, source, request, notes, visit)
}

// Counts gives the files that have hits, by path.
func Counts(ctx context.Context, source analyze.Source, request Request, masker Masker, notes *browse.Notes) ([]Count, error) {
	hits := map[Count]int{}
	err := (&search{Masker: masker, placesOnly: true}).run(ctx, source, request, notes, func(hit Hit) { hits[Count{Input: hit.Input, File: hit.File}]++ })
	counts := []Count{}
	for count, n := range hits {
		counts = append(counts, Count{count.Input, count.File, n})
	}
	slices.SortFunc(counts, func(a, b Count) int { return cmp.Or(cmp.Compare(a.Input, b.Input), cmp.Compare(a.File, b.File)) })
	return counts, err
}

func (s *search) run(ctx context.Context, source analyze.Source, request Request, notes *browse.Notes, visit func(Hit)) (err error) {
	if s.pattern, err = compile(request); err != nil {
		return err
	}
	s.namespace = request.Namespace
	defer s.spool.Close()
	c, err := source.Open(ctx, analyze.Needs{Want: s.want, Trim: s.trim, Watchers: []analyze.Watcher{s}, Files: &parsers.Files{Read: s.readText}})
	if err = cmp.Or(err, s.spool.Err()); err != nil {
		return err
	}
	g := c.Graph
	notes.Problems(g)
	send := func(hit Hit) {
		if len(g.Inputs) < 2 {
			hit.Input = ""
		}
		visit(hit)
	}
	for _, object := range g.Objects() {
		if s.covers(object) {
			s.sendObject(object, send)
		}
	}
	logs := slices.DeleteFunc(slices.Clone(g.Logs), func(log *logline.Source) bool { return s.namespace != "" && log.Namespace != s.namespace })
	for _, log := range logs {
		err = cmp.Or(err, s.sendLines(origin(log), log, send))
	}
	for _, file := range s.texts.searched(g, notes) {
		err = cmp.Or(err, s.sendLines("File", file, send))
	}
	s.noteUndecoded(notes)
	if s.namespace != "" && len(logs) == 0 && !g.Listed(graph.Pod, s.namespace) {
		notes.Add("%v", &browse.MissingError{What: "logs in namespace " + s.namespace, Collect: graph.InspectNamespace(s.namespace)})
	}
	return err
}

func (s *search) sendObject(object *graph.Object, send func(Hit)) {
	var previous valueHit
	s.walkMasked(object, func(hit valueHit) {
		label := hit.path
		if hit.decodedLine > 0 {
			label += ":" + strconv.Itoa(hit.decodedLine)
		}
		send(Hit{object.String(), hit.at.Input, hit.at.File, hit.at.Line, label + ": " + hit.text, hit.context, s.context > 0 && hit.path != previous.path})
		previous = hit
	})
}

func (s *search) sendLines(owner string, log *logline.Source, send func(Hit)) error {
	lines, previous := s.spool.Lines(log), -1
	for lines.Scan() {
		text := lines.Text()
		mark := strings.IndexAny(text, ":-")
		number, _ := strconv.Atoi(text[:mark]) // lineSearch wrote it
		send(Hit{owner, log.Input, log.File, log.LineOffset + number, text[mark+1:], text[mark] == '-', s.context > 0 && number != previous+1})
		previous = number
	}
	return lines.Err()
}

func origin(log *logline.Source) string {
	switch {
	case log.Journal:
		return strings.Join(strings.Fields("Journal "+log.Host+" "+log.Unit), " ")
	case log.Pod == "":
		return "Log"
	}
	text := graph.Key{GroupKind: graph.Pod, Namespace: log.Namespace, Name: log.Pod}.String() + " [" + log.Container
	if log.Previous {
		text += ", previous"
	}
	return text + "]"
}

func (s *search) want(route *bundle.Route) bool {
	if route.Kind == graph.AuditLog || route.Kind == graph.PriorityLevel || route.Kind == graph.ScrapeReport {
		return false // their files are searched as they are
	}
	if s.namespace == "" || route.Namespace != "" {
		return s.namespace == "" || route.Namespace == s.namespace
	}
	return !route.Log.Journal && (!route.Kind.ClusterScoped() || route.Kind == graph.Namespace)
}

func (s *search) covers(object *graph.Object) bool {
	return s.namespace == "" || object.Namespace == s.namespace || object.GroupKind == graph.Namespace && object.Name == s.namespace
}

func (s *search) trim(object *graph.Object) (keep bool, omit []manifest.Value) {
	if !s.covers(object) {
		return false, nil
	}
	if keep = s.walkDecoded(object, nil); !keep && s.mayMatch(object.Body) {
		s.walk(object.Body, "", "", func(valueHit) { keep = true })
	}
	if !keep {
		return false, nil
	}
	return true, []manifest.Value{object.Body.Get("metadata", "managedFields")}
}

// valueHit is a line of a value, or of a file that a value encodes.
type valueHit struct {
	path, text  string
	at          manifest.Place
	decodedLine int
	context     bool
}

// walk reports each line of a scalar that matches, alone or after its key as in "reason: Failed".
func (s *search) walk(v manifest.Value, path, key string, hit func(valueHit)) {
	switch v.Kind() {
	case manifest.Map:
		for name, child := range v.Fields() {
			if name != "managedFields" && (s.mayMatch(child) || slices.ContainsFunc(s.words, func(word string) bool { return strings.Contains(name, word) })) {
				s.walk(child, path+"."+name, name, hit)
			}
		}
	case manifest.List:
		i := 0
		for item := range v.Items() {
			if s.mayMatch(item) {
				s.walk(item, path+"["+strconv.Itoa(i)+"]", "", hit)
			}
			i++
		}
	default:
		s.inLines(v.Str(), key, func(_ int, line string, context bool) {
			hit(valueHit{path: path, text: s.clip(line), at: v.Place(), context: context})
		})
	}
}

// inLines reports the lines of a text that match, and those around them.
func (s *search) inLines(text, key string, report func(index int, line string, context bool)) {
	var before []string
	index, owed := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		switch {
		case s.MatchString(line) || key != "" && s.MatchString(key+": "+line):
			for i, earlier := range before {
				report(index-len(before)+i, earlier, true)
			}
			before, owed = nil, s.context
			report(index, line, false)
		case owed > 0:
			owed--
			report(index, line, true)
		case s.context > 0:
			before = append(before[max(0, len(before)+1-s.context):], line)
		}
		index, key = index+1, ""
	}
}
