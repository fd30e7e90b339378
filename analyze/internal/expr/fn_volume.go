package expr

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"

	"winnow/parsers/graph"
)

func volumeFunctions() []Function {
	return []Function{
		{Usage: "mismatches(volume, claim)", reads: nothingMore, call: onObject(func(_ *Scope, volume *graph.Object, a []Value) Value {
			if claim, ok := a[0].(object); ok {
				return mapList(mismatches(volume, claim.Object), textValue)
			}
			return Null
		}), Doc: "Why a PersistentVolume cannot be bound to a claim, as phrases; none if it can."},
	}
}

func mismatches(volume, claim *graph.Object) []string {
	offer, wish := volume.Body.Field("spec"), claim.Body.Field("spec")
	var reasons []string
	unless := func(fits bool, format string, values ...any) {
		if !fits {
			reasons = append(reasons, fmt.Sprintf(format, values...))
		}
	}
	holder := offer.Field("claimRef")
	name := holder.Field("namespace").Str() + "/" + holder.Field("name").Str()
	if volume.Body.Get("status", "phase").Str() == "Released" {
		unless(false, "it is Released and still reserved for %s", name)
	} else {
		unless(!holder.Exists() || name == claim.Namespace+"/"+claim.Name, "it is already bound to or reserved for %s", name)
	}
	class := offer.Field("storageClassName").Str()
	unless(class == wish.Field("storageClassName").Str(), "its storage class is %q", class)

	size, offered := resource.ParseQuantity(Show(fromManifest(offer.Get("capacity", "storage"))))
	wanted, asked := resource.ParseQuantity(Show(fromManifest(wish.Get("resources", "requests", "storage"))))
	unless(offered != nil || asked != nil || size.Cmp(wanted) >= 0, "its capacity of %s is smaller than %s", &size, &wanted)

	modes := Texts(fromManifest(offer.Field("accessModes")))
	for mode := range wish.Field("accessModes").Items() {
		unless(slices.Contains(modes, mode.Str()), "it lacks the access mode %s", mode.Str())
	}
	block := offer.Field("volumeMode").Str() == "Block"
	unless(block == (wish.Field("volumeMode").Str() == "Block"), "its volumeMode differs")
	selector := wish.Field("selector")
	unless(selector.Len() == 0 || graph.Selects(selector, volume), "its labels do not match the claim's selector")
	return reasons
}
