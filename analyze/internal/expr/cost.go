package expr

import (
	"fmt"
	"strings"

	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/traits"
)

// MaxSteps is the cost limit: the work that one signature may do on one candidate, in turns of a loop.
const MaxSteps = 2_000_000

// The prices of work, in ticks. What takes memory or is slow costs most, so the limit bounds both time and size.
const (
	perStep      = 16384
	perItem      = perStep / 16  // of a list that is read or built
	perByteBuilt = perStep / 32  // of a new text
	perByteRead  = perStep / 256 // of an argument
	perByteState = perStep / 512 // of a text, for each state of the pattern run over it
	perState     = perStep / 2   // of a pattern that is computed
	perByteLeapt = 1             // of a manifest in which a field is looked for
)

type costExceeded struct{}

func (costExceeded) String() string {
	return fmt.Sprintf("the cost limit of %d steps is exceeded", MaxSteps)
}

// spend panics, as cel-go's own limit does, because CEL's logic would swallow an error.
func (s *Scope) spend(count, price int) {
	if s.ticks += float64(count) * float64(price); s.ticks > MaxSteps*perStep {
		panic(costExceeded{})
	}
}

// affords is how many more times the price can be paid.
func (s *Scope) affords(price int) int { return int(max(MaxSteps*perStep-s.ticks, 0)) / price }

// weigh charges for all that a value holds. A list may hold one big value many times over, and is charged as if it were copied.
func (s *Scope) weigh(value Value, perByte int) {
	switch v := value.(type) {
	case types.String:
		s.spend(len(v), perByte)
	case types.Bytes:
		s.spend(len(v), perByte)
	case section:
		s.spend(v.body.Size(), perByteRead)
	case traits.Lister:
		s.spend(length(v), perItem)
		for i := range length(v) {
			s.weigh(v.Get(types.Int(i)), perByte)
		}
	case traits.Mapper:
		for it := v.Iterator(); it.HasNext() == types.True; {
			key := it.Next()
			s.spend(2, perStep)
			s.weigh(key, perByte)
			s.weigh(v.Get(key), perByte)
		}
	}
}

// chargeCall is paid before a function runs, so that a result too big to hold is never built.
func (s *Scope) chargeCall(name string, a []Value) {
	switch name {
	case fieldFunction, "@range", "or", "collected", "first":
		return
	case operators.In:
		if list, ok := a[1].(traits.Lister); ok && comparesQuickly(a[0]) {
			s.spend(length(list), perItem/8+textLength(a, 0))
			return
		}
		s.weigh(a[1], perByteRead)
	case "size":
		s.spend(textLength(a, 0), perByteRead)
		return
	case operators.Add, "join", "format", "lowerAscii", "upperAscii", "reverse", "substring", "charAt", "bytes", "fromBase64", "parse", "template":
		for _, argument := range a {
			if list, ok := argument.(traits.Lister); ok && name == operators.Add {
				s.spend(length(list), perStep)
				s.weigh(argument, perByteRead)
			} else {
				s.weigh(argument, perByteBuilt)
			}
		}
	default:
		for _, argument := range a {
			s.weigh(argument, perByteRead)
		}
	}
	switch name {
	case "replace":
		s.spend(textLength(a, 0)+occurrences(a)*textLength(a, 2), perByteBuilt)
	case "split":
		s.spend(occurrences(a), perStep)
	case "join":
		s.spend(len(Flatten(a[0]))*textLength(a, 1), perByteBuilt)
	case "indexOf", "lastIndexOf":
		s.spend(textLength(a, 0), textLength(a, 1)*perByteState+perByteRead)
	case "hasAll", "hasAny", "hasOnly", "hasExactly":
		for range Items(a[0]) {
			s.weigh(a[len(a)-1], perByteRead)
		}
	}
}

// comparesQuickly picks out what signatures join big lists on: names and objects.
func comparesQuickly(value Value) bool {
	switch value.(type) {
	case types.String, object:
		return true
	}
	return false
}

func length(list traits.Lister) int {
	size, _ := list.Size().(types.Int)
	return int(size)
}

func textLength(arguments []Value, i int) int { return len(plainText(arguments, i)) }

func occurrences(arguments []Value) int {
	return strings.Count(plainText(arguments, 0), plainText(arguments, 1))
}

func plainText(arguments []Value, i int) string {
	if i >= len(arguments) {
		return ""
	}
	written, _ := arguments[i].(types.String)
	return string(written)
}

// Find is Patterns.Find within the cost limit. Each match is paid for, since each gets its own excerpt of the whole text.
func (s *Scope) Find(patterns Patterns, quote Quote) []Value {
	price := len(quote.Text)*perByteRead + perStep
	found := patterns.Find(quote, s.affords(price)+1)
	s.spend(max(len(found), 1), price)
	return found
}
