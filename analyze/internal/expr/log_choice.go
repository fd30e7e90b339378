package expr

import (
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/health"
	"winnow/analyze/internal/logscan"
	"winnow/parsers/logline"
)

const (
	maxLastWords = 3
	// An error is part of an ending if it lies this close to the last line, in lines or in time.
	closeInLines = 10
	closeInTime  = 2 * time.Minute
	// burst is how long ago a passing error may last have been logged.
	burst = 5 * time.Minute
)

type decisiveLinesOf *logline.Source

// decisiveLines picks from the end of a log what best explains why its program ended. The result is shared, and must not be changed.
func (w *World) decisiveLines(log *logline.Source) []logscan.Sample {
	return remember(w, decisiveLinesOf(log), func() []logscan.Sample { return w.pickDecisiveLines(log) })
}

func (w *World) pickDecisiveLines(log *logline.Source) []logscan.Sample {
	tail, rules := w.tail(log), w.Health()
	var lines []logscan.Sample
	var innermost *logscan.Sample
	for _, hit := range tail.Errors {
		stale := tail.Lines-hit.Line > closeInLines && tail.End.Sub(hit.Time) > closeInTime && !hit.Time.IsZero()
		if !stale && !w.Noise(log, hit.Text) {
			lines = append(lines, hit.Sample)
			if hit.Wrapped && !repeats(lines[0].Text, hit.Text) && lines[0].Time.Sub(hit.Time) <= time.Second {
				innermost = &hit.Sample
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b logscan.Sample) int { return decisiveness(rules, b) - decisiveness(rules, a) })
	if innermost != nil {
		lines = slices.Insert(slices.DeleteFunc(lines, func(l logscan.Sample) bool { return l.Line == innermost.Line }), 0, *innermost)
	}
	lines = lines[:min(len(lines), maxLastWords)]
	for _, last := range slices.Backward(w.Scan.LastLines(log, w.Graph.CapturedAt)) {
		if w.Noise(log, last.Text) || rules.Epilogue(last.Text) {
			continue
		}
		switch {
		case slices.ContainsFunc(lines, func(l logscan.Sample) bool { return l.Line == last.Line }):
		case len(lines) > 0 && last.Level == logline.Unknown && last.Line > lines[0].Line && lines[0].Level == logline.Error && speaksLast(last, lines[0]):
			lines = slices.Insert(lines, 0, last)
		default:
			lines = append(lines, last)
		}
		break
	}
	return lines
}

// repeats says that an exception holds the message of the one that it wraps, and so tells more than that.
func repeats(outer, inner string) bool {
	return strings.Contains(outer, inner[strings.LastIndex(inner, ": ")+1:])
}

// speaksLast says whether a bare line is a parting message of its own rather than the rest of the error before it.
func speaksLast(last, failure logscan.Sample) bool {
	return last.Time.Sub(failure.Time) > time.Second
}

// decisiveness puts a fatal line before the errors around it, which are its prelude or the shutdown.
func decisiveness(rules *health.Rules, line logscan.Sample) int {
	switch {
	case rules.Epilogue(line.Text):
		return 0
	case rules.Root(line.Text):
		return 3
	case line.Level == logline.Fatal:
		return 2
	}
	return 1
}
