package expr

import (
	"hash/maphash"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/logscan"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Quote is a text from the bundle, and where it stands.
type Quote struct {
	manifest.Place
	Text string
	// Focus is the part to keep in view when the text is cut.
	Focus string
	Time  time.Time
	// Hit is set if the text is a log line.
	Hit *logscan.Hit
}

func quoteOfLine(line logscan.Sample) Quote {
	return Quote{Place: manifest.Place{Input: line.Source.Input, File: line.Source.File, Line: line.Line}, Text: line.Text, Time: line.Time}
}

// bareValue is the length under which a value says little without its key.
const bareValue = 48

func quoteOfField(name string, value manifest.Value) Quote {
	quote := Quote{Place: value.Place(), Text: value.Quote()}
	if name != "" && name != "message" && (len(quote.Text) < bareValue || secret.Named(name, quote.Text)) && !value.HasQuote() {
		quote.Text = name + ": " + quote.Text
	}
	return quote
}

// quoteOfMap picks the field that says most.
func quoteOfMap(body manifest.Value) Quote {
	for _, name := range []string{"message", "reason", "type", "name"} {
		if value := body.Field(name); value.Str() != "" {
			return quoteOfField(name, value)
		}
	}
	for name, value := range body.Fields() {
		if value.Str() != "" {
			return quoteOfField(name, value)
		}
		if nested := quoteOfMap(value); nested.Text != "" {
			return nested
		}
	}
	return Quote{}
}

// Quotes returns the texts that a value, or each value in a list, was read from.
// A text that an expression computed has no place.
func (s *Scope) Quotes(value Value) []Quote {
	var quotes []Quote
	items := Flatten(value)
	for i, item := range items {
		if quote := s.quote(item); quote.Text != "" {
			quotes = append(slices.Grow(quotes, len(items)-i), quote)
		}
	}
	return quotes
}

func (s *Scope) quote(value Value) Quote {
	var quote Quote
	switch v := value.(type) {
	case *record:
		quote = v.quote
		quote.Hit = v.hit
		return quote
	case section:
		quote = quoteOfMap(v.body)
	case object:
		if v.GroupKind == graph.Event {
			return quoteOfEvent(v.Object)
		}
		if name := v.Body.Get("metadata", "name"); name.Exists() {
			quote = quoteOfField("name", name)
		}
	case types.String, types.Int, types.Double, types.Bool:
		return s.originOf(value)
	}
	quote.Time = Time(value)
	return quote
}

func quoteOfEvent(event *graph.Object) Quote {
	d, _ := desks.Get().(*desk)
	defer desks.Put(d)
	known := &d.events[maphash.Comparable(questionSeed, event)%uint64(len(d.events))]
	if known.event != event {
		known.event, known.quote = event, quoteOfMap(event.Body)
		known.quote.Time = event.Time()
	}
	return known.quote
}

func (s *Scope) originOf(value Value) Quote {
	if value == types.String("") {
		return Quote{}
	}
	for _, o := range slices.Backward(s.origins) {
		switch {
		case o.value != value:
		case o.record != nil:
			return o.record.quote
		default:
			return quoteOfField(o.name, o.from)
		}
	}
	return Quote{Text: text(value)}
}

// Excerpt is Cut for a text from the bundle. It masks first, because a cut could part a secret from the key that gives it away.
func Excerpt(text, focus string, length int) string { return Cut(secret.Text(text), focus, length) }

// Cut puts a text on one line and cuts it to a length around its focus.
func Cut(text, focus string, length int) string {
	if strings.ContainsAny(text, "\n\t\r") {
		text = strings.Join(strings.Fields(text), " ")
	}
	if len(text) <= length {
		return text
	}
	start := 0
	if at := strings.Index(text, focus); at+len(focus) > length {
		start = min(max(at-max(length-len(focus), 0)/2, 0), len(text)-length)
	}
	end := start + length
	for start < end && !utf8.RuneStart(text[start]) {
		start++
	}
	for end > start && end < len(text) && !utf8.RuneStart(text[end]) {
		end--
	}
	excerpt := text[start:end]
	if start > 0 {
		excerpt = "…" + excerpt
	}
	if end < len(text) {
		excerpt += "…"
	}
	return excerpt
}
