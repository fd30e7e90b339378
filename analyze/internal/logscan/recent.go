package logscan

// recentFinds spares the regexps a flood of one error, whose lines mostly differ only in digits and hashes.
// A regexp that cannot tell those apart matches all such lines at the same offsets.
type recentFinds struct {
	spans  map[*expression]map[string][]int
	bytes  int
	masked []byte
	found  []int
}

const (
	maxRecentBytes = 2 << 20
	recentOverhead = 128 // bytes that an entry takes beside its text
)

// somewhere is the spans of a match whose place nobody has asked for. To tell that there is one costs far less.
var somewhere = []int{}

// holds says whether the expression matches.
func (r *recentFinds) holds(e *expression, text []byte) bool {
	spans, _ := r.recall(e, text, false)
	return spans != nil
}

// find is FindSubmatchIndex, until the next call.
func (r *recentFinds) find(e *expression, text []byte) []int {
	spans, start := r.recall(e, text, true)
	if spans == nil {
		return nil
	}
	r.found = append(r.found[:0], spans...)
	for i, at := range spans {
		if at >= 0 {
			r.found[i] += start
		}
	}
	return r.found
}

// recall gives spans that count from start.
func (r *recentFinds) recall(e *expression, text []byte, locate bool) (spans []int, start int) {
	if !e.usable() {
		return nil, 0
	}
	if start = e.earliest(text); start < 0 {
		return nil, 0
	}
	start = max(0, start-1) // \b looks one byte back
	r.masked = append(r.masked[:0], text[start:]...)
	masked := r.masked
	e.blindness.mask(masked)
	spans, known := r.spans[e][string(masked)]
	if known && (!locate || spans == nil || len(spans) > 0) {
		return spans, start
	}
	if r.bytes += len(masked) + recentOverhead; r.spans == nil || r.bytes > maxRecentBytes {
		r.spans, r.bytes = map[*expression]map[string][]int{}, 0
	}
	if r.spans[e] == nil {
		r.spans[e] = map[string][]int{}
	}
	key := string(masked)
	if e.re.MatchString(key) {
		if spans = somewhere; locate {
			spans = e.re.FindStringSubmatchIndex(key)
		}
	}
	r.spans[e][key] = spans
	return spans, start
}
