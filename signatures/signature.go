// Package signatures defines the signature format, loads it strictly, and holds the built-in catalogue.
package signatures

import "slices"

// Layer says how specific a signature is. A more specific one outranks the others on the same object.
type Layer string

// The layers, from the most general.
const (
	Health Layer = "health"
	Class  Layer = "class"
	Known  Layer = "known"
)

// Text is a string of a signature file, with where it stands.
type Text struct {
	Value string
	Position

	file  string // the whole of it
	quote rune   // the mark around the text, if any
}

// Set says whether the field was given.
func (t Text) Set() bool { return t.Value != "" }

// Values returns texts without their positions.
func Values(texts []Text) []string {
	plain := make([]string, len(texts))
	for i, text := range texts {
		plain[i] = text.Value
	}
	return plain
}

// Expression is CEL.
type Expression struct{ Text }

// Template is prose or a command, with ${expressions} in it.
type Template struct{ Text }

// Signature recognises one kind of fault. docs/signatures.md describes each field.
type Signature struct {
	Position
	BuiltIn bool
	// Source is the text of the file.
	Source string `json:"-"`
	// DisabledBy is the file that switched this built-in signature off. It does not run, but others may still name it.
	DisabledBy string `json:"-"`

	Version  int  `yaml:"version"`
	ID       Text `yaml:"id"`
	About    Text `yaml:"about"`
	Layer    Text `yaml:"layer"`
	Priority int  `yaml:"priority"`
	// Tags name the sorts of fault that this is one of, for the explains of others.
	Tags []Text `yaml:"tags"`

	// Overrides lets a team's signature replace the built-in one of the same ID.
	Overrides bool `yaml:"overrides"`
	// Disables makes the file no signature, but a list of built-in ones to switch off.
	Disables []Text `yaml:"disables"`
	// Shared is what a file without an id holds. Once loaded, a signature has that of all files.
	Shared `yaml:",inline" json:"-"`

	// Exactly one of these three says what the candidates are.
	Each       []Text  `yaml:"each"`
	EachLine   *Lookup `yaml:"eachLine"`
	Recognises []Text  `yaml:"recognises"`
	// Conclusive marks an error class that is a cause in itself, not the echo of some failing pod.
	Conclusive bool `yaml:"conclusive"`
	// Investigates runs it after the others, on only those of each that are in trouble or were asked about.
	Investigates bool `yaml:"investigates"`

	// Bug is the address of a public bug report. It makes the signature one of a known defect of Versions.
	Bug Text `yaml:"bug"`
	// Exposed says whether the cluster's configuration lets the bug strike.
	Exposed Expression `yaml:"exposed"`
	// DuringUpdate marks a bug that only an update into Versions meets.
	DuringUpdate bool `yaml:"duringUpdate"`

	Versions  Ranges     `yaml:"versions"`
	Where     Expression `yaml:"where"`
	With      []Lookup   `yaml:"with,named"`
	When      Expression `yaml:"when"`
	Suspected Expression `yaml:"suspected"`
	Recovered Expression `yaml:"recovered"`

	Subject Expression `yaml:"subject"`
	Group   Template   `yaml:"group"`
	Since   Expression `yaml:"since"`

	Diagnosis  `yaml:",inline"`
	Variants   []Variant `yaml:"variants"`
	References []Text    `yaml:"references"`
	Collect    []Collect `yaml:"collect"`

	Messages []Expression `yaml:"messages"`
	Explains []Text       `yaml:"explains"`
	Affects  []Expression `yaml:"affects"`
	Echoes   []Expression `yaml:"echoes"`
	Blames   []Expression `yaml:"blames"`
}

// Diagnosis is what a finding says.
type Diagnosis struct {
	Severity Text `yaml:"severity"`
	// Lead, in place of a severity, is the kind of lead that a match gives instead of a finding.
	Lead     Text         `yaml:"lead"`
	Title    Template     `yaml:"title"`
	Summary  Template     `yaml:"summary"`
	Cause    Template     `yaml:"cause"`
	Evidence []Expression `yaml:"evidence"`
	Remedy   []Step       `yaml:"remedy"`
}

// Variant replaces parts of the diagnosis. The first whose When holds is used.
type Variant struct {
	Position
	Name      Text       `yaml:"name"`
	When      Expression `yaml:"when"`
	Diagnosis `yaml:",inline"`
}

// Step is one step of a fix.
type Step struct {
	Position
	If          Expression `yaml:"if"`
	Text        Template   `yaml:"text"`
	Command     Template   `yaml:"command"`
	Destructive bool       `yaml:"destructive"`
	// Do calls a shared procedure, with arguments. Loading replaces the call by its steps.
	Do   Text     `yaml:"do"`
	With []Lookup `yaml:"with,named"`
}

// Collect asks for what would take a finding further. Written as a bare
// expression, it asks for whatever that expression found not collected.
type Collect struct {
	Position
	Lookup  Expression `yaml:",scalar"`
	If      Expression `yaml:"if"`
	Missing Template   `yaml:"missing"`
	Command Template   `yaml:"command"`
}

// Lookup is a named value, computed when first used: an expression, a match in a text, or a search of logs.
type Lookup struct {
	Position
	Name  string
	Value Expression `yaml:",scalar"`

	Text  Expression `yaml:"text"`
	Class Text       `yaml:"class"`
	All   bool       `yaml:"all"`

	From    []Text      `yaml:"from"`
	Logs    *Containers `yaml:"logs"`
	Journal Text        `yaml:"journal"`
	After   Text        `yaml:"after"`
	Measure Text        `yaml:"measure"`
	Of      Expression  `yaml:"of"`

	Match []Text     `yaml:"match"`
	Where Expression `yaml:"where"`
}

// Containers selects container logs by globs. An empty field selects all.
type Containers struct {
	Namespace Text `yaml:"namespace"`
	Pod       Text `yaml:"pod"`
	Container Text `yaml:"container"`
}

// ReadsLogs says whether the lookup searches logs.
func (l *Lookup) ReadsLogs() bool { return l.Logs != nil || l.Journal.Set() || len(l.From) > 0 }

// Rank orders layers by how specific they are.
func (l Layer) Rank() int {
	switch l {
	case Health:
		return 0
	case Class:
		return 1
	default:
		return 2
	}
}

// Covers says whether the signature explains the findings of another.
func (s *Signature) Covers(other *Signature) bool {
	return slices.ContainsFunc(s.Explains, func(entry Text) bool {
		return Matches(entry.Value, other.ID.Value) || s != other && slices.ContainsFunc(other.Tags, func(tag Text) bool { return tag.Value == entry.Value })
	})
}

// InLayer returns the signature's layer.
func (s *Signature) InLayer() Layer {
	switch {
	case len(s.Recognises) > 0:
		return Class
	case s.Layer.Set():
		return Layer(s.Layer.Value)
	}
	return Known
}
