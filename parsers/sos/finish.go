package sos

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/host"
	"winnow/parsers/lazy"
)

// Finish builds the Host, and gives its logs their host, zone and boot time.
func (Format) Finish(part *bundle.Part) {
	files := host.Files{}
	// Backwards, so that a command's output comes before a copy of it at the root or a file of /etc.
	for _, file := range slices.Backward(slices.Sorted(maps.Keys(part.Notes))) {
		if topic, ok := topicOf(file); ok {
			files[topic] = append(files[topic], host.File{At: part.Place(part.Root+file, 1), Text: part.Notes[file]})
		}
	}
	namedHost, namedTime := readName(path.Base(part.Root))
	clock := files.Clock(cmp.Or(startOfRun(part.Notes[runLog]), namedTime))
	part.Graph.CapturedAt = clock.CapturedAt
	var hostname string
	if files.Running() || len(part.Graph.Logs) > 0 && (namedHost != "" || files[host.Hostname] != nil) {
		object := files.Object(cmp.Or(namedHost, "unknown"), clock)
		part.Graph.Add(object)
		hostname = object.Name
	}
	if hostname != "" || part.Graph.Count() > 0 || part.Notes[runLog] != "" {
		part.Name = "sosreport"
	}
	for _, log := range part.Graph.Logs {
		if !log.Journal {
			continue
		}
		log.Host, log.Zone, log.Boot = hostname, clock.Zone, clock.BootedAt
		if strings.HasSuffix(log.File, "vmcore-dmesg.txt") {
			log.Boot = time.Time{} // it counts from an earlier boot
		}
	}
	nameContainerLogs(part)
	noteTimeouts(part)
}

var reportName = lazy.Regexp(`^` + reportPrefix + `(.+?)(?:[-.]\d{7,8})?(?:-(\d{14})|-(\d{4}-\d\d-\d\d)-[a-z]+)?(?:-obfuscated)?$`)

// readName takes the host and the local time from the name of a report. A bare day stands for its end.
func readName(name string) (string, time.Time) {
	parts := reportName().FindStringSubmatch(name)
	if parts == nil {
		return "", time.Time{}
	}
	if day, err := time.Parse(time.DateOnly, parts[3]); err == nil {
		return parts[1], day.Add(24*time.Hour - time.Second)
	}
	at, _ := time.Parse("20060102150405", parts[2]) // zero if the name has no time
	return parts[1], at
}

const (
	runLog   = "sos_logs/sos.log"
	timedOut = " timed out"
)

// keepRunMilestones keeps the first line of sos's own log, and those on plugins and commands that ran out of time.
func keepRunMilestones() lineFilter {
	count := 0
	return func(line []byte) []byte {
		if count++; count == 1 || bytes.Contains(line, []byte(timedOut)) {
			return line
		}
		return nil
	}
}

func startOfRun(log string) time.Time {
	at, _ := time.Parse(time.DateTime, log[:min(len(log), len(time.DateTime))]) // zero without the log
	return at
}

// noteTimeouts reports the plugins and commands that were stopped. Only those that supply logs or objects leave the report incomplete.
func noteTimeouts(part *bundle.Part) {
	for i, line := range strings.Split(part.Notes[runLog], "\n") {
		var message string
		plugin, stopped := between(line, "Plugin ", timedOut)
		command, cut := between(line, "command '", "'"+timedOut)
		switch {
		case cut:
			plugin, _ = between(line, "[plugin:", "]")
			message = fmt.Sprintf("`%s` timed out, so its output is partial; collect again with --cmd-timeout 900", strings.TrimSpace(command))
		case stopped:
			message = fmt.Sprintf("the sos plugin %s timed out; collect again with --plugin-timeout 900", plugin)
		default:
			continue
		}
		kind := graph.Unparsed
		if plugin == "logs" || slices.Contains(clusterPlugins, plugin) || strings.HasPrefix(command, "journalctl --no-pager") {
			kind = graph.CutShort
		}
		part.AddProblem(kind, part.Root+runLog, i+1, message)
	}
}

func between(text, start, end string) (string, bool) {
	_, rest, _ := strings.Cut(text, start)
	inside, _, ok := strings.Cut(rest, end)
	return inside, ok
}
