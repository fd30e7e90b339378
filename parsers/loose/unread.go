package loose

import (
	"bytes"
	"net/http"
	"slices"
	"strings"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

const (
	unreadOutput = "command output, such as a table or `oc describe`, is not read; ask for `oc get -o yaml` or `oc adm inspect`"
	unreadLog    = "it looks like a log, but its form is not read; ask for `journalctl -o short-iso` or `oc logs --timestamps`"
	unreadPaste  = "nothing in it has a kind and a metadata.name; if it was pasted, its indentation may be lost, so ask for the file that `oc get -o yaml` wrote"
	unreadList   = "the items of this list do not say what kind they are; ask for the file that `oc get -o yaml` wrote"
)

// AsSideFile lowers the problems of a file that a bundle's own collector wrote: its tables repeat what the objects say.
func AsSideFile(part *bundle.Part) {
	for i := range part.Graph.Problems {
		switch problem := &part.Graph.Problems[i]; {
		case problem.Kind != graph.Unread || strings.HasPrefix(problem.Message, unopened):
		case problem.Message == unreadOutput || problem.Message == unreadLog:
			problem.Kind = graph.PassedOver
		default:
			problem.Kind = graph.Unparsed
		}
	}
}

// whyUnread gives the reason that a file yields nothing, and says whether it could have shown a fault.
func whyUnread(file string, start []byte) (graph.ProblemKind, string) {
	media := http.DetectContentType(start)
	text := strings.HasPrefix(media, "text/")
	switch {
	case archive.PromisesArchive(file), !text && archive.NamesArchive(file):
		return graph.Unread, unopened + describeContent(start, media) + "; ask for it again"
	case len(start) == 0 && isListOfEveryCluster(file):
		return graph.Unread, "the file is empty, so the request for its list failed"
	case len(start) == 0:
		return graph.PassedOver, "it is empty"
	case strings.HasPrefix(media, "image/"), strings.HasPrefix(media, "video/"):
		return graph.PassedOver, "a picture"
	case !text:
		return graph.PassedOver, "it is not text"
	case commandOutputLine(start) > 0:
		return graph.Unread, unreadOutput
	case looksLikeLog(start):
		return graph.Unread, unreadLog
	}
	return graph.PassedOver, "text with no object or log in it"
}

const unopened = "the archive does not open: "

func describeContent(start []byte, media string) string {
	switch {
	case len(start) == 0:
		return "it is empty"
	case len(bytes.Trim(start, "\x00")) == 0:
		return "it starts with nothing but zeros"
	case strings.HasPrefix(media, "text/html"):
		return "it is a web page"
	case strings.HasPrefix(media, "text/"):
		return "it is text"
	}
	return "it starts like no known format, and may be a later piece of a split file"
}

// wrappedArchive says what was done to an archive that shows through other content, or gives "".
func wrappedArchive(start []byte) string {
	for _, magic := range []string{"\x1f\x8b\x08\x00", "\x1f\x8b\x08\x08", "\xfd7zXZ\x00", "PK\x03\x04"} {
		if bytes.Contains(start[:min(len(start), 1024)], []byte("\n"+magic)) {
			return unopened + "text comes before it, as when `oc debug` prints into it; cut that off or ask for it again"
		}
	}
	// These are the magic numbers of gzip, xz and zip in base64.
	if slices.ContainsFunc([]string{"H4sI", "/Td6WFo", "UEsDB"}, func(magic string) bool { return bytes.HasPrefix(start, []byte(magic)) }) {
		return unopened + "it is in base64; decode it first"
	}
	return ""
}

const columnHeading = `[A-Z][A-Z0-9()%/_.-]*(?: [A-Z][A-Z()]*)*`

// outputHeading matches the heading of a table, in capitals, and the first lines of `oc describe` and `systemctl status`.
var outputHeading = lazy.Regexp(`^(?:` + columnHeading + `(?:(?:\s{2,}|\t)` + columnHeading + `)+\s*$|(?:NAMESPACE )?NAME(?: [A-Z()-]+)+\s*$|Name:(?:\s{2,}|\t)\S+\s*$|[●×○] \S+\.service\b)`)

func opensCommandOutput(line []byte) bool {
	return len(line) > 4 && (line[0] >= 'A' && line[0] <= 'Z' || line[0] >= 0x80) && outputHeading().Match(line)
}

// commandOutputLine is the number of the first line that opens command output, or 0.
func commandOutputLine(text []byte) int {
	number := 0
	for line := range bytes.Lines(text) {
		if number++; opensCommandOutput(bytes.TrimLeft(line, " ")) {
			return number
		}
	}
	return 0
}

var clock = lazy.Regexp(`\d:\d\d:\d\d`)

// looksLikeLog says that many lines have a time near their start, or that the text has the fields of a journal.
func looksLikeLog(start []byte) bool {
	lines, timed := 0, 0
	for line := range bytes.Lines(start) {
		if lines++; clock().Match(line[:min(len(line), 64)]) {
			timed++
		}
	}
	return timed > 1 && 3*timed > lines || bytes.Contains(start, []byte("_BOOT_ID")) && bytes.Contains(start, []byte("MESSAGE"))
}
