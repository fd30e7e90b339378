package manifest

import (
	"slices"
	"strings"
)

// yamlDocument reads the document at start and returns the offset of the next.
func (p *parser) yamlDocument(start int) int {
	cutter := yamlCutter{parser: p, checker: checker{src: p.src, text: p.text}}
	c := &cutter.checker
	c.moveTo(start)
	switch {
	case c.line == len(p.text):
		return c.line
	case p.text[c.line] == '%':
		return nextLine(p.text, c.line)
	case c.indent < 0:
		if endsLine(byteAt(p.text, skipBlanks(p.text, c.line+3))) {
			return nextLine(p.text, c.line)
		}
	}
	start = c.line
	slots, problems := len(p.src.outline), len(p.problems)
	root, cut := cutter.root()
	end := c.line
	if !cut {
		p.src.outline = p.src.outline[:slots]
		end = documentEnd(p.text, start)
		var decoded bool
		if root, decoded = p.decode(start, end); !decoded {
			root = cutter.salvage(start, end)
		}
	}
	if !cutter.lostLast {
		root = p.dropCutItem(root, start, end)
	}
	p.add(root, len(p.problems) == problems)
	return end
}

// versionKey starts a line once in each object, so a second one shows files joined without "---".
const versionKey = "apiVersion: "

func documentEnd(text string, start int) int {
	hasVersion := strings.HasPrefix(text[start:], versionKey)
	for start = nextLine(text, start); start < len(text) && !isDocumentMarker(text, start); start = nextLine(text, start) {
		if strings.HasPrefix(text[start:], versionKey) {
			if hasVersion {
				break
			}
			hasVersion = true
		}
	}
	return start
}

// yamlCutter cuts a document into its top-level fields, and a list into its items.
type yamlCutter struct {
	*parser
	checker checker
	// salvaging makes it step over what cannot be cut, instead of giving up.
	salvaging bool
	// lostLast is set when the last thing that it met was unreadable.
	lostLast bool
}

// salvage reads what it can of a document that the library refused. Problems
// with single items replace the one reported for the whole.
func (y *yamlCutter) salvage(start, end int) Value {
	reported := len(y.problems)
	y.salvaging = true
	y.checker.text = y.text[:end]
	y.checker.moveTo(start)
	root, _ := y.root()
	if y.checker.indent < 0 && len(y.problems) > reported && (root.Kind() == List || root.Field("items").form != missing) {
		y.problems = slices.Delete(y.problems, reported-1, reported)
	} else {
		y.problems = y.problems[:reported]
	}
	return root
}

func (y *yamlCutter) root() (Value, bool) {
	c := &y.checker
	if c.indent < 0 {
		return Value{}, false
	}
	start, column := c.content(), c.indent
	at, slot := y.place(start), len(y.src.outline)
	if c.atDash(column) {
		list, cut := y.items()
		return list, cut && c.indent < 0
	}
	members := make([]Member, 0, 8)
	isList, hasVersion := false, false
	for c.indent == column {
		if strings.HasPrefix(y.text[c.line:], versionKey) {
			if hasVersion {
				c.indent = -1
				break
			}
			hasVersion = true
		}
		member, cut := y.member()
		if !cut && !y.salvaging {
			return Value{}, false
		}
		if cut {
			members = append(members, member)
			isList = isList || member.Name == "items"
		}
	}
	if isList || y.salvaging {
		return spanning(NewMap(at, members...), start, c.line), c.indent < 0
	}
	return y.src.block(blockMap, start, c.line, column, slot), c.indent < 0
}

func (y *yamlCutter) member() (Member, bool) {
	c := &y.checker
	start, column := c.content(), c.indent
	if colon := start + len("items"); strings.HasPrefix(y.text[start:], "items") && hasIndicator(y.text, colon, ':') &&
		endsLine(byteAt(y.text, skipBlanks(y.text, colon+1))) {
		if c.moveTo(nextLine(y.text, start)); c.indent >= column && c.atDash(c.indent) {
			list, cut := y.items()
			return Member{"items", list}, cut
		}
		c.moveTo(start - column)
	}
	slot := len(y.src.outline)
	if !c.entry(start, column, false) {
		for name, value := range y.rescue(start, column, true).Fields() {
			return Member{name, value}, true
		}
		return Member{}, false
	}
	y.lostLast = false
	w := c.lastEntry(true, start, column, slot)
	name, indicator := w.key()
	return Member{strings.Clone(name), w.value(indicator)}, true
}

func (y *yamlCutter) items() (Value, bool) {
	c := &y.checker
	first, column := c.content(), c.indent
	at := y.place(first)
	var items []Value
	for c.atDash(column) {
		start, slot := c.content(), len(y.src.outline)
		y.src.mark(start)
		if c.entry(start, column, true) {
			items = append(items, c.lastItem(start, column, slot))
			y.lostLast = false
		} else if y.salvaging {
			items = slices.AppendSeq(items, y.rescue(start, column, false).Items())
		} else {
			return Value{}, false
		}
		// Redaction can leave a fragment of a value at the margin, with more items after it.
		for y.salvaging && c.indent >= 0 && c.indent <= column && !c.atDash(column) && !startsEntry(y.text, c.content()) {
			stray := c.content()
			if c.skipDeeper(stray, column); c.line-stray > nextLine(y.text, stray)-stray && !y.lostLast && len(items) > 0 {
				items = items[:len(items)-1]
			}
			y.report(stray, "this line belongs to no field")
			y.lostLast = true
		}
	}
	return spanning(NewList(at, items...), first, c.line), true
}

// rescue gives the library one entry that cannot be cut, when salvaging.
func (y *yamlCutter) rescue(start, column int, isKey bool) Value {
	if !y.salvaging {
		return Value{}
	}
	c := &y.checker
	c.skipDeeper(start, column)
	for isKey && c.atDash(column) || c.indent >= 0 && y.text[c.content()] == '\t' {
		c.skipDeeper(c.content(), column)
	}
	v, decoded := y.decode(start-column, c.line)
	if decoded && isKey && v.Kind() != Map {
		y.report(start, "this line belongs to no field")
	}
	y.lostLast = !decoded
	return v
}

// dropCutItem notices a list that stops early and is still valid YAML. oc
// writes "kind" after "items", so only a list without it can have been cut.
func (p *parser) dropCutItem(root Value, start, end int) Value {
	if root.form != tree || len(root.node.members) == 0 || root.Field("kind").Exists() {
		return root
	}
	members := slices.Clone(root.node.members)
	last := &members[len(members)-1]
	text := trimSpaceRight(p.text[start:end])
	if last.Name != "items" || endsWithBracketedItems(text) {
		return root
	}
	count := last.Value.Len()
	named := func(i int) bool { return last.Value.Index(i).Get("metadata", "name").Exists() }
	ofObjects := root.Field("apiVersion").Exists() || named(0)
	switch {
	case ofObjects && strings.HasSuffix(text, "items:") && count == 0:
	case ofObjects && last.Value.Kind() == List && count > 0 && (p.text[end-1] != '\n' || !named(count-1)):
		last.Value = NewList(last.Value.Place(), slices.Collect(last.Value.Items())[:count-1]...)
	default:
		return root
	}
	p.report(start+len(text)-1, "the list is cut short")
	return spanning(NewMap(root.Place(), members...), start, end)
}

// endsWithBracketedItems reports whether a closing bracket shows that the list is complete.
func endsWithBracketedItems(text string) bool {
	return text[0] == '{' || strings.HasSuffix(text, "]") &&
		(strings.HasPrefix(text, "items: [") || strings.Contains(text, "\nitems: ["))
}
