package scaffold

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"winnow/analyze/internal/expr"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// clue is one sign of a trouble that a signature can look for: in a log, or else on an object.
type clue struct {
	basis   string
	message string
	log     *logline.Source

	object *graph.Object
	place  manifest.Place // of the message
	// where and text are expressions: the test of the object, and what holds the message.
	where, text string
	// body is what the object in the tests has beside its name. The message stands in it as messageMark.
	body        fields
	eventReason string
	// Without a message, the near miss gives this field of the test's object another value.
	nearKey, nearValue, nearOther string
}

type fields = map[string]any

// messageMark stands for a message until its pattern has been worked out.
const messageMark = "@message@"

func (c clue) isAbout(object *graph.Object) bool {
	if c.log == nil {
		return c.object.Key == object.Key
	}
	return c.log.Pod == object.Name && c.log.Namespace == object.Namespace ||
		c.log.Journal && (object.GroupKind == graph.Host || object.GroupKind == graph.Node)
}

// evidenceClues finds what a finding quotes, in the order of its evidence.
func evidenceClues(g *graph.Graph, f report.Finding) []clue {
	var clues []clue
	objects, names := g.Objects(), properNames(g)
	for _, e := range f.Evidence {
		if at := slices.IndexFunc(g.Logs, func(log *logline.Source) bool { return log.Input == e.Input && log.File == e.File }); at >= 0 {
			clues = append(clues, logClue(g.Logs[at], e.Quote))
			continue
		}
		for _, object := range objects {
			if place := object.Body.Place(); place.Input == e.Input && place.File == e.File && place.Line <= e.Line {
				clues = append(clues, slices.DeleteFunc(messageClues(g, object), func(c clue) bool { return c.place.Line != e.Line || !quotes(e.Quote, c.message) })...)
			}
		}
		clues = append(clues, fieldClues(g.Ref(f.Subject.Key()), e, names)...)
	}
	return clues
}

// objectClues lists all that an object offers, the most telling first.
func objectClues(world *expr.World, object *graph.Object) []clue {
	scope := expr.NewScope(world, func(string) (expr.Value, bool) { return expr.Object(object), true })
	values := func(source string) expr.Value {
		value, _ := expr.New(source).Eval(scope) // what fails gives no clue
		return value
	}
	var clues []clue
	messages := messageClues(world.Graph, object)
	for _, failing := range scope.Quotes(values("self.failingConditions()")) {
		clues = append(clues, slices.DeleteFunc(slices.Clone(messages), func(c clue) bool { return c.place != failing.Place })...)
	}
	for _, line := range scope.Quotes(values("logErrors(self).take(3)")) {
		clues = append(clues, logClue(line.Hit.Source, line.Text))
	}
	for _, event := range expr.Objects(values("self.warnings().take(3)")) {
		clues = append(clues, messageClues(world.Graph, event)...)
	}
	return slices.Concat(clues, messages, stateClues(object))
}

func logClue(log *logline.Source, line string) clue {
	return clue{basis: "a log line", log: log, message: line}
}

// messageClues are the messages of an object's status, or that of an event.
func messageClues(g *graph.Graph, object *graph.Object) []clue {
	var clues []clue
	add := func(holder manifest.Value, c clue) {
		if message := holder.Field("message"); message.Str() != "" {
			c.message, c.place = message.Str(), message.Place()
			if c.object == nil {
				c.object = object
			}
			clues = append(clues, c)
		}
	}
	if object.GroupKind == graph.Event {
		reason := object.Body.Field("reason").Str()
		add(object.Body, clue{
			basis: "the event " + reason, object: g.Ref(g.Involved(object)), eventReason: reason,
			text: fmt.Sprintf("self.events().filter(e, e.reason == %s && age(e) < '1h')", celText(reason)),
		})
		return clues
	}
	status := object.Body.Field("status")
	for _, list := range []string{"initContainerStatuses", "containerStatuses"} {
		for container := range status.Field(list).Items() {
			for name, state := range container.Field("state").Fields() {
				reason := state.Field("reason").Str()
				if name != "waiting" && name != "terminated" || reason == "" {
					continue
				}
				add(state, clue{
					basis: "a container's " + reason, text: fmt.Sprintf("self.containers().map(c, c.state.%s.message)", name),
					where: fmt.Sprintf("self.containers().exists(c, c.state.%s.reason == %s)", name, celText(reason)),
					body:  nested([]string{"status", list, anyItem, "state", name}, fields{"reason": reason, "message": messageMark}),
				})
			}
		}
	}
	for condition := range status.Field("conditions").Items() {
		add(condition, conditionClue(condition, fields{"message": messageMark}))
	}
	add(status, clue{basis: "status.message", where: "self.status.message", text: "self.status.message", body: nested([]string{"status", "message"}, messageMark)})
	return clues
}

func conditionClue(condition manifest.Value, sample fields) clue {
	kind, status := condition.Field("type").Str(), condition.Field("status").Str()
	sample["type"], sample["status"] = kind, status
	arguments := celText(kind) + ", " + celText(status)
	if reason := condition.Field("reason").Str(); isWord(strings.ReplaceAll(reason, "_", "")) {
		sample["reason"], arguments = reason, arguments+", "+celText(reason)
	}
	return clue{
		basis: "the condition " + kind + "=" + status, where: "self.is(" + arguments + ")", text: "self.condition(" + celText(kind) + ")",
		body: nested([]string{"status", "conditions", anyItem}, sample), nearKey: "type", nearValue: kind,
	}
}

// stateClues are for an object that says nothing in words.
func stateClues(object *graph.Object) []clue {
	var clues []clue
	if phase := object.Body.Get("status", "phase").Str(); isWord(phase) {
		clues = append(clues, clue{
			basis: "the phase " + phase, where: "self.status.phase == " + celText(phase),
			body: nested([]string{"status", "phase"}, phase), nearKey: "phase", nearValue: phase,
		})
	}
	for condition := range object.Body.Get("status", "conditions").Items() {
		clues = append(clues, conditionClue(condition, fields{}))
	}
	if object.Body.Exists() {
		clues = append(clues, clue{
			basis: "nothing but a name, since no field of the object was found to go by", where: "self.name == " + celText(example), nearKey: "name", nearValue: example,
		})
	}
	for i := range clues {
		clues[i].object = object
	}
	return clues
}

func celText(text string) string {
	if quoted := strconv.Quote(text); strings.ContainsAny(quoted, `'\`) {
		return quoted
	}
	return "'" + text + "'"
}
