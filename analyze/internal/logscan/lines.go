package logscan

import (
	"bytes"

	"winnow/parsers/logline"
)

// stampReach is the number of lines over which a line without a stamp takes that of an earlier one.
const stampReach = 50

var newline = []byte{'\n'}

// lastLineStart returns the offset after the last newline, or 0.
// It searches chunks forwards, because IndexByte uses vector instructions and LastIndexByte does not.
func lastLineStart(text []byte) int {
	if bytes.HasSuffix(text, newline) {
		return len(text)
	}
	const chunk = 256
	start := 0
	for end := len(text); end > 0 && start == 0; end -= chunk {
		for from := max(0, end-chunk); ; from = start {
			i := bytes.IndexByte(text[from:end], '\n')
			if i < 0 {
				break
			}
			start = from + i + 1
		}
	}
	return start
}

func lineAround(block []byte, at int) (start, end int) {
	start = lastLineStart(block[:at])
	if n := bytes.IndexByte(block[at:], '\n'); n >= 0 {
		return start, at + n
	}
	return start, len(block)
}

// cutLastLine splits off the last line of text, without its line end.
func cutLastLine(text []byte) (before, line []byte) {
	text = bytes.TrimSuffix(text, newline)
	start := lastLineStart(text)
	return text[:start], bytes.TrimRight(text[start:], "\r")
}

// stampBefore returns the last stamp in lines, or earlier if they are few and have none.
func stampBefore(lines []byte, earlier logline.Stamp) logline.Stamp {
	for range stampReach {
		if len(lines) == 0 {
			return earlier
		}
		var line []byte
		lines, line = cutLastLine(lines)
		if stamp := logline.Parse(line).Stamp; !stamp.IsZero() {
			return stamp
		}
	}
	return logline.Stamp{}
}
