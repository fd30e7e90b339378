package timeline

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

var start = time.Date(2024, 5, 1, 10, 0, 0, 0, time.UTC)

func errorLines(minute, count int) string {
	return strings.Repeat(start.Add(time.Duration(minute)*time.Minute).Format(time.RFC3339)+" level=error msg=\"no route\"\n", count)
}

func build(t *testing.T, src logline.Source, texts ...string) *Timeline {
	t.Helper()
	g, logs := graph.New(), new(Recorder)
	g.CapturedAt = start.Add(30 * 24 * time.Hour)
	for i, text := range texts {
		own := src
		own.File = fmt.Sprint(i)
		logs.Watch(&own)([]byte(text), 1)
		g.Logs = append(g.Logs, &own)
	}
	return Build(g, logs)
}

func gists(t *Timeline) (lines []string) {
	for _, e := range t.Entries {
		lines = append(lines, fmt.Sprintf("%s %d %s", e.At.Format(time.TimeOnly), e.Count, e.Text))
	}
	return lines
}

func TestBurstsSpanShortPausesAndCopiesCountOnce(t *testing.T) {
	text := errorLines(0, 10) + errorLines(3, 20) + errorLines(5, 9) + errorLines(7, 12)
	got := build(t, logline.Source{Pod: "web", Container: "app"}, text, text)
	if diff := cmp.Diff([]string{"10:00:00 30 app: no route", "10:07:00 12 app: no route"}, gists(got)); diff != "" {
		t.Error(diff)
	}
	if len(got.Rates) != 1 || got.Rates[0].Total != 51 {
		t.Errorf("rates = %v, want one of 51 errors", got.Rates)
	}
	late := got.Narrow(Filter{From: start.Add(4 * time.Minute)}).ErrorsPerMinute()
	if diff := cmp.Diff([]Minute{{start.Add(5 * time.Minute), 9}, {start.Add(7 * time.Minute), 12}}, late); diff != "" {
		t.Error(diff)
	}
}

func TestEachBootCountsOnce(t *testing.T) {
	got := build(t, logline.Source{Journal: true},
		"May 01 10:00:00 kiln kernel: Linux version 5.1\nMay 01 10:01:30 kiln systemd[1]: Stopping\n-- Reboot --\nMay 01 10:02:00 kiln kernel: Linux version 5.2\n",
		"May 01 10:01:00 kiln crio[7]: up\n-- Boot 0a --\nMay 01 10:20:00 kiln crio[7]: up\nMay 01 10:21:00 kiln crio[7]: down\n-- Boot 0b --\nMay 01 10:23:00 kiln crio[7]: up\n")
	if diff := cmp.Diff([]string{"10:00:00 0 booted", "10:02:00 0 booted", "10:23:00 0 booted"}, gists(got)); diff != "" {
		t.Error(diff)
	}
}

func TestAMarkerAmongInterleavedHostsBelongsToTheHostBeforeIt(t *testing.T) {
	got := build(t, logline.Source{Journal: true},
		"May 01 10:00:00 kiln crio[7]: down\n-- Boot 0a --\nMay 01 10:00:10 mill crio[7]: busy\nMay 01 10:00:40 kiln crio[7]: up\n")
	if len(got.Entries) != 1 || got.Entries[0].Subject.Name != "kiln" || !got.Entries[0].At.Equal(start.Add(40*time.Second)) {
		t.Errorf("entries = %v, want one boot of kiln at 10:00:40", got.Entries)
	}
}

func TestALongLogKeepsItsLatestMinutes(t *testing.T) {
	var text strings.Builder
	for minute := range 2 * mostMinutes {
		text.WriteString(errorLines(minute, 1))
	}
	got := build(t, logline.Source{Pod: "web"}, text.String())
	minutes := got.ErrorsPerMinute()
	if last := minutes[len(minutes)-1].At; len(minutes) > mostMinutes || !last.Equal(start.Add((2*mostMinutes-1)*time.Minute)) {
		t.Errorf("kept %d minutes, up to %s", len(minutes), last)
	}
}
