package signatures_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"winnow/signatures"
)

const teamShares = `version: 1
words: {shopNoise: [stocktaking]}
sources:
  ledger: {logs: {container: ledger}}
with:
  machine: "'ours'"
  holder: locks.first()
  locks: {from: ledger, match: locked}
  unused: nonsense
procedures:
  unlock:
  - {text: "Stop ${pod}.", if: holder}
  - do: uncordon
  forever: {do: forever}
`

func folderWith(t *testing.T, shared ...string) string {
	t.Helper()
	folder := t.TempDir()
	for i, text := range shared {
		if err := os.WriteFile(filepath.Join(folder, strings.Repeat("s", i+1)+".yaml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestASignatureGetsTheDefinitionsThatItReads(t *testing.T) {
	for added, want := range map[string]string{
		"when: holder":                                 "locks holder",
		"with: {a: 1, b: holder}":                      "a locks holder b",
		"with: {locks: self}\nwhen: holder":            "locks holder",
		"with: {holder: self}\nwhen: holder":           "holder",
		"when: self.holder == 'holder'":                "",
		"cause: A holder ${?holder ${machine}} holder": "machine",
	} {
		s, err := load(t, folderWith(t, teamShares), sound+added)
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, l := range s.With {
			names = append(names, l.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: has %q, want %q", added, got, want)
		}
	}
}

func TestACallBecomesTheStepsOfItsProcedure(t *testing.T) {
	s, err := load(t, folderWith(t, teamShares), sound+"- {do: unlock, with: {pod: self, nodeName: self.spec.nodeName}, if: self.status}")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, step := range s.Remedy[1:] {
		shown := step.If.Value + ": " + step.Text.Value + " " + step.Command.Value
		for _, l := range s.With {
			shown = strings.ReplaceAll(shown, "${"+l.Name+"}", "<"+l.Value.Value+">")
		}
		got = append(got, shown)
	}
	want := []string{
		"(self.status) && (holder): Stop <self>. ",
		"self.status: Once the node is Ready, let pods back onto it. oc adm uncordon <self.spec.nodeName>",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAFaultInWhatIsSharedIsNamed(t *testing.T) {
	for added, want := range map[string]string{
		"- do: unlok":                                 `remedy[1].do: no procedure is called unlok; did you mean "unlock"?`,
		"- {do: unlock, with: {pdo: self}}":           "unlock has no ${pdo}",
		"- {do: unlock, text: a}":                     "do takes only with and if",
		"- do: forever":                               "procedures call each other",
		"with: {a: {from: kublet, match: b}}":         `did you mean "kubelet"?`,
		"with: {a: {from: [crio, ledger], match: b}}": "only journals can be searched together",
		"words: {a: b}":                               "a shared file has none",
	} {
		if _, err := load(t, folderWith(t, teamShares), sound+added); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", added, err, want)
		}
	}
	if _, err := signatures.Load(folderWith(t, teamShares, teamShares)); err == nil || !strings.Contains(err.Error(), "another file defines this too") {
		t.Errorf("one name in two files: %v", err)
	}
}

func TestATeamAddsWordsButChangesNoBuiltInSignature(t *testing.T) {
	all, err := signatures.Load(folderWith(t, teamShares, "version: 1\nwords: {shopNoise: audit}"))
	if err != nil {
		t.Fatal(err)
	}
	if got := signatures.Values(signatures.WordsOf(all)["shopNoise"]); !slices.Equal(got, []string{"stocktaking", "audit"}) {
		t.Errorf("the words are %v", got)
	}
	for _, s := range all {
		if slices.ContainsFunc(s.With, func(l signatures.Lookup) bool { return l.Value.Value == "'ours'" }) {
			t.Errorf("%s reads a team's definition", s.ID.Value)
		}
	}
}

func TestATagCoversTheOthersThatHaveIt(t *testing.T) {
	stall := []signatures.Text{{Value: "stall"}}
	cause := &signatures.Signature{Explains: stall, Tags: stall}
	if !cause.Covers(&signatures.Signature{Tags: stall}) || cause.Covers(&signatures.Signature{}) || cause.Covers(cause) {
		t.Error("a tag must cover just the other signatures with that tag")
	}
}
