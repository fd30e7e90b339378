package render

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"winnow/analyze/report"
	"winnow/analyze/secret"
)

const image = "must-gather.local.5812/registry-example-com-gather-sha256-0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef/"

func finding(id, causedBy string, severity report.Severity, subject report.Subject, title string) report.Finding {
	f := report.Finding{ID: id, Signature: "health." + strings.ToLower(subject.Kind), Layer: "health", Severity: severity, State: report.Active, Subject: subject, Count: 1, Title: title}
	if causedBy != "" {
		f.CausedBy = &causedBy
	}
	return f
}

func sample() *report.Report {
	captured := time.Date(2024, 3, 5, 10, 11, 12, 0, time.UTC)
	csv := finding("csv", "", report.Error, report.Subject{Group: "operators.coreos.com", Kind: "ClusterServiceVersion", Namespace: "ledger", Name: "abacus.v4.0.0"}, "abacus.v4.0.0 has lost its Subscription and blocks every install in ledger")
	csv.Signature, csv.Layer, csv.Since = "olm.orphaned-csv", "known", captured.Add(-time.Hour)
	csv.Summary = "No Subscription in ledger refers to abacus.v4.0.0, and resolution has failed for both Subscriptions there."
	csv.Cause = "OLM resolves a namespace as a whole, so one CSV without a Subscription conflicts with the package that would replace it."
	csv.Evidence = []report.Evidence{
		{Input: "mg.tar.gz", File: image + "namespaces/ledger/operators.coreos.com/subscriptions/abacus.yaml", Line: 41, Quote: "constraints not satisfiable: clusterserviceversion abacus.v4.0.0 exists and is not referenced by a subscription"},
		{Input: "mg.tar.gz", File: image + "namespaces/openshift-operator-lifecycle-manager/pods/catalog-operator-6d8f7-x2x9q/catalog-operator/catalog-operator/logs/current.log", Line: 9120, Quote: `sync "ledger" failed: <nil> & more`},
	}
	csv.Remedy = []report.Step{
		{Text: "Save the CSV.", Command: "oc get clusterserviceversions.operators.coreos.com abacus.v4.0.0 -n ledger -o yaml > abacus.v4.0.0.yaml", Destructive: false},
		{Text: "Delete the CSV; OLM installs it again.", Command: "oc delete csv abacus.v4.0.0 -n ledger", Destructive: true},
	}
	csv.References = []string{"https://example.com/orphaned-csv"}
	node := finding("node", "", report.Error, report.Subject{Kind: "Node", Name: "worker-1"}, "worker-1 stopped reporting")
	node.State, node.Count, node.Also = report.Suspected, 2, []report.Subject{{Kind: "Node", Name: "worker-2"}}
	past := finding("past", "", report.Error, report.Subject{Kind: "Node", Name: "worker-3"}, "worker-3 was out of disk")
	past.State = report.Recovered
	r := &report.Report{
		Schema: report.Schema,
		Bundle: report.Bundle{Inputs: []string{"mg.tar.gz"}, Formats: []string{"must-gather"}, CapturedAt: captured, ClusterID: "0b5c1c1e-7d0a-4f6e-9a51-3c2f1d9e8b77", Version: "4.14.8", Hosts: []string{"worker-1"}, Objects: 9120, Logs: 412, Complete: true, TimeInferred: false, StatedAt: time.Time{}},
		Findings: []report.Finding{
			csv, node, past,
			finding("sub", "csv", report.Error, report.Subject{Kind: "Subscription", Namespace: "ledger", Name: "abacus"}, "Resolution failed"),
			finding("web", "node", report.Error, report.Subject{Kind: "Deployment", Namespace: "shop", Name: "web"}, "Deployment shop/web has 0 of 3 replicas"),
			finding("one", "web", report.Error, report.Subject{Kind: "Pod", Namespace: "shop", Name: "web-1"}, "Not ready"),
		},
		Unchecked: []report.Unchecked{
			{Signature: "olm.csv-failed", Subject: csv.Subject, Missing: "pods in ledger", Collect: "oc adm inspect ns/ledger"},
			{Signature: "olm.csv-failed", Subject: csv.Subject, Missing: "events in ledger", Collect: "oc adm inspect ns/ledger"},
		},
		Problems: []report.Problem{{Kind: report.Unparsed, Input: "mg.tar.gz", File: image + "namespaces/shop/core/events.yaml", Line: 7, Message: "did not find expected key"}},
	}
	for i := range 3000 {
		name := fmt.Sprint("job-", i)
		r.Findings = append(r.Findings, finding(name, "node", report.Error, report.Subject{Kind: "Pod", Namespace: fmt.Sprint("team-", i%40), Name: name}, "Not ready"))
	}
	return r
}

func asJSON(t *testing.T, r *report.Report) string {
	t.Helper()
	var out bytes.Buffer
	if err := WriteReportJSON(&out, r); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestJSONFitsSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile("../../docs/schemas/report.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	r := sample()
	r.Findings = r.Findings[:7]
	for _, k := range problemKinds {
		r.Problems = append(r.Problems, report.Problem{Kind: k.kind})
	}
	full := asJSON(t, r)
	for text, valid := range map[string]bool{full: true, asJSON(t, &report.Report{}): true, strings.Replace(full, `"active"`, `"odd"`, 1): false} {
		doc, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(doc); (err == nil) != valid {
			t.Errorf("want valid = %v, got %v", valid, err)
		}
	}
}

func TestJSONRoundTrip(t *testing.T) {
	r := sample()
	r.Findings = r.Findings[:1]
	text := asJSON(t, r)
	for _, want := range []string{`"causedBy": null`, "<nil> & more"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in %s", want, text)
		}
	}
	back, err := report.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	r.Verdict = report.Fault
	if diff := cmp.Diff(r, back, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
	if _, err := report.Read(strings.NewReader("{}")); err == nil {
		t.Error("read JSON that is no report")
	}
}

func TestExitStatus(t *testing.T) {
	for _, c := range []struct {
		severity report.Severity
		state    report.State
		problem  report.ProblemKind
		want     int
	}{
		{report.Error, report.Active, report.Damaged, 1}, {report.Critical, report.Suspected, report.Unparsed, 1}, {report.Critical, report.Recovered, report.Unparsed, 0},
		{report.Warning, report.Active, report.CutShort, 3}, {report.Warning, report.Active, report.Unread, 3}, {report.Warning, report.Active, report.Damaged, 3}, {report.Info, report.Active, report.Limit, 3}, {report.Info, report.Active, report.SignatureFailed, 3},
	} {
		r := report.Report{Bundle: report.Bundle{Complete: true}, Findings: []report.Finding{{Severity: c.severity, State: c.state}}, Problems: []report.Problem{{Kind: c.problem}}}
		if got := r.ExitStatus(report.Error); got != c.want {
			t.Errorf("%v: got %d", c, got)
		}
	}
}

// fill sets every plain string under v that can come from a bundle, so that a new field is tested too.
func fill(v reflect.Value, text string) {
	switch {
	case v.Type() == reflect.TypeFor[string]():
		v.SetString(text)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), text)
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && !strings.Contains(" Schema Formats ID Signature Variant Layer Title Summary Cause Remedy ", " "+field.Name+" ") {
				fill(value, text)
			}
		}
	}
}

func TestMaskReachesEveryText(t *testing.T) {
	var r report.Report
	fill(reflect.ValueOf(&r).Elem(), "password=hunter2")
	secret.Hide(&r)
	if text := asJSON(t, &r); strings.Contains(text, "hunter2") || !strings.Contains(text, "password=[redacted]") {
		t.Error(text)
	}
}

func TestRootsLoseNothing(t *testing.T) {
	r := report.Report{Findings: []report.Finding{
		finding("a", "b", report.Error, report.Subject{}, ""), finding("b", "a", report.Error, report.Subject{}, ""), finding("c", "gone", report.Error, report.Subject{}, ""),
		finding("d", "", report.Info, report.Subject{}, ""), finding("e", "d", report.Error, report.Subject{}, ""), finding("f", "d", report.Info, report.Subject{}, ""),
	}}
	if shown, all := report.Size(r.Roots(false)), report.Size(r.Roots(true)); shown != 5 || all != 6 {
		t.Errorf("%d shown and %d in all, want 5 and 6", shown, all)
	}
}

var problemKinds = []struct {
	kind  report.ProblemKind
	alert string
}{
	{report.Damaged, "DAMAGED INPUT"}, {report.Limit, "STOPPED AT A LIMIT"}, {report.CutShort, "CUT SHORT"},
	{report.SignatureFailed, "SIGNATURE FAILED"}, {report.Unread, "NOT READ"}, {report.Unparsed, "Unreadable files"},
}
