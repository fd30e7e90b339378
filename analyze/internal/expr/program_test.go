package expr_test

import (
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/expr"
	"winnow/parsers"
)

const ledger = `apiVersion: v1
kind: Pod
metadata: {name: ledger-0, namespace: shop}
status: {phase: Running}
`

// scopeWith gives a bundle of one pod, called self, and the text v.
func scopeWith(t *testing.T, v *string) *expr.Scope {
	t.Helper()
	g, err := parsers.Load(t.Context(), []string{"-"}, parsers.Options{Stdin: strings.NewReader(ledger)})
	if err != nil {
		t.Fatal(err)
	}
	return expr.NewScope(&expr.World{Graph: g}, func(name string) (expr.Value, bool) {
		if name == "v" {
			return types.String(*v), true
		}
		return expr.Object(g.List(g.Kinds()[0], "shop")[0]), name == "self"
	})
}

func TestNullAndUnknown(t *testing.T) {
	scope := scopeWith(t, nil)
	for source, want := range map[string]string{
		"self.status.a.b == null":             "true",
		"[1][9] == null":                      "true",
		"self.status.ready < 1":               "true",
		"self.status.ready == 0":              "false",
		"self.status.note + 'x'":              "x",
		"self.status.note.contains('x')":      "false",
		"self.status.items.exists(i, i)":      "false",
		"[0, '', [], null].exists(x, x)":      "false",
		"self.status.phase ? 'yes' : 'no'":    "yes",
		"age(self) > '1m'":                    "false",
		"get('Secret', 'shop', 'x')":          "unknown",
		"!get('Secret', 'shop', 'x')":         "unknown",
		"get('Secret', 'shop', 'x') == null":  "unknown",
		"get('Secret', 'shop', 'x').data.key": "unknown",
		"get('Secret', 'shop', 'x') && true":  "unknown",
		"get('Secret', 'shop', 'x') && false": "false",
		"get('Secret', 'shop', 'x') || true":  "true",
		"get('Secret', 'shop', 'x').or(7)":    "7",
		"get('Secret', 'shop', '') == null":   "true",
		"collected(list('Secret', 'shop'))":   "false",
	} {
		if value, err := expr.New(source).Eval(scope); err != nil || expr.Show(value) != want {
			t.Errorf("%s gives %s, %v; want %s", source, expr.Show(value), err, want)
		}
	}
}

func TestAnUnknownSaysWhatToCollect(t *testing.T) {
	scope := scopeWith(t, nil)
	value, err := expr.New("list('Pod', 'books').size() > 0").Eval(scope)
	if gaps := scope.Gaps(value); err != nil || len(gaps) != 1 || !strings.Contains(gaps[0].Collect, "ns/books") {
		t.Errorf("got %v, %v", gaps, err)
	}
}

func TestLogicCannotSwallowTheCostLimit(t *testing.T) {
	long := strings.Repeat("x", 5000)
	scope := scopeWith(t, &long)
	costly := expr.New("cel.bind(l, v.split(''), l.all(a, l.exists(b, true))) || true")
	if _, err := costly.Eval(scope); err == nil || !strings.Contains(err.Error(), "cost limit") {
		t.Errorf("got %v", err)
	}
	scope.Reset(scope.Now())
	if _, err := expr.New("[1].all(a, a)").Eval(scope); err != nil {
		t.Errorf("the next candidate pays for it: %v", err)
	}
}

func TestTemplates(t *testing.T) {
	long := strings.Repeat("é", 400)
	scope := scopeWith(t, &long)
	for _, test := range []struct{ source, prose, command string }{
		{"${self}", "Pod shop/ledger-0", "pod/ledger-0 -n shop"},
		{"${['a', 'b', 'c d']}", "a, b and c d", "a b 'c d'"},
		{"x ${self.status.note} y", "x y", "x ${YOUR_NOTE?} y"},
		{"a <NODE> '{<KEY>}' ${'<POD>'}", "a <NODE> '{<KEY>}' <POD>", `a ${YOUR_NODE?} '{'"${YOUR_KEY?}"'}' ${YOUR_POD?}`},
		{"x ${''} y", "x y", "x ${YOUR_VALUE?} y"},
		{"delete ${'-' + '-all'} x=${'-' + '1'}", "delete --all x=-1", "delete ${YOUR_VALUE?} x=-1"},
		{"${['-n', '']}", "-n", "-n ${YOUR_VALUE?}"},
		{"$${HOME} ${{'k': '}'}.k}", "${HOME} }", "${HOME} '}'"},
		{"${duration('303m')}", "5h3m", "5h3m"},
		{"${v}", long[:320] + "…", "'" + long + "'"},
	} {
		template := expr.NewTemplate(test.source)
		if got, err := template.Prose(scope); err != nil || got != test.prose {
			t.Errorf("%s as prose: %q, %v", test.source, got, err)
		}
		if got, err := template.Command(scope); err != nil || got != test.command {
			t.Errorf("%s as a command: %q, %v", test.source, got, err)
		}
	}
	if _, err := expr.NewTemplate("abc ${self").Variables(); err == nil || expr.OffsetOf(err) != 4 {
		t.Errorf("an open ${ gives %v", err)
	}
}

func TestAShellReadsAnyValueAsText(t *testing.T) {
	shell, err := exec.LookPath("sh")
	if err != nil {
		t.Skip("no sh")
	}
	// Whatever escaped its quotes could only print.
	parts := []string{"'", `"`, `\`, " ", "\n", "\t", "$(echo x)", "`echo x`", "$0", "*", "~", "#", "{a,b}", "(", ")", ";", "é", "-", "="}
	var v string
	scope, random := scopeWith(t, &v), rand.New(rand.NewPCG(1, 2))
	for _, source := range []string{
		`printf %s [${v}]`, `printf %s '[${v}]'`, `printf %s "[${v}]"`, `printf %s "$(printf %s [${v}])"`, `printf %s "$(true)[${v}]"`,
	} {
		var script, want strings.Builder
		for range 60 {
			v = ""
			for range 1 + random.IntN(5) {
				v += parts[random.IntN(len(parts))]
			}
			command, err := expr.NewTemplate(source).Command(scope)
			if err != nil {
				t.Fatal(err)
			}
			script.WriteString(command + "\n")
			want.WriteString("[" + v + "]")
		}
		run := exec.CommandContext(t.Context(), shell)
		run.Dir, run.Stdin = t.TempDir(), strings.NewReader(script.String())
		if got, err := run.CombinedOutput(); err != nil || string(got) != want.String() {
			t.Errorf("%s: %v\ngot  %q\nwant %q", source, err, got, want.String())
		}
	}
}

// A loop that joined lists instead of appending would make every later read of its result quadratic.
func TestReadingALoopsResultGrowsWithItsLength(t *testing.T) {
	var v string
	scope, program := scopeWith(t, &v), expr.New("v.split('').filter(c, c == 'a').map(c, c + 'b')")
	allocations := func(length int) float64 {
		v = strings.Repeat("a", length)
		return testing.AllocsPerRun(1, func() {
			scope.Reset(scope.Now())
			if value, err := program.Eval(scope); err != nil || len(expr.Items(value)) != length {
				t.Fatalf("got %d items, %v; want %d", len(expr.Items(value)), err, length)
			}
		})
	}
	if short, long := allocations(500), allocations(2000); long > 5*short {
		t.Errorf("four times the items take %.0f allocations instead of %.0f", long, short)
	}
}
