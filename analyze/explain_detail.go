package analyze

import (
	"fmt"
	"slices"

	"winnow/analyze/internal/expr"
	"winnow/analyze/report"
	"winnow/analyze/report/explanation"
	"winnow/analyze/secret"
	"winnow/signatures"
)

// maxDescent is how many lookups and loops deep a clause is followed.
const maxDescent = 3

// inquiry works out the details of one candidate.
type inquiry struct {
	*explainer
	m       *match
	inspect *expr.Inspector
}

func (x *explainer) detail(t *trial) explanation.Candidate {
	m := x.start(t)
	q := inquiry{x, m, expr.NewInspector(m.scope)}
	c := explanation.Candidate{Subject: secret.Text(t.subject.String()), Verdict: t.verdict, Clauses: []explanation.Value{}, Lookups: []explanation.Value{}}
	if t.gate == &x.rule.Exposed {
		c.Because, c.Clauses = exposureReasons[t.verdict], append(c.Clauses, q.deciding(t.gate, x.clause(t.gate), 0)...)
		return c
	}
	if t.trouble != nil && !t.recognised {
		c.Because = "no pattern of recognises fits the messages of " + t.trouble.rule.id
		c.Lookups = append(c.Lookups, q.texts("message", t.trouble.messages())...)
		return c
	}
	if fired, _ := m.decide(); fired {
		(&finding{match: m}).render()
	}
	c.Because = q.inspect.Text(q.because(t), "")
	gates := []*signatures.Expression{t.gate}
	if t.verdict == explanation.Fires || t.verdict == explanation.HeldBack {
		gates = []*signatures.Expression{&x.rule.Where, &x.rule.When}
	}
	switch m.state {
	case report.Recovered:
		gates = append(gates, &x.rule.Recovered)
	case report.Suspected:
		gates = append(gates, &x.rule.Suspected)
	}
	for _, gate := range gates {
		c.Clauses = append(c.Clauses, q.deciding(gate, x.clause(gate), 0)...)
	}
	if x.rule.eachLine != nil {
		c.Lookups = append(c.Lookups, q.variable(selfVariable))
	} else if t.trouble != nil {
		c.Lookups = append(c.Lookups, q.variable(errorVariable))
	}
	for _, l := range x.rule.With {
		// Behind a closed gate, a lookup may rest on what the gate was there to make sure of.
		if _, used := m.values[l.Name]; used || t.verdict != explanation.RuledOut {
			c.Lookups = append(c.Lookups, q.variable(l.Name))
		}
	}
	return c
}

func (q inquiry) because(t *trial) string {
	switch t.verdict {
	case explanation.Failed:
		return q.failures[q.rule].err.Error()
	case explanation.Fires:
		return q.fate(q.m)
	case explanation.HeldBack:
		if !q.rule.Fits(q.world.Graph.Version) {
			return "only versions stands in the way"
		}
		return q.earlierClass(t).id + " fires first on the messages of " + t.trouble.rule.id
	case explanation.Undecided:
		return t.gate.Field + " needs what was not collected"
	default:
		return t.gate.Field + " does not hold"
	}
}

// deciding describes the parts that settled a clause of an expression.
func (q inquiry) deciding(in *signatures.Expression, whole *expr.Clause, depth int) []explanation.Value {
	if whole == nil || depth > maxDescent {
		return nil
	}
	var values []explanation.Value
	for _, clause := range whole.Deciding(q.m.scope) {
		value := q.value(clause)
		value.Line = in.At(clause.Offset).Line
		if negated := clause.Positive(); negated != clause {
			if clause = negated; !slices.Contains([]string{"true", "false", value.Value}, q.value(negated).Value) {
				value.Behind = append(value.Behind, q.value(negated))
			}
		}
		for _, operand := range clause.Operands() {
			if operand.Source != selfVariable {
				value.Behind = append(value.Behind, q.value(operand))
			}
		}
		for _, turn := range clause.Turns(q.m.scope, inFull) {
			item := q.value(turn.Item)
			item.Behind = q.deciding(in, turn.Test, depth+1)
			value.Behind = append(value.Behind, item)
		}
		if l := q.rule.lookups[clause.Variable()]; l != nil {
			value.Behind = append(value.Behind, q.behindLookup(l, depth+1)...)
		}
		values = append(values, value)
	}
	return values
}

func (q inquiry) value(clause *expr.Clause) explanation.Value {
	value, err := clause.Eval(q.m.scope)
	if err != nil {
		return explanation.Value{Source: clause.Source, Value: "fails: " + q.inspect.Text(err.Error(), "")}
	}
	return explanation.Value{Source: clause.Source, Value: q.inspect.Inspect(clause.Source, value)}
}

func (q inquiry) variable(name string) explanation.Value {
	clause, err := expr.New(name).Clause()
	if err != nil {
		return explanation.Value{Source: name, Value: "no expression can name it"}
	}
	return q.value(clause)
}

// behindLookup says how a lookup came by its value, and above all why a search found nothing.
func (q inquiry) behindLookup(l *lookup, depth int) []explanation.Value {
	switch value, _ := q.m.variable(l.Name); {
	case l.Value.Set():
		return q.deciding(&l.Value, q.clause(&l.Value), depth)
	case expr.Holds(value) || expr.Unknown(value):
		return nil
	}
	var behind []explanation.Value
	var found []expr.Value
	if l.ReadsLogs() {
		found = q.searches[l.search]().values
		counts := fmt.Sprintf("logs searched: %d, hits: %d", q.logsSearched(q.engine.patterns[l.search]), len(found))
		behind = append(behind, explanation.Value{Source: "match", Value: counts})
		if l.Of.Set() {
			everywhere := len(found)
			unfiltered := *l.Lookup
			unfiltered.Where = signatures.Expression{}
			found = expr.Items(q.m.searchOf(&lookup{Lookup: &unfiltered, search: l.search}, q.m.eval(&l.Of)))
			of := q.value(q.clause(&l.Of))
			of.Source, of.Value = "of", fmt.Sprintf("%s, whose logs hold %d of the %d", of.Value, len(found), everywhere)
			behind = append(behind, of)
		}
	} else {
		quotes := q.m.scope.Quotes(q.m.eval(&l.Text))
		for _, quote := range quotes {
			found = append(found, l.patterns.Find(quote, inFull)...)
		}
		if found == nil {
			return q.texts("no pattern fits the text", quotes)
		}
	}
	return append(behind, q.rejected(l, found, depth)...)
}

// rejected shows the first matches or hits that the lookup's where turned down.
func (q inquiry) rejected(l *lookup, items []expr.Value, depth int) []explanation.Value {
	defer func(outer expr.Value) { q.m.values[itemVariable] = outer }(q.m.values[itemVariable])
	var values []explanation.Value
	for _, item := range items[:min(len(items), inFull)] {
		q.m.values[itemVariable] = item
		value := q.variable(itemVariable)
		value.Behind = q.deciding(&l.Where, q.clause(&l.Where), depth)
		values = append(values, value)
	}
	return values
}

func (q inquiry) texts(label string, quotes []expr.Quote) []explanation.Value {
	quotes = slices.CompactFunc(slices.Clone(quotes), func(a, b expr.Quote) bool { return a.Text == b.Text })
	if len(quotes) == 0 {
		return []explanation.Value{{Source: label, Value: "there is none"}}
	}
	var values []explanation.Value
	for _, quote := range quotes[:min(len(quotes), inFull)] {
		values = append(values, explanation.Value{Source: label, Value: `"` + q.inspect.Text(quote.Text, "") + `"`})
	}
	if more := len(quotes) - inFull; more > 0 {
		values = append(values, explanation.Value{Source: label, Value: fmt.Sprintf("%d more", more)})
	}
	return values
}
