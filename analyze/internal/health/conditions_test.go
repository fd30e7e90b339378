package health

import (
	"testing"

	"winnow/parsers/manifest"
)

func TestFaultStatus(t *testing.T) {
	for status, types := range map[string][]string{
		"False": {"Ready", "NodesReady", "Synced", "CertificateValid"},
		"True":  {"Degraded", "NodeDegraded", "NotReady", "ReconcileError", "Invalid", "Unavailable"},
		"":      {"Progressing", "Upgradeable", "NoErrors", "NotDegraded", "RetryOnFailure"},
	} {
		for _, conditionType := range types {
			if got := BuiltIn().faultStatus(conditionType); got != status {
				t.Errorf("%s is a fault when %q, want %q", conditionType, got, status)
			}
		}
	}
}

func TestOneReadingOfACondition(t *testing.T) {
	type reading struct{ bad, good, troubled, ofOperator bool }
	for text, want := range map[string]reading{
		"{type: Available, status: 'False'}":                                     {bad: true, troubled: true, ofOperator: true},
		"{type: DiskPressure, status: 'True'}":                                   {bad: true, troubled: true},
		"{type: DiskPressure, status: 'False'}":                                  {good: true},
		"{type: Ready, status: Unknown}":                                         {troubled: true},
		"{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}": {troubled: true},
		"{type: NotDegraded, status: 'True'}":                                    {},
	} {
		documents, _ := manifest.Parse([]byte(text), manifest.Place{})
		c := BuiltIn().Read(documents[0].Root)
		if got := (reading{c.Bad(), c.Good(), c.Troubled(), c.BadForOperator()}); got != want {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}
