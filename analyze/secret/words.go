package secret

import (
	"encoding/base64"
	"slices"
	"strings"
	"unicode"

	"winnow/parsers/lazy"
)

var (
	placeholder = lazy.Regexp(`^(?:<[\w .:/-]*>|\$\{[\w.]+\??\}|\$\(\w+(?:\)| .*)?|\{\.\w.*\}|\$[A-Z_]+|\{\{.*\}\}|%[svq]|[*._…]*|\[redacted\]?|\*?(?i:true|false|yes|no|null|nil|none|redacted))$`)
	location    = lazy.Regexp(`^(?:(?:/[a-z0-9._-]+){2,}(?:/[\w./-]*)?|https?://[^\s@?]*)$`)
	objectName  = lazy.Regexp(`^[a-z]+[0-9]?(?:[-/.][a-z]+[0-9]?)+(?:-[a-z0-9]{1,5})?$`)
	// indirect is a number, a file, a shell variable, or the checksum with which an operator notes what it depends on.
	indirect    = lazy.Regexp(`^(?:\d{1,4}:?|[a-z-]+\.(?:pem|key|json)|\$[a-z_]+(?:/.*)?|[a-z-]*\$\{\w+\}|[\w+/]{6}==)$`)
	words       = lazy.Regexp(`^(?:[A-Za-z][a-z']{0,19}(?:[-/][a-z]{1,20})*|[1-5]\d\d)[.=]?$`)
	aboutSecret = lazy.Regexp(`^secret (?:\\*"|not |is |\S+ (?:not|does|has|is) )`)
	secretMark  = lazy.Regexp(`(?i)kind[\\"']*: ?[\\"']*Secret|Kind=Secret|Secret\{|type[\\"']*: ?[\\"']*(?:Opaque|kubernetes\.io/)`)
)

func isPlaceholder(value string) bool { return placeholder().MatchString(value) }

// isWords reports whether value is spelled as language is, which no generated token is.
func isWords(value string) bool { return words().MatchString(value) }

func isProse(text string) bool {
	return !slices.ContainsFunc(strings.Fields(text), func(word string) bool { return !isWords(strings.Trim(word, ",:")) })
}

// errorWords open the rest of a message. They tell "password: required" from "password: swordfish".
const errorWords = " a access an and argument authentication bad can can't cannot connection context could couldn't denied dial" +
	" does empty eof error expired failed field flag forbidden get illegal incorrect internal invalid is key login missing must no not" +
	" open operation option or permission please post read request required rpc secrets the timed timeout to too" +
	" unable unauthorized unexpected unknown unsupported user was wrong "

func isErrorWord(word string) bool {
	return strings.Contains(errorWords, " "+strings.ToLower(strings.TrimRight(word, ".:"))+" ")
}

// isEncodedText reports whether value is text in base64, as the values of a Secret are.
func isEncodedText(value string) bool {
	text, err := base64.StdEncoding.DecodeString(value)
	return err == nil && len(text) >= 4 && !slices.ContainsFunc(text, func(c byte) bool {
		return c > '~' || c < ' ' && !unicode.IsSpace(rune(c))
	})
}
