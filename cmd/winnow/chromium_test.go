//go:build browser

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A tab fails its test on any console message, exception, violation of the policy, or request for more than its page.
type tab struct {
	t   *testing.T
	ctx context.Context

	mutex      sync.Mutex
	address    string
	loads      int
	complaints []string
}

func openTab(t *testing.T, page []byte) *tab {
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.Background(), 8*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	b := &tab{t: t}
	b.ctx, cancel = chromedp.NewContext(ctx, chromedp.WithListener(b.note))
	t.Cleanup(cancel)
	t.Cleanup(func() {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		if len(b.complaints) > 0 || b.loads == 0 {
			t.Errorf("saw %d page loads, and:\n%s", b.loads, strings.Join(b.complaints, "\n"))
		}
	})
	b.open(page)
	return b
}

func (b *tab) note(event any) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if e.Request.URL == b.address {
			b.loads++
		} else {
			b.complaints = append(b.complaints, "request for "+e.Request.URL)
		}
	case *log.EventEntryAdded:
		b.complaints = append(b.complaints, e.Entry.Text)
	case *runtime.EventExceptionThrown:
		b.complaints = append(b.complaints, e.ExceptionDetails.Text+" "+e.ExceptionDetails.Exception.Description)
	case *runtime.EventConsoleAPICalled:
		b.complaints = append(b.complaints, fmt.Sprint("console.", e.Type))
	}
}

func (b *tab) open(page []byte) {
	address := saved(b.t, page)
	b.mutex.Lock()
	b.address = address
	b.mutex.Unlock()
	b.do(chromedp.EmulateViewport(1280, 900), chromedp.Navigate(address))
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func call[P, R any](b *tab, command cdp.Command[P, R], parameters P) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, command, parameters); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) evaluate(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

func (b *tab) expect(expression, want string) {
	b.t.Helper()
	user{b.t, b}.expect(expression, want)
}

func (b *tab) pdf() []byte {
	printed, err := chromedp.Call(b.ctx, page.PrintToPDF, page.PrintToPDFParams{})
	must(b.t, err)
	return printed.Data
}

func (b *tab) shows(texts ...string) {
	b.t.Helper()
	visible := b.evaluate("document.body.innerText")
	for _, text := range texts {
		if !strings.Contains(visible, text) {
			b.t.Fatalf("%q is not visible in:\n%s", text, visible)
		}
	}
}

func (b *tab) media(medium, scheme string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: medium, Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
}

func (b *tab) paste() {
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
}

func (b *tab) fitsNarrowWindow() {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(360, 700))
	b.evaluate(`document.querySelectorAll("details").forEach(e => e.open = true)`)
	b.expect("document.documentElement.scrollWidth <= innerWidth", "true")
}

// search presses the slash as one event. chromedp.KeyEvent would type it even though the page has taken the key.
func (b *tab) search(text string) {
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "/", Text: "/"})
	b.do(chromedp.KeyEvent(text))
}
