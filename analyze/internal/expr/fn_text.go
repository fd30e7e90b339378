package expr

import (
	"slices"
	"strconv"

	"cel.dev/cel-go/common/types"

	"winnow/parsers/logline"
)

func textFunctions() []Function {
	return []Function{
		{Usage: "matches(text, pattern)", reads: nothingMore, call: withRegexp(func(_ *Scope, subject string, pattern compiledRegexp) Value {
			return types.Bool(pattern.matches(subject))
		}), Doc: "Whether an RE2 pattern matches anywhere in the text."},
		{Usage: "extract(text, pattern)", reads: nothingMore, call: withRegexp(func(_ *Scope, subject string, pattern compiledRegexp) Value {
			return firstGroup(pattern.FindStringSubmatch(subject))
		}), Doc: "The first group that matched, or the whole match if there is no group; else null."},
		{Usage: "extractAll(text, pattern)", reads: nothingMore, call: withRegexp(func(s *Scope, subject string, pattern compiledRegexp) Value {
			found := pattern.FindAllStringSubmatch(subject, s.affords(perStep)+1)
			s.spend(len(found), perStep)
			return mapList(found, firstGroup)
		}), Doc: "The same for every match, as a list."},
		{Usage: "clip(text, length)", reads: nothingMore, call: func(_ *Scope, a []Value) Value {
			return types.String(Excerpt(text(a[0]), "", max(int(number(a[1])), 1)))
		}, Doc: "The text on one line, masked and cut to a length."},
		{Usage: "gist(text)", reads: nothingMore, call: func(_ *Scope, a []Value) Value { return types.String(logline.Gist(text(a[0]))) },
			Doc: "A log line without its header and fields."},
		{Usage: "template(text)", reads: nothingMore, call: func(_ *Scope, a []Value) Value { return types.String(logline.Template(text(a[0]))) },
			Doc: "The text without numbers, addresses and hashes, for grouping."},
		{Usage: "plural(count, noun)", reads: nothingMore, call: func(_ *Scope, a []Value) Value { return plural(int(number(a[0])), text(a[1])) },
			Doc: `"1 pod" or "3 pods".`},
		{Usage: "more(list, noun)", reads: nothingMore, call: func(_ *Scope, a []Value) Value {
			if others := len(Items(a[0])) - 1; others > 0 {
				return plural(others, "more "+text(a[1]))
			}
			return Null
		}, Doc: `The items after the first, as "2 more pods"; null if there are none.`},
	}
}

func plural(count int, noun string) Value {
	if count != 1 {
		noun += "s"
	}
	return types.String(strconv.Itoa(count) + " " + noun)
}

func firstGroup(groups []string) Value {
	if groups == nil {
		return Null
	}
	return types.String(groups[slices.IndexFunc(groups[1:], func(group string) bool { return group != "" })+1])
}
