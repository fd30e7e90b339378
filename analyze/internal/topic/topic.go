// Package topic says whether a setting and a failure are about the same thing, such as names, certificates or memory.
package topic

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"winnow/parsers/lazy"
)

// Patterns compiles the patterns of word lists when they are first used, since a diagnosis needs few of them.
type Patterns struct {
	mutex  sync.Mutex
	faults error
	all    []Pattern
}

// Pattern tests a text. One that is wrong matches nothing, and shows in Err.
type Pattern func(text string) bool

// Of returns the test for a pattern. Lists are read on one goroutine.
func (p *Patterns) Of(pattern string) Pattern {
	compiled := sync.OnceValue(func() *lazy.Pattern {
		compiled, err := regexp.Compile(pattern)
		if err != nil {
			p.Refuse(err)
			return nil
		}
		return lazy.Learning(compiled)
	})
	test := func(text string) bool { return compiled() != nil && compiled().MatchString(text) }
	p.all = append(p.all, test)
	return test
}

// Check compiles every pattern, and gives all faults.
func (p *Patterns) Check() error {
	for _, test := range p.all {
		test("")
	}
	return p.Err()
}

// Refuse records a fault in a list.
func (p *Patterns) Refuse(err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.faults = errors.Join(p.faults, err)
}

// Err gives the faults that have shown so far.
func (p *Patterns) Err() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.faults
}

// Table is the word list topics.
type Table struct {
	rows []row
	// marks are those of all rows, by their first two bytes; short are those without two.
	marks    [1 << 10][]mark
	short    []mark
	verdicts lazy.Map[string, []atomic.Int32]
}

// mark is a word by which a setting is known to be of a row's topic.
type mark struct {
	word string
	row  int
}

func startOf(text string) int { return int(text[0]&31)<<5 | int(text[1]&31) }

// row has a pattern for the failures of a topic.
type row struct {
	failure Pattern
	// general says that it is a sort of failure, and no topic of settings.
	general bool
	// probes says that it speaks of the kubelet's probes, whose refusals and timeouts say nothing of other topics.
	probes bool
}

const probeFailed = "probe failed"

// NewTable reads the rows.
func NewTable(rows []string, patterns *Patterns) *Table {
	t := &Table{}
	for _, text := range rows {
		marks, failure, ok := strings.Cut(text, " ")
		if !ok {
			patterns.Refuse(fmt.Errorf("topics: %q needs words and a failure", text))
			continue
		}
		for word := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(marks, "+", " ")), ",") {
			alike := &t.short
			if len(word) > 1 {
				alike = &t.marks[startOf(word)]
			}
			*alike = append(*alike, mark{word, len(t.rows)})
		}
		t.rows = append(t.rows, row{patterns.Of("(?i)" + failure), strings.HasPrefix(marks, "("), strings.Contains(failure, probeFailed)})
	}
	return t
}

// Knows says that a failure has a topic of its own, and so points at some settings and away from others.
func (t *Table) Knows(failures []string) bool {
	return slices.ContainsFunc(t.rows, func(r row) bool {
		return !r.general && slices.ContainsFunc(failures, r.failure)
	})
}

// Links returns the index of the first failure that shares a topic with a setting, or -1.
func (t *Table) Links(setting string, failures []string) int {
	topics := t.appendTopics(make([]int, 0, 16), strings.ToLower(setting))
	if len(topics) == 0 {
		return -1
	}
	const unasked, fits, differs = 0, 1, 2
	return slices.IndexFunc(failures, func(failure string) bool {
		verdicts := t.verdicts.Get(failure, func() []atomic.Int32 { return make([]atomic.Int32, len(t.rows)) })
		return slices.ContainsFunc(topics, func(i int) bool {
			if verdicts[i].Load() == unasked {
				verdict := int32(differs)
				if (t.rows[i].probes || !strings.Contains(failure, probeFailed)) && t.rows[i].failure(failure) {
					verdict = fits
				}
				verdicts[i].Store(verdict)
			}
			return verdicts[i].Load() == fits
		})
	})
}

// appendTopics adds the rows that have a mark in a setting, in order.
func (t *Table) appendTopics(rows []int, setting string) []int {
	for _, m := range t.short {
		if strings.Contains(setting, m.word) {
			rows = append(rows, m.row)
		}
	}
	for rest := setting; len(rest) > 1; rest = rest[1:] {
		for _, m := range t.marks[startOf(rest)] {
			if strings.HasPrefix(rest, m.word) {
				rows = append(rows, m.row)
			}
		}
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}
