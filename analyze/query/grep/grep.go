// Package grep searches the logs of a bundle and the decoded values of its manifests.
package grep

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"winnow/analyze"
	"winnow/analyze/query/browse"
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
}

// Hit is a line that matches. Its place has an Input only if the case has several.
type Hit struct {
	// Owner names the object or the log.
	Owner string
	manifest.Place
	Text string
}

// Masker is lent by the renderer, since a secret must be hidden before a long line is cut through it.
type Masker interface {
	MaskLine(line string, continued []byte) string
	MaskObject(*graph.Object) *graph.Object
}

type search struct {
	*pattern
	Masker
	namespace string
	spool     browse.Spool
}

// Search visits the hits in objects, by namespace and name, and then those in logs, by file.
func Search(ctx context.Context, source analyze.Source, request Request, masker Masker, notes *browse.Notes, visit func(Hit)) error {
	p, err := compile(request)
	if err != nil {
		return err
	}
	s := &search{pattern: p, Masker: masker, namespace: request.Namespace}
	defer s.spool.Close()
	c, err := source.Open(ctx, analyze.Needs{Want: s.want, Trim: s.trim, Watchers: []analyze.Watcher{s}})
	if err = cmp.Or(err, s.spool.Err()); err != nil {
		return err
	}
	g := c.Graph
	defer notes.Problems(g)
	hit := func(owner string, at manifest.Place, text string) {
		if len(g.Inputs) < 2 {
			at.Input = ""
		}
		visit(Hit{owner, at, text})
	}
	for _, object := range g.Objects() {
		if s.covers(object) {
			s.walkMasked(object, func(path string, at manifest.Place, text string) { hit(object.String(), at, path+": "+text) })
		}
	}
	logs := slices.DeleteFunc(slices.Clone(g.Logs), func(log *logline.Source) bool { return s.namespace != "" && log.Namespace != s.namespace })
	for _, log := range logs {
		lines, owner := s.spool.Lines(log), origin(log)
		for lines.Scan() {
			number, text, _ := strings.Cut(lines.Text(), " ")
			line, _ := strconv.Atoi(number) // Watch wrote it
			hit(owner, manifest.Place{Input: log.Input, File: log.File, Line: log.LineOffset + line}, text)
		}
		err = cmp.Or(err, lines.Err())
	}
	if s.namespace != "" && len(logs) == 0 && !g.Listed(graph.Pod, s.namespace) {
		notes.Add("%v", &browse.MissingError{What: "logs in namespace " + s.namespace, Collect: graph.InspectNamespace(s.namespace)})
	}
	return err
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
	if s.namespace == "" || route.Namespace != "" {
		return s.namespace == "" || route.Namespace == s.namespace
	}
	return !route.Log.Journal && (!route.Kind.ClusterScoped() || route.Kind == graph.Namespace)
}

func (s *search) covers(object *graph.Object) bool {
	return s.namespace == "" || object.Namespace == s.namespace || object.GroupKind == graph.Namespace && object.Name == s.namespace
}

func (s *search) trim(object *graph.Object) (keep bool, omit []manifest.Value) {
	if !s.covers(object) || !s.mayMatch(object.Body) {
		return false, nil
	}
	s.walk(object.Body, "", "", func(string, manifest.Place, string) { keep = true })
	return keep, []manifest.Value{object.Body.Get("metadata", "managedFields")}
}

// walk reports each line of a scalar that matches, alone or after its key as in "reason: Failed".
func (s *search) walk(v manifest.Value, path, key string, hit func(path string, at manifest.Place, text string)) {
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
		for line := range strings.SplitSeq(v.Str(), "\n") {
			if s.MatchString(line) || key != "" && s.MatchString(key+": "+line) {
				hit(path, v.Place(), s.clip(line))
			}
			key = ""
		}
	}
}

// Watch spools the lines that match, each after its number.
func (s *search) Watch(log *logline.Source) func([]byte, int) {
	var hits []byte
	var earlier lookBack
	return func(block []byte, firstLine int) {
		earlier.enter(block)
		defer earlier.leave()
		literals, possible := s.inBlock(block)
		if !possible {
			return
		}
		hits = hits[:0]
		for number, line := range logline.Lines(block, firstLine) {
			candidate := literals == nil || slices.ContainsFunc(literals, func(literal []byte) bool { return bytes.Contains(line, literal) })
			if candidate && s.matchLine(line) {
				hits = fmt.Appendf(hits, "%d %s\n", number, s.clip(s.MaskLine(string(line), earlier.continued(line, number-firstLine))))
			}
		}
		s.spool.Append(log, hits)
	}
}
