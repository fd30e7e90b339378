package analyze_test

import (
	"fmt"
	"testing"
	"time"

	"winnow/analyze"
	"winnow/parsers/graph"
)

const (
	probe = `id: t.probe
investigates: true
severity: error
each: Pod
when: self.status.clue && !self.troubles().exists(t, t.explained)
subject: ref('Node', self.status.clue)
affects: self`
	hint = `id: t.hint
investigates: true
lead: change
each: Pod
when: self.status.hint
summary: ${self.status.hint} after ${self.troubles().first().messages.first().text.or('nothing')}`
)

func TestAProbeGoesOnFromStandingTroubles(t *testing.T) {
	play(t, []scene{
		{"a trouble", all(probe), all(object("Pod", "a", "says: ouch, clue: n1")), "probe:n1 >sick:a"},
		{"no trouble", all(probe), all(object("Pod", "a", "clue: n1")), ""},
		{"an explained one", all(probe, known), all(object("Pod", "a", "says: ouch, clue: n1, fault: true")), "known:a >sick:a"},
		{"a group is split anew", all(probe), all(object("Pod", "a", "says: ouch, group: g, clue: n1"), object("Pod", "b", "says: ouch, group: g")), "probe:n1 >sick:a sick:b"},
	})
}

func TestAComplaintIsAScope(t *testing.T) {
	files := filesOf(
		object("Deployment", "web", ""), object("Pod", "web-0", "says: ouch, blames: [db], hint: edited, "+late, ownedBy("web")),
		object("Pod", "db", "says: ouch, "+late), object("Pod", "other", "says: ouch, "+early), object("Pod", "quiet", "hint: moved"),
	)
	c, err := analyze.Upload{Inputs: []string{"-"}, Options: packed(t, files)}.Open(t.Context(), analyze.Needs{Engine: engineOf(t, sick, hint)})
	if err != nil {
		t.Fatal(err)
	}
	named := func(kind graph.GroupKind, name string) analyze.Complaint {
		return analyze.Complaint{Object: c.Graph.Ref(graph.Key{GroupKind: kind, Namespace: "shop", Name: name})}
	}
	for complaint, want := range map[analyze.Complaint]string{
		{}:                             "sick:db >sick:web-0 sick:other; 0 elsewhere; edited after says: ouch true",
		named(graph.Deployment, "web"): "sick:db >sick:web-0; 1 elsewhere; edited after says: ouch true",
		named(graph.Pod, "quiet"):      "; 2 elsewhere; moved after nothing false",
		{Since: 2 * time.Hour}:         "sick:db >sick:web-0; 1 elsewhere; edited after says: ouch true",
		{Namespace: "empty"}:           "; 2 elsewhere",
	} {
		found, err := c.Investigate(t.Context(), complaint)
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprintf("%s; %d elsewhere", outline(found), found.Checked.Elsewhere)
		for _, lead := range found.Leads {
			got += fmt.Sprint("; ", lead.Text, " ", lead.For != "")
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", complaint, got, want)
		}
	}
}
