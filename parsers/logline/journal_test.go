package logline_test

import (
	"fmt"
	"testing"
	"time"

	"winnow/parsers/logline"
)

func TestFormsOfJournalctlAndOcLogs(t *testing.T) {
	const whole = "10:15:00 oak crio: it broke"
	for line, want := range map[string]string{
		"Wed 2024-05-01 10:15:00 UTC oak crio[7]: it broke":                                                                         whole,
		"Wed 2024-05-01 10:15:00 CEST oak crio[7]: it broke":                                                                        whole,
		"2024-05-01T12:15:00+0200 oak crio[7]: it broke":                                                                            whole,
		"2024-05-01T12:15:00.000001+02:00 oak crio[7]: it broke":                                                                    whole,
		"May 01 10:15:00.000001 oak crio[7]: it broke":                                                                              whole,
		"1714558500.000001 oak crio[7]: it broke":                                                                                   whole,
		"[  900.000001] oak crio[7]: it broke":                                                                                      whole,
		`{"MESSAGE":"it broke","_HOSTNAME":"oak","_COMM":"crio","__REALTIME_TIMESTAMP":"1714558500000001"}`:                         whole,
		`{ "__REALTIME_TIMESTAMP" : "1714558500000001", "SYSLOG_IDENTIFIER" : "crio", "MESSAGE" : "a \"b\"", "_HOSTNAME" : "oak" }`: `10:15:00 oak crio: a \"b\"`,
		"May 01 10:15:00 crio[7]: it broke":                                                                                         "10:15:00  crio: it broke",
		"2024-05-01T10:15:00.000001+0000 kernel: it broke":                                                                          "10:15:00  kernel: it broke",
		"[  900.000001] usb 1-1: it broke":                                                                                          "10:15:00  kernel: usb 1-1: it broke",
		"[pod/web-0/app] 2024-05-01T10:15:00.000000000Z it broke":                                                                   "10:15:00  : it broke",
	} {
		boot := time.Date(2024, 5, 1, 10, 0, 0, 0, time.UTC)
		l := logline.Parse([]byte(line))
		at := l.Stamp.Resolve(&logline.Source{Boot: boot}, boot.Add(time.Hour))
		if got := fmt.Sprintf("%s %s %s: %s", at.Format(time.TimeOnly), l.Host, l.Unit, l.Message); got != want || at.YearDay() != boot.YearDay() {
			t.Errorf("%s: got %q at %v, want %q", line, got, at, want)
		}
	}
}
