package insights

import (
	"strings"

	"winnow/parsers/archive"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

var (
	signingRequest = graph.GroupKind{Group: "certificates.k8s.io", Kind: "CertificateSigningRequest"}
	cephCluster    = graph.GroupKind{Group: "ceph.rook.io", Kind: "CephCluster"}
)

// reshaped routes a file whose record is not in the form of the API, unless it has metadata after all.
func reshaped(kind graph.GroupKind, namespace string, asObject func(record manifest.Value) manifest.Value) bundle.Route {
	return bundle.Route{Content: bundle.Custom, Kind: kind, Namespace: namespace, Read: func(part *bundle.Part, file archive.File) {
		part.ReadDocuments(file, func(documents []manifest.Document, _ bool) {
			for _, document := range documents {
				root := document.Root
				if !root.Field("metadata").Exists() {
					root = asObject(root)
				}
				part.AddObject(root, kind)
			}
		})
	}}
}

// operatorConfigRoute reads clusteroperator/<group>/<kind>/[<namespace>/]<name>.json, which may be cut down to a name and a spec.
func operatorConfigRoute(group, kind string, rest []string) bundle.Route {
	info, _ := graph.LookupKind(kind + "." + group)
	var namespace string
	if len(rest) > 1 {
		namespace = rest[0]
	}
	return reshaped(info.GroupKind, namespace, func(record manifest.Value) manifest.Value {
		return withMetadata(record, record.Field("name"), namespace)
	})
}

// cephClusterRoute reads a file that holds the status alone.
func cephClusterRoute(namespace, file string) bundle.Route {
	return reshaped(cephCluster, namespace, func(status manifest.Value) manifest.Value {
		at := status.Place()
		return withMetadata(manifest.NewMap(at, manifest.Member{Name: "status", Value: status}), manifest.NewScalar(at, strings.TrimSuffix(file, ".json")), namespace)
	})
}

// asSigningRequest renames Go's field names. The request and the certificate are only described there, and are left out.
func asSigningRequest(record manifest.Value) manifest.Value {
	pick := func(from manifest.Value, names ...string) manifest.Value {
		var members []manifest.Member
		for _, name := range names {
			if value := from.Field(name); value.Exists() {
				members = append(members, manifest.Member{Name: strings.ToLower(name), Value: value})
			}
		}
		return manifest.NewMap(record.Place(), members...)
	}
	return manifest.NewMap(record.Place(),
		manifest.Member{Name: "metadata", Value: record.Field("ObjectMeta")},
		manifest.Member{Name: "spec", Value: pick(record.Field("Spec"), "Username", "Groups", "Usages")},
		manifest.Member{Name: "status", Value: pick(record.Field("Status"), "Conditions")})
}
