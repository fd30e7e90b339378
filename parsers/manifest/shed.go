package manifest

import (
	"bytes"
	"slices"

	"winnow/parsers/lazy"
)

// How oc and the API server begin a list. Any other beginning may bear on how its items read.
var (
	yamlListHead = lazy.Regexp(`^((?:---\r?\n)?(?:\w+: [\w./]+\r?\n|metadata:\r?\n(?:  \w+: [\w"/]+\r?\n)+)*)items:\r?\n`)
	jsonListHead = lazy.Regexp(`^\{\s*(?:"\w+":\s*(?:"[\w./]*"|\{[^{}]*\}),\s*)*"items":\s*\[`)
)

const (
	longestHead = 1 << 10
	// unsettled is how many items at the end of a text may yet turn out to be cut or damaged.
	unsettled = 2
)

// Shed takes the first items out of a list of which only the start has been read, so that a huge one need not be held whole.
// It gives them to use, and returns the text without them. It moves at on by their lines, so that parsing that text,
// with the rest of the file appended, gives the other items as parsing the whole would.
// It stops at whatever needs the whole to be read: damage, an anchor, or an item whose kind is not yet known.
func (w *Workspace) Shed(text []byte, at *Place, use func(Document)) []byte {
	head, cut := text[:min(len(text), longestHead)], (*parser).yamlItems
	var start int
	if found := yamlListHead().FindSubmatch(head); found != nil {
		start, head = len(found[0]), found[1]
	} else if head = jsonListHead().Find(head); head != nil {
		start, head, cut = len(head), slices.Concat(head, []byte("]}")), (*parser).jsonItems
	} else {
		return text
	}
	heads, problems := Parse(head, *at)
	if len(heads) != 1 || problems != nil {
		return text
	}
	p := w.lend(text, *at)
	defer w.keep(p)
	w.items, w.ends = w.items[:0], w.ends[:0]
	cut(p, start, func(item Value, end int) { w.items, w.ends = append(w.items, item), append(w.ends, end) })
	items := w.items[:max(len(w.items)-unsettled, 0)]
	if root := heads[0].Root; !root.Field("kind").Exists() || !root.Field("apiVersion").Exists() {
		if first := slices.IndexFunc(items, func(item Value) bool { return item.Field("kind").Peek() == "" }); first >= 0 {
			items = items[:first]
		}
	}
	if len(items) == 0 {
		return text
	}
	use(Document{Root: heads[0].Root, IsList: true, Items: items})
	end := w.ends[len(items)-1]
	at.Line += bytes.Count(text[start:end], []byte("\n"))
	return append(text[:start], text[end:]...)
}

// yamlItems gives the sound items from the line at start on, and where each ends.
func (p *parser) yamlItems(start int, give func(item Value, end int)) {
	c := &checker{src: p.src, text: p.text}
	c.moveTo(start)
	for column := c.indent; column >= 0 && c.atDash(column); {
		dash, slot := c.content(), len(p.src.outline)
		if p.src.mark(dash); !c.entry(dash, column, true) {
			break
		}
		give(c.lastItem(dash, column, slot), c.line)
	}
}

// jsonItems gives the sound items after an opening bracket, and where the comma after each ends.
func (p *parser) jsonItems(start int, give func(item Value, end int)) {
	for j := (jsonCutter{parser: p, pos: start}); ; {
		p.src.mark(j.pos)
		item, valid := j.value()
		if !valid || !j.take(',') {
			return
		}
		give(item, j.pos)
	}
}
