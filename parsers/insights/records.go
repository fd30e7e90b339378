package insights

import (
	"fmt"
	"hash/fnv"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

func withMetadata(record, name manifest.Value, namespace string, more ...manifest.Member) manifest.Value {
	at := record.Place()
	metadata := []manifest.Member{{Name: "name", Value: name}}
	if namespace != "" {
		metadata = append(metadata, manifest.Member{Name: "namespace", Value: manifest.NewScalar(at, namespace)})
	}
	members := append(more, manifest.Member{Name: "metadata", Value: manifest.NewMap(at, metadata...)})
	for field, value := range record.Fields() {
		if field != "name" && field != "namespace" {
			members = append(members, manifest.Member{Name: field, Value: value})
		}
	}
	return manifest.NewMap(at, members...)
}

// podInMessage matches how the kubelet names a pod: name_namespace(uid).
var podInMessage = lazy.Regexp(`\b([a-z0-9][a-z0-9.-]*)_([a-z0-9-]+)\(`)

// readEvents makes Events of records that have neither a name nor an object. They are about their namespace unless they name a pod.
func readEvents(part *bundle.Part, file archive.File) {
	part.ReadDocuments(file, func(documents []manifest.Document, _ bool) {
		for _, document := range documents {
			if !document.IsList {
				part.AddObject(document.Root, graph.GroupKind{})
			}
			for _, record := range document.Items {
				if !record.Field("metadata").Exists() && record.Field("reason").Exists() {
					record = asEvent(record)
				}
				part.AddObject(record, graph.Event)
			}
		}
	})
}

func asEvent(record manifest.Value) manifest.Value {
	at, namespace, message := record.Place(), record.Field("namespace").Str(), record.Field("message").Str()
	text := func(name, value string) manifest.Member {
		return manifest.Member{Name: name, Value: manifest.NewScalar(at, value)}
	}
	name, involved := namespace, []manifest.Member{text("kind", "Namespace"), text("name", namespace)}
	if pod := podInMessage().FindStringSubmatch(message); pod != nil && pod[2] == namespace {
		name, involved = pod[1], []manifest.Member{text("kind", "Pod"), text("name", pod[1]), text("namespace", namespace)}
	}
	hash := fnv.New64a()
	fmt.Fprint(hash, record.Field("lastTimestamp").Str(), record.Field("reason").Str(), message)
	return withMetadata(record, manifest.NewScalar(at, fmt.Sprintf("%s.%016x", name, hash.Sum64())), namespace,
		manifest.Member{Name: "involvedObject", Value: manifest.NewMap(at, involved...)})
}
