package logscan

import (
	"bytes"
	"sync"

	"winnow/parsers/logline"
)

var failureWords = sync.OnceValue(func() *sieve {
	var needles []needle
	for _, text := range []string{
		"error", "failed", "failure", "fatal", "panic", "exception", "denied", "refused", "forbidden", "unauthorized",
		"unable to", "cannot", "could not", "couldn't", "can't", "timed out", "no such", "command not found", "no space left",
		"out of memory", "segmentation fault", "unknown flag", "unknown command", "but not defined", "unrecognized", "invalid",
	} {
		needles = append(needles, needle{literal: literal{text, true}})
	}
	for _, text := range []string{"not found", "skipping", "ignoring", "rejected", "missing", "not exist", "exceeded", "unsupported", "not allowed", "expired",
		"too many", "too large", "too big", "exhausted", "limit reached", "refusing", "buffer limit", "rate limit", "already connected", "taken over", "slow consumer"} {
		needles = append(needles, needle{literal{text, true}, remarkWord})
	}
	return newSieve(needles)
})

// remarkWord marks the words with which a program says, without alarm, why it does not act.
const remarkWord = 1

// tagsWarning finds a level that the parser missed because a thread's name or number comes first.
func tagsWarning(text []byte) bool {
	const tag, reach = "warn", 48
	if head := text[:min(len(text), reach+1)]; bytes.IndexByte(head, 'A') < 0 && bytes.IndexByte(head, '[') < 0 {
		return false
	}
	for start := range min(reach, len(text)-len(tag)+1) {
		if text[start]|0x20 == tag[0] && bytes.EqualFold(text[start:start+len(tag)], []byte(tag)) && (text[start+1] == 'A' || start > 0 && text[start-1] == '[') {
			return true
		}
	}
	return false
}

// Tone is how much a line complains.
type Tone int

// The tones.
const (
	Calm    Tone = iota
	Remark       // a warning, or a reason for not acting
	Failure      // an error level, or no more than info and plainly a failure
)

// ToneOf judges a line by its level, and else by its words.
func ToneOf(line logline.Line) Tone {
	switch line.Level {
	case logline.Error, logline.Fatal:
		return Failure
	case logline.Warning:
		return Remark
	case logline.Debug:
		return Calm
	}
	text, tone := line.Message, Calm
	if line.Level == logline.Unknown && tagsWarning(text) {
		tone = Remark
	}
	failureWords().each(text, func(start int, n *needle) {
		if n.id == remarkWord {
			tone = max(tone, Remark)
		} else if tone != Failure && statesFailure(text[:start], text[start:start+len(n.text)], text[start+len(n.text):]) {
			tone = Failure
		}
	})
	// Programs list their flags at start, shells trace their commands, and scripts are echoed with their comments.
	if tone == Calm || bytes.Contains(text, []byte("] FLAG: --")) || text[0] == '+' || bytes.HasPrefix(bytes.TrimSpace(text), []byte("# ")) {
		return Calm
	}
	return tone
}

func joinsName(c byte) bool {
	return (c|0x20)-'a' < 26 || c-'0' < 10 || c == '_' || c == '-' || c == '/' || c == '.'
}

// statesFailure tells a failure word in use from one that is part of a name or says that nothing failed.
func statesFailure(before, word, after []byte) bool {
	if len(after) > 0 && (joinsName(after[0]) || after[0] == '(') && (after[0] != '.' || len(after) > 1 && joinsName(after[1])) {
		return false
	}
	if len(before) > 0 && joinsName(before[len(before)-1]) {
		// A class such as ValueError or IOException, as a runtime prints it.
		return word[0] == 'E' && (len(after) == 0 && !bytes.Contains(before, []byte(" ")) || bytes.HasPrefix(after, []byte(": ")) || bytes.Contains(before, []byte("---> ")))
	}
	for _, denial := range []string{" 0 ", "no ", "No ", "without ", "="} {
		if bytes.HasSuffix(before, []byte(denial)) {
			return false
		}
	}
	value := bytes.TrimLeft(after, `\"`)
	if len(value) == 0 || value[0] != '=' && value[0] != ':' {
		return true
	}
	value = bytes.TrimLeft(value[1:], " ")
	for _, nothing := range []string{"0", "nil", "<nil>", `"<nil>"`, "null", "false", "none", `""`, `\"\"`, "[]", "{}"} {
		if bytes.HasPrefix(value, []byte(nothing)) {
			return false
		}
	}
	return true
}
