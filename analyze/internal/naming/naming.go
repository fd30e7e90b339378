// Package naming says whether a text names something.
package naming

import (
	"iter"
	"strings"
)

// Names finds a name only whole: not worker-1 in worker-10, nor console in openshift-console.
func Names(text, name string) bool {
	for offset := 0; name != ""; offset++ {
		at := strings.Index(text[offset:], name)
		if at < 0 {
			break
		}
		offset += at
		end := offset + len(name)
		if (offset == 0 || !inName(text[offset-1]) || !inName(name[0])) && (end == len(text) || !inName(text[end]) || !inName(name[len(name)-1])) {
			return true
		}
	}
	return false
}

// Words are the runs of letters and digits in a text.
func Words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r == '-' || r > 'z' || !inName(byte(r)) })
}

// Candidates are the runs of a text that could be names, with their hyphens and dots.
func Candidates(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r > 'z' || r != '.' && !inName(byte(r)) })
}

func inName(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '-'
}
