//go:build browser

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// firefoxSettings let Marionette choose its port, and leave Firefox no way to find a host.
const firefoxSettings = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

// firefox is driven by Marionette: JSON arrays over a socket, each after its length and a colon.
type firefox struct {
	t   *testing.T
	out io.Writer
	in  *bufio.Reader
}

func startFirefox(t *testing.T) *firefox {
	profile := t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o644))
	program := exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile, "about:blank")
	program.Env = append(os.Environ(), "HOME="+profile)
	must(t, program.Start())
	t.Cleanup(func() {
		stop := time.AfterFunc(30*time.Second, func() { _ = program.Process.Kill() })
		defer stop.Stop()
		_ = program.Wait()
	})
	var port []byte
	for deadline := time.Now().Add(3 * time.Minute); len(port) == 0; time.Sleep(100 * time.Millisecond) {
		if port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); time.Now().After(deadline) {
			t.Fatal("Firefox did not start")
		}
	}
	socket, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	must(t, err)
	must(t, socket.SetDeadline(time.Now().Add(8*time.Minute)))
	f := &firefox{t, socket, bufio.NewReader(socket)}
	t.Cleanup(func() {
		defer socket.Close()
		f.call("Marionette:Quit", struct{}{}, new(any))
	})
	f.receive(new(any)) // the greeting
	f.call("WebDriver:NewSession", struct{}{}, new(any))
	f.call("WebDriver:SetWindowRect", map[string]int{"width": 1280, "height": 900}, new(any))
	return f
}

func (f *firefox) receive(into any) {
	f.t.Helper()
	var length int
	_, err := fmt.Fscanf(f.in, "%d:", &length)
	must(f.t, err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.in, message)
	must(f.t, err)
	must(f.t, json.Unmarshal(message, into))
}

func (f *firefox) call(command string, parameters, result any) {
	f.t.Helper()
	message, err := json.Marshal([]any{0, 1, command, parameters})
	must(f.t, err)
	_, err = fmt.Fprintf(f.out, "%d:%s", len(message), message)
	must(f.t, err)
	var failure struct{ Error, Message string }
	if f.receive(&[]any{new(int), new(int), &failure, result}); failure.Error != "" {
		f.t.Fatalf("%s: %s: %s", message, failure.Error, failure.Message)
	}
}

func (f *firefox) open(page []byte) {
	f.call("WebDriver:Navigate", map[string]string{"url": saved(f.t, page)}, new(any))
}

func (f *firefox) evaluate(expression string) string {
	f.t.Helper()
	var result struct{ Value string }
	f.call("WebDriver:ExecuteScript", map[string]any{"script": "return String(" + expression + ")", "args": []string{}}, &result)
	return result.Value
}

func (f *firefox) pdf() []byte {
	var result struct{ Value []byte }
	f.call("WebDriver:Print", struct{}{}, &result)
	return result.Value
}
