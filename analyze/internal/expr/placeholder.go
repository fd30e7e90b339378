package expr

import (
	"strings"

	"winnow/parsers/lazy"
)

var (
	// wanted is how a signature writes a value that the user must supply.
	wanted   = lazy.Regexp(`<([A-Z][A-Z_]*)>`)
	lastName = lazy.Regexp(`(\w+)(?:\.first\(\)|\.or\(.*)?$`)
	hump     = lazy.Regexp(`([a-z])([A-Z])`)
)

// placeholder is a variable that a shell refuses to expand, whatever quotes are open. Its prefix keeps it apart from those
// that are set, such as USER and HOST. With a colon before the ?, one named PASSWORD would be masked as an assignment.
func placeholder(name, quote string) string {
	variable := "${YOUR_" + name + "?}"
	if quote == "'" {
		return `'"` + variable + `"'`
	}
	return variable
}

// withPlaceholders appends a command's fixed text.
func withPlaceholders(before, literal string) string {
	for {
		at := wanted().FindStringSubmatchIndex(literal)
		if at == nil {
			return before + literal
		}
		before += literal[:at[0]]
		before, literal = before+placeholder(literal[at[2]:at[3]], openQuote(before)), literal[at[1]:]
	}
}

// nameOf names a missing value after the field that should have held it.
func nameOf(expression string) string {
	if found := lastName().FindStringSubmatch(expression); found != nil {
		return strings.ToUpper(hump().ReplaceAllString(found[1], "${1}_$2"))
	}
	return "VALUE"
}
