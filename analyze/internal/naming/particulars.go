package naming

import (
	"slices"
	"strings"

	"winnow/parsers/lazy"
)

var (
	particular = lazy.Regexp(`\b(\d{1,3}(?:\.\d{1,3}){3})\b|(?:^|[\s"'=(])(/[\w.@-]+(?:/[\w.@-]+)+)|(?:^|[^\w/.-])([a-z][\w.-]*:\d{2,5})\b|` +
		`(?:://|lookup |ENOTFOUND |EAI_AGAIN |HostException: |host(?: ?name)?[ =:]+["']?|resolve:? '?|server at ")([a-z][a-z0-9-]*(?:[.-][a-z0-9-]+)+)|` +
		`(?:lookup|ENOTFOUND|EAI_AGAIN|HostException:) ([a-z][a-z0-9]{2,})(?:$|:| on )`)
	sourceLine = lazy.Regexp(`\.(?:go|java|js|py|cs|cc|c|rb|rs)(?::\d+)?$`)
)

// Particulars are the addresses, host names and paths in a message: what a setting may have put there.
func Particulars(message string) (words []string) {
	if !particular().MatchString(message) {
		return nil
	}
	for _, groups := range particular().FindAllStringSubmatch(message, 8) {
		word := strings.TrimRight(strings.Join(groups[1:], ""), ".")
		if !sourceLine().MatchString(word) && !slices.Contains(words, word) && word != "0.0.0.0" && word != "127.0.0.1" {
			words = append(words, word)
		}
	}
	return words
}

// Source says that a message gives an address as the caller's own, as in "read tcp 10.0.0.1:5000->10.0.0.2:443".
func Source(message, address string) bool {
	_, rest, found := strings.Cut(message, address+":")
	return found && strings.HasPrefix(strings.TrimLeft(rest, "0123456789"), "->")
}
