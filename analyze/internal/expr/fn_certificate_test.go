package expr

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/pem"
	"testing"
	"time"

	"cel.dev/cel-go/common/types"
)

func TestCertificate(t *testing.T) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "ledger"}, DNSNames: []string{"ledger.example"}, NotAfter: time.Date(2024, 4, 30, 0, 0, 0, 0, time.UTC),
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	plain := append(pem.EncodeToMemory(&pem.Block{Type: "EC PARAMETERS"}), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})...)
	for _, source := range []string{string(plain), base64.StdEncoding.EncodeToString(plain)} {
		got, ok := describeCertificate(nil, []Value{types.String(source)}).(*record)
		if !ok {
			t.Fatalf("no certificate in %q", source)
		}
		for field, want := range map[string]string{"issuer": "ledger", "names": "ledger.example", "notAfter": "2024-04-30T00:00:00Z"} {
			if shown := Show(got.fields[field]); shown != want {
				t.Errorf("%s = %q, want %q", field, shown, want)
			}
		}
	}
	if got := describeCertificate(nil, []Value{types.String("1204 bytes long")}); got != Null {
		t.Errorf("a blanked value gives %v", got)
	}
}

func TestShorterLivedCA(t *testing.T) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	issue := func(subject, issuer string, year int) string {
		template := &x509.Certificate{Subject: pkix.Name{CommonName: subject}, NotAfter: time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)}
		der, err := x509.CreateCertificate(rand.Reader, template, &x509.Certificate{Subject: pkix.Name{CommonName: issuer}}, key.Public(), key)
		if err != nil {
			t.Fatal(err)
		}
		return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
	}
	for name, c := range map[string]struct{ chain, want string }{
		"no chain":     {"", ""},
		"intermediate": {issue("middle", "root", 2024) + issue("root", "root", 2040), "middle"},
		"out of order": {issue("root", "root", 2023) + issue("middle", "root", 2024), "root"},
		"renewed":      {issue("middle", "root", 2024) + issue("middle", "root", 2030), ""},
		"stray":        {issue("other", "root", 2020), ""},
		"loop":         {issue("middle", "root", 2030) + issue("root", "middle", 2030), ""},
	} {
		leaf := describeCertificate(nil, []Value{types.String(issue("ledger", "middle", 2025) + c.chain)}).(*record)
		got := ""
		if ca, ok := leaf.fields["shorterLivedCA"].(*record); ok {
			got = Show(ca.fields["subject"])
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
