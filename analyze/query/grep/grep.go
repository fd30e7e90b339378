// Package grep searches the logs of a bundle and the decoded values of its manifests.
package grep

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/spool"
	"winnow/analyze/render/terminal"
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

type search struct {
	*pattern
	browse.Masking
	namespace string
	maxLine   int
	spool     spool.Spool
}

// Run prints the hits in objects, by namespace and name, and then those in logs, by file. It says whether there were any.
func Run(ctx context.Context, b browse.Bundle, request Request, w io.Writer) (found bool, err error) {
	p, err := compile(request)
	if err != nil {
		return false, err
	}
	s := &search{pattern: p, Masking: b.Masking, namespace: request.Namespace, maxLine: b.Options.MaxLine}
	defer s.spool.Close()
	g, err := b.Load(ctx, s.want, s.trim, s)
	if err = cmp.Or(err, s.spool.Err()); err != nil {
		return false, err
	}
	defer b.NoteProblems(g)
	out := &hitWriter{Writer: bufio.NewWriter(w), headings: terminal.IsTerminal(w), withInput: len(g.Inputs) > 1}
	for _, object := range g.Objects() {
		if s.covers(object) {
			s.walkMasked(object, func(path string, at manifest.Place, text string) {
				out.hit(object.String(), at, path+": "+text)
			})
		}
	}
	logs := slices.DeleteFunc(slices.Clone(g.Logs), func(log *logline.Source) bool { return s.namespace != "" && log.Namespace != s.namespace })
	for _, log := range logs {
		lines, owner := s.spool.Lines(log), origin(log)
		for lines.Scan() {
			number, text, _ := strings.Cut(lines.Text(), " ")
			line, _ := strconv.Atoi(number) // ReadLog wrote it
			out.hit(owner, manifest.Place{Input: log.Input, File: log.File, Line: log.LineOffset + line}, text)
		}
		err = cmp.Or(err, lines.Err())
	}
	if s.namespace != "" && len(logs) == 0 && !g.Listed(graph.Pod, s.namespace) {
		b.Note("%v", &browse.MissingError{What: "logs in namespace " + s.namespace, Collect: graph.InspectNamespace(s.namespace)})
	}
	return out.found, cmp.Or(err, out.Flush())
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

// ReadLog spools the lines that match, each after its number.
func (s *search) ReadLog(log *logline.Source, text io.Reader) (err error) {
	var hits []byte
	var earlier lookBack
	log.Clipped, err = logline.Blocks(text, s.maxLine, func(block []byte, firstLine int) {
		block = logline.JoinFragments(block)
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
	})
	return err
}
