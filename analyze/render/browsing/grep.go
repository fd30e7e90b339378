package browsing

import (
	"fmt"

	"winnow/analyze/query/files"
	"winnow/analyze/query/grep"
	"winnow/analyze/render/terminal"
)

// Hit gives a pipe one whole line for each hit. Paths are long, so a terminal gets each once, as a heading.
func (p *Printer) Hit(hit grep.Hit) {
	heading, mark := terminal.Safe(hit.Owner+"  "+files.File{Input: hit.Input, Path: hit.File}.Name()), ":"
	if hit.Context {
		mark = "-"
	}
	if hit.Apart && p.heading != "" && (!p.onTerminal || heading == p.heading) {
		p.print("--\n")
	}
	switch {
	case !p.onTerminal:
		p.print(heading + mark)
	case p.heading == "":
		p.print(heading + "\n")
	case heading != p.heading:
		p.print("\n" + heading + "\n")
	}
	p.heading = heading
	_, _ = fmt.Fprintf(p, "%d%s %s\n", hit.Line, mark, terminal.Safe(hit.Text))
}

// HitAsJSON prints the next item of an array, which EndHits closes.
func (p *Printer) HitAsJSON(hit grep.Hit) {
	if p.heading == "" {
		p.print("[")
	} else {
		p.print(",")
	}
	p.heading = hit.Owner
	_ = terminal.WriteJSON(p, hit, "") // Flush reports it
}

// EndHits closes the array of HitAsJSON.
func (p *Printer) EndHits() {
	if p.heading == "" {
		p.print("[")
	}
	p.print("]\n")
}

// Counts prints the files that have hits, with their numbers if those are asked for.
func (p *Printer) Counts(counts []grep.Count, numbers bool) {
	for _, count := range counts {
		if p.print(terminal.Safe(files.File{Input: count.Input, Path: count.File}.Name())); numbers {
			_, _ = fmt.Fprintf(p, ":%d", count.Hits)
		}
		p.print("\n")
	}
}
