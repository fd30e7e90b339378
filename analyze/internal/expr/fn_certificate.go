package expr

import (
	"cmp"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"

	"cel.dev/cel-go/common/types"
)

func certificateFunctions() []Function {
	return []Function{
		{Usage: "certificate(text)", reads: nothingMore, gives: "certificate", call: describeCertificate,
			Doc: "The first certificate in a PEM text, plain or in base64, with subject, issuer, notBefore, notAfter and names; else null. " +
				"Its shorterLivedCA is the issuer in the rest of the text that expires first, if that is sooner."},
		{Usage: "requestedName(text)", reads: nothingMore, call: requestedName,
			Doc: "The common name in a PEM certificate request, plain or in base64; else null."},
	}
}

// blocks returns the content of the PEM blocks of a type. Secrets and CSRs hold their PEM in base64.
func blocks(encoded, blockType string) [][]byte {
	rest, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		rest = []byte(encoded)
	}
	var found [][]byte
	for {
		var block *pem.Block
		if block, rest = pem.Decode(rest); block == nil {
			return found
		}
		if block.Type == blockType {
			found = append(found, block.Bytes)
		}
	}
}

func firstBlock(encoded, blockType string) []byte {
	if found := blocks(encoded, blockType); len(found) > 0 {
		return found[0]
	}
	return nil
}

// ParseCertificate reads the first certificate in a PEM text, plain or in base64.
func ParseCertificate(encoded string) (*x509.Certificate, error) {
	return x509.ParseCertificate(firstBlock(encoded, "CERTIFICATE"))
}

// ParseCertificates reads every certificate in such a text, and passes over those that do not parse.
func ParseCertificates(encoded string) (all []*x509.Certificate) {
	for _, der := range blocks(encoded, "CERTIFICATE") {
		if parsed, err := x509.ParseCertificate(der); err == nil {
			all = append(all, parsed)
		}
	}
	return all
}

func describeCertificate(_ *Scope, a []Value) Value {
	leaf, err := ParseCertificate(text(a[0]))
	if err != nil {
		return Null
	}
	described := certificateRecord(leaf)
	described.fields["shorterLivedCA"] = Null
	if first := firstToExpire(leaf, blocks(text(a[0]), "CERTIFICATE")[1:]); first != leaf {
		described.fields["shorterLivedCA"] = certificateRecord(first)
	}
	return described
}

// firstToExpire follows the issuers of leaf. Like a client, it ignores strays and the old copy of a renewed CA.
func firstToExpire(leaf *x509.Certificate, chain [][]byte) *x509.Certificate {
	issuers := map[string]*x509.Certificate{}
	for _, der := range chain {
		ca, err := x509.ParseCertificate(der)
		if err != nil {
			continue
		}
		if other := issuers[string(ca.RawSubject)]; other == nil || ca.NotAfter.After(other.NotAfter) {
			issuers[string(ca.RawSubject)] = ca
		}
	}
	first := leaf
	for link := leaf; link != nil; link = issuers[string(link.RawIssuer)] {
		delete(issuers, string(link.RawSubject))
		if link.NotAfter.Before(first.NotAfter) {
			first = link
		}
	}
	return first
}

func certificateRecord(parsed *x509.Certificate) *record {
	var names []Value
	for _, name := range parsed.DNSNames {
		names = append(names, types.String(name))
	}
	for _, address := range parsed.IPAddresses {
		names = append(names, types.String(address.String()))
	}
	subject := types.String(cmp.Or(parsed.Subject.CommonName, parsed.Subject.String()))
	return &record{fields: map[string]Value{
		"subject": subject, "gist": subject, "issuer": types.String(cmp.Or(parsed.Issuer.CommonName, parsed.Issuer.String())),
		"notBefore": timeValue(parsed.NotBefore), "notAfter": timeValue(parsed.NotAfter), "names": List(names),
	}}
}

func requestedName(_ *Scope, a []Value) Value {
	parsed, err := x509.ParseCertificateRequest(firstBlock(text(a[0]), "CERTIFICATE REQUEST"))
	if err != nil {
		return Null
	}
	return types.String(parsed.Subject.CommonName)
}
