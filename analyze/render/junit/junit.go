// Package junit writes a report as JUnit XML, which CI systems show as test results.
package junit

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"winnow/analyze/render"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

type suites struct {
	XMLName xml.Name `xml:"testsuites"`
	counts
	Suite suite `xml:"testsuite"`
}

type counts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
}

type suite struct {
	counts
	Skipped   int        `xml:"skipped,attr"`
	Timestamp string     `xml:"timestamp,attr,omitempty"`
	Cases     []testCase `xml:"testcase"`
}

type testCase struct {
	Class   string   `xml:"classname,attr"`
	Name    string   `xml:"name,attr"`
	Failure *outcome `xml:"failure"`
	Error   *outcome `xml:"error"`
	Skipped *outcome `xml:"skipped"`
	Output  string   `xml:"system-out,omitempty"`
}

type outcome struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// Write gives each finding a test case, which fails exactly if the finding gives exit status 1. With all, info and recovered ones are included.
func Write(w io.Writer, r *report.Report, failOn report.Severity, all bool) error {
	s := suite{counts: counts{Name: terminal.Line(strings.Join(r.Bundle.Inputs, ", "))}}
	if !r.Bundle.CapturedAt.IsZero() {
		s.Timestamp = r.Bundle.CapturedAt.UTC().Format("2006-01-02T15:04:05")
	}
	s.add(analysis(r))
	for _, f := range r.Findings {
		if all || f.Notable() || f.Fails(failOn) {
			s.add(finding(r, f, failOn))
		}
	}
	for _, u := range r.Unchecked {
		s.add(testCase{
			Class: u.Signature, Name: terminal.Line(u.Subject.String() + ": " + u.Missing),
			Skipped: &outcome{Message: terminal.Safe("not collected; collect with: " + u.Collect)},
		})
	}
	document := suites{counts: s.counts, Suite: s}
	document.Name = "winnow"
	text, err := xml.MarshalIndent(document, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}

func (s *suite) add(c testCase) {
	s.Cases, s.Tests = append(s.Cases, c), s.Tests+1
	switch {
	case c.Failure != nil:
		s.Failures++
	case c.Error != nil:
		s.Errors++
	case c.Skipped != nil:
		s.Skipped++
	}
}

// analysis is always there, since CI systems refuse a file without a test. It errs where the exit status would be 3.
func analysis(r *report.Report) testCase {
	c := testCase{Class: "winnow", Name: "the whole input is analyzed", Output: terminal.Line(r.Outcome().Verdict)}
	for _, line := range r.Notes() {
		c.Output += "\n" + terminal.Line(line)
	}
	for _, p := range r.Problems {
		line := terminal.Line(fmt.Sprintf("%s: %s: %s", p.Kind, cmp.Or(p.File, p.Input), p.Message))
		if !p.LeavesGap() {
			c.Output += "\n" + line
			continue
		}
		c.Error = cmp.Or(c.Error, &outcome{Message: line, Type: string(p.Kind)})
		c.Error.Text += line + "\n"
	}
	return c
}

func finding(r *report.Report, f report.Finding, failOn report.Severity) testCase {
	c := testCase{Class: f.Signature, Name: terminal.Line(f.Subject.String())}
	if f.Fails(failOn) {
		c.Failure = &outcome{terminal.Line(f.Title), string(f.Severity), render.Plain(r, f)}
		return c
	}
	if c.Output = render.Plain(r, f); f.Baseline == report.Known {
		c.Skipped = &outcome{Message: "known from the baseline: " + terminal.Line(f.Title)}
	}
	return c
}
