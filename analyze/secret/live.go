package secret

import (
	"sort"
	"strings"
	"sync"

	"winnow/parsers/manifest"
)

// liveSpans narrows what a report would mask, where too much does no harm, to what should stop a commit.
func liveSpans(text string, isLive judge) []Span {
	var live []Span
	objects := sync.OnceValue(func() []object { return objectsIn(text) })
	line, counted := 1, 0
	for _, span := range findPlain(text) {
		if span.Kind == SecretData {
			line, counted = line+strings.Count(text[counted:span.Start], "\n"), span.Start
			if !mayBeSecret(objects(), line) {
				live = append(live, withinData(text, span, isLive)...)
				continue
			}
		}
		if isLive(text[span.Start:span.End], span.Kind) {
			live = append(live, span)
		}
	}
	return live
}

// withinData reads an entry of a ConfigMap, with its key, like any other text.
func withinData(text string, entry Span, isLive judge) []Span {
	const longestKey = 260
	from := max(entry.Start-longestKey, 0)
	key := strings.TrimRight(text[from:entry.Start], " \r\n")
	from += strings.LastIndexAny(key, "\n{,") + 1
	var live []Span
	for _, span := range findPlain(text[from:entry.End]) {
		if span.Start, span.End = span.Start+from, span.End+from; isLive(text[span.Start:span.End], span.Kind) {
			live = append(live, span)
		}
	}
	return live
}

type object struct {
	line   int
	secret bool
}

// objectsIn gives one entry for each line on which objects start.
func objectsIn(text string) []object {
	documents, _ := manifest.Parse([]byte(text), manifest.Place{Line: 1})
	var objects []object
	for _, document := range documents {
		items := document.Items
		if !document.IsList {
			items = []manifest.Value{document.Root}
		}
		for _, item := range items {
			kind := item.Field("kind").Str()
			if kind == "" {
				kind = strings.TrimSuffix(document.Root.Field("kind").Str(), "List")
			}
			// Only these have data of their own that is no secret; any other object may embed a Secret.
			next := object{item.Place().Line, kind != "ConfigMap" || holdsSecret(item.Field("data"))}
			if last := len(objects) - 1; last >= 0 && objects[last].line == next.line {
				objects[last].secret = objects[last].secret || next.secret
			} else {
				objects = append(objects, next)
			}
		}
	}
	return objects
}

func holdsSecret(data manifest.Value) bool {
	for _, value := range data.Fields() {
		if strings.Contains("\n"+value.Str()+"\n", "\nkind: Secret\n") {
			return true
		}
	}
	return false
}

func mayBeSecret(objects []object, line int) bool {
	after := sort.Search(len(objects), func(i int) bool { return objects[i].line > line })
	return after == 0 || objects[after-1].secret
}
