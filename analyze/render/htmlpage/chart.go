package htmlpage

import (
	"fmt"
	"strings"

	"winnow/analyze/query/summary"
	"winnow/analyze/report"
)

// chart is a summary.Chart as strips of bars, one for each series, all to one scale.
type chart struct {
	Title, From, To string
	Strips          []strip
}

// strip has SVG paths in a box that is Width wide and 100 high. Base runs where data was collected.
type strip struct {
	Name, Peak, Bars, Base string
	Width                  int
}

func charts(all []summary.Chart) (drawn []chart) {
	for _, c := range all {
		one := chart{Title: c.Title, From: c.From.UTC().Format(report.TimeLayout), To: c.To.UTC().Format(report.TimeLayout)}
		for _, series := range first(c.Series, mostDots).Shown {
			var bars, base strings.Builder
			for i, value := range series.Values {
				if value >= 0 {
					fmt.Fprintf(&base, "M%d 100h1v-3h-1z", i)
				}
				if value > 0 {
					fmt.Fprintf(&bars, "M%d.1 100h.8v-%.0fh-.8z", i, 8+92*value/c.Top)
				}
			}
			one.Strips = append(one.Strips, strip{series.Name, series.Peak, bars.String(), base.String(), len(series.Values)})
		}
		drawn = append(drawn, one)
	}
	return drawn
}
