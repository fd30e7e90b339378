package secret

import (
	"encoding/base64"
	"slices"
	"strings"
	"unicode"
)

// A judge says whether the value in a secret's place counts.
type judge func(value string, kind Kind) bool

// mayBeLive errs towards removing: even a weak password is somebody's.
func mayBeLive(value string, kind Kind) bool {
	text, _ := plain(value)
	if kind == Password || kind == SecretData {
		return text != "" && !isPublic(text) && !strings.HasSuffix(text, elided)
	}
	return looksLive(value, kind)
}

const (
	// elided ends what oc writes in place of a Secret's value.
	elided = " bytes long"
	// shortest is the length below which a value is a flag or a count.
	shortest = 5
	// checksumLength is that of the four bytes in base64 with which operators annotate what they depend on.
	checksumLength = 8
)

// looksLive errs towards passing, since a check that cries wolf gets switched off.
func looksLive(value string, kind Kind) bool {
	value, _, _ = strings.Cut(value, " # ")
	text, wasEncoded := plain(value)
	switch {
	case len(text) < shortest && !wasEncoded, isStandIn(value), isStandIn(text), isPublic(text):
		return false
	case strings.HasPrefix(text, `{"auths"`) && wasEncoded:
		return false // a pull secret is as live as its entries, which the search of encoded text reads
	case wasEncoded, kind == SecretData, strings.Contains(text, "PRIVATE KEY"):
		return true
	case isCode(text):
		return false
	case kind == Password:
		return !isPlainSpeech(text)
	}
	return !isName(text) && (len(text) != checksumLength || !strings.HasSuffix(text, "=="))
}

// plain decodes a value that is text in base64.
func plain(value string) (text string, wasEncoded bool) {
	decoded, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(value), ""))
	if err != nil || len(decoded) < shortest || !isText(decoded) {
		return strings.TrimSpace(value), false
	}
	return strings.TrimSpace(string(decoded)), true
}

// isCode recognises a shell expansion, a JSON path or an expression that computes the value.
func isCode(value string) bool {
	name, _, isCall := strings.Cut(value, "(")
	_, isPath := strings.CutPrefix(value, "$")
	return isCall && strings.Contains(name, ".") && isName(strings.ToLower(name)) || isPath && strings.Contains(value, "/") && isName(strings.TrimSuffix(value[1:], "#")) ||
		strings.HasPrefix(value, "$(") || strings.HasPrefix(value, "{.") || strings.HasPrefix(value, "self.")
}

// isPlainSpeech recognises a sentence, the word for the thing, or the sources of accounts in nsswitch.conf.
func isPlainSpeech(value string) bool {
	const sentence = 9 // words; more than a passphrase has
	words := strings.Fields(strings.ToLower(value))
	return len(words) >= sentence || !slices.ContainsFunc(words, func(word string) bool {
		return !slices.Contains([]string{"password", "secret", "files", "altfiles", "sss", "systemd", "compat"}, word)
	})
}

// isName recognises words, or the name of an object, which no generated key or token is.
func isName(value string) bool {
	jumbled := 0
	for _, word := range wordsOf(value) {
		letters := strings.TrimRight(word, "0123456789")
		if len(word) > 15 || len(word) > 3 &&
			(len(word)-len(letters) > 2 || letters[1:] != strings.ToLower(letters[1:]) || strings.ContainsAny(letters, "0123456789")) {
			jumbled += len(word)
		}
	}
	const generatedSuffix = 5
	return jumbled <= generatedSuffix && !strings.ContainsAny(value, "~!#%^")
}

// isPublic recognises certificates and public keys, which a must-gather leaves in its Secrets.
func isPublic(text string) bool {
	return !strings.Contains(text, "PRIVATE KEY") && slices.ContainsFunc(
		[]string{"-----BEGIN CERTIFICATE", "-----BEGIN PUBLIC KEY", "-----BEGIN RSA PUBLIC KEY", "ssh-rsa ", "ssh-ed25519 "},
		func(start string) bool { return strings.HasPrefix(text, start) })
}

var standInWords = []string{
	"redacted", "elided", "removed", "omitted", "hidden", "masked", "censored", "obfuscated", "scrubbed", "sanitized",
	"placeholder", "example", "dummy", "fake", "changeme", "replaceme", "your", "todo",
}

// isStandIn recognises what tools and people write in place of a credential. One random word makes it real.
func isStandIn(value string) bool {
	words := wordsOf(strings.ToLower(value))
	marked := len(words) == 0 || strings.HasSuffix(value, elided) || strings.Contains(value, "***") ||
		strings.HasSuffix(value, "...") || strings.HasSuffix(value, "…") || strings.Contains(":"+value, ":<") && strings.HasSuffix(value, ">")
	for _, word := range words {
		switch {
		case isBlanked(word), slices.Contains(standInWords, word):
			marked = true
		case len(word) > 15:
			return false
		}
	}
	return marked
}

// isBlanked recognises a word that was overwritten with one character, but for its start.
func isBlanked(word string) bool {
	filler := word[len(word)-1:]
	return (len(word) > 11 || len(word) > 3 && filler == "x") && strings.Trim(word[len(word)/4:], filler) == ""
}

func wordsOf(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
