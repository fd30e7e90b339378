package signatures_test

import (
	"strings"
	"testing"
	"unicode"

	"winnow/signatures"
)

func TestAnOffsetIsFoundInEveryStyleOfScalar(t *testing.T) {
	for written, want := range map[string][2]int{
		"a && X":                                {1, 12},
		"é && X":                                {1, 12},
		"a &&\n    b && X":                      {2, 10},
		`'a == ''b'' && X'`:                     {1, 22},
		`"a == \"\u00e9\\\" \t&& X"`:            {1, 31},
		"\"a &&\\\n  X\"":                       {2, 3},
		">-\n  a &&\n  b && X":                  {3, 8},
		">- # why\n\n  a &&\n\n      X\n  && b": {5, 7},
		"|\n    a &&\n     X\n":                 {3, 6},
		">-\r\n  a &&\r\n  b && X\r\n":          {3, 8},
	} {
		var s signatures.Signature
		if err := signatures.Decode("f", strings.NewReader("when: "+written), &s); err != nil {
			t.Fatal(err)
		}
		if at := s.When.At(strings.Index(s.When.Value, "X")); [2]int{at.Line, at.Column} != want {
			t.Errorf("%q: got %d:%d, want %v", written, at.Line, at.Column, want)
		}
	}
}

func TestTheLastLetterOfEveryBuiltInExpressionIsFound(t *testing.T) {
	all, err := signatures.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range all {
		lines := strings.Split(s.Source, "\n")
		check := func(text signatures.Text) {
			if text.File != s.File || strings.HasSuffix(text.Field, ".if") && strings.Contains(text.Value, ") && (") && text.Value[0] == '(' {
				return // of a shared file, or a call's condition joined to its step's
			}
			offset := strings.LastIndexFunc(text.Value, func(r rune) bool { return r < unicode.MaxASCII && unicode.IsLetter(r) })
			if at := text.At(offset); offset >= 0 && []rune(lines[at.Line-1])[at.Column-1] != rune(text.Value[offset]) {
				t.Errorf("%s:%d:%d is not offset %d of %q", at.File, at.Line, at.Column, offset, text.Value)
			}
		}
		s.Walk(func(e *signatures.Expression) { check(e.Text) }, func(e *signatures.Template) { check(e.Text) })
	}
}
