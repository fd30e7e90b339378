package sigtest

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"time"

	"winnow/analyze/internal/expr"
	"winnow/parsers/byteio"
	"winnow/parsers/logline"
	"winnow/parsers/mustgather"
	"winnow/signatures"
)

// DefaultCapturedAt is the capture time of a test that gives none.
const DefaultCapturedAt = "2024-05-01T12:00:00Z"

// pack writes a test's bundle as a must-gather archive.
func pack(shared *signatures.TestBundle, test *signatures.Test) ([]byte, error) {
	files, err := layOut(shared, test)
	if err != nil {
		return nil, err
	}
	for _, edit := range test.Edit {
		edited := false
		for name, text := range files {
			edited = edited || strings.Contains(text, edit.Name)
			files[name] = strings.ReplaceAll(text, edit.Name, edit.With)
		}
		if !edited {
			return nil, edit.Errorf("the bundle has no such text")
		}
	}
	for name := range files {
		if !fs.ValidPath(name) {
			return nil, fmt.Errorf("files: %q is no path inside a bundle", name)
		}
	}
	return byteio.Tar(files)
}

// own prefers what the test gives, even an empty list, to what the file shares.
func own[T any](tests, shared []T) []T {
	if tests != nil {
		return tests
	}
	return shared
}

func layOut(shared *signatures.TestBundle, test *signatures.Test) (map[string]string, error) {
	capturedAt, err := time.Parse(time.RFC3339, cmp.Or(test.CapturedAt, shared.CapturedAt, DefaultCapturedAt))
	if err != nil {
		return nil, fmt.Errorf("capturedAt: %w", err)
	}
	files := map[string]string{
		mustgather.TimestampPath: mustgather.Timestamp(capturedAt),
		// Any manifest path will do for the objects, since each says what it is.
		"cluster-scoped-resources/core/tests/objects.yaml": cmp.Or(test.Objects.Value, shared.Objects.Value) + "\n---\n" + test.Add.Value + "\n",
	}
	for _, listed := range own(test.Listed, shared.Listed) {
		name, namespace, _ := strings.Cut(listed.Value, "/")
		kind, err := expr.ParseKind(name)
		if err != nil {
			return nil, listed.Errorf("%v", err)
		}
		files[mustgather.ListPath(kind, namespace)] = fmt.Sprintf("apiVersion: %s\nitems: []\nkind: %sList\n", strings.TrimPrefix(kind.Group+"/v1", "/"), kind.Kind)
	}
	for _, log := range own(test.Logs, shared.Logs) {
		files[mustgather.LogPath(&logline.Source{
			Namespace: log.Namespace, Pod: log.Pod, Container: log.Container, Previous: log.Previous, Journal: log.Unit != "", Unit: log.Unit,
		})] += log.Text
	}
	maps.Copy(files, shared.Files)
	maps.Copy(files, test.Files)
	return files, nil
}
