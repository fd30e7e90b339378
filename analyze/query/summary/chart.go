package summary

import (
	"cmp"
	"slices"
	"time"
)

// chartColumns is the most that a chart has. With its labels, that fits a terminal.
const chartColumns = 48

// Chart is one measure over time, for several members.
type Chart struct {
	Title    string
	From, To time.Time
	// Top is the highest value of any series.
	Top    float64
	Series []Series
}

// Series has a value for each equal span of a chart's time: the highest in it, or a negative one where nothing was collected.
type Series struct {
	Name, Peak string
	Values     []float64
}

// add draws points that each stand for one step. From known on, a span without a point is zero; a zero known leaves such spans unknown.
func (c *Chart) add(name string, points []Point, step time.Duration, known time.Time, peak func(Point) string) {
	span := max(c.To.Sub(c.From), step)
	columns := min(chartColumns, int(span/step))
	column := func(at time.Time) int {
		return min(columns-1, max(0, int(float64(at.Sub(c.From))*float64(columns)/float64(span))))
	}
	series := Series{Name: name, Values: make([]float64, columns)}
	for i := range series.Values {
		if known.IsZero() || i < column(known) {
			series.Values[i] = -1
		}
	}
	for _, point := range points {
		series.Values[column(point.At)], c.Top = max(series.Values[column(point.At)], point.Value), max(c.Top, point.Value)
	}
	if len(points) > 0 {
		series.Peak = peak(peakOf(points))
	}
	c.Series = append(c.Series, series)
}

func peakOf(points []Point) Point {
	return slices.MaxFunc(points, func(a, b Point) int { return cmp.Compare(a.Value, b.Value) })
}
