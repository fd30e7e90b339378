package signatures

import (
	"io/fs"
	"slices"
)

const sharedFolder = "shared"

// Shared is what a file without an id holds for all signatures to use.
type Shared struct {
	Words []WordList `yaml:"words,named"`
}

// WordList is a named list of texts or patterns. Lists of one name add up across files.
type WordList struct {
	Name  string
	Items []Text `yaml:",scalar"`
}

func (s *Signature) shares() bool {
	return len(s.Words) > 0
}

// share takes the shared files out, and gives what they hold together to every signature.
func share(files []*Signature) []*Signature {
	var shared Shared
	for _, file := range files {
		shared.Words = append(shared.Words, file.Words...)
	}
	all := slices.DeleteFunc(files, (*Signature).shares)
	for _, s := range all {
		s.Shared = shared
	}
	return all
}

// WordsOf returns the word lists that were loaded with the signatures, or else the built-in ones.
func WordsOf(all []*Signature) map[string][]Text {
	if !slices.ContainsFunc(all, (*Signature).shares) {
		folder, _ := fs.Sub(builtIn, sharedFolder)
		all, _ = read(folder, sharedFolder) // our tests load these files
	} else {
		all = all[slices.IndexFunc(all, (*Signature).shares):][:1]
	}
	words := map[string][]Text{}
	for _, s := range all {
		for _, list := range s.Words {
			words[list.Name] = append(words[list.Name], list.Items...)
		}
	}
	return words
}
