package excerpt

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"winnow/analyze/report"
	"winnow/parsers/archive"
)

// shown writes the excerpt of a loose file with its match in «».
func shown(t *testing.T, content string, line int, quote string) string {
	t.Helper()
	return shownOf(t, []byte(content), report.Evidence{File: "input", Line: line, Quote: quote})
}

func shownOf(t *testing.T, content []byte, e report.Evidence) string {
	t.Helper()
	e.Input = filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(e.Input, content, 0o644); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	for _, line := range Outdent(Read(t.Context(), []report.Evidence{e}, nil, archive.DefaultLimits)[e]) {
		if line.Match != "" {
			line.Match = "«" + line.Match + "»"
		}
		fmt.Fprintf(&out, "%d %s%s%s\n", line.Number, line.Before, line.Match, line.After)
	}
	return out.String()
}

func TestFindsTheQuote(t *testing.T) {
	for _, c := range []struct {
		name, content string
		line          int
		quote, want   string
	}{
		{"two lines on either side", "a\nb\nc\nx failed\nd\ne\nf\n", 4, "failed", "2 b\n3 c\n4 x «failed»\n5 d\n6 e\n"},
		{"CRLF", "a\r\nfailed\r\n", 2, "failed", "1 a\n2 «failed»\n"},
		{"folded", "  message: 'it''s not\n    found'\n  type: Ready\n", 1, "it's not found", "1 message: '«it''s not»\n2   «found»'\n3 type: Ready\n"},
		{"block scalar", "message: |-\n  one\n  two\n", 1, "one two", "1 message: |-\n2   «one»\n3   «two»\n"},
		{"escaped", `{"msg":"a \u003cb\u003e\nno \"c\"","n":1}`, 1, `a <b> no "c"`, `1 {"msg":"«a \u003cb\u003e\nno \"c\"»","n":1}` + "\n"},
		{"cut", "start middle end", 1, "…middle…", "1 start «middle» end\n"},
		{"masked", "login password=hunter2 failed", 1, "login password=[redacted] failed", "1 «login password=[redacted] failed»\n"},
		{"long line", strings.Repeat("é ", 300) + "failed", 1, "failed", "1 … " + strings.Repeat("é ", 66) + "«failed»\n"},
		{"quoted value", "- name: MODE\n  value: fast\n", 2, "value: fast", "1 - name: MODE\n2   «value: fast»\n"},
		{"file has changed", "a\nb\n", 1, "failed", ""},
		{"file is shorter", "a\n", 9, "a", ""},
		{"quote hides more than the line would", "pin 4711\n", 1, "pin [redacted]", ""},
	} {
		if got := shown(t, c.content, c.line, c.quote); got != c.want {
			t.Errorf("%s: got\n%swant\n%s", c.name, got, c.want)
		}
	}
}

func TestMasksSecretsBesideTheQuote(t *testing.T) {
	const stamp = "2024-05-01T12:00:00.000000000Z "
	keyLine := "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7SeCrEtVJTUt9\n"
	filler := strings.Repeat("  other: text\n", 60)
	for name, content := range map[string]string{
		"field":                  "password: SeCrEt\nQUOTE\n",
		"same line":              "QUOTE token=SeCrEt123\n",
		"env pair":               "- name: DB_PASSWORD\n  value: SeCrEt\n- name: QUOTE\n",
		"env pair, value first":  "- name: QUOTE\n- value: SeCrEt\n  name: DB_PASSWORD\n",
		"env pair in JSON":       "QUOTE\n{\n  \"value\": \"SeCrEt\",\n  \"name\": \"DB_PASSWORD\"\n}\n",
		"env pair on one line":   `QUOTE [{"value":"SeCrEt","name":"DB_PASSWORD"}]`,
		"env pair, escaped":      `QUOTE "[{\"value\":\"SeCrEt\",\"name\":\"DB_PASSWORD\"}]"`,
		"env pair in flow style": "- {value: 'a, SeCrEt', name: DB_PASSWORD}\nQUOTE: x\n",
		"value on the next line": "password:\n  SeCrEt\nQUOTE: x\n",
		"long env value":         "- name: DB_PASSWORD\n  value: |\n" + strings.Repeat("    SeCrEt\n", 60) + "- name: QUOTE\n",
		"Secret data, far start": "data:\n" + filler + "  user: SeCrEt\nQUOTE: x\n" + filler + "kind: Secret\n",
		"Secret data, far kind":  "QUOTE: x\ndata:\n  user: SeCrEt\n" + filler + "kind: Secret\n",
		"Secret data, inline":    "QUOTE: x\ndata: {user: SeCrEt}\n" + filler + "kind: Secret\n",
		"Ignition file":          "source: data:,user%20SeCrEt\nQUOTE: x\n",
		"long block of a key":    "password: |\n" + strings.Repeat("  SeCrEt\n", 60) + "QUOTE: x\n",
		"folded after its name":  "message: refused the header Bearer\n  SeCrEt0123456789\nQUOTE: x\n",
		"continued":              "message: \"token=abc123\\\n  SeCrEt\"\nQUOTE: x\n",
		"argument list":          "- --password\n- SeCrEt\n- QUOTE\n",
		"key that goes on":       stamp + "QUOTE\n" + stamp + "-----BEGIN PRIVATE KEY-----\n" + strings.Repeat(stamp+keyLine, 50),
		"end of a key":           strings.Repeat(stamp+keyLine, 50) + stamp + "SeCrEt==\n" + stamp + "-----END PRIVATE KEY-----\n" + stamp + "QUOTE\n",
		"middle of a key":        strings.Repeat(keyLine, 50) + "QUOTE\n" + strings.Repeat(keyLine, 50),
		"fragments of a line":    stamp + "stderr P token=abc123\n" + stamp + "stderr F SeCrEt\n" + stamp + "stderr F QUOTE\n",
	} {
		line := 1 + strings.Count(content[:strings.Index(content, "QUOTE")], "\n")
		if got := shown(t, content, line, "QUOTE"); strings.Contains(got, "SeCrEt") || !strings.Contains(got, "[redacted]") || !strings.Contains(got, "«QUOTE»") {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func zipped(t *testing.T, name string, content []byte) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	file, err := w.Create(name)
	if err == nil {
		_, err = file.Write(content)
	}
	if err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestReadsNestedArchives(t *testing.T) {
	content := zipped(t, "inner.zip", zipped(t, "a.log", []byte(strings.Repeat("fine\n", 100_000)+"failed\n")))
	got := shownOf(t, content, report.Evidence{File: "inner.zip!/a.log", Line: 100_001, Quote: "failed"})
	if want := "99999 fine\n100000 fine\n100001 «failed»\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
