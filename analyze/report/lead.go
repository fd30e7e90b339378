package report

// LeadKind says how a lead came up.
type LeadKind string

// The kinds of lead.
const (
	Recent LeadKind = "recent" // a trouble within its grace period
	Logged LeadKind = "log"
	Change LeadKind = "change"
	Wiring LeadKind = "wiring"
	Common LeadKind = "common"
)

// Lead is worth a look, but is no finding. It never changes the exit status.
type Lead struct {
	Kind      LeadKind   `json:"kind"`
	Signature string     `json:"signature"`
	Subject   Subject    `json:"subject"`
	Text      string     `json:"text"`
	Evidence  []Evidence `json:"evidence"`
	// For is the ID of the finding that it bears on, if any.
	For string `json:"for,omitempty"`
}

// String gives the lead on one line.
func (l Lead) String() string { return l.Subject.String() + ": " + l.Text }
