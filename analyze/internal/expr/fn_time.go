package expr

import (
	"time"

	"cel.dev/cel-go/common/types"
)

func timeFunctions() []Function {
	return []Function{
		{Usage: "now()", reads: nothingMore, call: func(s *Scope, _ []Value) Value { return timeValue(s.At) },
			Doc: "The time of the collection that the candidate came from. No expression can read the clock."},
		{Usage: "time(value)", reads: nothingMore, call: func(_ *Scope, a []Value) Value { return timeValue(Time(a[0])) },
			Doc: "The time of an RFC 3339 text, an event, a condition, a container state or a log hit, or when an object was created; else null."},
		{Usage: "age(value)", reads: nothingMore, call: func(s *Scope, a []Value) Value {
			if at := Time(a[0]); !at.IsZero() && !s.At.IsZero() {
				return types.Duration{Duration: s.At.Sub(at)}
			}
			return Null
		}, Doc: "How long before capture that was. It compares with text, as in age(x) > '10m'; without a time it acts as zero."},
		{Usage: "lasted(value, grace)", reads: nothingMore, call: func(s *Scope, a []Value) Value {
			grace, ok := like(a[1], types.Duration{}).(types.Duration)
			if !ok {
				return types.NewErr("lasted needs a duration such as '5m'")
			}
			return types.Bool(s.lasted(Time(a[0]), grace.Duration))
		}, Doc: "Whether a trouble that began then has outlived its grace period. One that has not becomes a lead, or a suspected warning if the capture time is only inferred."},
		{Usage: "dated()", reads: nothingMore, call: func(s *Scope, _ []Value) Value { return types.Bool(!s.Inferred) },
			Doc: "Whether the collection states its time. If not, now() is only a lower bound, and so is every age."},
	}
}

func timeValue(at time.Time) Value {
	if at.IsZero() {
		return Null
	}
	return types.Timestamp{Time: at.UTC()}
}

// Time is when a value happened, or zero.
func Time(value Value) time.Time {
	switch v := value.(type) {
	case types.Timestamp:
		return v.UTC()
	case types.String:
		at, _ := time.Parse(time.RFC3339, string(v)) // zero on failure
		return at.UTC()
	case object:
		return v.Time()
	case *record:
		return v.quote.Time
	case section:
		for _, name := range []string{"lastTransitionTime", "lastUpdateTime", "finishedAt", "startedAt", "activeAt"} {
			if at := v.body.Field(name).Time(); !at.IsZero() {
				return at
			}
		}
	}
	return time.Time{}
}
