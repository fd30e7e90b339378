package host

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"winnow/parsers/manifest"
)

func (f Files) runtime() []manifest.Member {
	return []manifest.Member{
		field("cpuModel", labelledText(f[CPUs], ":", "Model name", "model name")),
		field("deployments", firstOf(f[Deployments], deployments)),
		field("containers", firstOf(f[Containers], containers)),
	}
}

// deployments reads rpm-ostree status. Each is a line without a label, followed by its labelled ones.
func deployments(file File) manifest.Value {
	var blocks [][]manifest.Member
	listing := false
	for l := range lines(file) {
		text := strings.TrimLeft(l.text, "●* ")
		label, value, _ := strings.Cut(text, ": ")
		switch {
		case !listing:
			listing = l.text == "Deployments:"
		case len(l.words()) <= 2 && !strings.Contains(text, " ") && strings.Contains(text, ":") && !strings.HasSuffix(text, ":"):
			blocks = append(blocks, []manifest.Member{field("origin", l.str(text)), field("booted", scalar(l, text != l.text))})
		case label == "Version" && len(blocks) > 0:
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], field("version", l.str(value)))
		}
	}
	var all []manifest.Value
	for _, block := range blocks {
		all = append(all, section(block...))
	}
	return list(all)
}

var columnGap = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s{2,}`) })

// containers reads the table of crictl ps -a. A header alone gives an empty list, and an error gives none.
func containers(file File) manifest.Value {
	var header []string
	var rows []manifest.Value
	for l := range lines(file) {
		cells := words(columnGap().Split(l.text, -1))
		if header == nil {
			if strings.HasPrefix(l.text, "CONTAINER") && slices.Contains(cells, "STATE") {
				header = cells
			}
			continue
		}
		cell := func(name string) string {
			if i := slices.Index(header, name); i >= 0 {
				return cells.at(i)
			}
			return ""
		}
		if attempt := l.integer(cell("ATTEMPT")); attempt.Exists() {
			rows = append(rows, section(field("name", l.str(cell("NAME"))), field("state", l.str(cell("STATE"))),
				field("attempt", attempt), field("created", l.str(cell("CREATED"))), field("pod", l.str(cell("POD")))))
		}
	}
	if header == nil {
		return manifest.Value{}
	}
	return manifest.NewList(file.At, rows...)
}

// unitsListed says that systemd's units were collected, so that a host without failedUnits has none.
func (f Files) unitsListed() manifest.Value {
	for l := range lines(slices.Concat(f[Units], f[UnitStatus])...) {
		if strings.Contains(l.text, ".service") || strings.Contains(l.text, "loaded units listed") {
			return scalar(l, true)
		}
	}
	return manifest.Value{}
}
