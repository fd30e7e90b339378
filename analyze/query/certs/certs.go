// Package certs finds the certificates that an object holds.
package certs

import (
	"cmp"
	"crypto/x509"
	"strconv"
	"strings"

	"winnow/analyze/internal/expr"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Field is a value of an object with the certificates in it, in their order.
type Field struct {
	Name         string
	Certificates []*x509.Certificate
}

// In reads the data of a Secret or ConfigMap, a Route's certificates, and the caBundle of a webhook or an APIService.
func In(object *graph.Object) (all []Field) {
	add := func(name string, value manifest.Value) {
		// In base64, PEM starts with these letters.
		if !value.MayContain("CERTIFICATE") && !value.MayContain("LS0t") && object.GroupKind != graph.Secret {
			return
		}
		if found := expr.ParseCertificates(value.Str()); len(found) > 0 {
			all = append(all, Field{name, found})
		}
	}
	switch object.GroupKind {
	case graph.Secret, graph.ConfigMap:
		for name, value := range object.Body.Field("data").Fields() {
			add(name, value)
		}
	case graph.Route:
		for _, name := range []string{"certificate", "caCertificate", "destinationCACertificate"} {
			add(name, object.Body.Get("spec", "tls", name))
		}
	case graph.APIService:
		add("caBundle", object.Body.Get("spec", "caBundle"))
	case graph.MutatingWebhook, graph.ValidatingWebhook:
		for hook := range object.Body.Field("webhooks").Items() {
			add("caBundle of "+cmp.Or(hook.Field("name").Str(), strconv.Itoa(len(all))), hook.Get("clientConfig", "caBundle"))
		}
	}
	return all
}

// Subject is the common name, else the names that the certificate serves, else its whole subject.
func Subject(c *x509.Certificate) string {
	return cmp.Or(c.Subject.CommonName, strings.Join(c.DNSNames, ","), c.Subject.String())
}
