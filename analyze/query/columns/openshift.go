package columns

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/parsers/manifest"
)

// operatorMessage is the first line of the message of the worst condition.
func operatorMessage(operator manifest.Value) string {
	message, _, more := strings.Cut(strings.TrimSpace(Text(operator.Field("status"), "conditions[type=Available][status=False].message|"+
		"conditions[type=Degraded][status=True].message|conditions[type=Progressing][status=True].message")), "\n")
	if more {
		return message + "..."
	}
	return message
}

// routeHost gives the reason instead of the host when no router admitted the route.
func routeHost(route manifest.Value) string {
	if len(At(route, "status.ingress.conditions[type=Admitted][status=True]")) > 0 {
		return Text(route, "spec.host|status.ingress[0].host")
	}
	return cmp.Or(Text(route, "status.ingress.conditions[type=Admitted][0].reason"), Text(route, "spec.host"))
}

func routeServices(spec manifest.Value) string {
	backends := append(At(spec, "to"), At(spec, "alternateBackends")...)
	var total int64
	for _, backend := range backends {
		total += backend.Field("weight").Int()
	}
	var names []string
	for _, backend := range backends {
		name := backend.Field("name").Str()
		if len(backends) > 1 && total > 0 {
			name += fmt.Sprintf("(%d%%)", backend.Field("weight").Int()*100/total)
		}
		names = append(names, name)
	}
	return strings.Join(names, ",")
}

func trigger(v manifest.Value) string {
	if image := Text(v, "imageChangeParams.from.name"); image != "" {
		return "image(" + image + ")"
	}
	return strings.ToLower(strings.TrimSuffix(Text(v, "type"), "Change"))
}

func newestTag(status manifest.Value, now time.Time) string {
	var newest time.Time
	for _, created := range At(status, "tags.items.created") {
		if at := created.Time(); at.After(newest) {
			newest = at
		}
	}
	if newest.IsZero() {
		return ""
	}
	return browse.Age(newest, now) + " ago"
}
