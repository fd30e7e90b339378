package setting

import (
	"errors"
	"net/netip"
	"slices"
	"strings"

	"winnow/analyze/internal/naming"
	"winnow/analyze/internal/reach"
	"winnow/analyze/internal/topic"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// pitfall is a row of the lists provedPitfalls, pitfalls and faintPitfalls.
type pitfall struct {
	where, kind string
	conditions  []condition
	// shared is how many of the first conditions have one answer for all replicas.
	shared          int
	failure, unless topic.Pattern
	why, fix        string
	likely, proved  bool
}

// condition holds if a value at its path passes its test, or, if it is negated, if none does.
type condition struct {
	path    graph.Path
	text    string
	negated bool
	test    func(value, failure string) bool
	// among, if set, is the path to the names of the items that count.
	among graph.Path
	// named says that the test depends on the failure.
	named bool
}

func (p *Probe) parse(text string) (row pitfall, err error) {
	columns := strings.Split(text, " | ")
	if len(columns) < 3 {
		return row, errors.New("needs a setting, a failure and a reason")
	}
	columns = append(columns, "Correct the setting.")
	object, conditions, _ := strings.Cut(columns[0], " ")
	if row.where, row.kind, _ = strings.Cut(object, "/"); row.kind == "" {
		row.where, row.kind = "own", object
	}
	for part := range strings.SplitSeq(conditions, " & ") {
		c := condition{test: func(string, string) bool { return true }}
		part, c.negated = strings.CutPrefix(part, "!")
		path, pattern, tested := strings.Cut(part, "~")
		if c.path, err = graph.ParsePath(path); err != nil {
			return row, err
		}
		if c.text, c.named = path, pattern == "@"; c.named {
			c.test = covers
		} else if other, joined := strings.CutPrefix(pattern, "="); joined {
			if c.among, err = graph.ParsePath(other); err != nil {
				return row, err
			}
		} else if tested {
			matches := p.Of(pattern)
			c.test = func(value, _ string) bool { return matches(value) }
		}
		if row.shared == len(row.conditions) && c.among == nil && !reach.MayVary(path) {
			row.shared++
		}
		row.conditions = append(row.conditions, c)
	}
	failure, unless, excepted := strings.Cut(columns[1], " UNLESS ")
	if row.failure, row.why, row.fix = p.Of("(?i)"+failure), columns[2], columns[3]; excepted {
		row.unless = p.Of("(?i)" + unless)
	}
	return row, nil
}

// covers says that a failure holds one of a value's names, a host in its domain, or an address in its range.
func covers(value, failure string) bool {
	for part := range strings.SplitSeq(value, ",") {
		part = strings.TrimPrefix(strings.TrimSpace(part), "*")
		prefix, err := netip.ParsePrefix(part)
		if err != nil && len(part) > 2 && naming.Names(failure, part) {
			return true
		}
		if err == nil && slices.ContainsFunc(naming.Particulars(failure), func(word string) bool {
			address, err := netip.ParseAddr(word)
			return err == nil && prefix.Contains(address) && !naming.Source(failure, word)
		}) {
			return true
		}
	}
	return false
}

// snare is an object that is set as a row of the pitfalls describes.
type snare struct {
	row    int
	object *graph.Object
}

// fallenInto tests the settings first, so that few patterns for failures are ever compiled.
func (p *Probe) fallenInto(t Trouble) (suspects []Suspect) {
	type inNamespace string
	said := t.said()
	sounds := func(row int) bool { return slices.ContainsFunc(said, p.pitfalls[row].failure) }
	snares := slices.Concat(p.snaresAmong(t.Own, "own", sounds), p.snaresAmong(t.Behind, "called", sounds), p.clusterSnares(),
		lazy.Remember(&p.memo, inNamespace(t.Subject.Namespace), func() []snare {
			return p.snaresAmong(p.graph.Settings(t.Subject.Namespace), "namespace", func(int) bool { return true })
		}))
	slices.SortStableFunc(snares, func(a, b snare) int { return a.row - b.row })
	fitted := -1
	for _, one := range snares {
		if one.row == fitted {
			continue
		}
		if s, fits := p.pitfalls[one.row].try(one.object, t, said); fits && (s.Proved || !p.failsWithout(one.row, t)) {
			suspects, fitted = append(suspects, s), one.row
		}
	}
	return suspects
}

// said are the failures as the rows' patterns read them, each after the subject's name.
func (t Trouble) said() []string {
	said, subject := make([]string, len(t.Failures)), t.Subject.String()
	for i, failure := range t.Failures {
		said[i] = subject + ": " + failure
	}
	return said
}

// failsWithout says that another workload fails on the same address, and lacks what a row finds around the subject.
func (p *Probe) failsWithout(row int, t Trouble) bool {
	return p.pitfalls[row].where == "own" && slices.ContainsFunc(t.Fellows(), func(pod *graph.Object) bool {
		return !slices.ContainsFunc(p.graph.Around(pod), func(o *graph.Object) bool { return o.Kind == p.pitfalls[row].kind && p.describes(row, o) })
	})
}

// relayed is an error that a database server sent, and that its driver only passes on.
var relayed = lazy.Regexp(`psycopg2?\.errors\.|asyncpg\.exceptions\.|\bpq: |PSQLException: (?:ERROR|FATAL)|PG::[A-Z]\w+: (?:ERROR|FATAL)|\(SQLSTATE \w{5}\)|\bE(?:RROR|rror) 1\d{3}(?: \(\w{5}\))?:`)

type (
	// snareSite is where the objects that a row is about stand to a trouble, and their kind.
	snareSite  struct{ where, kind string }
	replicasAt struct {
		likeness reach.Likeness
		where    string
	}
)

// bulky is the size from which a ConfigMap is dearer to read than a failure is.
const bulky = 2 << 10

// snaresAmong reads a bulky ConfigMap only for the rows that the failure sounds like.
func (p *Probe) snaresAmong(objects []*graph.Object, where string, sounds func(row int) bool) (snares []snare) {
	for _, o := range objects {
		rows := p.rows[snareSite{where, o.Kind}]
		if o.GroupKind == graph.Pod && rows != nil {
			for _, row := range p.alike.Get(replicasAt{p.graph.OfReplica(o), where}, func() []int {
				return slices.Clone(slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return !allHold(p.pitfalls[row].conditions[:p.pitfalls[row].shared], o) }))
			}) {
				if allHold(p.pitfalls[row].conditions[p.pitfalls[row].shared:], o) {
					snares = append(snares, snare{row, o})
				}
			}
			continue
		}
		for _, row := range rows {
			if (o.GroupKind != graph.ConfigMap || o.Body.Size() < bulky || sounds(row)) && p.describes(row, o) {
				snares = append(snares, snare{row, o})
			}
		}
	}
	return snares
}

func (p *Probe) describes(row int, o *graph.Object) bool {
	return p.primed.Get(snare{row, o}, func() bool { return allHold(p.pitfalls[row].conditions, o) })
}

func (p *Probe) clusterSnares() []snare {
	type key struct{}
	return lazy.Remember(&p.memo, key{}, func() (snares []snare) {
		for i, row := range p.pitfalls {
			if row.where != "cluster" {
				continue
			}
			name, only, _ := strings.Cut(row.kind, "/")
			kind, _ := graph.ParseKind(name)
			for _, o := range p.graph.List(kind, graph.AllNamespaces) {
				if (only == "" || o.Name == only) && allHold(row.conditions, o) {
					snares = append(snares, snare{i, o})
				}
			}
		}
		return snares
	})
}

// allHold tests all that does not depend on the failure.
func allHold(conditions []condition, o *graph.Object) bool {
	return !slices.ContainsFunc(conditions, func(c condition) bool {
		fields := c.path.In(o.Body)
		if c.among != nil {
			others := c.among.In(o.Body)
			fields = slices.DeleteFunc(fields, func(f graph.Field) bool {
				return !slices.ContainsFunc(others, func(other graph.Field) bool { return other.Value.Str() == f.Parent.Field("name").Str() })
			})
		}
		return !c.named && !c.holds(fields, "") || c.named && !c.negated && fields == nil
	})
}

func (row pitfall) try(o *graph.Object, t Trouble, said []string) (Suspect, bool) {
	for i, failure := range t.Failures {
		if !row.failure(said[i]) || slices.ContainsFunc(row.conditions, func(c condition) bool { return c.named && !c.holds(c.path.In(o.Body), failure) }) {
			continue
		}
		if row.where == "own" && relayed().MatchString(failure) {
			continue
		}
		if row.unless != nil && row.unless(t.Subject.String()+": "+strings.Join(t.Failures, " ")) {
			break
		}
		s, c := Suspect{Object: o, Why: row.why, Fix: row.fix, Failure: i, Likely: row.likely, Proved: row.proved}, row.conditions[0]
		name := strings.TrimPrefix(c.text, "metadata.")
		fields := c.path.In(reach.Masked(o))
		if passing := c.passing(fields, failure); passing != nil {
			fields = passing
		}
		if s.Says = "has no " + name; len(fields) > 0 {
			if stem, wild := strings.CutSuffix(name, "*"); wild {
				name = strings.ReplaceAll(stem, "*.", "") + fields[0].Name
			}
			s.Value, s.Says, s.Field = fields[0].Value, "has "+name+valuesOf(fields), shortName(name)
			if fields[0].Parent.Field(fields[0].Name).Kind() != manifest.List {
				s.Label = fields[0].Name
			}
		}
		return s, true
	}
	return Suspect{}, false
}

// shortName is the last part of a path that says something: a key in brackets, or a field other than name and value.
func shortName(path string) string {
	for _, ending := range []string{".name", ".value", ".type"} {
		path = strings.TrimSuffix(path, ending)
	}
	if inner, bracketed := strings.CutSuffix(path, "]"); bracketed {
		return inner[strings.LastIndexAny(inner, "[=")+1:]
	}
	parts := strings.Split(path, ".")
	if last := len(parts) - 1; last > 0 && len(parts[last]) <= len("medium") && parts[last-1] != "spec" {
		return parts[last-1] + "." + parts[last]
	}
	return parts[len(parts)-1]
}

func (c condition) holds(fields []graph.Field, failure string) bool {
	return slices.ContainsFunc(fields, func(f graph.Field) bool { return c.test(f.Value.Str(), failure) }) != c.negated
}

func (c condition) passing(fields []graph.Field, failure string) (passing []graph.Field) {
	for _, f := range fields {
		if c.test(f.Value.Str(), failure) {
			passing = append(passing, f)
		}
	}
	return passing
}

// longestValue keeps a file or a certificate out of a sentence.
const longestValue = 160

func valuesOf(fields []graph.Field) string {
	var values []string
	for _, f := range fields[:min(len(fields), 4)] {
		values = append(values, f.Value.Str())
	}
	if text := strings.TrimSpace(strings.Join(slices.Compact(values), ", ")); text != "" && len(text) <= longestValue && !strings.Contains(text, "\n") {
		return " = " + text
	}
	return ""
}
