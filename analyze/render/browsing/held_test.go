package browsing_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/get"
	"winnow/analyze/render/browsing"
	"winnow/signatures"
)

const manifests = `apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Pod, metadata: {name: b, namespace: shop, labels: {rank: "1"}}, status: {phase: Failed}}
- {apiVersion: v1, kind: Pod, metadata: {name: a, namespace: shop, labels: {rank: "2"}}, spec: {note: "x\x7fy"}}
- {apiVersion: v1, kind: Pod, metadata: {name: c, namespace: bank}}
- {apiVersion: v1, kind: Event, metadata: {name: e, namespace: shop}, involvedObject: {kind: Pod, namespace: shop, name: b}, message: later, lastTimestamp: "2024-05-01T11:00:00Z"}
- {apiVersion: v1, kind: Event, metadata: {name: f, namespace: shop}, involvedObject: {kind: Pod, namespace: shop, name: b}, message: sooner, lastTimestamp: "2024-05-01T10:00:00Z"}
`

// held gives one whole case, whatever is needed.
type held struct{ *analyze.Case }

func (h held) Open(context.Context, analyze.Needs) (*analyze.Case, error) { return h.Case, nil }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAHeldCaseAnswersManyAtOnceAsAnUploadDoes(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "objects.yaml")
	if err := os.WriteFile(path, []byte(manifests), 0o600); err != nil {
		t.Fatal(err)
	}
	engine := must(analyze.New(must(signatures.Load())))
	ask := func(source analyze.Source) string {
		var out strings.Builder
		var notes browse.Notes
		p := browsing.NewPrinter(&out, false)
		write, detail, err := p.Listing(browsing.Layout{Output: "yaml"})
		for _, sortBy := range []string{"", ".metadata.labels.rank"} {
			request := get.Request{Arguments: []string{"pods"}, Namespace: "shop", SortBy: sortBy, Detail: detail}
			err = errors.Join(err, write(must(get.List(ctx, source, request, &notes))))
		}
		events, capturedAt, failure := get.Events(ctx, source, get.EventRequest{Namespace: "shop"}, &notes)
		p.Events(events, capturedAt, browsing.Layout{})
		p.Describe(must(get.Describe(ctx, source, engine, get.Request{Arguments: []string{"pod/b"}}, &notes)))
		if err := errors.Join(err, failure, p.Flush()); err != nil {
			t.Error(err)
		}
		return out.String() + strings.Join(notes, "\n")
	}
	upload := analyze.Upload{Inputs: []string{path}}
	want := ask(upload)
	if !strings.Contains(want, `"x\x7Fy"`) || !strings.Contains(want, "sooner\n") || strings.Contains(want, "bank") {
		t.Fatalf("the upload answers:\n%s", want)
	}
	whole := must(upload.Open(ctx, analyze.Needs{Engine: engine}))
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	if _, err := whole.Report(cancelled); err == nil {
		t.Error("a cancelled diagnosis gave no error")
	}
	var askers sync.WaitGroup
	for range 8 {
		askers.Go(func() {
			if got := ask(held{whole}); got != want {
				t.Errorf("got:\n%s\nwant:\n%s", got, want)
			}
		})
	}
	askers.Wait()
	if _, err := whole.Report(cancelled); err != nil {
		t.Error("the case was diagnosed twice")
	}
}
