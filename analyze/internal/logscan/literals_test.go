package logscan

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"winnow/parsers/logline"
)

func TestLiterals(t *testing.T) {
	for expr, want := range map[string][]string{
		`pod (?P<p>\S+) was evicted`: {" was evicted"},
		`abcd.*x|abef.*y`:            {"abcd", "abef"},
		`dial (tcp|udp)`:             {"dial tcp", "dial udp"},
		`secret "db" missing`:        {" missing"},
		`(?i)12:3a`:                  {"2:3A", "2:3a"},
		`(timeout)?`:                 nil, `timeout|EOF`: nil, `a<b>c&d`: nil, `(`: nil,
	} {
		if diff := cmp.Diff(want, Literals(expr)); diff != "" {
			t.Errorf("%s: %s", expr, diff)
		}
	}
}

func TestValidate(t *testing.T) {
	for p, want := range map[Pattern]string{
		{Match: `took (?P<d>\S+)`, Measure: "d"}: "", {Match: `took (`}: "missing closing", {Match: `\d+`}: "plain ASCII", {}: "plain ASCII",
		{Match: "took", After: "a.b"}: "plain ASCII", {Match: "took", Pod: "a|["}: "glob", {Match: "took", Measure: "d"}: "named group",
	} {
		if err := p.Validate(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", p, err)
		}
	}
}

func TestScanEqualsPlainRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	join := func(pieces []string, most int) (text string) {
		for range 1 + random.IntN(most) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	atoms := []string{"disk", "disk full", " on the volume", "(?i:Disk FULL)", "(?:disk|dish|full)", "(?:disk.*1|full)", `\d+`, `\S+`, `\b`, `\B`, "^", "$",
		".*", " ", `"`, "<", "(?:full)?", "(?:full)+", "[dD]is[hk]", "é", "(?i:a)", "(?:disk){2}"}
	words := []string{"disk", "disk full", " on the volume", "DISK", "Dish", "full", " ", " ", "1", `\"`, `"`, `\u003c`, "\x1b[1m", "é", `\u00e9`, "A"}
	matched := 0
	for range 60 {
		var patterns []Pattern
		for len(patterns) < 8 {
			if p := (Pattern{Match: "(?P<all>" + join(atoms, 4) + ")"}); p.Validate() == nil {
				patterns = append(patterns, p, Pattern{Match: "(?P<all>" + join(atoms, 2) + ")disk"})
			}
		}
		lines := make([]string, 60)
		for i := range lines {
			lines[i] = join(words, 8)
		}
		scan := Compile(patterns).NewScan(0)
		if err := scan.ReadLog(&current, strings.NewReader(strings.Join(lines, "\n"))); err != nil {
			t.Fatal(err)
		}
		for i, p := range patterns {
			re, literals, want, got := regexp.MustCompile(p.Match), Literals(p.Match), map[string]int{}, map[string]int{}
			for _, line := range lines {
				text := string(logline.Unescape([]byte(line)))
				if m := re.FindStringSubmatch(text); m != nil {
					want[m[1]]++
					matched++
					if !slices.ContainsFunc(literals, func(l string) bool { return strings.Contains(text, l) }) {
						t.Fatalf("%s matches %q, which holds none of %q", p.Match, text, literals)
					}
				}
			}
			for _, h := range scan.Hits(i, []*logline.Source{&current}, captured) {
				got[h.Captures["all"]] = h.Count
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("%s: %s", p.Match, diff)
			}
		}
	}
	if matched < 1000 {
		t.Errorf("only %d lines matched", matched)
	}
}
