package bundle

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"winnow/parsers/archive"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

func TestFindRootStaysInsideTheArchive(t *testing.T) {
	below := func(segments []string) (Route, bool) { return Route{}, segments[0] == "data" }
	for path, want := range map[string]string{"data/x": "", "a/data/b/data/x": "a/data/b/", "a.tar!/data/x": "a.tar!/", "data/a.tar!/x": "none"} {
		route, ok := FindRoot(path, below)
		if !ok {
			route.Root = "none"
		}
		if route.Root != want {
			t.Errorf("the root of %s is %q, want %q", path, route.Root, want)
		}
	}
	if got := slices.Collect(Enclosing("/a/b.tar!/c")); !slices.Equal(got, []string{"/a/b.tar!/", "/a/", "/", ""}) {
		t.Errorf("enclosing: %q", got)
	}
}

func fileOf(text string) archive.File {
	return archive.File{Path: "f", Size: -1, Head: []byte(text[:min(len(text), 512)]), Text: strings.NewReader(text)}
}

func TestAListThatBreaksOffKeepsItsItemsAndProvesNothing(t *testing.T) {
	file := fileOf("kind: PodList\napiVersion: v1\nitems:\n- metadata:\n    name: a\n")
	file.Text = io.MultiReader(file.Text, iotest.ErrReader(io.ErrUnexpectedEOF))
	part := NewPart("in", "", Reading{})
	part.ReadManifests(Route{Listing: true}, file)
	if g := part.Graph; g.Count() != 1 || g.Listed(graph.Pod, "") || len(g.Problems) != 1 {
		t.Errorf("%d objects, problems %v", g.Count(), g.Problems)
	}
}

// clipper reads nothing, as a command does that has seen enough of a log.
type clipper struct{}

func (clipper) ReadLog(source *logline.Source, _ io.Reader) error {
	source.Clipped = 2
	return nil
}

func TestALogIsDatedByItsEndWhateverItsReaderDoes(t *testing.T) {
	text := strings.Repeat("2024-05-01T10:00:00Z early\n", 5000) + "2024-05-01T11:00:00Z panic\n\tat main.go\n"
	for _, wrap := range []func(io.Reader) io.Reader{iotest.HalfReader, iotest.DataErrReader} {
		file, part := fileOf(text), NewPart("in", "", Reading{Logs: clipper{}})
		file.Text = wrap(file.Text)
		part.ReadLog(logline.Source{}, file)
		if want := time.Date(2024, 5, 1, 11, 0, 0, 0, time.UTC); !part.Activity.Equal(want) {
			t.Errorf("active at %v", part.Activity)
		}
		if problems := part.Graph.Problems; len(problems) != 1 || !strings.Contains(problems[0].Message, "--max-line") {
			t.Errorf("clipped lines are reported as %v", problems)
		}
	}
}

func TestTooManyObjectsAreRefusedHoweverSmall(t *testing.T) {
	memory := NewMemory(DefaultMaxMemory)
	memory.mostObjects = 3
	part := NewPart("upload", "", Reading{Memory: memory})
	list := "items:\n"
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		list += "- {apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + "}}\n"
	}
	part.ReadManifests(Route{}, archive.File{Path: "list.yaml", Text: strings.NewReader(list + "kind: List\n")})
	if problem, _ := memory.Refusal(); part.Graph.Count() != 3 || !strings.Contains(problem.Message, "the limit of 3 objects") {
		t.Errorf("kept %d objects, and said %q", part.Graph.Count(), problem.Message)
	}
}
