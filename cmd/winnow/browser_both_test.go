//go:build browser

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A driver is what Chromium and Firefox can both do.
type driver interface {
	open(page []byte)
	evaluate(expression string) string
	pdf() []byte
}

type user struct {
	t *testing.T
	driver
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// saved gives the address of a page in a file.
func saved(t *testing.T, page []byte) string {
	path := filepath.Join(t.TempDir(), "page.html")
	must(t, os.WriteFile(path, page, 0o644))
	return "file://" + path
}

// expect gives the page some time to come to the wanted value.
func (u user) expect(expression, want string) {
	u.t.Helper()
	for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(50 * time.Millisecond) {
		got := u.evaluate(expression)
		if got == want {
			return
		}
		if time.Now().After(deadline) {
			u.t.Errorf("%s is %q, want %q", expression, got, want)
			return
		}
	}
}

func (u user) shows(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		u.expect(fmt.Sprintf("document.body.innerText.includes(%q)", text), "true")
	}
}

func the(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func (u user) click(selector string) {
	u.t.Helper()
	u.evaluate(the(selector) + `.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}))`)
}

func (u user) searchFor(text string) {
	u.evaluate(fmt.Sprintf(`(e => (e.value = %q, e.dispatchEvent(new Event("input", {bubbles: true}))))(%s)`, text, the("#search")))
}

// sees expects an element on the screen, with nothing over it.
func (u user) sees(element string) {
	u.t.Helper()
	u.expect(`(e => { const box = e?.getBoundingClientRect(); return !!e?.contains(document.elementFromPoint(box.left + box.width / 2, box.top + 8)) })(`+element+`)`, "true")
}

func (u user) printed() string {
	return strings.Join(strings.Fields(string(output(u.t, 0, u.pdf(), "pdftotext", "-", "-"))), " ")
}

const kites = 21

// crowdedPage has more causes than are shown, more pods in a group than a report names, a node that is down, an update and a change.
func crowdedPage(t *testing.T) []byte {
	unpack(t, "testdata/pages/crowded.txtar")
	pod, err := os.ReadFile("pod.yaml")
	must(t, err)
	var objects []string
	for n := range 30 {
		objects = append(objects, strings.ReplaceAll(string(pod), "NUMBER", fmt.Sprint(100+n)))
	}
	for n := range kites {
		objects = append(objects, fmt.Sprintf("apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: kite-%c, namespace: park}\nspec: {string: tangled}\n", 'a'+n))
	}
	must(t, os.WriteFile("crowded/crowd.yaml", []byte(strings.Join(objects, "---\n")), 0o644))
	return output(t, 1, nil, "winnow", "analyze", "crowded", "--signatures", "signatures", "-o", "html")
}

func TestBrowsersAgree(t *testing.T) {
	crowded := crowdedPage(t)
	archive := archivePage(t, 5000)
	for name, start := range map[string]func(*testing.T) driver{
		"Chromium": func(t *testing.T) driver { return openTab(t, crowded) },
		"Firefox":  func(t *testing.T) driver { return startFirefox(t) },
	} {
		t.Run(name, func(t *testing.T) {
			u := user{t, start(t)}
			for _, try := range []func(user){searchFindsOpensAndMarks, linksGoAndReturn, timelineIsInOrderAndLinked, printHasAllCauses} {
				u.open(crowded)
				try(u)
			}
			u.open(archive)
			batchLeadsToTickets(u)
		})
	}
}

func searchFindsOpensAndMarks(u user) {
	const marked = `[...CSS.highlights.get("found")][0]`
	for typed, want := range map[string]string{
		"cart-129": "cart-129", "pod/cart-128": "Pod shop/cart-128", "node/worker-9": "Node worker-9", "nodes/worker-9": "Node worker-9", "kite/kite-u": "Kite kite-u",
	} {
		u.searchFor(typed)
		u.expect(marked, want)
		u.sees(marked + "?.startContainer.parentElement")
		u.expect(marked+`?.startContainer.parentElement.closest("details").open`, "true")
	}
	u.searchFor("")
	u.expect(`CSS.highlights.get("found").size`, "0")
}

func linksGoAndReturn(u user) {
	u.click(".actions a")
	u.sees(the(":target + .excerpt"))
	u.evaluate("history.back()")
	u.expect("scrollY", "0")

	// This link undoes a search and opens a finding, both of which move all below them.
	const link = "#timeline .lane a[href^='#f-']"
	u.searchFor("kite-u")
	u.sees(the(".cause:not(.out) h3"))
	u.evaluate(the(link) + `.scrollIntoView({block: "center"})`)
	u.click(link)
	u.sees(the(":target"))
	u.evaluate("history.back()")
	u.expect(the("#search")+".value", "kite-u")
	u.sees(the(link))
}

func timelineIsInOrderAndLinked(u user) {
	const sorts = `[...document.querySelectorAll("#timeline .lane small b")].map(e => e.textContent)`
	u.expect(sorts+".slice(0, 3)", "update,change,cause")
	u.expect(`(xs => xs.every((x, i) => !i || xs[i-1] <= x))([...document.querySelectorAll("#timeline .lasts")].map(e => e.x.baseVal.value))`, "true")
	u.expect(`[...document.querySelectorAll("#timeline .start")].every(e => document.querySelector(e.closest("a").getAttribute("href")))`, "true")
	u.expect(the("#timeline .lane a")+`.innerText.includes("4.14.8")`, "true")
	u.click("#timeline svg a .start")
	u.sees(the(":target"))
	u.expect(the(":target")+`?.innerText.includes("version.yaml")`, "true")
}

func printHasAllCauses(u user) {
	u.searchFor("kite-c")
	text := u.printed()
	for n := range kites {
		if want := fmt.Sprintf("oc delete kite kite-%c", 'a'+n); !strings.Contains(text, want) {
			u.t.Errorf("the print lacks %q", want)
		}
	}
	if !strings.Contains(text, "do not apply in print") {
		u.t.Error("the print does not mention the search")
	}
	u.expect(`document.querySelectorAll(".cause:not([open])").length > 10`, "true")
}
