package anonymize

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"winnow/parsers/lazy"
)

// words replaces every word that is not known to be harmless. No pattern can tell a customer's name
// or password from other text, so it is what stays that has to be recognised.
type words struct {
	names chosenNames
	// standIns are by lower-case word. A word gets one when it is first met.
	standIns map[string]string
	taken    map[string]bool
	met      []string
	kept     map[string]bool
	count    int
}

const (
	standInPrefix = "anon"
	// mostWordsInName bounds the search for a name at each word.
	mostWordsInName = 12
)

// The first group is a word, which may spell its letters as escapes. The choices
// before it pass over the stand-ins for addresses and IDs, and the escapes of ASCII.
var wordOrSkipped = lazy.Regexp(`(?:2001:db8|fe80|02:00:00:00):[0-9a-f:]*|0{8}-?0000-?4000-?8000-?\d{12}|\\+(?:[nrt]|u00[0-7][0-9a-fA-F]|x[0-7][0-9a-fA-F])|\\\\|` +
	`((?:[\pL\pN\pM]|\\+u(?:00[89a-fA-F][0-9a-fA-F]|0[1-9a-fA-F][0-9a-fA-F]{2}|[1-9a-fA-F][0-9a-fA-F]{3})|\\+x[89a-fA-F][0-9a-fA-F])+)`)

type span struct{ start, end int }

func wordsIn(text string) []span {
	var all []span
	for _, m := range wordOrSkipped().FindAllStringSubmatchIndex(text, -1) {
		if m[2] >= 0 {
			all = append(all, span{m[2], m[3]})
		}
	}
	return all
}

func newWords(names chosenNames, text string) *words {
	w := &words{names: names, standIns: map[string]string{}, taken: map[string]bool{}}
	for _, at := range wordsIn(text) {
		w.taken[text[at.start:at.end]] = true
	}
	return w
}

// Words gives, in lower case, the words that Replace has found a stand-in for so far.
func (r *Replacer) Words() []string { return slices.Clone(r.words.met) }

// Keep has Replace leave these of Words alone, and no others.
func (r *Replacer) Keep(words []string) {
	r.words.kept = map[string]bool{}
	for _, word := range words {
		r.words.kept[word] = true
	}
}

func (w *words) replace(text string) string {
	var out strings.Builder
	all, copied, nameEnd := wordsIn(text), 0, 0
	for i, at := range all {
		for _, last := range all[i:min(len(all), i+mostWordsInName)] {
			if w.names[strings.ToLower(text[at.start:last.end])] && !isKey(text, span{at.start, last.end}) {
				nameEnd = max(nameEnd, last.end)
			}
		}
		word := text[at.start:at.end]
		chosen := at.start < nameEnd && !isRole(word)
		if w.kept[strings.ToLower(word)] || !chosen && (isOrdinary(word) || isFraction(text, at)) {
			continue
		}
		out.WriteString(text[copied:at.start] + inCaseOf(word, w.standIn(strings.ToLower(word))))
		copied = at.end
	}
	return out.String() + text[copied:]
}

// isKey spares a field of a manifest that an object happens to be named like.
func isKey(text string, at span) bool {
	before := strings.TrimRight(text[:at.start], " -")
	return strings.HasSuffix(before, "\n") && strings.HasPrefix(text[at.end:], ":") && !strings.ContainsAny(text[at.start:at.end], "-./ ")
}

// fraction is what follows the dot in a time, or the build date in a version.
var fraction = lazy.Regexp(`^(?:\d{1,9}(?:Z|[mnµ]?s)?|20\d{10})$`)

func isFraction(text string, at span) bool {
	return at.start > 1 && text[at.start-1] == '.' && text[at.start-2]-'0' < 10 && fraction().MatchString(text[at.start:at.end])
}

func (w *words) standIn(word string) string {
	if w.standIns[word] == "" {
		standIn := word
		for attempt := 0; standIn == word || w.taken[standIn]; attempt++ {
			w.count++
			if standIn = shapedLike(word, w.count); standIn == "" || attempt > 100 {
				standIn = fmt.Sprintf("%s%03d", standInPrefix, w.count)
			}
		}
		w.standIns[word], w.taken[standIn], w.met = standIn, true, append(w.met, word)
	}
	return w.standIns[word]
}

// shapedLike keeps a number, a hash or the suffix of a generated name recognisable as one. It is empty for any other word.
func shapedLike(word string, count int) string {
	only := func(alphabet string) bool { return strings.Trim(word, alphabet) == "" }
	switch {
	case len(word) < 4:
	case only("0123456789"):
		return fmt.Sprintf("1%0*d", len(word)-1, count)
	case only("bcdfghjklmnpqrstvwxz2456789") && len(word) >= 5 && len(word) <= 10:
		return "b" + strings.Map(func(digit rune) rune { return rune("2bc4d56789"[digit-'0']) }, fmt.Sprintf("%0*d", len(word)-1, count))
	case only("0123456789abcdef"):
		return fmt.Sprintf("a%0*d", len(word)-1, count)
	}
	return ""
}

func inCaseOf(word, standIn string) string {
	switch {
	case word == strings.ToLower(word):
		return standIn
	case word == strings.ToUpper(word):
		return strings.ToUpper(standIn)
	case unicode.IsUpper([]rune(word)[0]):
		return strings.ToUpper(standIn[:1]) + standIn[1:]
	}
	return standIn
}
