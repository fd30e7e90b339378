package summary

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"winnow/analyze/internal/expr"
	"winnow/parsers/graph"
)

// Certificate is the tls.crt of a Secret.
type Certificate struct {
	Namespace, Secret string
	// Subject and Issuer are empty where only an annotation tells the expiry.
	Subject, Issuer string
	NotAfter        time.Time
	// Copies counts the other Secrets with the same certificate.
	Copies int
}

func certificates(g *graph.Graph) []Certificate {
	var all []Certificate
	index := map[string]int{}
	for _, object := range g.List(graph.Secret, graph.AllNamespaces) {
		if isRevision(g, object) {
			continue
		}
		c := Certificate{Namespace: object.Namespace, Secret: object.Name}
		if parsed, err := expr.ParseCertificate(object.Body.Get("data", "tls.crt").Str()); err == nil {
			if i, seen := index[string(parsed.Raw)]; seen {
				all[i].Copies++
				continue
			}
			index[string(parsed.Raw)] = len(all)
			c.Subject, c.Issuer = cmp.Or(parsed.Subject.CommonName, parsed.Subject.String()), parsed.Issuer.CommonName
			c.NotAfter = parsed.NotAfter.UTC()
		} else {
			notes := object.Body.Get("metadata", "annotations")
			c.NotAfter = cmp.Or(notes.Field("auth.openshift.io/certificate-not-after").Time(), notes.Field("service.beta.openshift.io/expiry").Time())
		}
		if !c.NotAfter.IsZero() {
			all = append(all, c)
		}
	}
	slices.SortStableFunc(all, func(a, b Certificate) int { return a.NotAfter.Compare(b.NotAfter) })
	return all
}

// isRevision recognises the numbered copies that operators keep of a Secret, and leave to expire.
func isRevision(g *graph.Graph, object *graph.Object) bool {
	return slices.ContainsFunc(g.Owners(object), func(owner graph.Key) bool { return strings.HasPrefix(owner.Name, "revision-status-") })
}
