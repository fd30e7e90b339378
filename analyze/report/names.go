package report

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/clipperhouse/displaywidth"
)

// TimeLayout is how reports for people write a time.
const TimeLayout = "2006-01-02 15:04 MST"

// Name gives the inputs and their formats. A report is passed on, so it leaves out the folders that they lie in.
func (b Bundle) Name() string {
	var names []string
	for _, input := range b.Inputs {
		names = append(names, filepath.Base(input))
	}
	name := Some(names, len(names))
	if len(b.Formats) > 0 {
		name += " (" + strings.Join(b.Formats, ", ") + ")"
	}
	return name
}

// Place writes file:line in about room columns. It drops the directories that
// wrap a bundle, then, while the path is too long, further leading ones.
func (b Bundle) Place(input, file string, line, room int) string {
	lead, tail := "", ""
	if input != "" && (file == "" || file == input) {
		file = filepath.Base(input)
	} else if len(b.Inputs) > 1 && input != file && input != "" {
		lead = input[strings.LastIndexByte(strings.TrimRight(input, "/"), '/')+1:] + ": "
	}
	if line > 0 {
		tail = ":" + strconv.Itoa(line)
	}
	parts := strings.Split(file, "/")
	from := 0
	for i, dir := range parts[:len(parts)-1] {
		if strings.Contains(dir, "sha256-") {
			from = i + 1
		}
	}
	for ; ; from++ {
		path := strings.Join(parts[from:], "/")
		if from > 0 {
			path = "…/" + path
		}
		// The last five parts of a log's path name its pod and container.
		if text := lead + path + tail; len(parts)-from <= 5 || displaywidth.String(text) <= room {
			return text
		}
	}
}

// Subjects names f's subject and counts the others that it affects.
func (f Finding) Subjects() string { return Some([]string{f.Subject.String()}, f.Count) }
