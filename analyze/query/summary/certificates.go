package summary

import (
	"cmp"
	"crypto/x509"
	"fmt"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/certs"
	"winnow/parsers/graph"
)

// Certificate is one that an object serves or trusts.
type Certificate struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Subject and Issuer are empty where only an annotation tells the expiry.
	Subject  string    `json:"subject"`
	Issuer   string    `json:"issuer"`
	NotAfter time.Time `json:"notAfter,omitzero"`
	CA       bool      `json:"ca"`
	// Rotates says that a controller renews it. Otherwise someone must.
	Rotates bool `json:"rotates"`
	// Copies counts the other objects with the same certificate.
	Copies int `json:"copies"`
}

// A keeper is what an object says about who renews its certificates. Of several copies, the highest counts.
type keeper int

const (
	platform   keeper = iota // it lies where only operators write
	person                   // it lies where people put theirs
	controller               // it bears a controller's mark
)

const (
	// publicRoots is a size that only the system's trust store reaches.
	publicRoots = 100 << 10
	// installerLifetime is that of the signers which an install makes once.
	installerLifetime = 9 * 365 * 24 * time.Hour
)

var controllerMarks = []string{
	"auth.openshift.io/certificate-not-after", "service.beta.openshift.io/expiry", "service.alpha.openshift.io/expiry",
	"service.beta.openshift.io/originating-service-name", "service.alpha.openshift.io/originating-service-name", "cert-manager.io/certificate-name", "olmcahash",
}

var injectionMarks = []string{
	"service.beta.openshift.io/inject-cabundle", "service.alpha.openshift.io/inject-cabundle", "cert-manager.io/inject-ca-from", "cert-manager.io/inject-ca-from-secret",
}

func keeperOf(object *graph.Object, given map[graph.Key]bool) keeper {
	marked := func(marks []string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return object.Annotation(mark) != "" })
	}
	switch {
	case marked(controllerMarks):
		return controller
	case given[object.Key], object.Namespace == "openshift-config":
		return person
	case marked(injectionMarks), object.Label("olm.owner") != "",
		strings.HasPrefix(object.Namespace, "openshift-"), object.Namespace == "kube-system", object.Namespace == "" && strings.HasSuffix(object.Name, ".openshift.io"):
		return platform
	}
	return person
}

type certificateList struct {
	all     []Certificate
	keepers []keeper
	index   map[string]int
}

func (l *certificateList) add(object *graph.Object, c *x509.Certificate, by keeper) {
	// The ingress operator rotates neither its CA nor the default certificates that it makes.
	if by == platform && (c.NotAfter.Sub(c.NotBefore) > installerLifetime || strings.HasPrefix(c.Issuer.CommonName, "ingress-operator@")) {
		by = person
	}
	i, seen := l.index[string(c.Raw)]
	if !seen {
		i, l.index[string(c.Raw)] = len(l.all), len(l.all)
		l.keepers = append(l.keepers, -1)
		l.all = append(l.all, Certificate{Subject: certs.Subject(c), Issuer: c.Issuer.CommonName, NotAfter: c.NotAfter.UTC(), CA: c.IsCA, Copies: -1})
	}
	held := &l.all[i]
	if held.Copies++; by > l.keepers[i] || by == l.keepers[i] && object.GroupKind == graph.Secret && object.Namespace == "openshift-ingress" && !c.IsCA {
		l.keepers[i], held.Kind, held.Namespace, held.Name, held.Rotates = by, object.Kind, object.Namespace, object.Name, by != person
	}
}

func certificates(g *graph.Graph) []Certificate {
	given := map[graph.Key]bool{}
	for _, ingress := range g.List(graph.IngressController, graph.AllNamespaces) {
		given[graph.Key{GroupKind: graph.Secret, Namespace: "openshift-ingress", Name: text(ingress.Body, "spec", "defaultCertificate", "name")}] = true
	}
	list := certificateList{index: map[string]int{}}
	for _, kind := range []graph.GroupKind{graph.Secret, graph.ConfigMap, graph.Route, graph.APIService, graph.MutatingWebhook, graph.ValidatingWebhook} {
		for _, object := range g.List(kind, graph.AllNamespaces) {
			if kind == graph.ConfigMap && object.Body.Field("data").Size() > publicRoots && object.Namespace != "openshift-config" || isMirror(object) || isRevision(g, object) {
				continue
			}
			fields, by, own := certs.In(object), keeperOf(object, given), map[string]bool{}
			for _, field := range fields {
				for _, c := range inUse(field, g.CapturedAt) {
					if !own[string(c.Raw)] {
						own[string(c.Raw)] = true
						list.add(object, c, by)
					}
				}
			}
			notes := object.Body.Get("metadata", "annotations")
			if at := cmp.Or(notes.Field(controllerMarks[0]).Time(), notes.Field(controllerMarks[1]).Time()); len(fields) == 0 && !at.IsZero() {
				list.keepers = append(list.keepers, controller)
				list.all = append(list.all, Certificate{Kind: object.Kind, Namespace: object.Namespace, Name: object.Name, NotAfter: at, Rotates: true})
			}
		}
	}
	slices.SortStableFunc(list.all, func(a, b Certificate) int { return a.NotAfter.Compare(b.NotAfter) })
	return list.all
}

// inUse leaves out the CAs that a bundle has outlived: those with a successor in it, and expired ones beside a valid one.
// The first certificate of a chain is served, so it always counts.
func inUse(field certs.Field, now time.Time) []*x509.Certificate {
	lineage := func(c *x509.Certificate) string { return strings.Split(c.Subject.String(), "@")[0] }
	latest, valid := map[string]time.Time{}, false
	for _, c := range field.Certificates {
		if c.IsCA && c.NotAfter.After(latest[lineage(c)]) {
			latest[lineage(c)], valid = c.NotAfter, valid || c.NotAfter.After(now)
		}
	}
	chain := field.Name == "tls.crt" || field.Name == "certificate"
	return where(field.Certificates, func(c *x509.Certificate) bool {
		return chain && c == field.Certificates[0] || !c.NotAfter.Before(latest[lineage(c)]) && (chain || !valid || c.NotAfter.After(now))
	})
}

// isMirror recognises the copies of the cluster's CAs that every namespace gets. They do not tell who renews those.
func isMirror(object *graph.Object) bool {
	return object.Name == "kube-root-ca.crt" || object.Name == "openshift-service-ca.crt" || text(object.Body, "type") == "kubernetes.io/service-account-token"
}

// isRevision recognises the numbered copies that operators keep of a Secret, and leave to expire.
func isRevision(g *graph.Graph, object *graph.Object) bool {
	return slices.ContainsFunc(g.Owners(object), func(owner graph.Key) bool { return strings.HasPrefix(owner.Name, "revision-status-") })
}

func (s *Summary) certificatesPart() Part {
	now := s.Bundle.CapturedAt
	expired := func(c Certificate) bool { return c.NotAfter.Before(now) }
	expires := func(c Certificate) string {
		return cmp.Or(when(expired(c), "expired "+s.age(c.NotAfter)+" ago"), "in "+browse.Age(now, c.NotAfter))
	}
	holder := func(c Certificate) string {
		return strings.TrimPrefix(c.Namespace+"/"+c.Name, "/") + when(c.Kind != graph.Secret.Kind, " ("+c.Kind+")")
	}
	row := func(c Certificate) []string {
		return []string{expires(c), stamp(c.NotAfter), holder(c), when(c.Copies > 0, fmt.Sprint(c.Copies)), c.Subject + when(c.CA, " (CA)"), c.Issuer}
	}
	columns := []string{"NOT AFTER", "IN", "COPIES", "SUBJECT", "ISSUER"}
	manual, rotating := where(s.Certificates, func(c Certificate) bool { return !c.Rotates }), where(s.Certificates, func(c Certificate) bool { return c.Rotates })
	p := Part{Header: append([]string{"TO RENEW"}, columns...), Rows: rowsOf(manual, row)}
	p.table(append([]string{"ROTATES"}, columns...), rowsOf(rotating, row))
	for _, c := range s.Certificates {
		if expired(c) || !c.Rotates && len(p.Notable) < 3 {
			p.Notable = append(p.Notable, []string{expires(c), holder(c), when(c.CA, "CA")})
		}
	}
	p.Gist = words(fmt.Sprintf("of those collected, %d to renew by hand, %d self-rotating", len(manual), len(rotating)),
		when(!now.IsZero(), fmt.Sprintf("%d expired", len(where(s.Certificates, expired)))))
	return p
}
