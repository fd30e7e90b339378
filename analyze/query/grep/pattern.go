package grep

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// pattern is a regular expression with the cheap tests that spare most text from it.
type pattern struct {
	*regexp.Regexp
	// literals has a text that every match holds, and words a piece of each that no folding or quoting can split. Either may be nil.
	literals, words []string
	anchored        bool
}

func compile(request Request) (*pattern, error) {
	source := request.Pattern
	if request.Fixed {
		source = regexp.QuoteMeta(source)
	}
	if request.IgnoreCase {
		source = "(?i)" + source
	}
	expression, err := regexp.Compile(source)
	if err != nil {
		return nil, fmt.Errorf("%w; for plain text, use -F", err)
	}
	p := &pattern{Regexp: expression, literals: logscan.Literals(source), anchored: strings.Contains(source, "^")}
	for _, literal := range p.literals {
		pieces := strings.FieldsFunc(literal, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`:'"\`, r) })
		if len(pieces) == 0 {
			p.words = nil
			break
		}
		p.words = append(p.words, slices.MaxFunc(pieces, func(a, b string) int { return cmp.Compare(len(a), len(b)) }))
	}
	slices.Sort(p.words)
	p.words = slices.Compact(p.words)
	return p, nil
}

func (p *pattern) mayMatch(v manifest.Value) bool {
	return p.words == nil || slices.ContainsFunc(p.words, v.MayContain)
}

// inBlock gives the literals that are worth looking for in the lines of a block. It is false if no line can match.
func (p *pattern) inBlock(block []byte) (present [][]byte, possible bool) {
	for _, literal := range p.literals {
		if bytes.Contains(block, []byte(literal)) {
			present = append(present, []byte(literal))
		}
	}
	return present, p.literals == nil || present != nil
}

// matchLine tries a log line as written, and then its message without prefix and quoting.
func (p *pattern) matchLine(line []byte) bool {
	if p.Match(line) {
		return true
	}
	if !p.anchored && !bytes.ContainsAny(line, "\\\x1b") {
		return false
	}
	return p.Match(logline.Unescape(logline.Parse(line).Message))
}

// longestHit keeps a minified document from flooding the screen.
const longestHit = 2000

// clip cuts a long text down to the part around its match.
func (p *pattern) clip(text string) string {
	if len(text) <= longestHit {
		return text
	}
	start, before, after := 0, "", ""
	if match := p.FindStringIndex(text); match != nil && match[0] > longestHit/4 {
		start, before = match[0]-longestHit/4, "…"
	}
	end := min(len(text), start+longestHit)
	for start > 0 && !utf8.RuneStart(text[start]) {
		start--
	}
	for end < len(text) && !utf8.RuneStart(text[end]) {
		end++
	}
	if end < len(text) {
		after = "…"
	}
	return before + text[start:end] + after
}
