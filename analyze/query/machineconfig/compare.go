package machineconfig

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"winnow/parsers/manifest"
)

// Comparison is what differs between two configs. Its texts are neither masked nor escaped.
type Comparison struct {
	Before  string   `json:"before"`
	After   string   `json:"after"`
	Changes []Change `json:"changes"`
}

// Change is an item that was added, removed or changed.
type Change struct {
	Type string `json:"type"`
	Name string `json:"name"`
	How  string `json:"change"`
	// Notes say what the lines cannot: a new mode, or content that is no text.
	Notes []string `json:"notes,omitempty"`
	Lines []Line   `json:"lines,omitempty" mask:"-"`
	// Before and After are the whole texts, which masking needs.
	Before string `json:"-" mask:"-"`
	After  string `json:"-" mask:"-"`
}

// Line is one of a unified diff. Old and New count from 1, and are 0 on the side that lacks it.
type Line struct {
	Mark string `json:"mark"`
	Text string `json:"text"`
	Old  int    `json:"old,omitempty"`
	New  int    `json:"new,omitempty"`
}

// Compare takes the specs of two configs.
func Compare(before, after manifest.Value) []Change {
	sides := map[[2]string][2]*Item{}
	for i, spec := range []manifest.Value{before, after} {
		for _, item := range Items(spec) {
			key := [2]string{item.Type, item.Name}
			pair := sides[key]
			pair[i] = &item
			sides[key] = pair
		}
	}
	changes := []Change{}
	for key, pair := range sides {
		was, is := *cmp.Or(pair[0], &Item{}), *cmp.Or(pair[1], &Item{})
		if was == is {
			continue
		}
		c := Change{Type: key[0], Name: key[1], How: "changed", Before: was.Text, After: is.Text}
		switch {
		case pair[0] == nil:
			c.How, c.Notes = "added", []string{is.Attributes}
		case pair[1] == nil:
			c.How = "removed"
		case was.Attributes != is.Attributes:
			c.Notes = []string{cmp.Or(was.Attributes, "defaults") + " -> " + cmp.Or(is.Attributes, "defaults")}
		}
		if opaque := cmp.Or(is.Opaque, was.Opaque); opaque == "" {
			c.Lines = unified(was.Text, is.Text)
		} else if was.Text != is.Text {
			c.Notes = append(c.Notes, "the content differs ("+opaque+")")
		}
		c.Notes = slices.DeleteFunc(c.Notes, func(note string) bool { return note == "" })
		changes = append(changes, c)
	}
	order := []string{"file", "unit", "dropin", "setting"}
	slices.SortFunc(changes, func(a, b Change) int {
		return cmp.Or(slices.Index(order, a.Type)-slices.Index(order, b.Type), cmp.Compare(a.Name, b.Name))
	})
	return changes
}

func unified(before, after string) (lines []Line) {
	var old, current, count int
	for text := range strings.Lines(string(diff.Diff("a", []byte(before), "b", []byte(after)))) {
		line := Line{Mark: text[:1], Text: strings.TrimSuffix(text[1:], "\n")}
		if line.Mark == "@" {
			_, _ = fmt.Sscanf(text, "@@ -%d,%d +%d,", &old, &count, &current) // the library's own format
		} else if lines == nil {
			continue
		}
		if line.Mark == " " || line.Mark == "-" {
			line.Old, old = old, old+1
		}
		if line.Mark == " " || line.Mark == "+" {
			line.New, current = current, current+1
		}
		lines = append(lines, line)
	}
	return lines
}
