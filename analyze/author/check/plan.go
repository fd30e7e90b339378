package check

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"winnow/signatures"
)

// work is what some changed paths call for. Its paths are as messages show them.
type work struct {
	fixtures       []string
	signatureFiles []string // changed, or with changed tests
	folders        []string // of signatures to load
	catalogue      string   // the source of the built-in signatures, in winnow's own repository
}

// planner keeps absolute paths.
type planner struct {
	work
	here     string
	surveyed map[string]bool // folders whose fixtures are all in
	searched map[string]bool // folders that were asked for their signatures
}

func newPlanner(signatureFolders []string) (*planner, error) {
	here, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	p := &planner{here: here, surveyed: map[string]bool{}, searched: map[string]bool{}}
	for _, folder := range signatureFolders {
		if !isFolder(folder) {
			return nil, fmt.Errorf("--signatures: %s is not a folder", folder)
		}
		p.addFolder(p.absolute(folder))
	}
	return p, nil
}

func plan(paths []string, options Options) (*work, error) {
	p, err := newPlanner(options.Signatures)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		path = p.absolute(path)
		if options.Update && len(bundlesIn(path)) > 0 {
			p.fixtures = append(p.fixtures, path)
		} else if err := p.addPath(path); err != nil {
			return nil, err
		}
	}
	return p.finish(), nil
}

func (p *planner) finish() *work {
	for _, fixture := range p.fixtures {
		p.findSignatures(fixture)
	}
	outer := slices.DeleteFunc(slices.Clone(p.folders), func(folder string) bool {
		return slices.ContainsFunc(p.folders, func(other string) bool { return other != folder && within(folder, other) })
	})
	return &work{p.shownAll(p.fixtures), p.shownAll(p.signatureFiles), p.shownAll(outer), p.shown(p.catalogue)}
}

func (p *planner) addPath(path string) error {
	if fixture := p.fixtureAround(path); fixture != "" {
		p.fixtures = append(p.fixtures, fixture)
		return nil
	}
	if !isFolder(path) {
		return p.addSignature(path)
	}
	return survey(path, func(fixture string) { p.fixtures = append(p.fixtures, fixture) }, p.addSignature)
}

// fixtureAround prefers the outermost folder with expectations, since a bundle may hold any names.
func (p *planner) fixtureAround(path string) string {
	found := ""
	for _, folder := range slices.Backward(ancestors(path)) {
		switch expected := filepath.Join(folder, ExpectedFile); {
		case Exists(expected) && isFixture(folder):
			return folder
		case found == "" && (isFixture(folder) || path == expected && len(bundlesIn(folder)) > 0):
			found = folder
		}
	}
	return found
}

// addSignature takes any file, and keeps it if it is a signature or its tests, or was one.
func (p *planner) addSignature(path string) error {
	if !isYAML(path) && Exists(path) {
		return nil
	}
	file, parent := path, filepath.Dir(path)
	if filepath.Base(parent) == signatures.TestsFolder {
		file = filepath.Join(filepath.Dir(parent), filepath.Base(path))
	}
	p.findSignatures(file)
	switch {
	case slices.ContainsFunc(append(p.folders, p.catalogue), func(folder string) bool { return folder != "" && within(file, folder) }):
	case looksLikeSignature(file):
		p.addFolder(filepath.Dir(file))
	case Exists(path) || !slices.ContainsFunc(ancestors(path), func(folder string) bool { return filepath.Base(folder) == signaturesFolder }):
		return nil
	}
	if isYAML(file) {
		p.signatureFiles = append(p.signatureFiles, file)
	}
	if file != path {
		return nil // tests change no finding
	}
	return p.addAllFixtures(file)
}

// addAllFixtures adds those of the repository. Outside one, it looks below the working directory and beside the signatures.
func (p *planner) addAllFixtures(signature string) error {
	around := ancestors(signature)
	roots := []string{around[len(around)-1]}
	if !isRepository(roots[0]) {
		roots[0] = p.here
		if i := slices.IndexFunc(p.folders, func(folder string) bool { return within(signature, folder) }); i >= 0 {
			roots = append(roots, filepath.Join(filepath.Dir(p.folders[i]), fixturesFolder))
		}
	} else if own := ancestors(p.here); isRepository(own[len(own)-1]) {
		roots = append(roots, own[len(own)-1])
	}
	for _, root := range roots {
		if !p.surveyed[root] && isFolder(root) {
			p.surveyed[root] = true
			if err := survey(root, func(fixture string) { p.fixtures = append(p.fixtures, fixture) }, func(string) error { return nil }); err != nil {
				return err
			}
		}
	}
	return nil
}

// findSignatures adds each folder of the usual name that lies beside the path or above it.
func (p *planner) findSignatures(path string) {
	for _, folder := range ancestors(path) {
		if own := filepath.Join(folder, signaturesFolder); !p.searched[folder] && holdsSignature(own) {
			p.addFolder(own)
		}
		p.searched[folder] = true
	}
}

func (p *planner) addFolder(folder string) {
	if isCatalogue(folder) {
		p.catalogue = folder
	} else {
		p.folders = append(p.folders, folder)
	}
}

// survey walks a folder, and does not enter hidden folders or fixtures.
func survey(root string, fixture func(folder string), file func(path string) error) error {
	// The separator makes the walk follow a root that is a link.
	return filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		path = filepath.Clean(path)
		hidden := path != root && strings.HasPrefix(filepath.Base(path), ".")
		switch {
		case err != nil:
			return err
		case !entry.IsDir() && hidden:
			return nil
		case !entry.IsDir():
			return file(path)
		case hidden:
			return fs.SkipDir
		case isFixture(path):
			fixture(path)
			return fs.SkipDir
		}
		return nil
	})
}

func (p *planner) absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(p.here, path)
}

func (p *planner) shown(path string) string {
	if relative, err := filepath.Rel(p.here, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}

func (p *planner) shownAll(paths []string) []string {
	for i, path := range paths {
		paths[i] = p.shown(path)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
