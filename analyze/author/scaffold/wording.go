package scaffold

import (
	"regexp"
	"slices"
	"strings"

	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// example stands in the tests for every name, address and figure of the bundle.
const example = "example"

const (
	mostWords   = 12
	longestLine = 4 << 10
	enoughWords = 4
	fewestWords = 2
)

// wording is the part of a message that is the same on every cluster.
type wording struct {
	pattern string
	// sample fits the pattern, and phrase is its longest run of fixed words.
	sample, phrase string
}

// word is a piece of a message between spaces. Only a plain one is copied.
type word struct {
	pattern, sample string
	plain           bool
}

// properNames are words that look plain, but name something of this customer's.
func properNames(g *graph.Graph) map[string]bool {
	names := map[string]bool{}
	for _, object := range g.Objects() {
		names[object.Namespace] = true
		if object.GroupKind == graph.Node || object.GroupKind == graph.Host {
			names[object.Name] = true
		}
	}
	return names
}

// generalise picks the stretch of a message that has most plain words. It is false if there are too few to go by.
func generalise(message string, isName func(string) bool) (wording, bool) {
	message = string(logline.Unescape([]byte(message)))
	var best []word
	for line := range strings.Lines(logline.Gist(secret.Text(message))) {
		if len(line) > longestLine {
			line = line[len(line)-longestLine:]
		}
		var words []word
		for token := range strings.SplitSeq(strings.TrimSpace(line), " ") {
			words = append(words, readWord(token, isName))
		}
		for start := range words {
			// A wrapped error ends with its cause, so of equals the later wins.
			stretch := trimmed(oneClause(words[start:min(start+mostWords, len(words))]))
			if plainCount(stretch) >= max(plainCount(best), fewestWords) && fits(stretch, message) {
				best = stretch
			}
		}
	}
	w := wording{pattern: patternOf(best)}
	var samples, run []string
	for _, word := range best {
		samples = append(samples, word.sample)
		if run = append(run, word.sample); !word.plain {
			run = nil
		}
		if phrase := strings.Join(run, " "); len(phrase) > len(w.phrase) {
			w.phrase = phrase
		}
	}
	w.sample = strings.Join(samples, " ")
	return w, best != nil
}

func readWord(token string, isName func(string) bool) word {
	core := strings.TrimRight(token, ",.:;)")
	bare := strings.TrimPrefix(core, "(")
	switch end := token[len(core):]; {
	case token == "":
		return word{}
	case isWord(bare) && !isName(bare) || bare == "x509" || bare == "i/o":
		return word{regexp.QuoteMeta(token), token, true}
	case strings.Contains(token, secret.Mask) || strings.ContainsAny(token, "…\t"):
		return word{`.+`, example, false}
	case core != "" && (end == "," || end == ":"):
		return word{`\S+` + end, example + end, false}
	}
	return word{`\S+`, example, false}
}

// isWord is true of letters alone, and not so many that they could be a key.
func isWord(text string) bool {
	return text != "" && len(text) <= 48 && !strings.ContainsFunc(text, func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') })
}

// oneClause stops at a comma or full stop once it has said enough, since the clauses of a message may come in any order.
func oneClause(words []word) []word {
	for i, w := range words {
		if strings.ContainsAny(w.sample, ",;.") && plainCount(words[:i+1]) >= enoughWords {
			last := word{sample: strings.TrimRight(w.sample, ",;."), plain: w.plain}
			last.pattern = regexp.QuoteMeta(last.sample)
			return append(slices.Clone(words[:i]), last)
		}
	}
	return words
}

func trimmed(words []word) []word {
	for len(words) > 0 && !words[0].plain {
		words = words[1:]
	}
	for len(words) > 0 && !words[len(words)-1].plain {
		words = words[:len(words)-1]
	}
	return words
}

func plainCount(words []word) int {
	return len(slices.DeleteFunc(slices.Clone(words), func(w word) bool { return !w.plain }))
}

func patternOf(words []word) string {
	patterns := make([]string, len(words))
	for i, w := range words {
		patterns[i] = w.pattern
	}
	return strings.Join(patterns, " ")
}

// fits guards against a gist that reads differently from the line it was taken from.
func fits(words []word, message string) bool {
	matched, _ := regexp.MatchString(patternOf(words), message) // its literals are quoted, so it compiles
	return matched
}
