package summary

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"winnow/parsers"
	"winnow/parsers/archive"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// EtcdFiles is what no diagnosis reads. A list is nil if its file was not collected.
type EtcdFiles struct {
	// Objects are the most numerous first.
	Objects   []ObjectCount `json:"objects"`
	Latencies []Latency     `json:"latencies"`
	Problems  []string      `json:"problems"`
}

// ObjectCount is the keys below one prefix.
type ObjectCount struct {
	Name  string `json:"name"`
	Size  string `json:"size"`
	Count int64  `json:"count"`
}

// EtcdReader catches object counts and metrics as an upload streams past. Its zero value is ready.
type EtcdReader struct {
	mutex sync.Mutex
	found []etcdFile
}

type etcdFile struct {
	at manifest.Place
	EtcdFiles
}

// Files is for analyze.Needs.
func (r *EtcdReader) Files() *parsers.Files { return &parsers.Files{Read: r.read} }

func (r *EtcdReader) read(input string, file archive.File) {
	found := etcdFile{at: manifest.Place{Input: input, File: file.Path, Line: 1}}
	var err error
	switch path := strings.TrimSuffix(file.Path, ".gz"); {
	case strings.HasSuffix(path, "etcd_info/object_count.json"):
		found.Objects, err = objectCounts(file.Text, found.at)
	case strings.HasSuffix(path, "metrics.openmetrics"):
		found.Latencies, err = latencies(file.Text)
	default:
		return
	}
	if err != nil {
		found.Problems = []string{fmt.Sprintf("Not read in full: %s: %v", file.Path, err)}
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.found = append(r.found, found)
}

// files takes the longest list of each kind, since two scripts may dump the same series.
func (r *EtcdReader) files(g *graph.Graph) *EtcdFiles {
	slices.SortFunc(r.found, func(a, b etcdFile) int {
		return cmp.Or(cmp.Compare(a.at.Input, b.at.Input), cmp.Compare(a.at.File, b.at.File))
	})
	all := new(EtcdFiles)
	for _, file := range where(r.found, func(f etcdFile) bool { return parsers.Holds(g, f.at) }) {
		if all.Problems = append(all.Problems, file.Problems...); len(file.Objects) > len(all.Objects) {
			all.Objects = file.Objects
		}
		if len(file.Latencies) > len(all.Latencies) {
			all.Latencies = file.Latencies
		}
	}
	return all
}

// objectCounts reads a list of etcd_resources, or the older map of names to counts.
func objectCounts(file io.Reader, at manifest.Place) (all []ObjectCount, _ error) {
	data, err := io.ReadAll(io.LimitReader(file, 8<<20))
	documents, problems := manifest.Parse(data, at)
	for _, document := range documents {
		for name, value := range document.Root.Fields() {
			if value.Int() > 0 {
				all = append(all, ObjectCount{Name: name, Count: value.Int()})
			}
			for item := range value.Items() {
				all = append(all, ObjectCount{text(item, "object_name"), text(item, "object_size"), item.Field("object_count").Int()})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b ObjectCount) int { return cmp.Compare(b.Count, a.Count) })
	if err == nil && len(problems) > 0 {
		err = errors.New(problems[0].Message)
	}
	return all, err
}
