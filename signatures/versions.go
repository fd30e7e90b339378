package signatures

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/version"
)

// Versions is the cluster versions from From up to, but not including, Fixed. Either may be left open.
type Versions struct {
	From  Text `yaml:"from"`
	Fixed Text `yaml:"fixed"`
}

// Ranges are the versions that a signature is for: usually one range for each minor release.
type Ranges []Versions

// Holding gives the first range that a version lies in.
func (r Ranges) Holding(running string) (Versions, bool) {
	at := slices.IndexFunc(r, func(v Versions) bool {
		return !VersionBefore(running, v.From.Value) && (!v.Fixed.Set() || VersionBefore(running, v.Fixed.Value))
	})
	if at < 0 {
		return Versions{}, false
	}
	return r[at], true
}

// VersionBefore is false if either is no dotted version.
func VersionBefore(a, b string) bool {
	first, errA := version.ParseGeneric(a)
	second, errB := version.ParseGeneric(b)
	return errA == nil && errB == nil && first.LessThan(second)
}

// Fits says whether the signature applies to a cluster's version. An unknown one has the benefit of the doubt,
// but a bug is named only for a release: the number of a nightly build does not tell which fixes it has.
func (s *Signature) Fits(running string) bool {
	if s.Bug.Set() {
		if release, err := version.ParseSemantic(running); err != nil || release.PreRelease() != "" {
			return false
		}
	}
	if running == "" || len(s.Versions) == 0 {
		return true
	}
	_, held := s.Versions.Holding(running)
	return held
}

// Exposure is what a cluster's configuration says of one known bug, whatever its version.
type Exposure struct {
	*Signature
	Exposed bool
	// Collect is the command that would settle it, if the bundle does not.
	Collect string
}

func (f *faults) checkBug(s *Signature) {
	f.require(s.Bug.Set() || !s.Exposed.Set(), s.Exposed.Position, "exposed goes with bug")
	f.require(s.Exposed.Set() || !s.DuringUpdate, s.Position, "duringUpdate goes with exposed")
	if !s.Bug.Set() {
		return
	}
	f.requireField(len(s.Versions) > 0, s.Position, "versions")
	for _, v := range s.Versions {
		f.require(!VersionBefore(v.Fixed.Value, v.From.Value), v.Fixed.Position, "is earlier than from")
	}
}
