package health

import "testing"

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
