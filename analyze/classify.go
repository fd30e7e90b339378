package analyze

import (
	"cmp"
	"slices"
	"strings"

	"winnow/analyze/internal/expr"
	"winnow/analyze/internal/logscan"
	"winnow/analyze/report"
	"winnow/parsers/lazy"
	"winnow/parsers/spread"
	"winnow/signatures"
)

// maxMessages bounds the work on an object with hundreds of events; maxTries, that on one message.
const (
	maxMessages = 30
	maxTries    = 4
)

// passingField of a class's error marks a log line that may be noise.
const passingField = "passing"

// classify looks for an error class in what each troubled object says. Classes
// never look at healthy objects, so routine errors raise no alarm.
func (r *run) classify(matches []*match) []*match {
	var recognising lazy.Map[string, []*rule]
	troubles := slices.DeleteFunc(slices.Clone(matches), func(m *match) bool { return m.rule.layer != signatures.Health || m.state == report.Recovered })
	classified := spread.Map(troubles, func(trouble *match) *match { return r.firstClass(trouble, &recognising) })
	return slices.DeleteFunc(classified, func(m *match) bool { return m == nil })
}

// firstClass takes the messages in their order, most decisive first, and the classes by priority.
// Many objects say the same, so recognising remembers the classes that fit each text.
func (r *run) firstClass(trouble *match, recognising *lazy.Map[string, []*rule]) *match {
	var lead *logscan.Hit
	for _, message := range trouble.messages() {
		lead = cmp.Or(lead, message.Hit)
		classes := recognising.Get(message.Text, func() (classes []*rule) {
			for _, class := range r.engine.classes {
				if class.recognises.Find(message, 1) != nil && class.Fits(r.world.Graph.Version) {
					classes = append(classes, class)
				}
			}
			return classes
		})
		for _, class := range classes {
			for _, recognised := range r.recognise(class, message, lead, trouble.rule.Investigates) {
				m := r.newMatch(class)
				m.resetToClass(trouble, recognised)
				if fired, _ := m.decide(); fired {
					return m
				}
			}
		}
	}
	return nil
}

// recognise finds a class's patterns in a message. The lead is the first log line among the messages of its trouble.
// A line that a probe has weighed is never a passing one.
func (r *run) recognise(class *rule, message expr.Quote, lead *logscan.Hit, weighed bool) []expr.Value {
	found := class.recognises.Find(message, maxTries)
	for _, recognised := range found {
		expr.SetFlag(recognised, passingField, message.Hit != nil && !weighed && !r.counts(message.Hit, lead))
	}
	return found
}

func (m *match) resetToClass(trouble *match, recognised expr.Value) {
	m.reset(expr.Object(trouble.subject), trouble.subject)
	m.trouble, m.values[errorVariable] = trouble, recognised
}

// The room, in bytes, for the parts of trouble.summary. They leave some for what the class adds.
const (
	roomAlone     = 720
	roomWithError = 420
	roomForOthers = 140
)

// describeTrouble is how an error class sees the health finding that it explains. The summary always holds the error's words.
func (m *match) describeTrouble() expr.Value {
	t := m.trouble
	whole := t.prose(t.summary())
	summary := sentence(expr.Cut(whole, "", roomAlone))
	if part, gist := expr.Matched(m.values[errorVariable]); !strings.Contains(summary, strings.Join(strings.Fields(part), " ")) {
		summary = sentence(expr.Cut(whole, "", roomWithError)) + " The error: " + sentence(gist)
	}
	if len(m.members) > len(t.members) {
		summary += " It also hits " + sentence(expr.Excerpt(expr.Show(expr.ObjectList(m.members[1:])), "", roomForOthers))
	}
	return expr.Record(map[string]string{
		"signature": t.rule.id, "variant": t.variant.Name.Value, "severity": string(t.severity),
		"title": t.prose(t.title()), "summary": summary,
	})
}

func sentence(text string) string {
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "…") {
		return text
	}
	return text + "."
}

func (m *match) title() *signatures.Template { return given(&m.variant.Title, &m.rule.Title) }

func (m *match) summary() *signatures.Template { return given(&m.variant.Summary, &m.rule.Summary) }

func given(preferred, fallback *signatures.Template) *signatures.Template {
	if preferred.Set() {
		return preferred
	}
	return fallback
}

// messages are the complaints of a finding's subject, in which it may name its cause.
func (m *match) messages() []expr.Quote {
	source := cmp.Or(m.trouble, m)
	if source.complaints == nil {
		source.complaints = []expr.Quote{}
		for _, quote := range source.quotes(source.rule.Messages) {
			repeated := quote.Hit == nil && slices.ContainsFunc(source.complaints, func(q expr.Quote) bool { return q.Text == quote.Text })
			if !repeated && len(source.complaints) < maxMessages {
				source.complaints = append(source.complaints, quote)
			}
		}
	}
	return source.complaints
}
