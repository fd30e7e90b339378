package expr

import (
	"slices"
	"strings"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

func healthFunctions() []Function {
	return []Function{
		{Usage: "failingConditions(object)", reads: nothingMore, gives: "[]condition", call: onObject(failingConditions),
			Doc: "The conditions of any kind that have reported a fault for ten minutes, or five if they quote an error; the most telling first. Disabled, finished and in-progress states are no fault."},
	}
}

var (
	goodEndings = []string{
		"Ready", "Available", "Healthy", "Synced", "Succeeded", "Successful", "Success", "Valid", "Validated", "Reconciled",
		"ReconcileComplete", "Established", "Accepted", "Admitted", "Programmed", "ResolvedRefs",
	}
	badEndings = []string{
		"Degraded", "Failed", "Failing", "Failure", "Failures", "Error", "Errors", "Errored", "Stalled",
		"Unavailable", "Unhealthy", "Unreachable", "Invalid", "Irreconcilable", "NotReady", "NotAvailable", "NotHealthy",
	}
	// summaryTypes speak for the whole object.
	summaryTypes = []string{"Ready", "Available", "Healthy", "Succeeded", "Success", "Successful"}

	negatedType = lazy.Regexp(`(?:No|Not|Non|Without|Ignore|Allow|On)[A-Z]`)
	intended    = lazy.Regexp(`(?i)disabled|not ?(?:enabled|configured|required|needed|applicable|requested|used|managed)|unmanaged|removed|paused|suspended|stopped|halted|hibernat|scaled ?(?:down|to ?zero)|cancell?ed|skipped|completed?$|^succe|AsExpected|^idle|NoTraffic|VMINotExists|^delet|^terminating`)
	underWay    = lazy.Regexp(`(?i)progressing|in ?progress|pending|waiting|creating|reconciling|init(?:ializing)?$|starting|deploying|installing|provisioning|updating|upgrading|scaling|issuing|running$|rollingout`)
	statesError = lazy.Regexp(`(?i)fail|error|unable to|cannot|could not|denied|forbidden|refused|invalid|not found|timed out|exceeded|x509`)
)

// FaultStatus returns the status in which a condition of this type reports a fault, or "" if its name does not tell.
func FaultStatus(conditionType string) string {
	for _, side := range []struct {
		endings []string
		status  string
	}{{badEndings, "True"}, {goodEndings, "False"}} {
		for _, ending := range side.endings {
			if prefix, ok := strings.CutSuffix(conditionType, ending); ok {
				if negatedType().MatchString(prefix + ending[:1]) {
					return ""
				}
				return side.status
			}
		}
	}
	return ""
}

type condition struct {
	body                          manifest.Value
	kind, status, reason, message string
	at                            time.Time
}

func conditionsOf(o *graph.Object) []condition {
	var conditions []condition
	for body := range o.Body.Get("status", "conditions").Items() {
		c := condition{body, body.Field("type").Str(), body.Field("status").Str(), body.Field("reason").Str(), body.Field("message").Str(), Time(section{body: body})}
		if c.at.IsZero() {
			c.at = o.Time()
		}
		// Some controllers append to the list as to a history.
		if earlier := slices.IndexFunc(conditions, func(e condition) bool { return e.kind == c.kind }); earlier < 0 {
			conditions = append(conditions, c)
		} else if !c.at.Before(conditions[earlier].at) {
			conditions[earlier] = c
		}
	}
	return conditions
}

func (c condition) quotesError() bool { return statesError().MatchString(c.reason + " " + c.message) }

func (c condition) reportsFault(s *Scope) bool {
	wanted := FaultStatus(c.kind)
	if wanted == "" || !strings.EqualFold(c.status, wanted) || c.body.Field("severity").Str() == "Info" {
		return false
	}
	if intended().MatchString(c.reason) && !statesError().MatchString(c.reason) {
		return false
	}
	if c.quotesError() {
		return c.at.IsZero() || s.lasted(c.at, 5*time.Minute)
	}
	if wanted == "False" && (underWay().MatchString(c.reason) || c.reason == "" && intended().MatchString(c.message)) {
		return false
	}
	return c.at.IsZero() || s.lasted(c.at, 10*time.Minute)
}

// overruledBy says whether another condition shows this one to be a leftover or an optional part.
func (c condition) overruledBy(other condition) bool {
	if !slices.Contains(summaryTypes, other.kind) || !strings.EqualFold(other.status, "True") {
		return false
	}
	if FaultStatus(c.kind) == "False" {
		return !slices.Contains(summaryTypes, c.kind) && !c.quotesError()
	}
	return !strings.HasSuffix(c.kind, "Degraded") && other.at.After(c.at)
}

// weight puts a condition that gives a reason before one that only sums up.
func (c condition) weight() int {
	weight := min(len(c.message), 200)
	if statesError().MatchString(c.message) {
		weight += 200
	}
	return weight
}

func failingConditions(s *Scope, o *graph.Object, _ []Value) Value {
	all := conditionsOf(o)
	var failing []condition
	for _, c := range all {
		// A part that is merely False, without a word of explanation, is as often switched off as broken.
		silent := c.reason == "" && c.message == "" && FaultStatus(c.kind) == "False" && !slices.Contains(summaryTypes, c.kind)
		if !silent && !slices.ContainsFunc(all, c.overruledBy) && c.reportsFault(s) {
			failing = append(failing, c)
		}
	}
	slices.SortStableFunc(failing, func(a, b condition) int { return b.weight() - a.weight() })
	return mapList(failing, func(c condition) Value { return section{body: c.body} })
}
