package expr_test

import (
	"regexp"
	"strings"
	"testing"

	"winnow/analyze/internal/expr"
	"winnow/analyze/internal/logscan"
	"winnow/parsers"
	"winnow/parsers/logline"
)

const withSecrets = `apiVersion: v1
kind: Pod
metadata: {name: ledger-0, namespace: shop}
spec:
  password: hunter2
  secret: tls
  env: [{name: API_TOKEN, value: hunter2}]
  args: [--token, hunter2]
  config: cGFzc3dvcmQ9aHVudGVyMg==
status: {message: "cannot reach https://bo:hunter2@git.example/a"}
`

func TestValuesAreMaskedAndTemplatesAreNot(t *testing.T) {
	g, err := parsers.Load(t.Context(), []string{"-"}, parsers.Options{Stdin: strings.NewReader(withSecrets)})
	if err != nil {
		t.Fatal(err)
	}
	const line = "cannot reach https://bo:hunter2@git.example/a"
	scope := expr.NewScope(&expr.World{Graph: g}, func(name string) (expr.Value, bool) {
		switch name {
		case "found":
			return expr.NewPatterns([]string{`bo:(?P<part>\w+@git)`}).Find(expr.Quote{Text: line}, 1)[0], true
		case "logged":
			return expr.Hit(&logscan.Hit{Sample: logscan.Sample{Source: &logline.Source{}, Text: line}, Captures: map[string]string{"part": "hunter2@git"}}), true
		}
		return expr.Object(g.List(g.Kinds()[0], "shop")[0]), true
	})
	for source, want := range map[string]string{
		"${self.status.message.extract('bo:(.*)@')}":      "[redacted]",
		"${self.status.message.split(':').last()}":        "[redacted]@git.example/a",
		"${found.part} ${logged.part}":                    "[redacted]@git [redacted]@git",
		"${self.spec.password} ${self.spec.env[0].value}": "[redacted] [redacted]",
		"${self.spec.args[1]} ${self.spec.config}":        "[redacted] [redacted]",
		"${fromBase64(self.spec.config).split('=')[1]}":   "[redacted]",
		"--from-file=tls.key=FILE ${'--token=TOKEN'}":     "--from-file=tls.key=FILE --token=TOKEN",
		"--secret=${self.spec.secret}":                    "--secret=tls",
	} {
		template := expr.NewTemplate(source)
		if got, err := template.Prose(scope); got != want || err != nil {
			t.Errorf("%s: prose %q, %v; want %q", source, got, err, want)
		}
		// In a command, the user must supply a word that holds a secret.
		want = regexp.MustCompile(`\S*\[redacted\]\S*`).ReplaceAllString(want, "wanted")
		if got, err := template.Command(scope); regexp.MustCompile(`\$\{YOUR_\w+\?\}`).ReplaceAllString(got, "wanted") != want || err != nil {
			t.Errorf("%s: command %q, %v; want %q", source, got, err, want)
		}
	}
}
