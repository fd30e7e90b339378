package signatures

import (
	"errors"
	"path"
	"slices"
	"strings"
)

// combine adds a team's files to the built-in signatures, which they may override or disable.
func combine(builtIn, own []*Signature) ([]*Signature, error) {
	all := slices.Clone(builtIn)
	var f faults
	for _, s := range own {
		at := slices.IndexFunc(all, func(other *Signature) bool { return other.ID.Value == s.ID.Value })
		switch id := s.ID.Value; {
		case len(s.Disables) > 0:
		case s.shares():
			all = append(all, s)
		case at < 0:
			if s.Overrides {
				f = append(f, s.ID.Errorf("overrides nothing: no built-in signature is called %s%s", id, DidYouMean(id, IDs(builtIn))))
			}
			all = append(all, s)
		case !all[at].BuiltIn:
			f = append(f, s.ID.Errorf("%s is already defined in %s", id, all[at].File))
		case !s.Overrides:
			f = append(f, s.ID.Errorf(`%s is built in; add "overrides: true" to replace it, or choose another id`, id))
		default:
			// Other signatures borrow the patterns of a class.
			f.require(all[at].InLayer() != Class || s.InLayer() == Class, s.ID.Position, "%s is an error class, so what overrides it needs recognises", id)
			all[at] = s
		}
	}
	for _, s := range own {
		for _, glob := range s.Disables {
			f = append(f, disable(glob, builtIn))
		}
	}
	all, err := share(all)
	slices.SortFunc(all, func(a, b *Signature) int { return strings.Compare(a.ID.Value, b.ID.Value) })
	return all, errors.Join(append(f, err)...)
}

// disable leaves a team's own signatures alone, so that it can switch an area off and still override one of it.
func disable(glob Text, builtIn []*Signature) error {
	found := false
	for _, s := range builtIn {
		if s.ID.Set() && Matches(glob.Value, s.ID.Value) {
			s.DisabledBy, found = glob.File, true
		}
	}
	if !found {
		return glob.Errorf("no built-in signature matches %s%s", glob.Value, DidYouMean(glob.Value, IDs(builtIn)))
	}
	return nil
}

// Matches says whether an id fits a glob. A malformed glob matches nothing.
func Matches(glob, id string) bool {
	matched, _ := path.Match(glob, id)
	return matched
}

// IDs names signatures.
func IDs(all []*Signature) []string {
	ids := make([]string, len(all))
	for i, s := range all {
		ids[i] = s.ID.Value
	}
	return ids
}
