// Package htmlpage writes reports, batch summaries and diffs as pages of one file that makes no request.
package htmlpage

import (
	"bufio"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"
	"time"

	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
)

var (
	//go:embed templates
	templates embed.FS
	//go:embed assets/base.css
	baseStyle string
	//go:embed assets/findings.css
	findingsStyle string
	//go:embed assets/charts.css
	chartsStyle string
	//go:embed assets/tickets.css
	ticketsStyle string
	//go:embed assets/page.js
	pageScript string
	//go:embed assets/findings.js
	findingsScript string
	//go:embed assets/tickets.js
	ticketsScript string
)

// frame is what every page has around its body.
type frame struct {
	Title, Name string
	Links       []link
	Body        any
	// list is the script of the page's list.
	list string

	Policy string
	Style  template.CSS
	Script template.JS
}

type link struct{ Anchor, Text string }

var functions = template.FuncMap{
	"number":   report.Number,
	"plural":   report.Plural,
	"clip":     func(columns int, text string) string { return terminal.Truncate(text, columns) },
	"stamp":    func(at time.Time) string { return at.UTC().Format(report.TimeLayout) },
	"affected": affected,
	"isWeb":    func(address string) bool { return strings.HasPrefix(address, "https://") },
}

// write fills the frame with the body that the named template defines.
func (f frame) write(w io.Writer, body string) error {
	page, err := template.New("frame.html").Funcs(functions).ParseFS(templates, "templates/frame.html", "templates/"+body+"*.html")
	if err != nil {
		return err
	}
	// A checkout may have changed the line ends, and a browser hashes the text with its own.
	style, code := strings.ReplaceAll(baseStyle+findingsStyle+chartsStyle+ticketsStyle, "\r", ""), strings.ReplaceAll(pageScript+f.list, "\r", "")
	f.Style, f.Script = template.CSS(style), template.JS(code)
	f.Policy = "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(code) +
		"; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
	var text strings.Builder
	if err := page.Execute(&text, f); err != nil {
		return err
	}
	// Direction overrides and control characters would disguise a command here as they would in a terminal.
	out := bufio.NewWriter(w)
	for line := range strings.Lines(text.String()) {
		_, _ = out.WriteString(terminal.Safe(strings.TrimRight(line, "\r\n")) + "\n") // Flush reports the error
	}
	return out.Flush()
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// A level is the colour of a thing, and the class that gives it.
type level string

const (
	bad     level = "bad"
	warn    level = "warn"
	good    level = "good"
	busy    level = "busy"
	neutral level = "neutral"
)

func (l level) when(holds bool) level {
	if holds {
		return l
	}
	return ""
}

func levelOf(severity report.Severity) level {
	switch severity {
	case report.Critical, report.Error:
		return bad
	case report.Warning:
		return warn
	}
	return neutral
}

// capped is the start of a list, and the count of the rest.
type capped[T any] struct {
	Shown []T
	Left  int
}

func first[T any](items []T, most int) capped[T] {
	most = max(min(len(items), most), 0)
	return capped[T]{items[:most], len(items) - most}
}

// folded is the start of a list, and a rest that opens on request.
type folded[T any] struct{ Shown, Rest []T }

func fold[T any](items []T, most int) folded[T] {
	if len(items) <= most+2 { // not worth a click
		most = len(items)
	}
	return folded[T]{items[:most], items[most:]}
}

// table is rows of text. Searched ones answer to the search field.
type table struct {
	Header   []string
	Rows     capped[[]string]
	Searched bool
}

// Entries joins each row whose first cell is empty to the one above, so that a search keeps them together.
func (t table) Entries() [][][]string {
	var entries [][][]string
	for _, row := range t.Rows.Shown {
		if row[0] != "" || entries == nil {
			entries = append(entries, nil)
		}
		entries[len(entries)-1] = append(entries[len(entries)-1], row)
	}
	return entries
}

// filters are the controls above a list. Each choice shows or hides the items of one name.
type filters struct {
	Noun, Label string
	Choices     []choice
	kinds       map[string]bool
}

type choice struct {
	Name  string
	Level level
	Count int
}

// filtersOf counts the items by their choice, the gravest severity first.
func filtersOf[T any](noun string, items []T, choose func(T) choice) filters {
	f := filters{Noun: noun, Label: "Severity"}
	for _, alike := range report.GroupBy(items, choose) {
		c := choose(alike[0])
		f.Choices = append(f.Choices, choice{c.Name, c.Level, len(alike)})
	}
	slices.SortFunc(f.Choices, func(a, b choice) int { return report.Severity(b.Name).Rank() - report.Severity(a.Name).Rank() })
	return f
}

func choiceOf(severity report.Severity) choice {
	return choice{Name: string(severity), Level: levelOf(severity)}
}
