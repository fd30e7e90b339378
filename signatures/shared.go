package signatures

import (
	"path/filepath"
	"slices"
)

const sharedFolder = "shared"

// Shared is what a file without an id holds for all signatures to use, beside the definitions in its With.
type Shared struct {
	Words      []WordList  `yaml:"words,named"`
	Sources    []LogSource `yaml:"sources,named"`
	Procedures []Procedure `yaml:"procedures,named"`
	Pack       `yaml:",inline"`
	// SharedTexts are those of the shared files.
	SharedTexts []string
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

// share takes the shared files out, gives what they hold to every signature, and links a team's signatures.
func share(files []*Signature) ([]*Signature, error) {
	var shared Shared
	var own []*Signature
	ours := newLibrary()
	for _, file := range files {
		if file.shares() {
			shared.Words = append(shared.Words, file.Words...)
			shared.SharedTexts = append(shared.SharedTexts, file.Source)
			shared.add(file.Pack)
			shared.Unchecked = shared.Unchecked || !file.BuiltIn && len(file.Kinds)+len(file.Routine) > 0
		}
		if !file.BuiltIn {
			own = append(own, file)
		} else if file.shares() {
			ours.add(file, new(faults)) // found when it was read
		}
	}
	err := ours.linkAll(own)
	all := slices.DeleteFunc(files, (*Signature).shares)
	for _, s := range all {
		s.Shared = shared
	}
	return all, err
}

// WordsOf returns the word lists that were loaded with the signatures, or else the built-in ones.
func WordsOf(all []*Signature) map[string][]Text {
	if at := slices.IndexFunc(all, func(s *Signature) bool { return s.Words != nil }); at >= 0 {
		all = all[at : at+1]
	} else {
		all, _ = builtIn(func(file string) bool { return filepath.Base(filepath.Dir(file)) == sharedFolder }) // our tests load these files
	}
	words := map[string][]Text{}
	for _, s := range all {
		for _, list := range s.Words {
			words[list.Name] = append(words[list.Name], list.Items...)
		}
	}
	return words
}
