// Package change finds what was changed before a trouble began, and whether the change shows in the failure.
package change

import (
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/reach"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Edit is one manager's latest write to an object, or the object's creation.
type Edit struct {
	Object *graph.Object
	// Manager is missing where the bundle has no managedFields.
	Manager manifest.Value
	Time    time.Time
	Created bool

	owned manifest.Value
}

// settling is how long after its creation an object is still being filled in.
const settling = time.Minute

// Unread returns the parts of an object's managedFields that Edits never reads.
func Unread(o *graph.Object) []manifest.Value {
	var metadata [2]manifest.Value
	o.Body.Field("metadata").Pick([]string{"managedFields", "creationTimestamp"}, metadata[:])
	entries := metadata[0]
	if !entries.Exists() || reach.MachineMade(o.GroupKind) {
		return []manifest.Value{entries}
	}
	var unread []manifest.Value
	created := metadata[1].Time()
	for entry := range entries.Items() {
		if edit, ofStatus := readEntry(o, entry); ofStatus || edit.Time.Sub(created) < settling {
			unread = append(unread, edit.owned)
		}
	}
	return unread
}

func readEntry(o *graph.Object, entry manifest.Value) (_ Edit, ofStatus bool) {
	var fields [4]manifest.Value
	entry.Pick([]string{"manager", "time", "fieldsV1", "subresource"}, fields[:])
	return Edit{Object: o, Manager: fields[0], Time: fields[1].Time(), owned: fields[2]}, fields[3].Str() == "status"
}

// Edits returns an object's creation and its later edits, newest first.
func Edits(o *graph.Object) []Edit {
	if reach.MachineMade(o.GroupKind) {
		return nil
	}
	creation := Edit{Object: o, Time: o.Time(), Created: true}
	var edits []Edit
	for entry := range o.Body.Get("metadata", "managedFields").Items() {
		edit, ofStatus := readEntry(o, entry)
		switch {
		case ofStatus, edit.Time.IsZero():
		case edit.Time.Sub(creation.Time) < settling:
			if !creation.Manager.Exists() {
				creation.Manager = edit.Manager
			}
		// Before there were subresources, a controller's status came with an annotation or two of its own.
		case edit.owned.Exists() && !edit.owned.Field("f:status").Exists():
			edits = append(edits, edit)
		}
	}
	slices.SortStableFunc(edits, func(a, b Edit) int { return b.Time.Compare(a.Time) })
	if !creation.Time.IsZero() {
		edits = append(edits, creation)
	}
	return edits
}

// Fields returns what the edit set, with today's values, masked. A manager's entry lists all that it owns, changed or not.
func (e Edit) Fields() []Field {
	body := reach.Masked(e.Object)
	var fields []Field
	if !e.Created {
		fields = ownedFields(e.owned, Field{Value: body})
	} else {
		for name, section := range body.Fields() {
			if !slices.Contains([]string{"apiVersion", "kind", "metadata", "status"}, name) {
				fields = append(fields, leaves(Field{Path: name, Name: name, Value: section})...)
			}
		}
	}
	return slices.DeleteFunc(fields, func(f Field) bool {
		return f.Name == "kubectl.kubernetes.io/last-applied-configuration" || strings.HasPrefix(f.Path, "metadata.ownerReferences")
	})
}

// ownedFields walks a FieldsV1 set beside the value that it describes.
func ownedFields(set manifest.Value, at Field) (fields []Field) {
	for key, below := range set.Fields() {
		switch form, name, _ := strings.Cut(key, ":"); form {
		case "f":
			fields = append(fields, ownedFields(below, at.member(name, at.Value.Field(name)))...)
		case "k":
			fields = append(fields, ownedFields(below, at.keyed(name))...)
		}
	}
	switch {
	case fields != nil:
		return fields
	case at.Value.Len() > 0:
		return leaves(at)
	}
	return []Field{at}
}

// Says puts the edit into words, without its object and time.
func (e Edit) Says() string {
	who := e.Manager.Str()
	if e.Created {
		return strings.TrimSuffix("created by "+who, " by ")
	}
	fields := e.Fields()
	if len(fields) == 0 {
		return ""
	}
	return who + " set " + Describe(fields)
}
