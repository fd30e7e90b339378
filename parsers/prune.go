package parsers

import (
	"os"
	"path/filepath"
	"slices"

	"winnow/parsers/bundle"
)

// Enters leaves out a directory of a dated bundle that the question has no use for.
func (r *inputReader) Enters(directory string) bool {
	if r.options.Enter == nil {
		return true
	}
	for i, format := range formats {
		if pruner, ok := format.(bundle.Pruner); ok {
			if branch, ok := pruner.Branch(directory); ok && !r.options.Enter(branch) && r.hasFile(branch.Root+branch.DatedBy) {
				r.mutex.Lock()
				r.part(i, branch.Root).Pruned = true
				r.mutex.Unlock()
				return false
			}
		}
	}
	return true
}

func (r *inputReader) hasFile(path string) bool {
	_, err := os.Lstat(filepath.Join(r.input, filepath.FromSlash(path)))
	return err == nil
}

// missesPruned says that the directories which were left out have a say after all:
// in dating their bundle, or in telling it from another one.
func missesPruned(pieces []*piece) bool {
	pruned, bundles := false, 0
	for _, p := range pieces {
		if slices.ContainsFunc(p.parts, func(part *bundle.Part) bool { return part.Pruned && !part.Prunable }) {
			return true
		}
		pruned = pruned || slices.ContainsFunc(p.parts, func(part *bundle.Part) bool { return part.Pruned })
		if slices.ContainsFunc(p.parts, func(part *bundle.Part) bool { return part.Pruned || len(part.Scopes) > 0 }) {
			bundles++
		}
	}
	return pruned && bundles > 1
}
