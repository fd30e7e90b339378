package expr

import (
	"errors"
	"fmt"
	"sync"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/interpreter"

	"winnow/parsers/lazy"
)

// Program is one expression. It is parsed when first used, so a signature
// whose gate never opens costs next to nothing.
type Program struct {
	source  string
	compile func() (*compiled, error)
}

type compiled struct {
	plan interpreter.InterpretableV2
	// variables are the free names, in order of appearance.
	variables []Reference
	calls     []ownCall
	fields    []string
}

// Reference is a name in an expression, with the offset at which it stands.
type Reference struct {
	Name   string
	Offset int
}

// SyntaxError is a fault at an offset in an expression or template.
type SyntaxError struct {
	Offset  int
	Message string
}

func (e *SyntaxError) Error() string { return e.Message }

var programs lazy.Map[string, *Program]

// New returns the program for a source text. Signatures that share an expression share its program.
func New(source string) *Program {
	return programs.Get(source, func() *Program {
		return &Program{source, sync.OnceValues(func() (*compiled, error) { return compile(source) })}
	})
}

func compile(source string) (*compiled, error) {
	tree, err := parse(source, language().parser)
	if err != nil {
		return nil, err
	}
	r := &rewriter{ExprFactory: ast.NewExprFactory(), tree: tree, lastID: ast.MaxID(tree.AST)}
	root := r.rewrite(tree.Expr())
	if r.fault != nil {
		return nil, r.fault
	}
	steps, err := plan(root, tree.SourceInfo())
	if err != nil {
		return nil, &SyntaxError{0, err.Error()}
	}
	return &compiled{steps, r.variables, r.calls, r.fields}, nil
}

// Variables compiles the program and returns the names that it reads.
func (p *Program) Variables() ([]Reference, error) {
	c, err := p.compile()
	if err != nil {
		return nil, err
	}
	return c.variables, nil
}

// Eval runs the program.
func (p *Program) Eval(scope *Scope) (Value, error) {
	c, err := p.compile()
	if err != nil {
		return Null, err
	}
	return c.eval(scope)
}

func (c *compiled) eval(scope *Scope) (result Value, err error) {
	frame, err := interpreter.NewExecutionFrame(scope)
	if err != nil {
		return Null, err
	}
	outermost := scope.desk == nil
	if outermost {
		scope.desk, _ = desks.Get().(*desk)
	}
	arguments := len(scope.desk.arguments)
	defer func() {
		frame.Close()
		if scope.desk.arguments = scope.desk.arguments[:arguments]; outermost {
			desks.Put(scope.desk)
			scope.desk = nil
		}
		if cause := recover(); cause != nil {
			result, err = Null, fmt.Errorf("%v", cause)
		}
	}()
	result = c.plan.Exec(frame)
	if failure, ok := result.(*types.Err); ok {
		return Null, errors.New(failure.Error())
	}
	return result, nil
}

// OffsetOf is where in its source a fault lies.
func OffsetOf(err error) int {
	if syntax, ok := errors.AsType[*SyntaxError](err); ok {
		return syntax.Offset
	}
	return 0
}
