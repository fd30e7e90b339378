package parsers

import (
	"context"
	"strings"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
)

// skip is a file that the command did not want.
type skip struct {
	part    *bundle.Part
	datedBy string
}

// secondPass reads some files of an input that was walked before.
type secondPass struct {
	*inputReader
	paths    map[string]bool // and the archives around them
	unopened map[string]bool // those of the paths whose content and damage are news
}

func (s secondPass) isNew(path string) bool {
	for ; path != ""; path = archiveAround(path) {
		if s.unopened[path] {
			return true
		}
	}
	return false
}

func archiveAround(path string) string {
	around, _ := bundle.SplitArchive(path)
	return strings.TrimSuffix(around, "!/")
}

func (s secondPass) Wants(path string) bool {
	return s.paths[path] || s.isNew(path) && s.inputReader.Wants(path)
}

func (s secondPass) Link(path, target string) {
	if s.isNew(path) {
		s.inputReader.Link(path, target)
	}
}

func (s secondPass) Damaged(damage archive.Damage) {
	if s.isNew(damage.Path) {
		s.inputReader.Damaged(damage)
	}
}

// readAgain goes back for files that were passed over on an assumption that the rest of the input did not bear out:
// that their bundle says when it was taken, or that they lie in a bundle at all.
func (r *inputReader) readAgain(ctx context.Context) error {
	pass := secondPass{r, map[string]bool{}, map[string]bool{}}
	for path, skipped := range r.skipped {
		if skipped.part.Notes[skipped.datedBy] == "" {
			pass.unopened[path] = true
		}
	}
	for path, key := range r.presumed {
		if r.parts[key] == nil {
			pass.unopened[path] = true
		}
	}
	for path := range pass.unopened {
		for ; path != ""; path = archiveAround(path) {
			pass.paths[path] = true
		}
	}
	if len(pass.paths) == 0 || r.once {
		return nil
	}
	return r.options.Store.Walk(ctx, r.input, nil, r.options.Limits, pass)
}
