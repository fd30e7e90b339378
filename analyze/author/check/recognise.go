package check

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"winnow/parsers/archive"
	"winnow/parsers/mustgather"
	"winnow/signatures"
)

// The usual names, by which folders are found without a flag.
const (
	signaturesFolder = "signatures"
	fixturesFolder   = "fixtures"
)

// isFixture also recognises one that lacks a half. "bundle" alone is too common a name to go by.
func isFixture(folder string) bool {
	bundles := bundlesIn(folder)
	expected, err := os.ReadFile(filepath.Join(folder, ExpectedFile))
	if len(bundles) == 0 {
		return bytes.Contains(expected, []byte("winnow.expected/"))
	}
	return err == nil || Exists(filepath.Join(bundles[0], mustgather.TimestampPath)) ||
		slices.ContainsFunc(ancestors(folder)[1:], func(above string) bool { return filepath.Base(above) == fixturesFolder })
}

func bundlesIn(folder string) []string {
	entries, _ := os.ReadDir(folder) // what is no folder holds no bundle
	var bundles []string
	for _, entry := range entries {
		if name := entry.Name(); name == BundleName || strings.HasPrefix(name, BundleName+".") && archive.NamesArchive(name) {
			bundles = append(bundles, filepath.Join(folder, name))
		}
	}
	return bundles
}

// looksLikeSignature goes by keys and by tests rather than by parsing, so that a broken signature is still one.
func looksLikeSignature(file string) bool {
	if !isYAML(file) || !Exists(file) {
		return false
	}
	has := keysOf(file)
	return has("id") && slices.ContainsFunc([]string{"each", "eachLine", "recognises", "remedy"}, has) ||
		has("version") && (has("disables") || has("words")) || hasTests(file)
}

func hasTests(file string) bool {
	has := keysOf(signatures.TestsPath(file))
	return has("tests") && slices.ContainsFunc([]string{"objects", "files", "logs"}, has)
}

func keysOf(file string) func(key string) bool {
	text, _ := os.ReadFile(file) // what cannot be read has none
	lines := "\n" + strings.TrimPrefix(string(text), "\ufeff")
	return func(key string) bool { return strings.Contains(lines, "\n"+key+":") }
}

func holdsSignature(folder string) bool {
	found := false
	_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, _ fs.DirEntry, _ error) error {
		if found = looksLikeSignature(path); found {
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// isCatalogue recognises the folder that the built-in signatures are embedded from.
func isCatalogue(folder string) bool {
	module, _ := os.ReadFile(filepath.Join(filepath.Dir(folder), "go.mod")) // most folders have none
	return filepath.Base(folder) == signaturesFolder && bytes.HasPrefix(module, []byte("module winnow\n"))
}

// ancestors gives an absolute path and the folders above it, up to the root of its repository.
func ancestors(path string) []string {
	all := []string{path}
	for !isRepository(path) && filepath.Dir(path) != path {
		path = filepath.Dir(path)
		all = append(all, path)
	}
	return all
}

func isRepository(folder string) bool { return Exists(filepath.Join(folder, ".git")) }

func isYAML(path string) bool {
	extension := filepath.Ext(path)
	return extension == ".yaml" || extension == ".yml"
}

func within(path, folder string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

// Exists counts a dangling link too.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
