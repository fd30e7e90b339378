package summary

import (
	"cmp"
	"slices"
	"time"

	"winnow/parsers/graph"
)

// Alert is the firing alerts of one name, severity and namespace.
type Alert struct {
	Name      string    `json:"name"`
	Severity  string    `json:"severity"`
	Namespace string    `json:"namespace"`
	Message   string    `json:"message"`
	Count     int       `json:"count"`
	Since     time.Time `json:"since,omitzero"` // of the earliest
}

func alerts(g *graph.Graph) []Alert {
	var all []Alert
	index := map[Alert]int{}
	for _, object := range g.List(graph.Alert, graph.AllNamespaces) {
		labels, notes := object.Body.Field("labels"), object.Body.Field("annotations")
		alert := Alert{Name: text(labels, "alertname"), Severity: cmp.Or(text(labels, "severity"), "none"), Namespace: text(labels, "namespace")}
		i, seen := index[alert]
		if !seen {
			i, index[alert] = len(all), len(all)
			alert.Message, alert.Since = cmp.Or(text(notes, "summary"), text(notes, "message"), text(notes, "description")), object.Time()
			all = append(all, alert)
		}
		if all[i].Count++; object.Time().Before(all[i].Since) {
			all[i].Since = object.Time()
		}
	}
	slices.SortStableFunc(all, func(a, b Alert) int { return b.rank() - a.rank() })
	return all
}

// rank is above zero for an alert that asks for action.
func (a Alert) rank() int { return slices.Index([]string{"info", "warning", "critical"}, a.Severity) }
