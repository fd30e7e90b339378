package signatures

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"
)

// TestFile holds the tests of one signature. They share a bundle, which each may edit or replace.
type TestFile struct {
	TestBundle `yaml:",inline"`
	Tests      []Test `yaml:"tests"`
}

// TestBundle describes a small bundle.
type TestBundle struct {
	CapturedAt string `yaml:"capturedAt"`
	// Objects is YAML, with --- between objects.
	Objects Text `yaml:"objects"`
	// Listed names complete listings, as Kind or Kind/namespace, so that what they lack is absent.
	Listed []Text            `yaml:"listed"`
	Logs   []TestLog         `yaml:"logs"`
	Files  map[string]string `yaml:"files"`
}

// TestLog is a container's log, or with Unit a host's journal.
type TestLog struct {
	Namespace string `yaml:"namespace"`
	Pod       string `yaml:"pod"`
	Container string `yaml:"container"`
	Previous  bool   `yaml:"previous"`
	Unit      string `yaml:"unit"`
	Text      string `yaml:"text"`
}

// Test expects the signature either to fire or to stay quiet.
type Test struct {
	Position
	Name       Text `yaml:"name"`
	TestBundle `yaml:",inline"`
	// Add is more objects; Edit replaces texts wherever the bundle has them.
	Add  Text   `yaml:"add"`
	Edit []Edit `yaml:"edit,named"`

	Fires *Expectation `yaml:"fires"`
	Quiet bool         `yaml:"quiet"`
	// Healthy also requires that no other signature raises a warning or worse.
	Healthy bool `yaml:"healthy"`
}

// Edit replaces every occurrence of Name.
type Edit struct {
	Position
	Name string
	With string `yaml:",scalar"`
}

// Expectation describes a finding. A bare text is its subject.
type Expectation struct {
	Subject  string `yaml:"subject,scalar"`
	State    string `yaml:"state"`
	Severity string `yaml:"severity"`
	Variant  string `yaml:"variant"`
	// Lead expects a lead of that kind instead of a finding. CausedBy is then the signature that it bears on.
	Lead    string   `yaml:"lead"`
	Count   int      `yaml:"count"`
	Says    []string `yaml:"says"`
	Omits   []string `yaml:"omits"`
	Collect string   `yaml:"collect"`
	// Alone requires that every other standing warning or error is folded under this finding.
	Alone    bool   `yaml:"alone"`
	CausedBy string `yaml:"causedBy"`
}

// TestsPath is where the tests of the signature in the given file lie.
func TestsPath(signatureFile string) string {
	return filepath.Join(filepath.Dir(signatureFile), TestsFolder, filepath.Base(signatureFile))
}

// ReadTests reads a test file.
func ReadTests(path string) (*TestFile, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return DecodeTests(path, file)
}

// DecodeTests reads the text of a test file.
func DecodeTests(path string, text io.Reader) (*TestFile, error) {
	tests := new(TestFile)
	if err := Decode(path, text, tests); err != nil {
		return nil, err
	}
	var f faults
	f = append(f, checkYAML(tests.Objects))
	for _, test := range tests.Tests {
		f = append(f, checkYAML(test.Objects), checkYAML(test.Add))
		f.requireField(test.Name.Set(), test.Position, "name")
		f.require(count(test.Fires != nil, test.Quiet || test.Healthy) == 1, test.Position, "give either fires, or quiet or healthy")
	}
	return tests, f.err()
}

// checkYAML is strict where the reader of bundles would pass over a broken object, and leave a near miss quiet for the wrong reason.
func checkYAML(objects Text) error {
	for decoder := yaml.NewDecoder(strings.NewReader(objects.Value)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			fault, _ := errors.AsType[*Error](syntaxError(objects.File, err))
			lines := strings.SplitAfter(objects.Value, "\n")
			return objects.At(len(strings.Join(lines[:min(fault.Line-1, len(lines))], ""))).Errorf("%s", fault.Message)
		}
	}
}
