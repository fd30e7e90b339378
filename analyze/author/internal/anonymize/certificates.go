package anonymize

import (
	"crypto/ed25519"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"math/big"
	"net"
	"slices"
	"strings"

	"winnow/analyze/secret"
	"winnow/parsers/lazy"
)

// The groups are the type, the line break with its indentation, and the body. The text may be quoted, with \n for a line break.
var (
	certificateBlock = lazy.Regexp(`-----BEGIN (CERTIFICATE(?: REQUEST)?)-----((?:\s|\\+[nr])+)([A-Za-z0-9+/=](?:[A-Za-z0-9+/=\s]|\\+[nr])*)`)
	lineBreak        = lazy.Regexp(`\s|\\+[nr]`)
)

// outsideCertificates edits a text, and apart from it the DER of each certificate and request.
func outsideCertificates(text string, edit func(string) string, reissue func(der []byte) []byte) string {
	var out strings.Builder
	at := 0
	for _, m := range certificateBlock().FindAllStringSubmatchIndex(text, -1) {
		separator, body := text[m[4]:m[5]], text[m[6]:m[7]]
		out.WriteString(edit(text[at:m[6]]))
		at = m[7]
		der, _ := base64.StdEncoding.DecodeString(lineBreak().ReplaceAllString(body, "")) // a broken one does not parse either
		encoded := []byte(secret.Removed)
		if issued := reissue(der); issued != nil {
			encoded = base64.StdEncoding.AppendEncode(nil, issued)
		}
		for line := range slices.Chunk(encoded, 64) {
			out.WriteString(string(line) + separator)
		}
	}
	return out.String() + edit(text[at:])
}

// parseEither gives a request as a certificate without a serial number.
func parseEither(der []byte) *x509.Certificate {
	if certificate, err := x509.ParseCertificate(der); err == nil {
		return certificate
	}
	if request, err := x509.ParseCertificateRequest(der); err == nil {
		return &x509.Certificate{Subject: request.Subject, DNSNames: request.DNSNames, IPAddresses: request.IPAddresses}
	}
	return nil
}

func namesInCertificates(text string) []string {
	var names []string
	outsideCertificates(text, func(string) string { return "" }, func(der []byte) []byte {
		if c := parseEither(der); c != nil {
			names = append(names, c.Subject.CommonName, c.Issuer.CommonName)
			for _, name := range c.DNSNames {
				names = append(names, "host: "+strings.TrimPrefix(name, "*."))
			}
			for _, address := range c.IPAddresses {
				names = append(names, address.String())
			}
		}
		return nil
	})
	return names
}

// reissue keeps the dates, and the names as replaced. The key is all zeros: nothing trusts it, and the output is repeatable.
func (r *Replacer) reissue(der []byte) []byte {
	old := parseEither(der)
	if old == nil {
		return nil
	}
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	fresh := &x509.Certificate{
		SerialNumber: big.NewInt(1), Subject: r.replaceSubject(old.Subject), NotBefore: old.NotBefore, NotAfter: old.NotAfter,
		IsCA: old.IsCA, BasicConstraintsValid: old.BasicConstraintsValid,
	}
	for _, name := range old.DNSNames {
		fresh.DNSNames = append(fresh.DNSNames, r.replacePlain(name))
	}
	for _, address := range old.IPAddresses {
		fresh.IPAddresses = append(fresh.IPAddresses, net.ParseIP(r.replacePlain(address.String())))
	}
	// What cannot be issued again is removed.
	if old.SerialNumber == nil {
		der, _ = x509.CreateCertificateRequest(nil, &x509.CertificateRequest{Subject: fresh.Subject, DNSNames: fresh.DNSNames, IPAddresses: fresh.IPAddresses}, key)
	} else {
		der, _ = x509.CreateCertificate(nil, fresh, &x509.Certificate{Subject: r.replaceSubject(old.Issuer)}, key.Public(), key)
	}
	return der
}

// replaceSubject drops the organisation and its address, unless it is a group of Kubernetes.
func (r *Replacer) replaceSubject(name pkix.Name) pkix.Name {
	groups := slices.DeleteFunc(slices.Clone(name.Organization), func(group string) bool { return !strings.HasPrefix(group, "system:") })
	return pkix.Name{CommonName: r.replacePlain(name.CommonName), Organization: groups}
}
