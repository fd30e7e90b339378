package summary

import (
	"strings"

	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
	"winnow/parsers/lazy"
	"winnow/parsers/logline"
	"winnow/signatures"
)

const (
	// MaxUnmatched is how many messages a summary lists.
	MaxUnmatched = 100
	// maxCandidates bounds the messages that are counted at a time, since each report may bring new ones.
	maxCandidates = 8000
	longestKey    = 300
	// fewestWords tells a message from a value such as "False" or "CrashLoopBackOff".
	fewestWords = 3
)

// candidates finds the commonest messages in bounded memory, by the method of Misra and Gries: when there is no room, every
// count goes down by one. A message stays if it makes up over one in maxCandidates, but its count must then be taken again.
type candidates struct {
	counts  map[string]counter
	dropped bool
}

func (c *candidates) add(message string, ticket int) {
	if _, known := c.counts[message]; known || len(c.counts) < maxCandidates {
		c.counts[message] = c.counts[message].with(ticket)
		return
	}
	c.dropped = true
	for held, count := range c.counts {
		if count.tickets--; count.tickets == 0 {
			delete(c.counts, held)
		} else {
			c.counts[held] = count
		}
	}
}

func isCause(f *report.Finding) bool { return f.CausedBy == nil && f.Notable() }

func isUnmatched(f *report.Finding) bool { return isCause(f) && f.Layer != string(signatures.Known) }

var nameLike = lazy.Regexp(`\w(?:[\w.-]*\w)?`)

// messageOf is what a trouble has in common with its like on other clusters: its own words, without the names of its subject.
func messageOf(f *report.Finding) string {
	text := f.Title
	for _, evidence := range f.Evidence {
		if len(strings.Fields(evidence.Quote)) >= fewestWords {
			text = evidence.Quote
			break
		}
	}
	return templateOf(text, f.Subject)
}

func templateOf(text string, subject report.Subject) string {
	text = nameLike().ReplaceAllStringFunc(logline.Gist(text), func(word string) string {
		// The kubelet writes a pod as name_namespace.
		if word == subject.Name || word == subject.Namespace || word == subject.Name+"_"+subject.Namespace {
			return "#"
		}
		return word
	})
	return strings.Clone(terminal.Truncate(strings.Join(strings.Fields(logline.Template(text)), " "), longestKey))
}
