package grep

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"winnow/analyze/query/browse"
	"winnow/analyze/secret"
	"winnow/parsers"
	"winnow/parsers/archive"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// longestLine is that of a file that is no log, such as a reply of Prometheus on one line.
const longestLine = 64 << 20

// texts is what became of the files that are read as neither log nor manifest.
type texts struct {
	mutex sync.Mutex
	files []text
}

type text struct {
	// key has the file's place, and finds its hits in the spool.
	key    *logline.Source
	binary bool
	// loss says why a part was not searched.
	loss string
}

func (s *search) readText(input string, file archive.File) {
	if s.namespace != "" && !strings.Contains("/"+file.Path, "/namespaces/"+s.namespace+"/") {
		return
	}
	t := text{key: &logline.Source{Input: input, File: file.Path}, binary: parsers.IsBinary(file.Head)}
	matched := false
	if !t.binary {
		matched, t.loss = s.searchText(t.key, file)
	}
	if matched || t.binary || t.loss != "" {
		s.texts.mutex.Lock()
		defer s.texts.mutex.Unlock()
		s.texts.files = append(s.texts.files, t)
	}
}

func (s *search) searchText(key *logline.Source, file archive.File) (matched bool, loss string) {
	var earlier lookBack
	var block []byte
	var masked []string
	lines := lineSearch{search: s, key: key, mask: func(line []byte, index int) string {
		if bytes.HasPrefix(line, []byte(`{"`)) && bytes.HasSuffix(line, []byte("}")) {
			return s.MaskFile(file.Path, string(line))
		}
		if masked == nil {
			masked = strings.Split(s.MaskFile(file.Path, string(block)), "\n")
		}
		return s.MaskLine(strings.TrimRight(masked[min(index, len(masked)-1)], "\r"), earlier.continued(line, index))
	}}
	clipped, err := logline.Blocks(file.Text, longestLine, func(next []byte, firstLine int) {
		block, masked = next, nil
		earlier.enter(block)
		defer earlier.leave()
		lines.block(block, firstLine)
		matched = matched || len(lines.out) > 0
	})
	switch {
	case err != nil:
		loss = err.Error()
	case clipped > 0:
		loss = fmt.Sprintf("lines were searched only up to %d MiB", longestLine>>20)
	}
	return matched, loss
}

// searched gives the case's files that have hits, in order, and says which were skipped.
func (t *texts) searched(g *graph.Graph, notes *browse.Notes) (keys []*logline.Source) {
	slices.SortFunc(t.files, func(a, b text) int {
		return cmp.Or(cmp.Compare(a.key.Input, b.key.Input), cmp.Compare(a.key.File, b.key.File))
	})
	logged := map[manifest.Place]bool{}
	for _, log := range g.Logs {
		logged[manifest.Place{Input: log.Input, File: log.File}] = log.LineOffset == 0
	}
	var binary, partly []string
	for _, file := range t.files {
		switch at := (manifest.Place{Input: file.key.Input, File: file.key.File}); {
		case logged[at], !parsers.Holds(g, at):
		case file.binary:
			binary = append(binary, at.File[strings.LastIndexByte(at.File, '/')+1:])
		case file.loss != "":
			partly = append(partly, at.File+" ("+file.loss+")")
			fallthrough
		default:
			keys = append(keys, file.key)
		}
	}
	if len(binary) > 0 {
		notes.Add("not searched, being binary: %s; `winnow files` marks them", secret.Text(browse.Some(binary, 3)))
	}
	if len(partly) > 0 {
		notes.Add("warning: searched only in part: %s", secret.Text(browse.Some(partly, 3)))
	}
	return keys
}
