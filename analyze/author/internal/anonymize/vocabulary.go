package anonymize

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/signatures"
)

// listedWords are those of the platform and of error messages that no signature uses.
//
//go:embed vocabulary.txt
var listedWords string

var (
	escaped   = lazy.Regexp(`\\.`)
	letterRun = lazy.Regexp(`[A-Z]+[a-z]*|[a-z]+`)
	// measure is a small number, a quantity, a duration, a part of a time, an API version, or a stand-in.
	measure = lazy.Regexp(`^(?:\d{1,6}|\d+(?:[KMGTPE]i?B?|kB)|(?:\d{1,6}(?:[dhms]|[mnuµ]s)){1,4}|\d{1,4}[a-zA-Z]|\d\dT\d\d|[IWEF]\d{4}|0x[0-9a-f]{1,4}|` +
		`v\d{1,4}(?:(?:alpha|beta)\d)?|[a-zA-Z]\d?|(?:host|domain|cluster|infra|name|person|` + standInPrefix + `)\d{1,4})$`)
)

// vocabulary leaves out a team's signatures, which may well name a customer.
var vocabulary = sync.OnceValue(func() map[string]bool {
	known := map[string]bool{}
	learn := func(text string) {
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r > '~' || !isAlphanumeric(byte(r)) }) {
			known[strings.ToLower(word)] = true
			if word != strings.ToLower(word) && !strings.ContainsAny(word, "0123456789") {
				note(known, humpsOf(word)...)
			}
		}
	}
	learn(listedWords)
	for _, set := range []map[string]bool{publicDomains(), providerDomains(), serviceLabels(), notHosts(), everywhere()} {
		learn(strings.Join(sortedKeys(set), " "))
	}
	learn(strings.Join(commonNames, " "))
	builtIn, _ := signatures.Load() // without them, more words are replaced
	for i, signature := range builtIn {
		if i == 0 {
			learn(escaped().ReplaceAllString(strings.Join(signature.SharedTexts, ""), " "))
		}
		learn(escaped().ReplaceAllString(signature.Source, " "))
	}
	return known
})

// isOrdinary says that a word tells nothing of a customer.
func isOrdinary(word string) bool {
	if isKnown(word) || measure().MatchString(word) {
		return true
	}
	if _, err := time.Parse("20060102150405", word); err == nil && strings.HasPrefix(word, "20") {
		return true
	}
	if stem := strings.TrimRight(word, "0123456789"); stem != word {
		return len(word)-len(stem) <= 2 && stem == strings.ToLower(stem) && len(stem) > 1 && isKnown(stem) // such as eth0
	}
	humps := humpsOf(word)
	return strings.Join(humps, "") == word && !slices.ContainsFunc(humps, func(hump string) bool { return len(hump) < 2 || !isKnown(hump) })
}

// humpsOf splits a camel-case word, such as podIPs or APIServer.
func humpsOf(word string) []string {
	var humps []string
	for _, run := range letterRun().FindAllString(word, -1) {
		if capitals := len(strings.TrimRight(run, "abcdefghijklmnopqrstuvwxyz")); capitals > 2 && capitals < len(run)-1 {
			humps, run = append(humps, run[:capitals-1]), run[capitals-1:]
		}
		humps = append(humps, run)
	}
	return humps
}

func isKnown(word string) bool {
	word = strings.ToLower(word)
	if _, isKind := graph.LookupKind(word); isKind || vocabulary()[word] {
		return true
	}
	for _, ending := range []string{"s", "es", "ed", "ing", "ly"} {
		if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) > 3 && (vocabulary()[stem] || len(ending) > 1 && vocabulary()[stem+"e"]) {
			return true
		}
	}
	return false
}
