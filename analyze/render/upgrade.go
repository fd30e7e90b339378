package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"winnow/analyze/query/summary"
	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
)

// WriteUpgradeJSON masks u and writes it.
func WriteUpgradeJSON(w io.Writer, u *summary.Upgrade) error {
	secret.Hide(u)
	return terminal.WriteJSON(w, u, "  ")
}

// WriteUpgrade masks u, and prints the answer, the table of checks, and what each found.
func WriteUpgrade(w io.Writer, u *summary.Upgrade, o Options) error {
	secret.Hide(u)
	p := &page{Options: o, narrowest: 40}
	p.wrapped("", "", plain, fmt.Sprintf("Update from %s to %s. %s", cmp.Or(u.From, "an unknown version"), cmp.Or(u.To, "the next minor release"), u.Answer()))
	p.blank()
	columns := func(name, result string) string { return fmt.Sprintf("%-17s%-15s", name, result) }
	p.line(columns("CHECK", "RESULT"), plain, "DETAIL")
	for _, c := range u.Checks {
		result := strings.ReplaceAll(string(c.Result), "-", " ")
		if c.Result == summary.Failed {
			result = "FAIL"
		}
		p.wrapped(columns(c.Name, result), columns("", ""), plain, c.Gist)
	}
	for _, c := range u.Checks {
		items := slices.Concat(c.Obstacles, c.Notes)
		if len(items) == 0 && c.Collect == "" {
			continue
		}
		p.blank()
		p.line("", plain, c.Name)
		for i, item := range items {
			mark, detail := "  - ", item.Subject+": "+item.Detail
			if i < len(c.Obstacles) {
				mark = "  ! "
			}
			if item.Finding != "" {
				detail += " (finding " + item.Finding + ")"
			}
			p.wrapped(mark, "    ", plain, detail)
			if item.Link != "" {
				p.line("    ", plain, terminal.Line(item.Link))
			}
		}
		if c.Collect != "" {
			p.line("  collect: ", plain, terminal.Line(c.Collect))
		}
	}
	return p.send(w)
}
