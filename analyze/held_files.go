package analyze

import (
	"context"

	"winnow/parsers"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// showOtherFiles gives from the store the files that were not read whole as logs or manifests.
func (h *Held) showOtherFiles(ctx context.Context, files *parsers.Files) error {
	if files == nil {
		return nil
	}
	g, read := h.Graph(), map[manifest.Place]bool{}
	for _, object := range g.Objects() {
		if at := object.Body.Place(); object.Group != graph.DerivedGroup && object.GroupKind != graph.Host {
			read[manifest.Place{Input: at.Input, File: at.File}] = true
		}
	}
	for _, log := range g.Logs {
		read[manifest.Place{Input: log.Input, File: log.File}] = true
	}
	for _, problem := range g.Problems {
		delete(read, manifest.Place{Input: problem.Input, File: problem.File})
	}
	_, err := h.Upload.Open(ctx, Needs{Files: &parsers.Files{Only: true, Read: files.Read, Wants: func(input, path string) bool {
		route, _ := parsers.RouteOf(path)
		return route.Content != bundle.Manifests && route.Content != bundle.Log && !read[manifest.Place{Input: input, File: path}]
	}}})
	return err
}
