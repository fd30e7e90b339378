//go:build browser

package main

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var screenshot = flag.Bool("screenshot", false, "rewrite docs/images/report.png")

func failingPage(t *testing.T) []byte {
	planted(t)
	return output(t, 1, nil, "winnow", "analyze", "failing", "--signatures", "signatures", "-o", "html")
}

const visibleGrades = `[...document.querySelectorAll(".item")].filter(e => e.checkVisibility()).map(e => e.dataset.grade).join()`

func TestBrowserShowsMarkupAsText(t *testing.T) {
	b := openTab(t, failingPage(t))
	b.shows("<script>alert(1)</script><img src=line>", `Kite "><svg onload=alert(1)> is tangled`, "<img src=file onerror=alert(1)>.yaml")
	b.expect(`document.querySelectorAll("img, [onload], [onerror], main script").length`, "0")
}

func TestBrowserSearchesAndFilters(t *testing.T) {
	b := openTab(t, failingPage(t))
	b.expect(visibleGrades, "error,warning")
	b.search("TANGLED kite")
	b.expect(visibleGrades, "warning")
	b.shows("1 of 2 findings")
	b.do(chromedp.KeyEvent("s and more"))
	b.expect(visibleGrades, "")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.expect(visibleGrades, "error,warning")
	b.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(" "))
	b.expect(visibleGrades, "warning")

	// A link to a finding undoes the filter that hides it.
	b.do(chromedp.Click(chromedp.CSS(".actions a")))
	b.expect(visibleGrades, "error,warning")
	b.expect(`document.querySelector(":target").closest(".item").dataset.grade`, "error")
}

func TestBrowserReachesASymptom(t *testing.T) {
	b := openTab(t, output(t, 1, nil, "winnow", "analyze", "../../fixtures/olm/orphaned-csv/bundle", "-o", "html"))
	const symptom = `document.querySelector(".symptom")`
	b.expect(symptom+".open", "false")
	b.search(b.evaluate(symptom + `.querySelector(".colophon code").textContent`))
	b.expect(symptom+".checkVisibility() && document.querySelector('.origin').checkVisibility()", "true")

	address := b.evaluate(symptom + `.querySelector(".colophon a").href`)
	b.evaluate(`history.replaceState(null, "", "` + address + `")`)
	b.do(chromedp.Reload())
	b.expect(symptom+".open", "true")
}

func TestBrowserCopiesACommand(t *testing.T) {
	b := openTab(t, failingPage(t))
	b.do(chromedp.Click(chromedp.CSS(".destructive .copy")))
	b.expect(`document.querySelector(".destructive .copy").textContent`, "Copied")
	b.do(chromedp.Focus(chromedp.CSS("#search")))
	b.paste()
	b.expect(`document.querySelector("#search").value`, `oc delete kite '"><svg onload=alert(1)>'`)
}

func TestBrowserThemesAndWidths(t *testing.T) {
	b := openTab(t, failingPage(t))
	const dark = `getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128`
	b.media("screen", "light")
	b.expect(dark, "false")
	b.media("screen", "dark")
	b.expect(dark, "true")
	b.media("print", "dark")
	b.expect(dark, "false")
	b.expect(`document.querySelector("#search").checkVisibility()`, "false")
	b.media("screen", "dark")
	b.do(chromedp.Click(chromedp.CSS("#theme")))
	b.expect(dark, "false")
	b.fitsNarrowWindow()
}

func TestBrowserWithoutScripts(t *testing.T) {
	b := openTab(t, failingPage(t))
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.do(chromedp.Reload())
	b.expect(`[...document.querySelectorAll("button, input")].some(e => e.checkVisibility())`, "false")
	b.expect(`document.querySelector("#timeline circle").getBoundingClientRect().width > 0`, "true")
	b.shows("web is crash-looping", "bad page", "oc delete kite")
}

func TestBrowserHealthyAndDamaged(t *testing.T) {
	planted(t)
	b := openTab(t, output(t, 0, nil, "winnow", "analyze", "healthy", "-o", "html"))
	b.expect(`document.querySelector("h1").textContent`, "No fault found.")
	b.shows("1 of 1")

	packed := output(t, 0, nil, "tar", "-cf", "-", "healthy/timestamp", "healthy/cluster-scoped-resources", "signatures")
	cut := packed[:strings.Index(string(packed), "id: team.kite")]
	b.open(output(t, 3, cut, "winnow", "analyze", "-", "-o", "html"))
	b.shows("DAMAGED INPUT", "Inconclusive", "What could not be checked")
	b.fitsNarrowWindow()
}

func TestBrowserBatchAndDiff(t *testing.T) {
	planted(t)
	b := openTab(t, output(t, 0, nil, "winnow", "diff", "healthy", "failing", "--signatures", "signatures", "-o", "html"))
	b.shows("2 new", `Kite "><svg onload=alert(1)> is tangled`)
	b.do(chromedp.Click(chromedp.CSS(".cause summary")))
	b.shows("EVIDENCE, IN THE LATER BUNDLE", "CrashLoopBackOff")
	b.do(chromedp.Click(chromedp.CSS(".filters [value=error]")))
	b.expect(`[...document.querySelectorAll(".cause")].filter(e => e.checkVisibility()).length`, "1")
	b.fitsNarrowWindow()

	if err := os.CopyFS("tickets/<b>7", os.DirFS("failing")); err != nil {
		t.Fatal(err)
	}
	output(t, 0, nil, "winnow", "batch", "tickets", "--out", "out", "--signatures", "signatures")
	b.open(output(t, 0, nil, "winnow", "batch", "report", "out", "-o", "html"))
	b.shows("<b>7", "team.kite", "By version", "2024-05")
	b.search("team.kite")
	b.shows("1 of 1 tickets", "oc delete kite")
	b.fitsNarrowWindow()
}

func TestBrowserTellsOfATroubleThatIsNoFinding(t *testing.T) {
	unpack(t, "testdata/pages/crowded.txtar")
	b := openTab(t, output(t, 0, nil, "winnow", "analyze", "young", "-o", "html"))
	b.shows("VERDICT: CLEAR", "Operators collected: 0 of 1 working", "WHAT WAS CHECKED", "Judged:")
	b.expect(the(".verdict")+".className", "verdict warn")
	u := user{t, b}
	u.click(".verdict a[href^='#lead-']")
	u.sees(the(":target .excerpt"))

	b.open(output(t, 0, nil, "winnow", "diff", "young", "settled", "-o", "html"))
	b.expect(the("h1")+".textContent", "Operators: 1 recovered")
	u.click("#operators summary")
	b.shows("Operators that recovered (1): console.", "the route is not admitted yet")
	b.fitsNarrowWindow()
}

func TestBrowserWrapsContextOnAPhone(t *testing.T) {
	b := openTab(t, failingPage(t))
	b.do(chromedp.EmulateViewport(390, 800))
	b.shows("connecting with password=[redacted]")
	b.expect(`[...document.querySelectorAll(".excerpt code")].every(e => e.scrollWidth <= e.clientWidth)`, "true")
}

func TestBrowserScreenshot(t *testing.T) {
	if !*screenshot {
		t.Skip("make screenshot runs this")
	}
	t.Chdir("../..")
	b := openTab(t, output(t, 1, nil, "winnow", "analyze", "fixtures/platform/prometheus-volume-full/bundle", "-o", "html"))
	b.media("screen", "light")
	b.do(chromedp.EmulateViewport(1100, 1530))
	image, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join("docs", "images", "report.png"), image, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}
