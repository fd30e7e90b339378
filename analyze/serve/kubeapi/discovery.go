package kubeapi

import (
	"cmp"
	"io"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilversion "k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apimachinery/pkg/version"

	"winnow/analyze/query/browse"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

var readVerbs = []string{"get", "list", "watch"}

// resource is a kind in the one version in which it is served: nothing here converts objects.
type resource struct {
	graph.KindInfo
	version    string
	categories []string
}

func (r resource) apiVersion() string {
	return schema.GroupVersion{Group: r.Group, Version: r.version}.String()
}

// discover lists what the gather says that the cluster served, or else the well-known kinds; and then what the bundle defines or holds.
func (a *API) discover() (all []resource) {
	found := a.recordedResources()
	others := browse.BundleKinds(a.graph)
	if found == nil {
		others = append(slices.Clone(graph.KnownKinds()), others...)
	}
	inAll, _ := browse.ParseTargets([]string{"all"})
	for _, kind := range others {
		r := resource{KindInfo: kind, version: a.definedVersion(kind)}
		r.ShortNames = slices.DeleteFunc(slices.Clone(r.ShortNames), func(name string) bool { return strings.EqualFold(name, kind.Kind) })
		if slices.Contains(inAll, browse.Target{Kind: kind.Plural}) && graphKnows(kind.GroupKind) {
			r.categories = []string{"all"}
		}
		found = append(found, r)
	}
	seen := map[graph.GroupKind]bool{}
	for _, r := range found {
		if seen[r.GroupKind] || !served(r) {
			continue
		}
		if objects := a.graph.List(r.GroupKind, graph.AllNamespaces); len(objects) > 0 {
			r.version = cmp.Or(versionIn(r.Group, objects[0].Body), r.version)
		}
		seen[r.GroupKind], all = true, append(all, r)
	}
	return all
}

func graphKnows(kind graph.GroupKind) bool {
	info, _ := graph.LookupKind(kind.String())
	return info.GroupKind == kind
}

// served leaves out what is no cluster's object, the second name of events, the metrics that k9s would poll,
// and a definition so broken that it would fail the discovery of all.
func served(r resource) bool {
	return r.Group != graph.DerivedGroup && r.GroupKind != graph.Host && r.GroupKind != bundle.EventsAPIEvent && r.Group != "metrics.k8s.io" &&
		r.Plural != "" && r.Kind != "" && !strings.ContainsAny(r.Group+r.version+r.Plural, "/% ")
}

// versionIn is the version that an object states, if it states that group.
func versionIn(group string, body manifest.Value) string {
	if stated, err := schema.ParseGroupVersion(body.Field("apiVersion").Str()); err == nil && stated.Group == group {
		return stated.Version
	}
	return ""
}

func (a *API) definedVersion(kind graph.KindInfo) string {
	if crd, _ := a.graph.Lookup(graph.Key{GroupKind: graph.CRD, Name: kind.Plural + "." + kind.Group}); crd != nil {
		for defined := range crd.Body.Get("spec", "versions").Items() {
			if name := defined.Field("name").Str(); defined.Field("storage").Bool() && name != "" {
				return name
			}
		}
	}
	return "v1"
}

// recordedResources reads the files in which oc adm inspect saved the cluster's own discovery.
func (a *API) recordedResources() (all []resource) {
	const largest = 32 << 20
	for _, name := range []string{"aggregated-discovery-api.yaml", "aggregated-discovery-apis.yaml"} {
		var groups []manifest.Value
		for _, input := range a.graph.Inputs {
			for _, file := range a.held.Upload.Store.Files(input) {
				if path.Base(file.Path) == name && a.inCase(input, file.Path) {
					text, _ := io.ReadAll(io.LimitReader(file.Open(), largest)) // what is lost is made up from the kinds seen
					documents, _ := manifest.Parse(text, manifest.Place{})
					for _, document := range documents {
						groups = append(groups, document.Items...)
					}
				}
			}
		}
		if groups == nil {
			return nil
		}
		for _, group := range groups {
			all = append(all, resourcesOf(group)...)
		}
	}
	return all
}

// inCase keeps out the files of another gather in the same upload.
func (a *API) inCase(input, file string) bool {
	directory := strings.TrimSuffix(file, path.Base(file))
	return slices.ContainsFunc(a.graph.Objects(), func(object *graph.Object) bool {
		at := object.Body.Place()
		return at.Input == input && strings.HasPrefix(at.File, directory)
	})
}

// resourcesOf gives the listable resources of an APIGroupDiscovery, the preferred version first.
func resourcesOf(group manifest.Value) (all []resource) {
	for served := range group.Field("versions").Items() {
		for item := range served.Field("resources").Items() {
			if !slices.Contains(texts(item.Field("verbs")), "list") {
				continue
			}
			all = append(all, resource{graph.KindInfo{
				GroupKind: graph.GroupKind{Group: group.Get("metadata", "name").Str(), Kind: item.Get("responseKind", "kind").Str()},
				Plural:    item.Field("resource").Str(), ShortNames: texts(item.Field("shortNames")), ClusterScoped: item.Field("scope").Str() == "Cluster",
			}, cmp.Or(served.Field("version").Str(), "v1"), texts(item.Field("categories"))})
		}
	}
	return all
}

func texts(list manifest.Value) (all []string) {
	for item := range list.Items() {
		all = append(all, item.Str())
	}
	return all
}

// find also knows the well-known kinds that discovery leaves out, since a client's code asks for those without looking.
func (a *API) find(group, plural string) (resource, bool) {
	for _, r := range a.resources() {
		if r.Group == group && r.Plural == plural {
			return r, true
		}
	}
	info, known := graph.LookupKind(graph.GroupKind{Group: group, Kind: plural}.String())
	r := resource{KindInfo: info, version: "v1"}
	return r, known && info.Group == group && info.Plural == plural && served(r)
}

func (a *API) groups() metav1.APIGroupList {
	list := metav1.APIGroupList{TypeMeta: metav1.TypeMeta{Kind: "APIGroupList", APIVersion: "v1"}}
	for _, r := range a.resources() {
		served := metav1.GroupVersionForDiscovery{GroupVersion: r.apiVersion(), Version: r.version}
		switch i := slices.IndexFunc(list.Groups, func(g metav1.APIGroup) bool { return g.Name == r.Group }); {
		case r.Group == "":
		case i < 0:
			list.Groups = append(list.Groups, metav1.APIGroup{Name: r.Group, Versions: []metav1.GroupVersionForDiscovery{served}, PreferredVersion: served})
		case !slices.Contains(list.Groups[i].Versions, served):
			list.Groups[i].Versions = append(list.Groups[i].Versions, served)
		}
	}
	return list
}

func (a *API) writeResourceList(w http.ResponseWriter, group, version string) error {
	list := metav1.APIResourceList{TypeMeta: metav1.TypeMeta{Kind: "APIResourceList", APIVersion: "v1"}}
	for _, r := range a.resources() {
		if r.Group == group && r.version == version {
			list.GroupVersion, list.APIResources = r.apiVersion(), append(list.APIResources, metav1.APIResource{
				Name: r.Plural, SingularName: strings.ToLower(r.Kind), Kind: r.Kind, Namespaced: !r.ClusterScoped,
				Verbs: readVerbs, ShortNames: r.ShortNames, Categories: r.categories,
			})
		}
	}
	if list.APIResources == nil {
		return errNoSuchPath()
	}
	return writeJSON(w, list)
}

// version is that of the newest kubelet, since a gather does not record the API server's.
func (a *API) version() version.Info {
	newest, text := utilversion.MajorMinor(0, 0), "v0.0.0-unknown"
	for _, node := range a.graph.List(graph.Node, graph.AllNamespaces) {
		stated := node.Body.Get("status", "nodeInfo", "kubeletVersion").Str()
		if parsed, err := utilversion.ParseSemantic(stated); err == nil && newest.LessThan(parsed) {
			newest, text = parsed, stated
		}
	}
	return version.Info{Major: strconv.Itoa(int(newest.Major())), Minor: strconv.Itoa(int(newest.Minor())), GitVersion: text}
}
