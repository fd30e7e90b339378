package reach

import (
	"hash/maphash"
	"strings"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Likeness is a hash that values with the same content share, wherever they stand. It holds only within one process.
type Likeness uint64

var seed = maphash.MakeSeed()

// With adds a text.
func (l Likeness) With(text string) Likeness { return l.and(maphash.String(seed, text)) }

func (l Likeness) and(number uint64) Likeness {
	return Likeness(maphash.Comparable(seed, [2]uint64{uint64(l), number}))
}

// WithValue adds all that a value holds.
func (l Likeness) WithValue(v manifest.Value) Likeness { return l.withPart(v, anywhere) }

// OfReplica is shared by pods that differ only in their metadata and status, in spec.nodeName and spec.hostname,
// and in the generated name of their token's volume.
func (x *Index) OfReplica(pod *graph.Object) Likeness {
	return x.likenesses.Get(pod, func() Likeness { return Likeness(0).withPart(pod.Body, inPod) })
}

// MayVary says that a path in a pod could lead to something in which those of one likeness differ.
func MayVary(path string) bool {
	has := func(word string) bool { return strings.Contains(path, word) }
	return !strings.HasPrefix(path, "spec.") || has("*") || has("nodeName") || has("hostname") || has("volume") && has("name")
}

// within is how far a walk has come on the way to what is a replica's own.
type within int

const (
	anywhere within = iota
	inPod
	inSpec
	inContainer
	inVolume
	inMount
)

const tokenVolume, tokenFolder = "kube-api-access-", "/var/run/secrets/kubernetes.io/serviceaccount"

func (l Likeness) withPart(v manifest.Value, at within) Likeness {
	kind := v.Kind()
	switch kind {
	case manifest.Map:
		for name, field := range v.Fields() {
			if l = l.With(name); !at.owns(v, name, field) {
				l = l.withPart(field, at.below(name))
			}
		}
	case manifest.List:
		for item := range v.Items() {
			l = l.and(0).withPart(item, at)
		}
	default:
		l = l.With(v.Str())
	}
	return l.and(uint64(kind) + 1)
}

func (at within) below(name string) within {
	switch {
	case at == inPod && name == "spec":
		return inSpec
	case at == inSpec && (name == "containers" || name == "initContainers"):
		return inContainer
	case at == inSpec && name == "volumes":
		return inVolume
	case at == inContainer && name == "volumeMounts":
		return inMount
	}
	return anywhere
}

// owns says that a field is each replica's own.
func (at within) owns(parent manifest.Value, name string, field manifest.Value) bool {
	switch at {
	case inPod:
		return name == "metadata" || name == "status"
	case inSpec:
		return (name == "nodeName" || name == "hostname") && field.Kind() == manifest.String
	case inVolume, inMount:
		return name == "name" && strings.HasPrefix(field.Str(), tokenVolume) && (at == inVolume || parent.Field("mountPath").Str() == tokenFolder)
	default:
		return false
	}
}
