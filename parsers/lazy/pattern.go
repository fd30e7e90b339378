package lazy

import (
	"encoding/binary"
	"regexp"
	"regexp/syntax"
	"slices"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// Pattern is a regexp whose MatchString gets quicker with use. Package regexp tries every alternative at every byte, which
// for a list of wordings takes a tenth of a millisecond a message. This remembers where each step led, as RE2's lazy DFA does.
type Pattern struct {
	*regexp.Regexp
	read    atomic.Int64
	machine func() *machine
}

const (
	// worthLearning is how many bytes a pattern must have read, so that one which is seldom used costs nothing more.
	worthLearning = 4 << 10
	// maxStates bounds a pattern's memory to a megabyte. Texts that lead beyond them are left to package regexp.
	maxStates = 1000
)

// Learning wraps what regexp.Compile returned.
func Learning(compiled *regexp.Regexp) *Pattern {
	return &Pattern{Regexp: compiled, machine: sync.OnceValue(func() *machine { return newMachine(compiled.String()) })}
}

// MatchString says whether the pattern matches anywhere in the text.
func (p *Pattern) MatchString(text string) bool {
	if p.read.Load() < worthLearning {
		p.read.Add(int64(len(text)))
	} else if end := p.machine().run(text); end != nil {
		return end == matched
	}
	return p.Regexp.MatchString(text)
}

// state is the instructions that wait for the next byte. The last of next is for the end of the text.
type state struct {
	waiting []uint32
	// previous stands for the byte before, as far as ^, $ and \b can tell.
	previous rune
	next     [utf8.RuneSelf + 1]atomic.Pointer[state]
}

const endOfText = utf8.RuneSelf

// No step leads out of these.
var matched, hopeless = new(state), new(state)

type machine struct {
	program *syntax.Prog
	start   *state

	mutex  sync.Mutex
	states map[string]*state
	full   atomic.Bool
}

func newMachine(pattern string) *machine {
	// Neither can fail on a pattern that was compiled before.
	tree, _ := syntax.Parse(pattern, syntax.Perl)
	program, _ := syntax.Compile(tree.Simplify())
	return &machine{program: program, start: &state{previous: -1}, states: map[string]*state{}}
}

// run gives the last state, or nil for a text that it cannot judge.
func (m *machine) run(text string) *state {
	at := m.start
	for i := range len(text) {
		c := text[i]
		if c >= utf8.RuneSelf {
			return nil
		}
		next := at.next[c].Load()
		if next == nil {
			next = m.learn(at, c)
		}
		if at = next; at == nil || at == matched || at == hopeless {
			return at
		}
	}
	if end := at.next[endOfText].Load(); end != nil {
		return end
	}
	return m.learn(at, endOfText)
}

func (m *machine) learn(from *state, c byte) *state {
	if m.full.Load() {
		return nil
	}
	r := rune(c)
	if c == endOfText {
		r = -1
	}
	to := matched
	if waiting, done := m.step(from, r); !done && waiting == nil && m.program.StartCond()&syntax.EmptyBeginText != 0 {
		to = hopeless
	} else if !done {
		to = m.stateOf(waiting, r)
	}
	from.next[c].Store(to)
	return to
}

// step follows the waiting instructions, and a match that starts here, over one rune.
func (m *machine) step(from *state, r rune) (waiting []uint32, done bool) {
	context, seen := syntax.EmptyOpContext(from.previous, r), make([]bool, len(m.program.Inst))
	for stack := append(slices.Clone(from.waiting), uint32(m.program.Start)); len(stack) > 0; {
		at := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; seen[at] {
			continue
		}
		seen[at] = true
		switch inst := &m.program.Inst[at]; inst.Op {
		case syntax.InstMatch:
			return nil, true
		case syntax.InstAlt, syntax.InstAltMatch:
			stack = append(stack, inst.Out, inst.Arg)
		case syntax.InstCapture, syntax.InstNop:
			stack = append(stack, inst.Out)
		case syntax.InstEmptyWidth:
			if syntax.EmptyOp(inst.Arg)&^context == 0 {
				stack = append(stack, inst.Out)
			}
		case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
			if inst.MatchRune(r) {
				waiting = append(waiting, inst.Out)
			}
		case syntax.InstFail:
		}
	}
	slices.Sort(waiting)
	return slices.Compact(waiting), false
}

func (m *machine) stateOf(waiting []uint32, previous rune) *state {
	if syntax.IsWordChar(previous) {
		previous = 'a'
	} else if previous != '\n' {
		previous = ' '
	}
	key := []byte{byte(previous)}
	for _, at := range waiting {
		key = binary.AppendUvarint(key, uint64(at))
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	known := m.states[string(key)]
	if known == nil {
		known = &state{waiting: waiting, previous: previous}
		m.states[string(key)] = known
		m.full.Store(len(m.states) >= maxStates)
	}
	return known
}
