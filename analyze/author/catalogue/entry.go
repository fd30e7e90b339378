// Package catalogue describes signatures to people: as a list, one by one, and as a page of the manual.
package catalogue

import (
	"cmp"
	"slices"
	"strings"

	"winnow/signatures"
)

// Entry is what the catalogue says of one signature.
type Entry struct {
	ID    string `json:"id"`
	Layer string `json:"layer"`
	// Severity is empty for a class that takes that of the trouble it explains.
	Severity   string    `json:"severity"`
	About      string    `json:"about"`
	Kinds      []string  `json:"kinds"`
	ReadsLogs  bool      `json:"readsLogs"`
	From       string    `json:"from,omitempty"`
	Fixed      string    `json:"fixed,omitempty"`
	Versions   []Range   `json:"versions,omitempty"` // From and Fixed repeat a single one
	Bug        string    `json:"bug,omitempty"`
	Variants   []Variant `json:"variants"`
	References []string  `json:"references"`
	File       string    `json:"file"`
	// Origin is built-in, disabled, own or override.
	Origin     string `json:"origin"`
	DisabledBy string `json:"disabledBy,omitempty"`
	// Source is given only when one signature is shown.
	Source string `json:"source,omitempty"`
}

// Range is the versions from From up to, but not including, Fixed.
type Range struct {
	From  string `json:"from,omitempty"`
	Fixed string `json:"fixed,omitempty"`
}

// Variant is one form of a fault. Its Severity is empty unless it has its own.
type Variant struct {
	Name     string `json:"name"`
	Severity string `json:"severity,omitempty"`
}

// Describe sums a signature up.
func Describe(s *signatures.Signature) Entry {
	e := Entry{
		ID: s.ID.Value, Layer: string(s.InLayer()), Severity: s.Severity.Value, About: s.About.Value,
		Kinds: signatures.Values(s.Each), Bug: s.Bug.Value,
		ReadsLogs: s.EachLine != nil || slices.ContainsFunc(s.With, func(l signatures.Lookup) bool { return l.ReadsLogs() }),
		Variants:  []Variant{}, References: signatures.Values(s.References), File: s.File, Origin: origin(s), DisabledBy: s.DisabledBy,
	}
	for _, affected := range s.Versions {
		e.Versions = append(e.Versions, Range{affected.From.Value, affected.Fixed.Value})
	}
	if len(e.Versions) == 1 {
		e.From, e.Fixed = e.Versions[0].From, e.Versions[0].Fixed
	}
	if s.Bug.Set() {
		e.References = slices.Insert(e.References, 0, e.Bug)
	}
	if s.Exposed.Set() && !s.Summary.Set() {
		e.Severity = "info"
	}
	for _, variant := range s.Variants {
		e.Variants = append(e.Variants, Variant{variant.Name.Value, variant.Severity.Value})
	}
	return e
}

func origin(s *signatures.Signature) string {
	switch {
	case s.DisabledBy != "":
		return "disabled"
	case s.BuiltIn:
		return "built-in"
	case s.Overrides:
		return "override"
	}
	return "own"
}

func (e Entry) area() string {
	area, _, _ := strings.Cut(e.ID, ".")
	return area
}

func (e Entry) severity() string { return cmp.Or(e.Severity, "inherited") }

func (e Entry) variants() string {
	names := make([]string, len(e.Variants))
	for i, variant := range e.Variants {
		if names[i] = variant.Name; variant.Severity != "" && variant.Severity != e.Severity {
			names[i] += " (" + variant.Severity + ")"
		}
	}
	return strings.Join(names, ", ")
}

func (e Entry) versions() string {
	var ranges []string
	for _, affected := range e.Versions {
		ranges = append(ranges, affected.String())
	}
	return strings.Join(ranges, "; ")
}

func (r Range) String() string {
	var bounds []string
	if r.From != "" {
		bounds = append(bounds, "from "+r.From)
	}
	if r.Fixed != "" {
		bounds = append(bounds, "fixed in "+r.Fixed)
	}
	return strings.Join(bounds, ", ")
}
