package logscan

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/google/go-cmp/cmp"

	"winnow/parsers/logline"
)

var captured = time.Date(2024, 4, 18, 14, 0, 0, 0, time.UTC)

type log struct {
	src  logline.Source
	text string
}

var (
	current  = logline.Source{File: "current", Namespace: "shop", Pod: "cart-1", Container: "app"}
	previous = logline.Source{File: "previous", Namespace: "shop", Pod: "cart-1", Container: "app", Previous: true}
	journal  = logline.Source{File: "journal", Journal: true}
)

func scanLogs(t *testing.T, p Pattern, logs ...log) (*Scan, []*logline.Source) {
	t.Helper()
	scan := Compile([]Pattern{p}).NewScan(0)
	var sources []*logline.Source
	for _, l := range logs {
		sources = append(sources, &l.src)
		if err := scan.ReadLog(&l.src, strings.NewReader(l.text)); err != nil {
			t.Fatal(err)
		}
	}
	return scan, sources
}

func hitsOf(t *testing.T, p Pattern, logs ...log) []Hit {
	t.Helper()
	scan, sources := scanLogs(t, p, logs...)
	return scan.Hits(0, sources, captured)
}

func at(minute int, text string) string {
	return captured.Add(time.Duration(minute-60)*time.Minute).Format(time.RFC3339) + " " + text + "\n"
}

func TestHits(t *testing.T) {
	lost := Pattern{Match: `lost disk "(?P<disk>\w+)"`}
	onHost := Pattern{Journal: true, Match: lost.Match}
	a, b := `lost disk "a"`, `msg="lost disk \"b\""`
	for name, c := range map[string]struct {
		pattern Pattern
		logs    []log
		want    []string
	}{
		"by capture, newest first": {lost, []log{{current, at(1, a) + at(2, b) + at(3, a)}}, []string{"current:3 13:03 x2 map[disk:a]", "current:2 13:02 x1 map[disk:b]"}},
		"runs add up":              {lost, []log{{previous, at(1, a)}, {current, at(2, a)}}, []string{"current:1 13:02 x2 map[disk:a]"}},
		"a copy counts once":       {lost, []log{{previous, at(1, a)}, {current, at(1, a) + at(2, a)}}, []string{"current:2 13:02 x2 map[disk:a]"}},
		"unstamped runs add up":    {lost, []log{{previous, a}, {current, a}}, []string{"current:1 00:00 x2 map[disk:a]"}},
		"inherited stamp":          {lost, []log{{current, at(7, "trouble:") + a}}, []string{"current:2 13:07 x1 map[disk:a]"}},
		"colour in the literal":    {lost, []log{{current, at(1, "\x1b[31mlost\x1b[0m disk \"a\"")}}, []string{"current:1 13:01 x1 map[disk:a]"}},
		"fragments": {lost, []log{{current, at(1, "stderr P lost d") + at(1, `stderr F isk "a"`) + at(2, "stdout F "+b)}},
			[]string{"current:3 13:02 x1 map[disk:b]", "current:1 13:01 x1 map[disk:a]"}},
		"globs select":         {Pattern{Namespace: "x|sh*", Pod: "cart-?", Match: "lost"}, []log{{current, a}}, []string{"current:1 00:00 x1 map[]"}},
		"globs exclude":        {Pattern{Container: "proxy", Match: "lost"}, []log{{current, a}, {journal, a}}, nil},
		"no container as host": {onHost, []log{{current, a}}, nil},
		"loose gets all":       {Pattern{Journal: true, Unit: "x", Match: "lost"}, []log{{logline.Source{File: "f", LineOffset: 10}, a}}, []string{"f:11 00:00 x1 map[]"}},
		"unit and hosts": {Pattern{Journal: true, Unit: "kernel", Match: "lost"},
			[]log{{journal, "Apr 18 13:01:00 n1 kernel: lost\nApr 18 13:02:00 n2 kernel: lost\nApr 18 13:03:00 n2 crio[1]: lost\n"}},
			[]string{"journal:2 13:02 x1 map[]n2", "journal:1 13:01 x1 map[]n1"}},
		"overlapping host logs": {onHost, []log{
			{journal, "Apr 18 13:01:00 n1 kernel: " + a + "\nApr 18 13:02:00 n1 kernel: " + a},
			{logline.Source{File: "dmesg", Journal: true, Host: "n1", Boot: captured.Add(-time.Hour)}, "[  120.000000] " + a + "\n[  180.000000] " + a},
			{logline.Source{File: "undated", Journal: true, Host: "n1"}, "[  120.000000] " + a},
		}, []string{"dmesg:2 13:03 x3 map[disk:a]n1"}},
		"lead within reach": {Pattern{Match: "gave up", After: `syncing (?P<job>\w+)`},
			[]log{{current, "syncing a\nsyncing b\ngave up\n" + strings.Repeat("\n", leadReach) + "gave up"}},
			[]string{"current:204 00:00 x1 map[job:]", "current:3 00:00 x1 map[job:b] after 2"}},
	} {
		var got []string
		for _, h := range hitsOf(t, c.pattern, c.logs...) {
			text := fmt.Sprintf("%s:%d %s x%d %v%s", h.Source.File, h.Line, h.Time.Format("15:04"), h.Count, h.Captures, h.Host)
			if h.Lead != nil {
				text += fmt.Sprint(" after ", h.Lead.Line)
			}
			got = append(got, text)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestMeasureAndRate(t *testing.T) {
	hits := hitsOf(t, Pattern{Match: `took (?P<d>\S+)`, Measure: "d"}, log{current, at(1, "took 1.5s") + at(30, "took 250ms") + at(31, "took 1")})
	if len(hits) != 1 || hits[0].Max != 1.5 || hits[0].Sum != 2.75 || !hits[0].First.Equal(captured.Add(-59*time.Minute)) {
		t.Fatalf("%+v", hits)
	}
	for ago, want := range map[int]int{120: 3, 30: 2, 29: 1, 5: 0} {
		if got := hits[0].CountSince(captured.Add(time.Duration(-ago) * time.Minute)); got != want {
			t.Errorf("last %d minutes: %d, want %d", ago, got, want)
		}
	}
}

func TestResultsAreBounded(t *testing.T) {
	const lines = 20000
	var text strings.Builder
	for i := range lines {
		text.WriteString(at(i-lines, fmt.Sprint("request ", i, " dropped")))
	}
	hits := hitsOf(t, Pattern{Match: `(?P<id>\d+) dropped`}, log{current, text.String()})
	if len(hits) != maxGroups+1 {
		t.Fatalf("%d hits", len(hits))
	}
	if newest, rest := hits[0], hits[maxGroups]; newest.Captures["id"] != "19999" || newest.Line != lines ||
		!rest.Overflow || rest.Count != lines-maxGroups || len(rest.minutes) > maxBuckets {
		t.Errorf("newest %+v, overflow %v of %d", newest, rest.Overflow, rest.Count)
	}
	long := hitsOf(t, Pattern{Match: "dropped"}, log{current, strings.Repeat("é", 9000) + "dropped" + strings.Repeat("é", 9000)})[0].Text
	if len(long) > maxSample || strings.Trim(long, "é") != "dropped" {
		t.Errorf("sample of %d bytes", len(long))
	}
}

func TestTruncatedLogKeepsWhatWasRead(t *testing.T) {
	scan := Compile([]Pattern{{Match: "lost"}}).NewScan(0)
	err := scan.ReadLog(&current, io.MultiReader(strings.NewReader("lost"), iotest.ErrReader(io.ErrUnexpectedEOF)))
	if hits := scan.Hits(0, []*logline.Source{&current}, captured); !errors.Is(err, io.ErrUnexpectedEOF) || len(hits) != 1 {
		t.Errorf("%v, %d hits", err, len(hits))
	}
}

func TestTail(t *testing.T) {
	text := at(0, "error: long ago") + strings.Repeat(at(1, "all is well"), 30000) +
		at(2, `level=error msg="dial 10.0.0.1:80 \"x\""`) + at(3, "open /data: permission denied") +
		at(4, `level=error msg="dial 10.0.0.22:80 \"x\""`) + at(5, "")
	scan, sources := scanLogs(t, Pattern{}, log{current, text}, log{journal, "Apr 18 13:59:00 n1 kernel: yearless"})
	tail, last := scan.Tail(sources[0], captured), scan.LastLines(sources[0], captured)
	var got []string
	for _, h := range tail.Errors {
		got = append(got, fmt.Sprint(h.Line, " x", h.Count, " from ", h.First.Minute(), " ", h.Text))
	}
	want := []string{`30004 x2 from 2 level=error msg="dial 10.0.0.22:80 "x""`, "30003 x1 from 3 open /data: permission denied"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if tail.Lines != 30005 || len(last) != tailLines || last[tailLines-1].Line != 30004 || tail.First.Minute() != 0 || tail.End.Minute() != 5 {
		t.Errorf("%+v", tail)
	}
}

func TestIsFailure(t *testing.T) {
	for text, want := range map[string]bool{
		"Failed to start": true, "sync failed.": true, "ValueError: bad": true, "  cannot open": true, `level=info error="EOF"`: true,
		"E0418 13:39:02.224359 1 a.go:1] x": true, "W0418 13:39:02.224359 1 a.go:1] failed": false,
		"done, 0 failed": false, "failed=0": false, `{"error":null}`: false, "--failure-threshold=3": false, "error=<nil>": false,
		"+ echo failed": false, "  # we cannot wait": false, "policy: LogsOnError": false,
		"/src/errors.go:12": false, "runtime/panic.go:88": false, "exited with no error": false,
	} {
		if got := ToneOf(logline.Parse([]byte(text))) == Failure; got != want {
			t.Errorf("%s: %v", text, got)
		}
	}
}

func BenchmarkReadLog(b *testing.B) {
	var text strings.Builder
	for i := range 50000 {
		text.WriteString(at(i/1000, fmt.Sprintf(`I0418 13:39:02.224359 1 sync.go:149] "Reconciled the object" kind="Deployment" namespace="shop" pod cart-%d %s`, i, []string{"is ready", "is ready", "was evicted"}[i%3])))
	}
	for name, match := range map[string]string{"no line matches": `no space left on device`, "a third match": `(?P<pod>\S+) was evicted`} {
		b.Run(name, func(b *testing.B) {
			scan := Compile([]Pattern{{Match: match}}).NewScan(0)
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				if err := scan.ReadLog(&current, strings.NewReader(text.String())); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAShortLiteralIsFoundWhereverItsUnitWrites(t *testing.T) {
	filler := strings.Repeat("Apr 18 13:00:00 node-a crio[9]: oops, but of another unit\n", 10_000)
	ofUnit := journal
	ofUnit.Unit = "starter"
	for name, c := range map[string]struct {
		unit string
		log  log
	}{
		"named in a late block": {"start*", log{journal, filler + "Apr 18 13:00:01 node-a starter[7]: oops\n"}},
		"named by the file":     {"start*", log{ofUnit, "Apr 18 13:00:01 oops\n"}},
		"any unit":              {"", log{journal, "Apr 18 13:00:01 node-a other[7]: oops\n"}},
	} {
		if hits := hitsOf(t, Pattern{Journal: true, Unit: c.unit, Match: "oops"}, c.log); len(hits) != 1 || hits[0].Count != 1 {
			t.Errorf("%s: %+v", name, hits)
		}
	}
}
