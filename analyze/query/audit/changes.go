package audit

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/parsers/audit"
)

// Change is a request to write an object, whether or not it succeeded.
type Change struct {
	At        time.Time `json:"at"`
	Verb      string    `json:"verb"`
	Resource  string    `json:"resource"`
	Namespace string    `json:"namespace,omitempty"`
	// Code is zero if the log has no response.
	Code   int    `json:"code"`
	DryRun bool   `json:"dryRun,omitempty"`
	User   string `json:"user"`
	// As is whom the user impersonated.
	As    string `json:"as,omitempty"`
	IP    string `json:"ip,omitempty"`
	Agent string `json:"agent,omitempty"`
	// Selection is the query of a deletecollection, which may or may not have covered the object.
	Selection string `json:"selection,omitempty"`
	Input     string `json:"input"`
	File      string `json:"file"`
	Line      int    `json:"line"`
}

// mostChanges is how many are kept of each verb when no limit is asked for.
const mostChanges = 10_000

// changes keeps the latest writes to one object for each verb, so that a stream of updates cannot push out a deletion.
type changes struct {
	resources   []string
	group, name string
	anyGroup    bool
	limit       int
	byVerb      map[string][]Change
}

func newChanges(target string, limit int) (*changes, error) {
	kind, name, _ := strings.Cut(target, "/")
	if kind == "" || name == "" {
		return nil, fmt.Errorf("--for: %q is not KIND/NAME", target)
	}
	c := &changes{name: name, limit: min(cmp.Or(limit, mostChanges), mostChanges), byVerb: map[string][]Change{}}
	if known, ok := browse.KnownKind(kind); ok {
		c.resources, c.group = []string{known.Plural}, known.Group
		return c, nil
	}
	word, group, grouped := strings.Cut(strings.ToLower(kind), ".")
	c.resources, c.group, c.anyGroup = []string{word, word + "s", word + "es", strings.TrimSuffix(word, "y") + "ies"}, group, !grouped
	return c, nil
}

func (c *changes) concern(e *audit.Event) bool {
	switch string(e.Verb) {
	case "create", "update", "patch", "delete":
		if string(e.Name) != c.name || e.LongRunning() {
			return false
		}
	case "deletecollection":
	default:
		return false
	}
	return slices.Contains(c.resources, string(e.Resource)) && (c.anyGroup || string(e.Group) == c.group)
}

func (c *changes) add(l *log, e *audit.Event) {
	_, query, _ := bytes.Cut(e.URI, []byte("?"))
	change := Change{
		At: e.Received.UTC(), Verb: audit.Text(e.Verb), Resource: audit.Text(e.AppendResource(nil)), Namespace: audit.Text(e.Namespace),
		Code: e.Code, DryRun: bytes.Contains(query, []byte("dryRun=All")),
		User: audit.Text(e.User), As: audit.Text(e.Impersonated), IP: audit.Text(e.IP), Agent: audit.Text(e.Agent),
		Input: l.input, File: l.file, Line: e.Line,
	}
	if change.Verb == "deletecollection" {
		change.Selection = audit.Text(query)
	}
	if c.byVerb[change.Verb] = append(c.byVerb[change.Verb], change); len(c.byVerb[change.Verb]) >= 2*c.limit {
		c.byVerb[change.Verb] = last(c.byVerb[change.Verb], c.limit)
	}
}

func last(all []Change, limit int) []Change {
	slices.SortFunc(all, func(a, b Change) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return slices.Delete(all, 0, max(0, len(all)-limit))
}

func (c *changes) latest() (all []Change) {
	for _, ofVerb := range c.byVerb {
		all = append(all, last(ofVerb, c.limit)...)
	}
	return last(all, len(all))
}
