package manifest

import "strings"

// blockWalk steps through the entries of a block map or list that the checker has passed.
type blockWalk struct {
	src    *source
	text   string
	column int
	isMap  bool
	// start and end bound the current entry, from its key or dash.
	start, end int
	// The slots of the current entry, of the first entry nested in it, and of the entry after it.
	slot, innerSlot, nextSlot int
}

func (w *blockWalk) begin(v Value) {
	w.src, w.text, w.nextSlot = v.src, v.src.text[:v.end], int(v.slot)
	w.column, w.isMap, w.end = int(v.indent), v.form == blockMap, int(v.start)-int(v.indent)
}

func (w *blockWalk) next() bool {
	if w.start = w.end + w.column; w.start >= len(w.text) {
		return false
	}
	var length int
	w.slot = w.nextSlot
	length, w.innerSlot, w.nextSlot = w.src.outline.entry(w.slot)
	w.end = w.start + length
	return true
}

// lastEntry stands on the entry that the checker has just passed.
func (c *checker) lastEntry(isMap bool, start, column, slot int) blockWalk {
	w := blockWalk{src: c.src, text: c.text[:c.line], column: column, isMap: isMap, end: start - column, nextSlot: slot}
	w.next()
	return w
}

// lastItem is the value of the list item that the checker has just passed.
func (c *checker) lastItem(dash, column, slot int) Value {
	w := c.lastEntry(false, dash, column, slot)
	return w.value(dash)
}

// hasLongKey reports the "? key" form, which oc writes for keys over 128 bytes.
func (w *blockWalk) hasLongKey() bool { return hasIndicator(w.text, w.start, '?') }

// key returns the current entry's name, and the offset of the colon or dash before its value.
func (w *blockWalk) key() (name string, indicator int) {
	if !w.isMap {
		return "", w.start
	}
	if w.hasLongKey() {
		end := entryEnd(w.text, w.start, w.column)
		return w.src.keyText(skipBlanks(w.text, w.start+1), end, w.column), end + w.column
	}
	if colon := wordKeyColon(w.text, w.start); colon > 0 {
		return w.text[w.start:colon], colon
	}
	colon := keyColon(w.text, w.start)
	return w.src.keyText(w.start, colon, w.column), colon
}

func (s *source) keyText(start, end, column int) string {
	if strings.IndexByte(`"'|>`, s.text[start]) >= 0 {
		return s.span(yamlScalar, start, end, column).yamlText()
	}
	return plainText(s.text[start:end])
}

// value returns what follows the colon or dash at indicator.
func (w *blockWalk) value(indicator int) Value {
	s, text := w.src, w.text[:w.end]
	start := skipBlanks(text, indicator+1)
	indent := w.column + start - indicator
	if endsLine(byteAt(text, start)) {
		var line int
		if line, indent = contentLine(text, nextLine(text, start)); indent < 0 {
			return s.span(yamlScalar, indicator, indicator, w.column)
		}
		start = line + indent
	}
	switch isBlock := w.innerSlot < w.nextSlot; {
	case isBlock && hasIndicator(text, start, '-'):
		return s.block(blockList, start, w.end, indent, w.innerSlot)
	case isBlock:
		return s.block(blockMap, start, w.end, indent, w.innerSlot)
	case text[start] == '{' || text[start] == '[':
		return s.span(yamlScalar, start, w.end, w.column).flow()
	}
	return s.span(yamlScalar, start, w.end, w.column)
}

func startsEntry(text string, start int) bool {
	return hasIndicator(text, start, '?') || keyColon(text, start) >= 0
}

func isEmptyFlow(text string) bool {
	return (strings.HasPrefix(text, "{}") || strings.HasPrefix(text, "[]")) && isSpace(byteAt(text, 2))
}

// flow reads the bracketed collection that v spans.
func (v Value) flow() Value {
	if isEmptyFlow(v.raw()) {
		return v.src.span(emptyFlow, int(v.start), int(v.end), 0)
	}
	return v.fragment()
}

func (v Value) blockChildren(yield func(string, Value) bool) {
	var w blockWalk
	for w.begin(v); w.next(); {
		name, indicator := w.key()
		if !yield(name, w.value(indicator)) {
			return
		}
	}
}

// mayBe turns most keys away without reading them.
func (w *blockWalk) mayBe(name string) bool {
	c := w.text[w.start]
	return c == '"' || c == '\'' || c == '?' || c == byteAt(name, 0) && strings.HasPrefix(w.text[w.start:], name)
}

func (v Value) blockField(name string) Value {
	var w blockWalk
	for w.begin(v); w.next(); {
		if !w.mayBe(name) {
			continue
		}
		if key, indicator := w.key(); key == name {
			return w.value(indicator)
		}
	}
	return Value{}
}
