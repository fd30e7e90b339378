package health

import (
	"slices"
	"strings"
	"time"

	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// Condition is an entry of status.conditions.
type Condition struct {
	Body                          manifest.Value
	Type, Status, Reason, Message string
	// At is when it took its status. The caller sets it for Failing.
	At time.Time
	// fault is the status in which the type reports a fault, or "" if its name does not tell.
	fault string
	rules *Rules
}

// Read is the one way to judge a condition.
func (r *Rules) Read(body manifest.Value) Condition {
	var f [4]manifest.Value
	body.Pick([]string{"type", "status", "reason", "message"}, f[:])
	c := Condition{Body: body, Type: f[0].Str(), Status: f[1].Str(), Reason: f[2].Str(), Message: f[3].Str(), rules: r}
	c.fault = r.faultStatus(c.Type)
	return c
}

var negated = lazy.Regexp(`(?:No|Not|Non|Without|Ignore|Allow|On)[A-Z]`)

func (r *Rules) faultStatus(conditionType string) string {
	status, ending := "True", endingOf(conditionType, r.bad)
	if ending == "" {
		status, ending = "False", endingOf(conditionType, r.good)
	}
	if ending == "" || negated().MatchString(conditionType[:len(conditionType)-len(ending)+1]) {
		return ""
	}
	return status
}

func endingOf(conditionType string, endings []string) string {
	for _, ending := range endings {
		if strings.HasSuffix(conditionType, ending) {
			return ending
		}
	}
	return ""
}

func (c Condition) holds() bool { return strings.EqualFold(c.Status, "True") }

func (c Condition) sumsUp() bool { return slices.Contains(c.rules.summary, c.Type) }

func (c Condition) quotesError() bool { return c.rules.statesError.In(c.Reason + " " + c.Message) }

// Bad says that type and status report a fault, whatever the reason and age.
func (c Condition) Bad() bool { return c.fault != "" && strings.EqualFold(c.Status, c.fault) }

// Good says that type and status report health, so that any message is history.
func (c Condition) Good() bool { return c.fault != "" && c.holds() != (c.fault == "True") }

// Troubled is Bad, and also what leaves a doubt: an Unknown for the whole object, or a failure as the reason of a type that does not tell.
func (c Condition) Troubled() bool {
	if c.fault == "" {
		return endingOf(c.Reason, []string{"Failed", "Error", "ProgressDeadlineExceeded"}) != ""
	}
	return c.Bad() || c.sumsUp() && !c.Good()
}

// BadForOperator is Bad, for the types by which an operator reports on what it runs.
func (c Condition) BadForOperator() bool { return c.Bad() && endingOf(c.Type, c.rules.operator) != "" }

// Failing picks the bad conditions of one object that are neither meant, nor under way, nor overruled; the most telling first.
func Failing(all []Condition, lasted func(since time.Time, grace time.Duration) bool) []Condition {
	var failing []Condition
	for _, c := range all {
		if !c.Bad() || c.excused() || slices.ContainsFunc(all, c.overruledBy) {
			continue
		}
		grace := 10 * time.Minute
		if c.quotesError() {
			grace = 5 * time.Minute
		}
		if c.At.IsZero() || lasted(c.At, grace) {
			failing = append(failing, c)
		}
	}
	slices.SortStableFunc(failing, func(a, b Condition) int { return b.weight() - a.weight() })
	return failing
}

func (c Condition) excused() bool {
	r := c.rules
	switch {
	case c.Body.Field("severity").Str() == "Info", r.intended.In(c.Reason) && !r.statesError.In(c.Reason):
		return true
	case c.holds() || c.quotesError():
		return false
	case c.Reason == "":
		// A part that is merely False, without a word of explanation, is as often switched off as broken.
		return c.Message == "" && !c.sumsUp() || r.intended.In(c.Message)
	}
	return r.underWay.In(c.Reason)
}

// overruledBy says whether another condition shows this bad one to be a leftover or an optional part.
func (c Condition) overruledBy(other Condition) bool {
	switch {
	case !other.sumsUp() || !other.holds():
		return false
	case c.holds():
		return !c.BadForOperator() && other.At.After(c.At)
	}
	return !c.sumsUp() && !c.quotesError()
}

// weight puts a condition that gives a reason before one that only sums up.
func (c Condition) weight() int {
	weight := min(len(c.Message), 200)
	if c.rules.statesError.In(c.Message) {
		weight += 200
	}
	return weight
}
