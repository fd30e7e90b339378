package check

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"winnow/analyze/report"
	"winnow/signatures"
)

const (
	// ExpectedFile and BundleName are what a fixture's folder holds. An archive adds its extension to the name.
	ExpectedFile = "expected.yaml"
	BundleName   = "bundle"

	expectedSchema = "winnow.expected/v1"
)

type expectations struct {
	Schema   string        `yaml:"schema"`
	Findings []expectation `yaml:"findings"`
}

type expectation struct {
	signatures.Position `yaml:"-"`
	Signature           string `yaml:"signature"`
	Subject             string `yaml:"subject"`
	State               string `yaml:"state"`
	Severity            string `yaml:"severity"`
	CausedBy            string `yaml:"causedBy,omitempty"`
}

func (e expectation) name() string { return e.Signature + " on " + e.Subject }

// expectationsOf sorts by name rather than by rank, so that a file changes only where a finding does.
func expectationsOf(found *report.Report) []expectation {
	all, names := make([]expectation, len(found.Findings)), map[string]string{}
	for i, f := range found.Findings {
		all[i] = expectation{Signature: f.Signature, Subject: f.Subject.String(), State: string(f.State), Severity: string(f.Severity)}
		names[f.ID] = all[i].name()
	}
	for i, f := range found.Findings {
		if f.CausedBy != nil {
			all[i].CausedBy = names[*f.CausedBy]
		}
	}
	slices.SortStableFunc(all, func(a, b expectation) int { return strings.Compare(a.name(), b.name()) })
	return all
}

// Expected gives the content of ExpectedFile for a report.
func Expected(found *report.Report) ([]byte, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := encoder.Encode(expectations{expectedSchema, expectationsOf(found)})
	return text.Bytes(), cmp.Or(err, encoder.Close())
}

func readExpectations(path string) ([]expectation, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var file expectations
	if err := signatures.Decode(path, bytes.NewReader(text), &file); err != nil {
		return nil, err
	}
	if file.Schema != expectedSchema {
		return nil, fmt.Errorf("the schema is %q, but this winnow reads %s", file.Schema, expectedSchema)
	}
	return file.Findings, nil
}

// compare pairs equal findings first, since kinds of different groups may give two findings one name.
func compare(path string, want, got []expectation) []Failure {
	unpaired := map[string][]expectation{}
	for _, g := range got {
		unpaired[g.name()] = append(unpaired[g.name()], g)
	}
	want = slices.DeleteFunc(slices.Clone(want), func(w expectation) bool {
		i := slices.IndexFunc(unpaired[w.name()], func(g expectation) bool { return differences(w, g) == "" })
		if i >= 0 {
			unpaired[w.name()] = slices.Delete(unpaired[w.name()], i, i+1)
		}
		return i >= 0
	})
	var failures []Failure
	for _, w := range want {
		message := "expected, but not found: " + w.name()
		if alike := unpaired[w.name()]; len(alike) > 0 {
			message, unpaired[w.name()] = w.name()+": "+differences(w, alike[0]), alike[1:]
		}
		failures = append(failures, Failure{File: path, Line: w.Line, Message: message, Drift: true})
	}
	for _, rest := range unpaired {
		for _, g := range rest {
			message := fmt.Sprintf("found, but not expected: %s (%s, %s)", g.name(), g.State, g.Severity)
			failures = append(failures, Failure{File: path, Line: 1, Message: message, Drift: true})
		}
	}
	return failures
}

func differences(want, got expectation) string {
	var all []string
	for _, field := range [][3]string{{"state", got.State, want.State}, {"severity", got.Severity, want.Severity}, {"cause", got.CausedBy, want.CausedBy}} {
		if field[1] != field[2] {
			all = append(all, fmt.Sprintf("the %s is %s, expected %s", field[0], cmp.Or(field[1], "none"), cmp.Or(field[2], "none")))
		}
	}
	return strings.Join(all, "; ")
}
