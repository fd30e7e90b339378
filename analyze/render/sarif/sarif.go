// Package sarif writes a report as SARIF 2.1.0, which code hosts show as annotations.
package sarif

import (
	"cmp"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"winnow/analyze/render"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

const schema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// longestDescription leaves room to double each brace within the 1,024 characters that GitHub takes.
const longestDescription = 512

// Options give what a report does not hold.
type Options struct {
	// Version is winnow's.
	Version string
	// About describes a signature.
	About func(id string) string
	// All includes info and recovered findings. Those that fail at FailOn are included anyway.
	All    bool
	FailOn report.Severity
}

var (
	levels = map[report.Severity]string{report.Info: "note", report.Warning: "warning", report.Error: "error", report.Critical: "error"}
	states = map[report.Novelty]string{report.New: "new", report.Worse: "updated", report.Known: "unchanged"}
)

// Write gives each finding a result, and each problem and open question a notification.
func Write(w io.Writer, r *report.Report, o Options) error {
	rules, results := []rule{}, []result{}
	compared := slices.ContainsFunc(r.Findings, func(f report.Finding) bool { return f.Baseline != "" })
	for _, f := range r.Findings {
		if !o.All && !f.Notable() && !f.Fails(o.FailOn) {
			continue
		}
		index := slices.IndexFunc(rules, func(known rule) bool { return known.ID == f.Signature })
		if index < 0 {
			index, rules = len(rules), append(rules, newRule(f, o.About(f.Signature)))
		}
		out := newResult(r, f, index)
		if compared { // SARIF wants a state on all results or none, and a recovered finding is no news
			out.BaselineState = states[cmp.Or(f.Baseline, report.Known)]
		}
		results = append(results, out)
	}
	return terminal.WriteJSON(w, log{schema, "2.1.0", []run{{tool{driver{"winnow", o.Version, rules}}, []invocation{newInvocation(r)}, results}}}, "  ")
}

// inert keeps SARIF from reading a text's braces as placeholders and its brackets as links.
var inert = strings.NewReplacer("{", "{{", "}", "}}", "](", "] (")

func say(text string) *message { return &message{inert.Replace(text)} }

func newRule(f report.Finding, about string) rule {
	about = terminal.Line(cmp.Or(about, f.Signature))
	help := about + "\nEach result gives its own evidence and fix. To see how it is found, run: winnow signatures show " + terminal.Line(f.Signature)
	brief := say(terminal.Truncate(about, longestDescription))
	described := rule{ID: f.Signature, ShortDescription: brief, FullDescription: brief, Help: say(help)}
	for _, reference := range f.References {
		if address, err := url.Parse(reference); err == nil && (address.Scheme == "https" || address.Scheme == "http") {
			described.HelpURI = address.String()
			break
		}
	}
	return described
}

func newResult(r *report.Report, f report.Finding, ruleIndex int) result {
	out := result{
		RuleID: f.Signature, RuleIndex: ruleIndex, Kind: "fail", Level: levels[f.Severity], Message: *say(render.Plain(r, f)),
		Fingerprints: map[string]string{"winnowFinding/v1": f.ID},
		Properties:   properties{string(f.Severity), string(f.State), f.Count, f.CausedBy},
	}
	if !f.Stands() {
		out.Kind, out.Level = "informational", "none"
	}
	first := location{Logical: []logicalLocation{{terminal.Line(f.Subject.String()), "resource"}}}
	if len(r.Bundle.Inputs) > 0 {
		first.Physical = place(r.Bundle.Inputs[0], "", 0) // code hosts drop a result without a file
	}
	for i, e := range f.Evidence {
		if i == 0 {
			first.Physical = place(e.Input, e.File, e.Line)
		} else {
			out.Related = append(out.Related, location{ID: i, Physical: place(e.Input, e.File, e.Line), Message: say(terminal.Line(e.Quote))})
		}
	}
	out.Locations = []location{first}
	return out
}

func newInvocation(r *report.Report) invocation {
	out := invocation{Successful: !r.Partial()}
	for _, p := range r.Problems {
		n := notification{Level: "warning", Message: *say(terminal.Line(string(p.Kind) + ": " + p.Message))}
		if p.LeavesGap() {
			n.Level = "error"
		}
		if p.Input != "" || p.File != "" {
			n.Locations = []location{{Physical: place(p.Input, p.File, p.Line)}}
		}
		out.Notifications = append(out.Notifications, n)
	}
	for _, u := range r.Unchecked {
		text := u.Signature + " on " + u.Subject.String() + " needs " + u.Missing + "; collect with: " + u.Collect
		out.Notifications = append(out.Notifications, notification{Level: "note", Message: *say(terminal.Safe(text))})
	}
	for _, line := range r.Notes() {
		out.Notifications = append(out.Notifications, notification{Level: "note", Message: *say(terminal.Line(line))})
	}
	return out
}

func place(input, file string, line int) *physicalLocation {
	address := url.URL{Path: fullPath(filepath.ToSlash(input), file)}
	if path.IsAbs(address.Path) {
		address.Scheme = "file"
	}
	// GitHub needs a line, even where the whole file is meant.
	return &physicalLocation{artifactLocation{strings.ReplaceAll(address.String(), "%21/", "!/")}, region{max(line, 1)}}
}

// fullPath leads from the working directory to a file of an input, so that a code host finds it in its checkout.
func fullPath(input, file string) string {
	if input == "" || input == "-" {
		return cmp.Or(file, input)
	}
	if info, err := os.Stat(input); file == "" || err == nil && info.IsDir() {
		return path.Join(input, file)
	}
	if inner, ok := strings.CutPrefix(file, path.Base(input)); file == input || ok && inner == "" {
		return path.Clean(input)
	}
	return path.Clean(input) + "!/" + file
}
