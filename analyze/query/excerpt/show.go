package excerpt

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	neighbours = 2   // lines shown on either side
	sideLength = 200 // bytes shown of what is not quoted, on either side of the quote
)

// show finds the quote from rows[at] on. It searches the masked text, so it can show nothing that the quote hides.
func show(rows []row, at int, quote string) []Line {
	texts := masked(rows)
	first, last, ok := locate(texts[at:], quote)
	if !ok {
		return nil
	}
	first.row, last.row = first.row+at, last.row+at
	var lines []Line
	for i := max(min(at, first.row)-neighbours, first.row-2*neighbours, 0); i <= min(last.row+neighbours, len(rows)-1); i++ {
		text, r := texts[i], rows[i]
		if i < first.row || i > last.row {
			lines = append(lines, Line{Number: r.number, Before: head(guarded(text, r.inData, true))})
			continue
		}
		from, to := len(text)-len(strings.TrimLeft(text, " \t")), len(text)
		if i == first.row {
			from = first.offset
		}
		if i == last.row {
			to = last.offset + 1
		}
		lines = append(lines, Line{r.number, tail(guarded(text[:from], r.inData, true)), text[from:to], head(guarded(text[to:], r.inData, false))})
	}
	return lines
}

type position struct{ row, offset int }

// locate finds a decoded quote in its source, where it may be folded, quoted and escaped.
func locate(texts []string, quote string) (first, last position, ok bool) {
	source, positions := skeleton(texts)
	wanted, _ := skeleton([]string{strings.Trim(quote, "…")})
	at := strings.Index(source, wanted)
	if wanted == "" || at < 0 || positions[at].row > 1 && !strings.HasPrefix(quote, "…") {
		return first, last, false
	}
	first, last = positions[at], positions[at+len(wanted)-1]
	// A closing quotation mark belongs to the quote, though the skeleton has none.
	if rest := texts[last.row][last.offset+1:]; strings.HasSuffix(quote, `"`) {
		last.offset += len(rest) - len(strings.TrimPrefix(strings.TrimLeft(rest, `\`), `"`))
	}
	return first, last, true
}

// skeleton leaves out the bytes that encoding adds or changes, and says where the others stood.
func skeleton(texts []string) (string, []position) {
	var kept []byte
	var positions []position
	for row, text := range texts {
		for at := 0; at < len(text); at++ {
			switch c := text[at]; {
			case c == '\\' && at+1 < len(text) && strings.IndexByte("nrt", text[at+1]) >= 0:
				at++
			case c == '\\' && strings.HasPrefix(text[at+1:], "u00") && at+6 <= len(text):
				at += 5
			case strings.IndexByte(" \t\\\"'<>&", c) < 0:
				kept, positions = append(kept, c), append(positions, position{row, at})
			}
		}
	}
	return string(kept), positions
}

func head(text string) string {
	if len(text) <= sideLength {
		return text
	}
	end := sideLength
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}

func tail(text string) string {
	if len(text) <= sideLength {
		return text
	}
	start := len(text) - sideLength
	for start < len(text) && !utf8.RuneStart(text[start]) {
		start++
	}
	return "…" + text[start:]
}

// Outdent drops the indentation that all lines share.
func Outdent(lines []Line) []Line {
	lines = slices.Clone(lines)
	shared := sideLength
	for _, line := range lines {
		if line.Match != "" || strings.TrimSpace(line.Before) != "" {
			shared = min(shared, len(line.Before)-len(strings.TrimLeft(line.Before, " ")))
		}
	}
	for i := range lines {
		lines[i].Before = lines[i].Before[min(shared, len(lines[i].Before)):]
	}
	return lines
}
