package kubeapi

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"regexp"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/logs"
	"winnow/analyze/render/browsing"
	"winnow/parsers/graph"
)

func (c *call) podLog() error {
	request := logs.Request{Target: "pod/" + c.name, Namespace: c.namespace, Container: c.parameter("container"), Previous: c.flag("previous")}
	tail, badTail := c.number("tailLines", -1)
	seconds, badSeconds := c.number("sinceSeconds", 0)
	most, badMost := c.number("limitBytes", math.MaxInt)
	since, badSince := c.moment("sinceTime")
	if err := cmp.Or(badTail, badSeconds, badMost, badSince); err != nil {
		return err
	}
	request.Tail, request.Since, request.SinceTime = tail, time.Duration(seconds)*time.Second, since
	err := c.stream(most, c.flag("timestamps"), func(notes *browse.Notes, visit func(logs.Line) error) error {
		return logs.Read(c.r.Context(), c.held, request, notes, visit)
	})
	if err == nil && c.flag("follow") && !request.Previous && most == math.MaxInt && c.running() {
		c.idle(0)
	}
	return err
}

func (c *call) running() bool {
	pod := c.graph.Ref(graph.Key{GroupKind: graph.Pod, Namespace: c.namespace, Name: c.name})
	for status := range pod.Body.Get("status", "containerStatuses").Items() {
		if name := status.Field("name").Str(); name == cmp.Or(c.parameter("container"), name) && status.Get("state", "running").Exists() {
			return true
		}
	}
	return false
}

// nodeLog answers `oc adm node-logs`, from the journals in the bundle.
func (c *call) nodeLog() error {
	query := c.r.URL.Query()
	if path := strings.TrimPrefix(strings.TrimPrefix(c.below, "logs"), "/"); path != "journal" && query["query"] == nil {
		return &browse.MissingError{What: "/var/log/" + path + " of " + c.name, Collect: "oc adm node-logs " + graph.ShellQuote(c.name) + " --path=" + graph.ShellQuote(path)}
	}
	if cmp.Or(query.Get("boot"), "0") != "0" || query.Get("output") != "" {
		return errors.New("--boot and --output need a live journal; a bundle has only its text")
	}
	pattern := strings.Join(append(query["grep"], query["pattern"]...), "|")
	if query.Get("case-sensitive") == "false" {
		pattern = "(?i)" + pattern
	}
	matches, badPattern := regexp.Compile(pattern)
	tail, badTail := c.number("tail", 0)
	since, badSince := c.moment("since")
	until, badUntil := c.moment("until")
	if err := cmp.Or(badPattern, badTail, badSince, badUntil); err != nil {
		return err
	}
	units := query["unit"]
	if units == nil {
		units = []string{query.Get("query")}
	}
	return c.stream(math.MaxInt, false, func(notes *browse.Notes, visit func(logs.Line) error) error {
		var last []logs.Line
		for _, unit := range units {
			request := logs.Request{Target: "node/" + c.name, Unit: unit, Tail: -1, SinceTime: since}
			err := logs.Read(c.r.Context(), c.held, request, notes, func(line logs.Line) error {
				// A pattern sees only what would be printed, so that it cannot spell out a secret.
				if !until.IsZero() && line.At.After(until) || pattern != "" && !matches.MatchString(c.masker.MaskLine(line.Text, line.Continued)) {
					return nil
				} else if tail == 0 {
					return visit(line)
				}
				last = append(last[max(0, len(last)+1-tail):], line)
				return nil
			})
			if err != nil {
				return err
			}
		}
		for _, line := range last {
			if err := visit(line); err != nil {
				return err
			}
		}
		return nil
	})
}

// moment reads a time as the API or journalctl takes it. One such as -2h counts back from capture.
func (c *call) moment(name string) (time.Time, error) {
	text := c.parameter(name)
	if text == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{time.RFC3339, time.DateTime, "2006-01-02 15:04", time.DateOnly} {
		if at, err := time.Parse(layout, text); err == nil {
			return at, nil
		}
	}
	amount, factor := text, 1
	if days, ok := strings.CutSuffix(text, "d"); ok {
		amount, factor = days+"h", 24
	}
	if offset, err := time.ParseDuration(amount); err == nil && offset <= 0 {
		return browse.SinceTime(c.graph, -offset*time.Duration(factor))
	}
	return time.Time{}, fmt.Errorf("%s: %q is neither a time such as 2026-01-02 15:04:05 nor one before capture such as -2h", name, text)
}

var errEnough = errors.New("the client has all that it asked for")

// stream sends up to so many bytes of the lines that read visits.
func (c *call) stream(most int, timestamps bool, read func(*browse.Notes, func(logs.Line) error) error) error {
	var notes browse.Notes
	c.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	printer, started := browsing.NewPrinter(&limitedWriter{c.w, most}, c.showSecrets), false
	err := read(&notes, func(line logs.Line) error {
		if !started {
			started = true
			c.warn(notes...)
		}
		return printer.LogLine(line, browsing.LogLayout{Timestamps: timestamps})
	})
	if !started {
		c.warn(notes...)
		return err
	}
	if err = cmp.Or(printer.Flush(), err); err != nil && !errors.Is(err, errEnough) {
		_, _ = fmt.Fprintln(c.w, "winnow:", c.masker.MaskLine(err.Error(), nil))
		_ = http.NewResponseController(c.w).Flush()
		panic(http.ErrAbortHandler) // a log that breaks off must not pass for a whole one
	}
	return nil
}

type limitedWriter struct {
	io.Writer
	left int
}

func (w *limitedWriter) Write(text []byte) (int, error) {
	n, err := w.Writer.Write(text[:min(len(text), w.left)])
	if w.left -= n; err == nil && n < len(text) {
		err = errEnough
	}
	return n, err
}
