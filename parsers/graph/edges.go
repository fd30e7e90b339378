package graph

import (
	"net/url"
	"slices"
	"strings"

	"winnow/parsers/manifest"
)

// EdgeType says in what way one object depends on another.
type EdgeType string

// Every edge points from the object that suffers to the one that can make it suffer.
const (
	Owns     EdgeType = "owns"
	Selector EdgeType = "selects"
	RunsOn   EdgeType = "runs on"
	Volume   EdgeType = "stores on"
	Config   EdgeType = "reads"
	Backend  EdgeType = "served by"
	Related  EdgeType = "manages"
	Contains EdgeType = "contains"
	Needs    EdgeType = "needs"
	Installs EdgeType = "installs"
)

// Edge says that From depends on To, which may be absent or not collected.
type Edge struct {
	Type     EdgeType
	From, To Key
}

// edgeSet gathers the distinct edges of one object.
type edgeSet struct {
	*Graph
	from  *Object
	edges []Edge
	seen  map[Key]bool // of those after the first few, which most objects never get
}

const fewEdges = 8

func (s *edgeSet) add(edgeType EdgeType, kind GroupKind, namespace, name string) {
	to := Key{kind, namespace, name}
	if name == "" || to == s.from.Key || s.seen[to] || slices.ContainsFunc(s.edges[:min(len(s.edges), fewEdges)], func(e Edge) bool { return e.To == to }) {
		return
	}
	switch len(s.edges) {
	case 0:
		s.edges = make([]Edge, 0, fewEdges/2)
	case fewEdges:
		s.seen = map[Key]bool{}
	}
	if s.edges = append(s.edges, Edge{edgeType, s.from.Key, to}); s.seen != nil {
		s.seen[to] = true
	}
}

func (s *edgeSet) addAll(edgeType EdgeType, objects []*Object) {
	for _, object := range objects {
		s.add(edgeType, object.GroupKind, object.Namespace, object.Name)
	}
}

func (s *edgeSet) addService(reference manifest.Value) {
	s.add(Backend, Service, reference.Field("namespace").Str(), reference.Field("name").Str())
}

// Dependencies returns the edges that start at an object.
func (g *Graph) Dependencies(object *Object) []Edge {
	if object.GroupKind == Event {
		return nil
	}
	s := &edgeSet{Graph: g, from: object}
	switch object.Group {
	case olmGroup:
		s.addOLM()
	case serviceCatalogGroup:
		s.addServiceCatalog()
	default:
		s.addKubernetes()
		s.addOpenShift()
	}
	s.addAll(Owns, g.owned()[object.Key])
	s.addDeclared()
	return s.edges
}

func (s *edgeSet) addKubernetes() {
	object, spec := s.from, s.from.Body.Field("spec")
	switch object.GroupKind {
	case Pod:
		s.addPod(spec)
	case Deployment, DaemonSet, StatefulSet:
		// Some bundles hold pods but not the ReplicaSets between them and their Deployment.
		if len(s.owned()[object.Key]) == 0 {
			s.addAll(Selector, s.SelectPods(object.Namespace, spec.Field("selector")))
		}
	case Service:
		if spec.Field("selector").Len() > 0 {
			s.addAll(Selector, s.SelectPods(object.Namespace, spec.Field("selector")))
		}
	case PodDisruptionBudget:
		s.addAll(Selector, s.SelectPods(object.Namespace, spec.Field("selector")))
	case PersistentVolumeClaim:
		s.add(Volume, PersistentVolume, "", spec.Field("volumeName").Str())
		s.add(Volume, StorageClass, "", spec.Field("storageClassName").Str())
	case Namespace:
		for _, kind := range []GroupKind{Deployment, DaemonSet, StatefulSet, Pod, PersistentVolumeClaim} {
			s.addAll(Contains, s.List(kind, object.Name))
		}
	case Node:
		if host := s.OnHost(Host, object.Name); host != nil {
			s.add(RunsOn, Host, "", host.Name)
		}
	case APIService:
		s.addService(spec.Field("service"))
	case CRD:
		s.addService(spec.Get("conversion", "webhook", "clientConfig", "service"))
	case MutatingWebhook, ValidatingWebhook:
		for webhook := range object.Body.Field("webhooks").Items() {
			s.addService(webhook.Get("clientConfig", "service"))
		}
	}
}

func (s *edgeSet) addPod(spec manifest.Value) {
	namespace := s.from.Namespace
	s.add(RunsOn, Node, "", spec.Field("nodeName").Str())
	s.add(Config, ServiceAccount, namespace, spec.Field("serviceAccountName").Str())
	for volume := range spec.Field("volumes").Items() {
		s.add(Volume, PersistentVolumeClaim, namespace, volume.Get("persistentVolumeClaim", "claimName").Str())
		s.add(Config, Secret, namespace, volume.Get("secret", "secretName").Str())
		s.add(Config, ConfigMap, namespace, volume.Get("configMap", "name").Str())
	}
	for _, group := range []string{"initContainers", "containers"} {
		for container := range spec.Field(group).Items() {
			for variable := range container.Field("env").Items() {
				from := variable.Field("valueFrom")
				s.add(Config, Secret, namespace, from.Get("secretKeyRef", "name").Str())
				s.add(Config, ConfigMap, namespace, from.Get("configMapKeyRef", "name").Str())
			}
			for from := range container.Field("envFrom").Items() {
				s.add(Config, Secret, namespace, from.Get("secretRef", "name").Str())
				s.add(Config, ConfigMap, namespace, from.Get("configMapRef", "name").Str())
			}
		}
	}
}

// ServiceAt finds the Service behind an in-cluster URL or host: name.namespace, with or without .svc and a domain.
func ServiceAt(address string) (Key, bool) {
	if !strings.Contains(address, "//") {
		address = "//" + address
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return Key{}, false
	}
	labels := strings.Split(parsed.Hostname(), ".")
	if len(labels) < 2 || len(labels) > 2 && labels[2] != "svc" {
		return Key{}, false
	}
	return Key{Service, labels[1], labels[0]}, true
}
