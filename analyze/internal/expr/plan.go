package expr

import (
	"slices"
	"strconv"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/interpreter"
)

// plan has cel-go plan a rewritten expression, with steps of our own for our functions, which need the scope.
func plan(e ast.Expr, source *ast.SourceInfo) (interpreter.InterpretableV2, error) {
	return language().interpreter.NewInterpretable(ast.NewAST(e, source), interpreter.CustomDecoratorV2(ownStep))
}

func ownStep(planned interpreter.InterpretableV2) (interpreter.InterpretableV2, error) {
	call, ok := planned.(interpreter.InterpretableCall)
	if !ok || !strings.HasPrefix(call.Function(), ownPrefix) {
		return planned, nil
	}
	name, arguments := call.Function()[len(ownPrefix):], call.Args()
	if name == fieldFunction {
		if path, written := writtenPath(arguments[1:]); written {
			return &fieldStep{stepID(call.ID()), arguments[0], path}, nil
		}
	}
	return &callStep{stepID(call.ID()), name, language().scoped[name], arguments}, nil
}

type stepID int64

func (id stepID) ID() int64 { return int64(id) }

func scopeOf(frame *interpreter.ExecutionFrame) *Scope {
	found, _ := frame.ResolveName(scopeVariable)
	scope, _ := found.(*Scope)
	return scope
}

// callStep calls one of our functions. The arguments lie on the desk, so the function must not keep their slice.
type callStep struct {
	stepID
	name      string
	function  *Function
	arguments []interpreter.InterpretableV2
}

func (c *callStep) Eval(variables interpreter.Activation) Value {
	return interpreter.EvalActivation(variables, c.Exec)
}

func (c *callStep) Exec(frame *interpreter.ExecutionFrame) Value {
	s := scopeOf(frame)
	base := len(s.desk.arguments)
	result := c.gather(s.desk, frame)
	if arguments := slices.Clip(s.desk.arguments[base:]); result == nil {
		s.chargeCall(c.name, arguments)
		result = c.function.call(s, arguments)
	}
	s.desk.arguments = s.desk.arguments[:base]
	return result
}

// gather lays the arguments on the desk. It gives an error or unknown among them that stands in for the call, or else nil.
func (c *callStep) gather(d *desk, frame *interpreter.ExecutionFrame) Value {
	var unknown *types.Unknown
	for _, argument := range c.arguments {
		value := argument.Exec(frame)
		switch v := value.(type) {
		case *types.Err:
			return v
		case *types.Unknown:
			unknown = types.MergeUnknowns(unknown, v)
		}
		d.arguments = append(d.arguments, value)
	}
	if unknown != nil && !c.function.seesUnknown {
		return unknown
	}
	return nil
}

// fieldStep follows a path that is written out.
type fieldStep struct {
	stepID
	operand interpreter.InterpretableV2
	path    fieldPath
}

func (f *fieldStep) Eval(variables interpreter.Activation) Value {
	return interpreter.EvalActivation(variables, f.Exec)
}

func (f *fieldStep) Exec(frame *interpreter.ExecutionFrame) Value {
	operand := f.operand.Exec(frame)
	if types.IsUnknownOrError(operand) {
		return operand
	}
	return scopeOf(frame).follow(operand, f.path)
}

func writtenPath(steps []interpreter.InterpretableV2) (path fieldPath, written bool) {
	for _, step := range steps {
		constant, ok := step.(interpreter.InterpretableConst)
		if !ok {
			return path, false
		}
		switch key := constant.Value().(type) {
		case types.String:
			path.spelling += strconv.Quote(string(key)) + "\n"
		case types.Int:
			path.spelling += strconv.FormatInt(int64(key), 10) + "\n"
		default:
			return path, false
		}
		path.keys = append(path.keys, constant.Value())
	}
	return path, true
}
