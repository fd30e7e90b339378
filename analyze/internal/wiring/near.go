package wiring

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// maxCompared is the most objects among which a near miss is looked for, so that the cost stays linear.
const maxCompared = 500

func keeping(text string, keep func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if keep(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// bare is a name without its case and punctuation.
func bare(name string) string {
	return keeping(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// misspelt says whether two names differ as a slip of the hand does. Names that differ only in their numbers are siblings.
func misspelt(a, b string) bool {
	if a == b || len(a) > len(b)+2 || len(b) > len(a)+2 {
		return false
	}
	a, b = bare(a), bare(b)
	if a == b {
		return true
	}
	siblings := keeping(a, unicode.IsLetter) == keeping(b, unicode.IsLetter) && len(a) == len(b)
	return !siblings && levenshtein.ComputeDistance(a, b) <= min(2, min(len(a), len(b))/4)
}

// neighbours says whether one port number is a slip for the other.
func neighbours(a, b string) bool {
	x, errX := strconv.Atoi(a)
	y, errY := strconv.Atoi(b)
	return errX == nil && errY == nil && x != y && max(x-y, y-x) <= 2
}

// Slip says whether one name is a typing error for the other. Two letters that changed places count too.
func Slip(a, b string) bool {
	for i := 0; len(a) == len(b) && a != b && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] || misspelt(a, b)
		}
	}
	return misspelt(a, b)
}
