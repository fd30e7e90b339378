package signatures

import (
	"io/fs"
	"maps"
	"slices"
)

const sharedFolder = "shared"

// Shared is what a file without an id holds for all signatures to use, beside the definitions in its With.
type Shared struct {
	Words      []WordList  `yaml:"words,named"`
	Sources    []LogSource `yaml:"sources,named"`
	Procedures []Procedure `yaml:"procedures,named"`
	Pack       `yaml:",inline"`
	// SharedText is the text of the shared files.
	SharedText string
}

// WordList is a named list of texts or patterns. Lists of one name add up across files.
type WordList struct {
	Name  string
	Items []Text `yaml:",scalar"`
}

// LogSource names the logs of one program.
type LogSource struct {
	Position
	Name    string
	Logs    *Containers `yaml:"logs"`
	Journal Text        `yaml:"journal"`
}

// Procedure is a part of a remedy that any signature can call.
type Procedure struct {
	Position
	Name  string
	Steps []Step `yaml:",scalar"`
}

// shares says that the file is no signature, but is for signatures to use.
func (s *Signature) shares() bool {
	return !s.ID.Set() && !s.Title.Set() && len(s.Words)+len(s.Sources)+len(s.Procedures)+len(s.With)+len(s.Kinds)+len(s.Routine) > 0
}

// share takes the shared files out, and links what they hold into the signatures.
// Built-in signatures do not see a team's names, and a team's come first for its own, so neither can break the other.
func share(files []*Signature) ([]*Signature, error) {
	var shared Shared
	var f faults
	ours, theirs := newLibrary(), newLibrary()
	libraries := map[bool]*library{true: ours, false: theirs}
	for _, file := range files {
		if file.shares() {
			shared.Words, shared.SharedText = append(shared.Words, file.Words...), shared.SharedText+file.Source
			shared.add(file.Pack)
			shared.Unchecked = shared.Unchecked || !file.BuiltIn && len(file.Kinds)+len(file.Routine) > 0
			libraries[file.BuiltIn].add(file, &f)
		}
	}
	*theirs = library{over(ours.definitions, theirs.definitions), over(ours.sources, theirs.sources), over(ours.procedures, theirs.procedures)}
	all := slices.DeleteFunc(files, (*Signature).shares)
	for _, s := range all {
		s.Shared = shared
		f = append(f, libraries[s.BuiltIn].link(s))
	}
	return all, f.err()
}

func over[T any](below, above map[string]T) map[string]T {
	both := maps.Clone(below)
	maps.Copy(both, above)
	return both
}

// WordsOf returns the word lists that were loaded with the signatures, or else the built-in ones.
func WordsOf(all []*Signature) map[string][]Text {
	if at := slices.IndexFunc(all, func(s *Signature) bool { return s.Words != nil }); at >= 0 {
		all = all[at : at+1]
	} else {
		folder, _ := fs.Sub(builtIn, sharedFolder)
		all, _ = read(folder, sharedFolder) // our tests load these files
	}
	words := map[string][]Text{}
	for _, s := range all {
		for _, list := range s.Words {
			words[list.Name] = append(words[list.Name], list.Items...)
		}
	}
	return words
}
