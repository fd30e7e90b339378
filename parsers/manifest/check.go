package manifest

import (
	"math"
	"strings"
)

// maxDepth is several times the nesting of the deepest CRD schema.
const maxDepth = 256

// checker reads block YAML once, to make sure that indentation alone cuts it
// correctly, and outlines its entries. Each method reports whether the
// text passed, and leaves the checker on the first content line after it.
type checker struct {
	src  *source
	text string
	// line is the start of the current line. Its indent is -1 where the document ends.
	line, indent int
	depth        int
}

func (c *checker) moveTo(line int) {
	c.line, c.indent = contentLine(c.text, line)
	if c.indent == 0 && isDocumentMarker(c.text, c.line) {
		c.indent = -1
	}
}

func (c *checker) content() int { return c.line + c.indent }

func (c *checker) atDash(column int) bool {
	return c.indent == column && hasIndicator(c.text, c.content(), '-')
}

// node checks whatever starts at start, on the current line.
func (c *checker) node(start, parent int) bool {
	isList := hasIndicator(c.text, start, '-')
	if !isList && !startsEntry(c.text, start) {
		return c.scalar(start, parent)
	}
	if c.depth >= maxDepth {
		return false
	}
	c.depth++
	column := start - c.line
	passed := c.entry(start, column, isList)
	for passed && c.indent == column && (!isList || c.atDash(column)) {
		passed = c.entry(c.content(), column, isList)
	}
	c.depth--
	return passed
}

// entry checks one item or field.
func (c *checker) entry(start, column int, isItem bool) bool {
	if column > math.MaxInt16 {
		return false
	}
	wordColon := -1
	if !isItem {
		if wordColon = wordKeyColon(c.text, start); wordColon > 0 && c.oneLiner(start, wordColon, column) {
			return true
		}
	}
	slot := c.src.outline.open()
	var passed bool
	switch {
	case wordColon > 0:
		passed = c.value(wordColon, column, false, true)
	case isItem:
		passed = c.value(start, column, true, false)
	case hasIndicator(c.text, start, '?'):
		key := skipBlanks(c.text, start+1)
		passed = !endsLine(byteAt(c.text, key)) && c.isKey(key) && !startsEntry(c.text, key) && c.scalar(key, column) &&
			c.indent == column && hasIndicator(c.text, c.content(), ':') && c.value(c.content(), column, true, true)
	default:
		colon := keyColon(c.text, start)
		passed = colon > start && c.isKey(start) && c.value(colon, column, false, true)
	}
	passed = passed && c.indent <= column
	if passed {
		c.src.outline.close(slot, c.line-start)
	} else {
		c.src.outline = c.src.outline[:slot]
	}
	return passed
}

// oneLiner passes a "key: simple value" that nothing continues, which is most lines of a manifest.
func (c *checker) oneLiner(start, colon, column int) bool {
	text := c.text
	if text[colon+1] != ' ' {
		return false
	}
	var line int
	switch first := byteAt(text, colon+2); {
	case inWordKey[first] && first != '-':
		line = nextLine(text, colon)
	case strings.HasPrefix(text[colon+2:], "{}\n"):
		line = colon + len(": {}\n")
	default:
		return false
	}
	next := skipIndent(text, line)
	if next == line || next-line > column || byteAt(text, next) <= '#' {
		return false
	}
	c.line, c.indent = line, next-line
	c.src.outline.close(c.src.outline.open(), line-start)
	return true
}

func (c *checker) isKey(start int) bool {
	first := c.text[start]
	return first >= 'a' && first <= 'z' ||
		first != '{' && first != '[' && !strings.HasPrefix(c.text[start:], "<<:") && c.startsScalar(start)
}

// startsScalar turns away anchors, aliases, tags and stray indicators. Stars
// that name no anchor are text: sos writes them over secrets.
func (c *checker) startsScalar(start int) bool {
	switch next := byteAt(c.text, start+1); c.text[start] {
	case '*':
		return next == '*'
	case '-', '?', ':':
		return !isSpace(next)
	case '&', '!', '%', '@', '`', ',', ']', '}', '\t', 0:
		return false
	}
	return true
}

// value checks what follows the colon or dash at indicator.
func (c *checker) value(indicator, column int, compact, ofKey bool) bool {
	start := skipBlanks(c.text, indicator+1)
	if !endsLine(byteAt(c.text, start)) {
		if compact {
			return c.node(start, column)
		}
		return c.scalar(start, column)
	}
	c.moveTo(nextLine(c.text, start))
	if c.indent > column || ofKey && c.atDash(column) {
		return c.node(c.content(), column)
	}
	return true
}

func (c *checker) scalar(start, parent int) bool {
	switch c.text[start] {
	case '"', '\'':
		return c.quoted(start, parent)
	case '|', '>':
		return c.blockScalar(start, parent)
	case '{', '[':
		return c.flow(start, parent)
	}
	if !c.startsScalar(start) {
		return false
	}
	for c.moveTo(nextLine(c.text, start)); c.indent > parent; c.moveTo(nextLine(c.text, start)) {
		// A key here is a slip of indentation, and text after a comment would be lost.
		if hasComment(c.text[start:c.content()]) {
			return false
		}
		start = c.content()
		if line := c.text[start:nextLine(c.text, start)]; line[0] == '\t' || strings.Contains(line, ": ") || strings.HasSuffix(trimSpaceRight(line), ":") {
			return false
		}
	}
	return true
}

func hasComment(text string) bool { return commentStart(text) < len(text) }

func (c *checker) quoted(start, parent int) bool {
	next := nextLine(c.text, start)
	end := quoteEnd(c.text[:next], start)
	if end < 0 {
		limit := c.skipDeeper(start, parent)
		if end = quoteEnd(c.text[:limit], start); end < 0 {
			return false
		}
		next = nextLine(c.text, end)
	}
	c.moveTo(next)
	return endsLine(byteAt(c.text, skipBlanks(c.text, end)))
}

func (c *checker) blockScalar(start, parent int) bool {
	header := start + 1
	for strings.IndexByte("+-123456789", byteAt(c.text, header)) >= 0 {
		header++
	}
	c.skipDeeper(start, parent)
	return endsLine(byteAt(c.text, skipBlanks(c.text, header)))
}

func (c *checker) flow(start, parent int) bool {
	if isEmptyFlow(c.text[start:]) {
		c.moveTo(nextLine(c.text, start))
		return endsLine(byteAt(c.text, skipBlanks(c.text, start+2)))
	}
	c.src.mark(start)
	kind := c.src.span(yamlScalar, start, c.skipDeeper(start, parent), parent).fragment().Kind()
	return kind == Map || kind == List
}

// skipDeeper moves past the line holding start and those indented deeper than column.
func (c *checker) skipDeeper(start, column int) int {
	for c.moveTo(nextLine(c.text, start)); c.indent > column; {
		c.moveTo(nextLine(c.text, c.content()))
	}
	return c.line
}
