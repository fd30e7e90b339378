package htmlpage

import (
	"cmp"
	"fmt"

	"winnow/analyze/query/summary"
	"winnow/analyze/report"
)

// fullness is the colour of a share that is used up.
func fullness(percent float64) level {
	return cmp.Or(bad.when(percent >= 95), warn.when(percent >= 85), good)
}

func hostTiles(h summary.Host, named bool) []tile {
	var all []tile
	add := func(t tile) {
		if t.Section = summary.HostSection; named {
			t.Label += " of " + h.Name
		}
		all = append(all, t)
	}
	if h.MemoryTotal > 0 && h.MemoryAvailable > 0 {
		used := percent(h.MemoryTotal-h.MemoryAvailable, h.MemoryTotal)
		add(tile{
			Label: "Memory", Value: fmt.Sprintf("%.0f%%", used), Caption: "in use", Level: fullness(used),
			Bars: capped[bar]{Shown: []bar{{"total", report.Bytes(h.MemoryTotal), fullness(used), used}}},
		})
	}
	if len(h.Load) > 0 && h.CPUs > 0 {
		add(tile{
			Label: "Load", Value: fmt.Sprintf("%.2f", h.Load[0]), Caption: "on " + report.Plural(int(h.CPUs), "CPU"),
			Level: cmp.Or(warn.when(h.Load[0] > float64(h.CPUs)), good), Notes: []string{fmt.Sprintf("%.2f over 15 minutes", h.Load[len(h.Load)-1])},
		})
	}
	if len(h.Filesystems) > 0 {
		fs := h.Filesystems[0]
		used := float64(fs.Percent)
		add(tile{
			Label: "Fullest filesystem", Value: fmt.Sprintf("%d%%", fs.Percent), Caption: "in use", Level: fullness(used),
			Bars: capped[bar]{Shown: []bar{{fs.Mount, report.Bytes(fs.Size), fullness(used), used}}},
		})
	}
	if h.FailedUnits != nil {
		add(tile{
			Label: "Failed units", Value: report.Number(len(h.FailedUnits)), Notes: first(h.FailedUnits, 3).Shown,
			Level: cmp.Or(warn.when(len(h.FailedUnits) > 0), good),
		})
	}
	return all
}
