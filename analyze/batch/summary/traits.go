package summary

import (
	"slices"
	"strings"
	"unique"

	"winnow/analyze/query/rollup"
	"winnow/analyze/report"
)

// An aspect is one sort of trait. Each is compared on its own, so that many words cannot drown a signature.
type aspect int

const (
	ofSignature aspect = iota
	ofTemplate
	ofPhrase // two neighbouring words of a template, for errors that differ in part
	ofVersion
	aspects
)

// shares are the parts of a likeness that each aspect can give.
var shares = [aspects]float64{ofSignature: 0.45, ofTemplate: 0.2, ofPhrase: 0.3, ofVersion: 0.05}

// What a finding's traits weigh. Causes say the most about a case.
const (
	firstCauseWeight = 4
	causeWeight      = 2
	symptomWeight    = 1
	minorWeight      = 0.25
)

// tellingFindings bounds the findings of one signature whose texts are read: an outage repeats itself.
const tellingFindings = 3

type trait struct {
	aspect aspect
	text   unique.Handle[string]
}

// traits are what a report can share with another, each with its weight there.
type traits map[trait]float64

func (t traits) add(of aspect, text string, weight float64) {
	if key := (trait{of, unique.Make(text)}); text != "" {
		t[key] = max(t[key], weight)
	}
}

func (t traits) addText(text string, subject report.Subject, weight float64) {
	template := templateOf(text, subject)
	words := strings.Fields(template)
	if len(words) >= fewestWords {
		t.add(ofTemplate, template, weight)
	}
	for i := 1; i < len(words); i++ {
		t.add(ofPhrase, words[i-1]+" "+words[i], weight)
	}
}

func traitsOf(r *report.Report) traits {
	t, seen, causes := traits{}, map[string]int{}, causesIn(r)
	for i := range r.Findings {
		f, weight := &r.Findings[i], minorWeight
		switch {
		case len(causes) > 0 && f == causes[0]:
			weight = firstCauseWeight
		case isCause(f):
			weight = causeWeight
		case f.Notable():
			weight = symptomWeight
		}
		t.add(ofSignature, f.Signature, weight)
		if f.Variant != "" {
			t.add(ofSignature, f.Signature+" ("+f.Variant+")", weight)
		}
		if seen[f.Signature]++; seen[f.Signature] > tellingFindings || weight < symptomWeight {
			continue
		}
		t.addText(f.Title, f.Subject, weight)
		for _, e := range f.Evidence[:min(len(f.Evidence), mostQuotes)] {
			t.addText(e.Quote, f.Subject, weight)
		}
	}
	for _, lead := range r.Leads {
		t.add(ofSignature, lead.Signature, minorWeight)
		if seen[lead.Signature]++; seen[lead.Signature] <= tellingFindings {
			t.addText(lead.Text, lead.Subject, minorWeight)
		}
	}
	t.add(ofVersion, r.Bundle.Version, 1)
	t.add(ofVersion, rollup.MinorVersion(r.Bundle.Version), 1)
	return t
}

// weighted is a trait as it is kept for each past report.
type weighted struct {
	trait
	weight float64
}

// sorted gives sums one order, and so equal archives equal scores.
func (t traits) sorted() []weighted {
	all := make([]weighted, 0, len(t))
	for key, weight := range t {
		all = append(all, weighted{key, weight})
	}
	slices.SortFunc(all, func(a, b weighted) int {
		if a.aspect != b.aspect {
			return int(a.aspect - b.aspect)
		}
		return strings.Compare(a.text.Value(), b.text.Value())
	})
	return all
}
