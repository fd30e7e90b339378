package analyze

import (
	"slices"

	"winnow/analyze/internal/change"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// routineReasons are those of the Normal events that every pod and rollout leaves behind.
var routineReasons = []string{"Pulling", "Pulled", "Created", "Started", "AddedInterface", "SuccessfulCreate", "SuccessfulDelete", "ScalingReplicaSet", "OperatorStatusChanged"}

func isRoutine(event manifest.Value) bool {
	var fields [3]manifest.Value
	event.Pick([]string{"type", "reason", "involvedObject"}, fields[:])
	return fields[0].Peek() == "Normal" && slices.Contains(routineReasons, fields[1].Peek()) &&
		slices.Contains([]string{"Pod", "ReplicaSet", "Deployment"}, fields[2].Field("kind").Peek())
}

// Trim drops what makes up most of a bundle's YAML and little of its meaning, unless a user's signature reads it.
// Built-in ones compile only when first used, so a test holds that none of them does.
func (e *Engine) Trim(object *graph.Object) (keep bool, omit []manifest.Value) {
	if object.IsCopiedCSV() || object.GroupKind == graph.Event && !e.userEvents && isRoutine(object.Body) {
		return false, nil
	}
	if object.GroupKind == graph.Event && !e.userEvents {
		// Its identity and its time have been read.
		return true, []manifest.Value{object.Body.Field("metadata")}
	}
	drop := func(parent manifest.Value, field string) {
		if !slices.Contains(e.userFields, field) {
			omit = append(omit, parent.Field(field))
		}
	}
	if !slices.Contains(e.userFields, "managedFields") {
		omit = change.Unread(object)
	}
	if object.GroupKind == graph.CRD {
		spec := object.Body.Field("spec")
		drop(spec, "validation")
		for version := range spec.Field("versions").Items() {
			drop(version, "schema")
		}
	}
	return true, omit
}
