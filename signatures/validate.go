package signatures

import (
	"errors"
	"reflect"
	"slices"
	"strings"
)

// FormatVersion is the version of the signature format that this release reads.
const FormatVersion = 1

var severities = []string{"info", "warning", "error", "critical"}

// faults gathers what is wrong with one file, so that its author sees it all at once.
type faults []error

func (f *faults) err() error { return errors.Join(*f...) }

func (f *faults) require(holds bool, at Position, format string, arguments ...any) {
	if !holds {
		*f = append(*f, at.Errorf(format, arguments...))
	}
}

func (f *faults) requireField(given bool, parent Position, field string) {
	parent.Field = strings.TrimPrefix(parent.Field+"."+field, ".")
	f.require(given, parent, "is required")
}

func (f *faults) requireOneOf(text Text, allowed ...string) {
	if text.Set() && !slices.Contains(allowed, text.Value) {
		*f = append(*f, text.Errorf("must be one of %s%s", strings.Join(allowed, ", "), DidYouMean(text.Value, allowed)))
	}
}

// validate checks the shape of a signature. The engine checks its expressions and patterns.
func (s *Signature) validate() error {
	var f faults
	f.requireField(s.Version != 0, s.Position, "version")
	f.require(s.Version <= FormatVersion, Position{s.File, s.Line, s.Column, "version"},
		"format %d needs a newer winnow; this one reads format %d", s.Version, FormatVersion)
	f.require(s.Version >= 0, s.Position, "version must be %d", FormatVersion)
	rest := *s
	rest.Position, rest.Source, rest.Version, rest.About = Position{}, "", 0, Text{}
	for i := range s.With {
		f.checkLookup(&s.With[i])
	}
	if s.shares() || !reflect.ValueOf(s.Shared).IsZero() {
		rest.Shared, rest.With = Shared{}, nil
		f.require(reflect.ValueOf(rest).IsZero(), s.Position, "a signature needs an id; a shared file has none, and holds only version, about, words, with, sources, procedures, kinds and routine")
		f.checkPack(s.Pack)
		for _, source := range s.Sources {
			f.require((source.Logs != nil) != source.Journal.Set(), source.Position, "give exactly one of logs and journal")
		}
		for _, procedure := range s.Procedures {
			f.checkDiagnosis(&Diagnosis{Remedy: procedure.Steps})
		}
		return f.err()
	}
	if s.Disables != nil {
		rest.Disables = nil
		f.require(reflect.ValueOf(rest).IsZero(), s.Position, "a file with disables holds only version and about beside it")
		f.require(len(s.Disables) > 0, s.Position, "disables names no signature")
		return f.err()
	}
	f.requireField(s.ID.Set(), s.Position, "id")
	f.require(!s.ID.Set() || ValidID(s.ID.Value), s.ID.Position, "must look like area.name, in lower case with hyphens")
	f.requireField(s.About.Set(), s.Position, "about")
	f.checkBug(s)
	if s.Exposed.Set() && len(s.Each)+len(s.Recognises) == 0 && s.EachLine == nil {
		f.require(count(s.Where.Set(), s.When.Set(), s.Title.Set(), s.Summary.Set(), s.Severity.Set()) == 0, s.Position, "a symptom needs each or eachLine")
		f.requireField(len(s.Remedy) > 0, s.Position, "remedy")
		f.checkDiagnosis(&s.Diagnosis)
		return f.err()
	}
	onlyLeads := s.Lead.Set() && !slices.ContainsFunc(s.Variants, func(v Variant) bool { return v.Severity.Set() })
	f.requireField(s.Title.Set() || onlyLeads, s.Position, "title")
	f.requireField(s.Summary.Set(), s.Position, "summary")
	f.requireField(len(s.Remedy) > 0 || onlyLeads, s.Position, "remedy")
	f.requireField(s.Severity.Set() || s.Lead.Set() || s.InLayer() == Class, s.Position, "severity")
	f.requireOneOf(s.Layer, string(Health), string(Known))
	f.require(count(len(s.Each) > 0, s.EachLine != nil, len(s.Recognises) > 0) == 1, s.Position,
		"give exactly one of each, eachLine and recognises")
	f.require(!s.Conclusive || s.InLayer() == Class, s.Position, "conclusive goes with recognises")
	f.require(!s.Investigates || len(s.Each) > 0, s.Position, "investigates goes with each")
	if s.EachLine != nil {
		f.require(s.EachLine.ReadsLogs() && !s.EachLine.Of.Set() && !s.EachLine.Where.Set(), s.EachLine.Position,
			"takes logs or journal with match, after and measure")
		f.checkLookup(s.EachLine)
	}
	f.checkDiagnosis(&s.Diagnosis)
	for i := range s.Variants {
		variant := &s.Variants[i]
		f.requireField(variant.Name.Set(), variant.Position, "name")
		f.requireField(variant.When.Set(), variant.Position, "when")
		f.checkDiagnosis(&variant.Diagnosis)
	}
	for _, collect := range s.Collect {
		f.require(collect.Lookup.Set() || collect.Missing.Set() && collect.Command.Set(), collect.Position, "needs missing and command")
	}
	return f.err()
}

func (f *faults) checkDiagnosis(diagnosis *Diagnosis) {
	f.requireOneOf(diagnosis.Severity, severities...)
	f.requireOneOf(diagnosis.Lead, "log", "change", "wiring", "common")
	f.require(!diagnosis.Lead.Set() || !diagnosis.Severity.Set(), diagnosis.Lead.Position, "give only one of severity and lead")
	for _, step := range diagnosis.Remedy {
		f.requireField(step.Text.Set() || step.Do.Set(), step.Position, "text")
		f.require(step.Do.Set() || step.With == nil, step.Position, "with goes with do")
		f.require(!step.Do.Set() || count(step.Text.Set(), step.Command.Set(), step.Destructive) == 0, step.Position, "do takes only with and if")
		for i := range step.With {
			f.checkLookup(&step.With[i])
		}
	}
}

func (f *faults) checkLookup(l *Lookup) {
	if l.Value.Set() {
		return
	}
	f.require(count(l.Text.Set(), l.Logs != nil, l.Journal.Set(), len(l.From) > 0) == 1, l.Position, "give exactly one of text, from, logs and journal")
	f.require(count(len(l.Match) > 0, l.Class.Set()) == 1, l.Position, "give exactly one of match and class")
	f.require(l.ReadsLogs() || count(l.After.Set(), l.Measure.Set(), l.Of.Set()) == 0, l.Position, "after, measure and of go with logs or journal")
	f.require(!l.ReadsLogs() || !l.All, l.Position, "all goes with text; a log search always gives every hit")
}

func count(conditions ...bool) int {
	return len(slices.DeleteFunc(conditions, func(holds bool) bool { return !holds }))
}

// ValidID says whether a signature may be called so.
func ValidID(id string) bool {
	area, name, _ := strings.Cut(id, ".")
	return area != "" && name != "" && !slices.Contains(strings.Split(name, "."), "") && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789.-") == ""
}
