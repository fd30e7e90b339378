package expr

import (
	"strings"

	"cel.dev/cel-go/common"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/parser"
)

// syntaxTree is a parsed expression with its source.
type syntaxTree struct {
	*ast.AST
	source string
}

func parse(source string, with *parser.Parser) (*syntaxTree, error) {
	text := common.NewTextSource(source)
	tree, issues := with.Parse(text)
	if faults := issues.GetErrors(); len(faults) > 0 {
		offset, _ := text.LocationOffset(faults[0].Location)
		return nil, &SyntaxError{byteOffset(source, offset), faults[0].Message}
	}
	return &syntaxTree{tree, source}, nil
}

// byteOffset converts from CEL's offsets, which count characters.
func byteOffset(source string, characters int32) int {
	for at := range source {
		if characters--; characters < 0 {
			return at
		}
	}
	return len(source)
}

func (t *syntaxTree) offset(e ast.Expr) int {
	span, _ := t.SourceInfo().GetOffsetRange(e.ID())
	return byteOffset(t.source, span.Start)
}

// offsetOfName finds the name of a call, which CEL places at its bracket, or of a field, which it places at its dot.
func (t *syntaxTree) offsetOfName(e ast.Expr, name string) int {
	at := t.offset(e)
	if before := strings.TrimRight(t.source[:at], " "); e.Kind() == ast.CallKind && strings.HasSuffix(before, name) {
		return len(before) - len(name)
	}
	return at + max(strings.Index(t.source[at:], name), 0)
}

// argumentsOf treats a.f(b) as f(a, b).
func argumentsOf(call ast.CallExpr) []ast.Expr {
	if call.IsMemberFunction() {
		return append([]ast.Expr{call.Target()}, call.Args()...)
	}
	return call.Args()
}

// literalText is empty unless the expression is a quoted text.
func literalText(e ast.Expr) string {
	literal, _ := e.AsLiteral().(types.String)
	return string(literal)
}
