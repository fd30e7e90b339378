// Package explanation holds the answer to "why did this signature match, or not?".
package explanation

// Explanation is what one signature made of a bundle. Its texts are masked.
type Explanation struct {
	Signature string `json:"signature"`
	About     string `json:"about"`
	File      string `json:"file"`
	// Notes hold for every candidate, or say why there is none.
	Notes []string `json:"notes"`
	// Counts has every candidate, whether it is among Candidates or Others.
	Counts map[Verdict]int `json:"counts"`
	// Candidates are those shown in full, near misses first.
	Candidates []Candidate `json:"candidates"`
	Others     []Group     `json:"others"`
}

// Verdict is what became of a candidate.
type Verdict string

// The verdicts.
const (
	Failed    Verdict = "fails to evaluate"
	Undecided Verdict = "undecided"
	NearMiss  Verdict = "near miss"
	Fires     Verdict = "fires"
	// HeldBack is a candidate that fits, but for the cluster's version or another class that comes first.
	HeldBack Verdict = "held back"
	RuledOut Verdict = "ruled out"
)

// Verdicts is the order in which candidates are shown.
var Verdicts = []Verdict{Failed, Undecided, NearMiss, HeldBack, Fires, RuledOut}

// Candidate is one object, log hit or recognised message.
type Candidate struct {
	Subject string  `json:"subject"`
	Verdict Verdict `json:"verdict"`
	// Because completes the verdict.
	Because string  `json:"because"`
	Clauses []Value `json:"clauses"`
	Lookups []Value `json:"lookups"`
}

// Value is an expression or a lookup with what it gave, and the values behind that.
type Value struct {
	Source string `json:"source"`
	Value  string `json:"value"`
	// Line is that of the signature's file, for a clause.
	Line   int     `json:"line,omitempty"`
	Behind []Value `json:"behind,omitempty"`
}

// Group counts the candidates that one clause settled alike.
type Group struct {
	Verdict Verdict `json:"verdict"`
	// Field and Clause say what settled them.
	Field    string   `json:"field"`
	Clause   string   `json:"clause"`
	Count    int      `json:"count"`
	Examples []string `json:"examples"`
}
