package cause

import (
	"slices"

	"winnow/analyze/internal/naming"
)

// echo is a text that other objects' messages hold when they suffer from one of its causes.
type echo struct {
	text   string
	causes []*Trouble
}

// echoIndex files each echo under its rarest word, so that a message is compared with few of them.
type echoIndex struct {
	all    []echo
	byText map[string]int
	byWord map[string][]int
}

func (x *echoIndex) add(text string, cause *Trouble) {
	if x.byText == nil {
		x.byText = map[string]int{}
	}
	i, known := x.byText[text]
	if !known {
		i = len(x.all)
		x.byText[text], x.all = i, append(x.all, echo{text: text})
	}
	x.all[i].causes = addFinding(x.all[i].causes, cause)
}

func (x *echoIndex) index() {
	uses := map[string]int{}
	for _, e := range x.all {
		for word := range naming.Words(e.text) {
			uses[word]++
		}
	}
	x.byWord = map[string][]int{}
	for i, e := range x.all {
		if own := slices.Collect(naming.Words(e.text)); own != nil {
			rarest := slices.MinFunc(own, func(a, b string) int { return uses[a] - uses[b] })
			x.byWord[rarest] = append(x.byWord[rarest], i)
		}
	}
}

// in returns the echoes that a text holds, that of the most specific cause first.
func (x *echoIndex) in(text string) []echo {
	var candidates []int
	for word := range naming.Words(text) {
		candidates = append(candidates, x.byWord[word]...)
	}
	slices.Sort(candidates)
	var found []echo
	for _, i := range slices.Compact(candidates) {
		if naming.Names(text, x.all[i].text) {
			found = append(found, x.all[i])
		}
	}
	return found
}
