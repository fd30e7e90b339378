package setting

import (
	"fmt"
	"slices"
	"strings"

	"winnow/analyze/internal/naming"
	"winnow/analyze/internal/wiring"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// knownKey is an entry of the list knownKeys: a label or annotation that has an effect, and the kind that it has it on.
type knownKey struct {
	kind, section, key string
	words              []string
}

func parseKnownKeys(rows []string) (keys []knownKey) {
	for _, row := range rows {
		columns := strings.Fields(row)
		for i := 2; i < len(columns); i++ {
			keys = append(keys, knownKey{columns[0], columns[1], columns[i], sortedWords(columns[i])})
		}
	}
	return keys
}

func sortedWords(key string) []string {
	return slices.Compact(slices.Sorted(naming.Words(strings.ToLower(key))))
}

// misplacedKeys finds the labels and annotations around a trouble that just miss one with an effect: by spelling, by section, or by their object.
func (p *Probe) misplacedKeys(t Trouble) (suspects []Suspect) {
	for _, side := range [][]*graph.Object{t.Own, t.Behind} {
		has := func(k knownKey) bool {
			return slices.ContainsFunc(side, func(o *graph.Object) bool {
				return o.Kind == k.kind && o.Body.Get("metadata", k.section, k.key).Exists()
			})
		}
		for _, o := range side {
			for _, s := range p.straysOf(o) {
				k := s.meant
				if has(k) || !slices.ContainsFunc(side, func(o *graph.Object) bool { return o.Kind == k.kind }) {
					continue
				}
				at := t.Apt(k.key)
				suspects = append(suspects, Suspect{Object: o, Value: s.value, Label: s.key, Field: s.key, Failure: max(at, 0), Likely: at >= 0,
					Says: fmt.Sprintf("has %s in its %s, where that does nothing; what counts is %s in the %s of the %s", s.key, s.section, k.key, k.section, k.kind),
					Why:  "A key that no controller knows is ignored without a word.", Fix: "Set the key as and where it is read."})
			}
		}
	}
	return suspects
}

// stray is a label or annotation that just misses a known key.
type stray struct {
	section, key string
	value        manifest.Value
	meant        knownKey
}

func (p *Probe) straysOf(o *graph.Object) []stray {
	return p.strays.Get(o, func() (strays []stray) {
		metadata := o.Body.Field("metadata")
		for _, section := range []string{"annotations", "labels"} {
			for key, value := range metadata.Field(section).Fields() {
				if k, found := p.keyMeantBy(o.Kind, section, key); found {
					strays = append(strays, stray{section, key, value, k})
				}
			}
		}
		return strays
	})
}

func (p *Probe) keyMeantBy(kind, section, key string) (knownKey, bool) {
	at := p.meant.Get([3]string{kind, section, key}, func() int {
		if slices.ContainsFunc(p.keys, func(k knownKey) bool { return k.key == key && k.kind == kind && k.section == section }) {
			return -1
		}
		if at := slices.IndexFunc(p.keys, func(k knownKey) bool { return k.key == key }); at >= 0 {
			return at
		}
		words := sortedWords(key)
		return slices.IndexFunc(p.keys, func(k knownKey) bool {
			return k.kind == kind && (slices.Equal(k.words, words) || wiring.Slip(k.key, key))
		})
	})
	if at < 0 {
		return knownKey{}, false
	}
	return p.keys[at], true
}
