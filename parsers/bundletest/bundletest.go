// Package bundletest builds small uploads for the tests of the parsers.
package bundletest

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"os"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"winnow/parsers"
	"winnow/parsers/byteio"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// Files maps paths to their content.
type Files map[string]string

// Under returns the files with a prefix before each path.
func (f Files) Under(prefix string) Files {
	moved := Files{}
	for path, text := range f {
		moved[prefix+path] = text
	}
	return moved
}

// With returns the files together with others, which win.
func (f Files) With(others Files) Files {
	all := maps.Clone(f)
	maps.Copy(all, others)
	return all
}

// Dir writes the files to a new directory.
func (f Files) Dir(t *testing.T) string {
	t.Helper()
	tree := fstest.MapFS{}
	for path, text := range f {
		tree[path] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	must(t, os.CopyFS(dir, tree))
	return dir
}

// Tar packs the files in the given order, or sorted if there is none.
func (f Files) Tar(t *testing.T, order ...string) string {
	t.Helper()
	packed, err := byteio.Tar(f, order...)
	must(t, err)
	return string(packed)
}

// Load reads the files as one case.
func (f Files) Load(t *testing.T) (*graph.Graph, *Logs) {
	t.Helper()
	logs := new(Logs)
	var options parsers.Options
	options.Logs = logs
	g, err := parsers.Load(t.Context(), []string{f.Dir(t)}, options)
	must(t, err)
	return g, logs
}

// Gzip compresses a text.
func Gzip(t *testing.T, text string) string {
	t.Helper()
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := io.WriteString(writer, text)
	must(t, err)
	must(t, writer.Close())
	return packed.String()
}

// Object is a manifest in YAML; rest follows its name and namespace inside metadata.
func Object(apiVersion, kind, namespace, name, rest string) string {
	return fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata:\n  name: %s\n  namespace: %q\n%s", apiVersion, kind, name, namespace, rest)
}

// Keys lists the objects of a graph in order.
func Keys(g *graph.Graph) []string {
	var keys []string
	for _, object := range g.Objects() {
		keys = append(keys, object.String())
	}
	return keys
}

// Problems lists the files that have problems of that kind, in order.
func Problems(g *graph.Graph, kind graph.ProblemKind) []string {
	var files []string
	for _, problem := range g.Problems {
		if problem.Kind == kind {
			files = append(files, problem.File)
		}
	}
	return files
}

// Losses are the problems other than files that were passed over.
func Losses(g *graph.Graph) []graph.Problem {
	var losses []graph.Problem
	for _, problem := range g.Problems {
		if problem.Kind != graph.PassedOver {
			losses = append(losses, problem)
		}
	}
	return losses
}

// Logs keeps every log that it is given.
type Logs struct {
	mutex sync.Mutex
	// Texts holds each log under its source, without the input.
	Texts map[logline.Source]string
}

// ReadLog keeps one log.
func (l *Logs) ReadLog(source *logline.Source, text io.Reader) error {
	read, err := io.ReadAll(text)
	key := *source
	key.Input = ""
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.Texts == nil {
		l.Texts = map[logline.Source]string{}
	}
	l.Texts[key] = string(read)
	return err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails the test if two values differ.
func Equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// Summary gives the formats and the capture time of a graph.
func Summary(g *graph.Graph) string {
	return fmt.Sprint(g.Formats, " ", g.CapturedAt.Format(time.RFC3339))
}
