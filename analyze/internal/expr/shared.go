package expr

import (
	"slices"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/traits"

	"winnow/parsers/lazy"
)

// sharedLoop is a loop over a kind that reads no variable, such as list('Node').filter(n, n.spec.unschedulable).
// Its result is the same for every candidate, so it runs once for a bundle.
type sharedLoop struct {
	opaque
	*compiled
}

func (*sharedLoop) Equal(Value) Value { return types.False }

func (r *rewriter) share(loop ast.Expr) ast.Expr {
	steps, err := plan(loop, r.tree.SourceInfo())
	if err != nil {
		return loop // planning the whole expression reports it
	}
	return r.scoped("@shared", r.NewLiteral(r.id(), &sharedLoop{compiled: &compiled{plan: steps}}))
}

func runShared(s *Scope, a []Value) Value {
	loop, _ := a[0].(*sharedLoop)
	type run struct {
		*sharedLoop
		clock
	}
	type outcome struct {
		Value
		excused bool
	}
	shared := lazy.Remember(&s.inquiry().memo, run{loop, s.clock}, func() outcome {
		own := &Scope{World: s.World, Inquiry: s.Inquiry, clock: s.clock}
		if result, err := loop.eval(own); err == nil && standsAlone(result) {
			return outcome{result, own.excused}
		}
		return outcome{}
	})
	if shared.Value != nil {
		s.excused = s.excused || shared.excused
		return shared.Value
	}
	result, err := loop.eval(s)
	if err != nil {
		return types.WrapErr(err)
	}
	return result
}

// standsAlone is false for what only the scope that computed it can explain: an unknown, or a text to be quoted.
func standsAlone(result Value) bool {
	switch result.(type) {
	case types.Bool:
		return true
	case traits.Lister:
		return !slices.ContainsFunc(Items(result), func(item Value) bool {
			_, ok := item.(object)
			return !ok
		})
	}
	return false
}
