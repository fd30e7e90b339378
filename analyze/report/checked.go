package report

import "strings"

// Checked says what a verdict rests on.
type Checked struct {
	// Scope is the complaint that the report is limited to, and Elsewhere counts the root causes that stand outside it.
	Scope     string `json:"scope,omitempty"`
	Elsewhere int    `json:"elsewhere,omitempty"`

	Judged       []Area       `json:"judged"`
	NotCollected []Area       `json:"notCollected"`
	PassedOver   []PassedOver `json:"passedOver"`
}

// Area is a part of a cluster or host, such as its nodes or its storage.
type Area struct {
	Name string `json:"area"`
	// Namespaces counts those in which the area was collected.
	Namespaces int    `json:"namespaces,omitempty"`
	Reason     string `json:"reason,omitempty"`
	Cluster    string `json:"cluster,omitempty"`
}

// PassedOver is a file, or a folder of them, that can show no fault.
type PassedOver struct {
	Input  string `json:"input"`
	File   string `json:"file"`
	Reason string `json:"reason"`
}

// Scope says in a few lines what was judged and what was not.
func (r *Report) Scope() []string {
	var lines []string
	add := func(label string, items []string) {
		if len(items) > 0 {
			lines = append(lines, label+": "+strings.Join(items, ", ")+".")
		}
	}
	if c := r.Checked; c.Scope != "" {
		lines = append(lines, "Limited to what bears on "+c.Scope+", which leaves out "+Plural(c.Elsewhere, "other cause")+".")
	}
	addAreas := func(label string, all []Area) {
		for _, areas := range GroupBy(all, func(area Area) string { return area.Cluster }) {
			add(strings.TrimSuffix(label+" on "+areas[0].Cluster, " on "), areaNames(areas))
		}
	}
	addAreas("Judged", r.Checked.Judged)
	addAreas("Not collected", r.Checked.NotCollected)
	var files []string
	for _, passed := range r.Checked.PassedOver {
		files = append(files, r.Bundle.Place(passed.Input, passed.File, 0, 40))
	}
	if files != nil {
		add("Passed over", []string{Some(files, len(files))})
	}
	switch b := r.Bundle; {
	case !b.StatedAt.IsZero():
		lines = append(lines, "The bundle is dated "+b.StatedAt.UTC().Format(TimeLayout)+", but its objects are later; it is judged at their time.")
	case b.TimeInferred:
		lines = append(lines, "Nothing dates the capture, so it is judged at the latest time in it, and every age is a lower bound.")
	}
	return lines
}

// Notes gives the leads and the scope as lines, for formats that have no place of their own for them.
func (r *Report) Notes() []string {
	var notes []string
	if r.Activity.Text != "" {
		notes = append(notes, r.Activity.Text)
	}
	for _, lead := range r.Leads {
		notes = append(notes, "Lead: "+lead.String())
	}
	return append(notes, r.Scope()...)
}

func areaNames(areas []Area) []string {
	var names []string
	for _, area := range areas {
		if area.Name == "workloads" && area.Namespaces > 0 {
			area.Name += " in " + Plural(area.Namespaces, "namespace")
		}
		names = append(names, area.Name)
	}
	return names
}
