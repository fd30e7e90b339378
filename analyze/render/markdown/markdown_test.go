package markdown

import (
	"flag"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"pgregory.net/rapid"

	"winnow/analyze/render/terminal"
)

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"pod web-1 is 4.12.0 at 10:11:12": "pod web-1 is 4.12.0 at 10:11:12",
		"<img src=x> ![a](b) `c`":         "\\<img src=x\\> !\\[a\\](b) \\`c\\`",
		"a|b\n# c\x1b":                    `a\|b \# c\\x1b`,
		"- item":                          `\- item`,
		"12. item":                        `12\. item`,
		`Get "https://example.com": @a.`:  "Get \"`https://example.com`\": `@a`.",
		"see #12, OPS-7 or example.org":   "see `#12`, `OPS-7` or `example.org`",
		"system:node:a":                   "`system:node:a`",
	} {
		if got := Text(text); got != want {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestTable(t *testing.T) {
	if got, want := Table([]string{"A", "B"}, [][]string{{"x|y", ""}}), "| A | B |\n|---|---|\n| x\\|y |  |\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLink(t *testing.T) {
	for address, want := range map[string]string{
		"https://example.com/a_b": "https://example.com/a_b",
		"javascript:alert(1)":     "javascript:alert(1)",
		"https://a/)[b](c":        "`https://a/)[b](c`",
	} {
		if got := Link(address); got != want {
			t.Errorf("Link(%q) = %q, want %q", address, got, want)
		}
	}
}

func TestRendersAsTheSameText(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" && seed.Set("1") != nil {
		t.Fatal("no seed")
	}
	pieces := strings.Split("a, ,\n,\r,`,```,~~~,\\,|,*,_,[,](,),<b>,&amp;,#,1,.,-,>,!,\",:,@me,http://x.io,www.x.io,a@x.io", ",")
	renderer := goldmark.New(goldmark.WithExtensions(extension.GFM))
	codeSpans := regexp.MustCompile(`<code>.*?</code>`)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "") + "z"
		render := func(source string) string {
			var out strings.Builder
			if err := renderer.Convert([]byte(source), &out); err != nil {
				t.Fatal(err)
			}
			return out.String()
		}
		for _, source := range []string{Text(text), Code(text)} {
			page := render(source)
			bare := strings.NewReplacer("<p>", "", "</p>\n", "", "<code>", "", "</code>", "").Replace(page)
			if strings.Contains(bare, "<") || html.UnescapeString(bare) != terminal.Line(text) || strings.Contains(codeSpans.ReplaceAllString(page, ""), "@") {
				t.Fatalf("%q renders as %q", source, page)
			}
		}
		if page := render(Fence("text", text) + "\nend"); strings.Count(page, "<") != 6 || !strings.HasSuffix(page, "z\n</code></pre>\n<p>end</p>\n") {
			t.Fatalf("the fence renders as %q", page)
		}
	})
}
