package expr

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/traits"

	"winnow/analyze/secret"
	"winnow/parsers/graph"
)

// Inspector writes values for the author of a signature: exactly, briefly and without secrets.
//
// A value on its own has lost the key that marked it as a secret, so the inspector
// gathers the secrets of each object that the scope reads, and masks them wherever they turn up.
type Inspector struct {
	scope   *Scope
	seen    map[*graph.Object]bool
	unread  []*graph.Object
	secrets []string
}

const (
	inspectedLength = 240
	inspectedItems  = 3
	// shortestSecret keeps a short password from masking pieces of ordinary words.
	shortestSecret = 6
)

// NewInspector watches a scope, which must not have read anything yet.
func NewInspector(s *Scope) *Inspector {
	in := &Inspector{scope: s, seen: map[*graph.Object]bool{}}
	s.reads = func(o *graph.Object) {
		if !in.seen[o] {
			in.seen[o], in.unread = true, append(in.unread, o)
		}
	}
	return in
}

// Inspect describes the value of the expression with the given source.
func (in *Inspector) Inspect(source string, value Value) string {
	switch v := value.(type) {
	case types.Null:
		return "null"
	case *types.Unknown:
		var gaps []string
		for _, gap := range in.scope.Gaps(v) {
			gaps = append(gaps, gap.Missing+"; collect with: "+gap.Collect)
		}
		return secret.Text("not collected: " + strings.Join(gaps, "; "))
	case types.String:
		if field := source[strings.LastIndexAny(source, ". ")+1:] + "=" + "x1y2z3w4"; v != "" && secret.Text(field) != field {
			return secret.Mask
		}
		return `"` + in.Text(string(v), "") + `"`
	case object:
		if !v.Body.Exists() {
			return in.Text(v.String(), "") + " (known only by name)"
		} else if v.GroupKind == graph.Event {
			return in.Text("Event "+v.Body.Field("reason").Str()+": "+v.Body.Field("message").Str(), "")
		}
	case section:
		if v.body.Field("type").Exists() && v.body.Field("status").Exists() {
			return in.Text(strings.TrimSpace(fmt.Sprintf("%s=%s %s %s", v.body.Field("type").Str(), v.body.Field("status").Str(),
				v.body.Field("reason").Str(), v.body.Field("message").Str())), "")
		}
	case *record:
		return in.record(v)
	case traits.Lister:
		return in.list(source, Items(v))
	case traits.Mapper:
		return "a map of " + in.list("", members(v))
	}
	return in.Text(Show(value), "")
}

func (in *Inspector) list(source string, items []Value) string {
	var shown []string
	for _, item := range items[:min(len(items), inspectedItems)] {
		shown = append(shown, in.Inspect(source, item))
	}
	if len(items) > inspectedItems {
		shown = append(shown, strconv.Itoa(len(items)-inspectedItems)+" more")
	}
	return "[" + strings.Join(shown, ", ") + "]"
}

func (in *Inspector) record(r *record) string {
	in.noteSecrets(text(r.fields["text"]))
	var fields []string
	for name, value := range r.fields {
		if !slices.Contains(ReservedFields, name) && value != types.String("") || name == "count" {
			fields = append(fields, name+": "+in.Inspect(name, value))
		}
	}
	slices.Sort(fields)
	if r.quote.Text != "" {
		fields = append(fields, `text: "`+in.Text(r.quote.Text, r.quote.Focus)+`"`)
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

// Text masks a text and cuts it around its focus.
func (in *Inspector) Text(text, focus string) string {
	for _, o := range in.unread {
		encoded, _ := json.Marshal(o.Body.Decode()) // manifests hold nothing that JSON cannot
		in.noteSecrets(string(encoded))
	}
	in.unread = nil
	slices.SortFunc(in.secrets, func(a, b string) int { return len(b) - len(a) })
	for _, known := range in.secrets {
		if len(known) >= shortestSecret || text == known {
			text = strings.ReplaceAll(text, known, secret.Mask)
		}
	}
	return Excerpt(text, focus, inspectedLength)
}

func (in *Inspector) noteSecrets(text string) {
	for _, span := range secret.Find(text) {
		written := text[span.Start:span.End]
		plain, _ := strconv.Unquote(`"` + written + `"`)
		decoded, _ := base64.StdEncoding.Strict().DecodeString(written)
		for _, spelling := range []string{written, plain, string(decoded)} {
			if spelling != "" && !slices.Contains(in.secrets, spelling) {
				in.secrets = append(in.secrets, spelling)
			}
		}
	}
}
