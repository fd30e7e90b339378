package browsing

import (
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/certs"
	"winnow/analyze/render/terminal"
)

// certificates shows what is public of each certificate in the object.
func (p *page) certificates() {
	rows := [][]string{{"FIELD", "SUBJECT", "ISSUER", "NOT AFTER", "EXPIRES", "NAMES"}}
	for _, field := range certs.In(p.Object) {
		for _, c := range field.Certificates {
			expires := "in " + browse.Age(p.Graph.CapturedAt, c.NotAfter)
			if c.NotAfter.Before(p.Graph.CapturedAt) {
				expires = "expired " + p.age(c.NotAfter) + " ago"
			}
			rows = append(rows, []string{
				p.maskText(field.Name), p.maskText(certs.Subject(c)), p.maskText(c.Issuer.CommonName), c.NotAfter.UTC().Format(time.RFC3339), expires, p.maskText(browse.Some(c.DNSNames, 4)),
			})
		}
	}
	if len(rows) > 1 {
		p.print("\nCertificates:\n" + terminal.Tabulate("  ", rows[:min(len(rows), mostLines+1)]))
	}
	if more := len(rows) - 1 - mostLines; more > 0 {
		p.line("  … %d more", more)
	}
}
