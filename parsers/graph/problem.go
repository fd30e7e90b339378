package graph

import (
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// ProblemKind says how much a Problem takes from the diagnosis.
type ProblemKind uint8

// The kinds of problem. Those from Damaged on make a bundle incomplete.
const (
	PassedOver ProblemKind = iota // a file that can show no fault, such as a picture, prose or a gather's side file
	Unparsed                      // a bundle's file that did not parse, or only in part
	Unread                        // a file that could have shown a fault, whatever the signatures are
	Damaged
	OverLimit
	CutShort
)

// Problem is something in the input that could not be read.
type Problem struct {
	Kind ProblemKind
	manifest.Place
	Message string
	// Holds is the kind of the objects in an Unparsed file, where its path tells. Of a kind that is not known in advance it has only the group.
	Holds GroupKind
	// Unfetched is the log that the file stands for, if its collector failed to get it.
	Unfetched *logline.Source
}

// Gap is something that the bundle lacks, with the command that collects it.
type Gap struct{ Missing, Collect string }

// GapFor describes uncollected objects of a kind in a namespace.
func GapFor(kind GroupKind, namespace string) Gap {
	switch {
	case kind == Host:
		return Gap{"a sosreport of the host", "sos report --batch"}
	case kind.ClusterScoped():
		return Gap{kind.Plural(), "oc adm inspect " + kind.Resource()}
	case namespace == AllNamespaces:
		return Gap{kind.Plural(), "oc adm inspect " + kind.Resource() + " -A"}
	case inspectedWithNamespace(kind):
		return Gap{kind.Plural() + " in " + namespace, InspectNamespace(namespace)}
	}
	return Gap{kind.Plural() + " in " + namespace, "oc adm inspect " + kind.Resource() + " -n " + ShellQuote(namespace)}
}

// InspectNamespace is the command that collects a namespace's workloads, events and logs.
func InspectNamespace(namespace string) string {
	return "oc adm inspect " + ShellQuote("ns/"+namespace)
}

func inspectedWithNamespace(kind GroupKind) bool {
	switch kind.Group {
	case "apps", "autoscaling", "batch", "policy", "discovery.k8s.io",
		"apps.openshift.io", "build.openshift.io", "image.openshift.io", "route.openshift.io":
		return true
	case "":
		return kind != ServiceAccount && kind.Kind != "ResourceQuota" && kind.Kind != "LimitRange"
	}
	return false
}
