// Package graph holds what a bundle says about a cluster: its objects, how they
// depend on each other, its logs, and what was and was not collected.
package graph

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"winnow/parsers/manifest"
)

// Key identifies an object. API versions do not matter to identity.
type Key struct {
	GroupKind
	Namespace, Name string
}

func (k Key) String() string {
	if k.Namespace == "" {
		return k.Kind + " " + k.Name
	}
	return k.Kind + " " + k.Namespace + "/" + k.Name
}

// Compare orders keys by namespace, name, kind and group.
func (k Key) Compare(other Key) int {
	if k.Namespace != other.Namespace {
		return strings.Compare(k.Namespace, other.Namespace)
	} else if k.Name != other.Name {
		return strings.Compare(k.Name, other.Name)
	}
	return cmp.Or(strings.Compare(k.Kind, other.Kind), strings.Compare(k.Group, other.Group))
}

// Object is one resource of the cluster, or a host.
type Object struct {
	Key
	// Body is missing when the object was only counted, or is only referred to.
	Body manifest.Value
	// Version is metadata.resourceVersion, which decides between two copies.
	Version uint64

	collected *Moment // nil for the case's own
	unixNano  int64   // Time, if KeepTime has read it
}

// Identify reads the identity of a manifest. Items of API lists carry no kind
// of their own and take the implied one. The result aliases body.
func Identify(body manifest.Value, implied GroupKind) (Object, bool) {
	object := Object{Key: Key{GroupKind: implied}, Body: body}
	var top, metadata [3]manifest.Value
	body.Pick([]string{"apiVersion", "kind", "metadata"}, top[:])
	if kind := top[1].Peek(); kind != "" {
		object.GroupKind = KindOf(top[0].Peek(), kind)
	}
	top[2].Pick([]string{"name", "namespace", "resourceVersion"}, metadata[:])
	object.Name, object.Namespace = metadata[0].Peek(), metadata[1].Peek()
	object.Version, _ = strconv.ParseUint(metadata[2].Peek(), 10, 64) // opaque versions tie at zero
	return object, object.Kind != "" && object.Name != ""
}

// Supersedes says whether o is the better of two copies of one object.
// The answer does not depend on the order in which they were read.
func (o *Object) Supersedes(other *Object) bool {
	if o.Version != other.Version {
		return o.Version > other.Version
	}
	if o.Body.Exists() != other.Body.Exists() {
		return o.Body.Exists()
	}
	here, there := o.Body.Place(), other.Body.Place()
	return cmp.Or(strings.Compare(here.Input, there.Input), strings.Compare(here.File, there.File), here.Line-there.Line) < 0
}

// Label returns the value of a label, or "".
func (o *Object) Label(name string) string {
	return o.Body.Get("metadata", "labels", name).Str()
}

// Annotation returns the value of an annotation, or "".
func (o *Object) Annotation(name string) string {
	return o.Body.Get("metadata", "annotations", name).Str()
}

// Condition returns the status condition of that type, if there is one.
func (o *Object) Condition(conditionType string) manifest.Value {
	for condition := range o.Body.Get("status", "conditions").Items() {
		if condition.MayContain(conditionType) && condition.Field("type").Peek() == conditionType {
			return condition
		}
	}
	return manifest.Value{}
}

// Is says whether the condition of that type has that status.
func (o *Object) Is(conditionType, status string) bool {
	return o.Condition(conditionType).Field("status").Str() == status
}

// Time is when an Event last happened, or when any other object was created.
func (o *Object) Time() time.Time {
	if o.unixNano != 0 && o.Body != (manifest.Value{}) {
		return time.Unix(0, o.unixNano).UTC()
	}
	if o.GroupKind == Event {
		var times [3]manifest.Value
		o.Body.Pick([]string{"series", "lastTimestamp", "eventTime"}, times[:])
		times[0] = times[0].Field("lastObservedTime")
		for _, written := range times {
			if at := written.Time(); !at.IsZero() {
				return at
			}
		}
	}
	return o.Body.Get("metadata", "creationTimestamp").Time()
}

// KeepTime reads Time once and for all, while the object is not yet shared. Sorting and ageing ask for it again and again.
func (o *Object) KeepTime() {
	if at := o.Time(); time.Unix(0, at.UnixNano()).Equal(at) {
		o.unixNano = at.UnixNano()
	}
}

// IsCopiedCSV says whether OLM made this object as a mirror of a CSV in another namespace.
func (o *Object) IsCopiedCSV() bool {
	if o.GroupKind != CSV {
		return false
	}
	home := o.Annotation("olm.operatorNamespace")
	return home != "" && home != o.Namespace ||
		o.Label("olm.copiedFrom") != "" || o.Body.Get("status", "reason").Str() == "Copied"
}
