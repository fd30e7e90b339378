package anonymize

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"
)

func TestReplacesWhatItDoesNotKnow(t *testing.T) {
	encoded := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	for text, want := range map[string]string{
		"Kilnworks KILNWORKS kilnworks-prod":                    "Anon001 ANON001 anon001-prod",
		"arn:aws:iam::210987654321:role/wheelwright":            "arn:aws:iam::100000000001:role/anon002",
		"CN=Mark Long,OU=Storage Team,DC=kilnworks,DC=com":      "CN=Anon001 Anon002,OU=Anon003 Anon004,DC=anon005,DC=com",
		`user "mark" and user u731904 cannot list pods`:         `user "anon001" and user anon002 cannot list pods`,
		"dial tcp(oradb07:1521) with Tr0ub4dor":                 "dial tcp(anon001:1521) with Anon002",
		"image: quay.io/green/light:1.2":                        "image: quay.io/anon001/anon002:1.2",
		`Müller M\u00fcller 陶器 \u9676\u5668\nwheelwright`:       `Anon001 Anon002 anon003 anon004\nanon005`,
		"target/first-node-check-7d9c5b6f4d-x2k8q":              "anon001/anon002-node-anon003-b22222222d-b2225",
		"first-node-check is first":                             "anon001-node-anon002 is first",
		"spec:\n  target: target\n":                             "spec:\n  target: anon001\n",
		"a:\n  namespace: default\n  secretName: green\n":       "a:\n  namespace: default\n  secretName: anon001\n",
		"a:\n  namespace: openshift-dns\n  name: dns-default\n": "a:\n  namespace: openshift-dns\n  name: dns-default\n",
		"sha256:0f3e9c1b77aa42d0 anon002 wheelwright":           "sha256:a000000000000001 anon002 anon003",
		encoded("the owner is wheelwright"):                     encoded("the owner is anon001"),
		"data:,owner%20wheelwright":                             "data:,owner%20anon001",
	} {
		if got := replacer(t, text).Replace(text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestKeepsThePlatformsWords(t *testing.T) {
	for _, text := range []string{
		"namespaces/openshift-kube-apiserver/core/configmaps.yaml", "image: quay.io/openshift-release-dev/ocp-release:4.14.8-x86_64",
		"observedGeneration: 3, podIPs, APIServerDeploymentAvailable, CrashLoopBackOff, apps/v1beta1", `User "system:serviceaccount:openshift-dns:dns"`,
		"2024-05-01T11:58:01.123456789Z E0501 11:58:01.600085 2450 writer.go:135] back-off 5m0s 16393216Ki 500m eth0 414.92.202402130420-0",
		"x509: certificate signed by unknown authority", "password: REDACTED",
	} {
		if got := replacer(t, text).Replace(text); got != text {
			t.Errorf("%s\n got %s", text, got)
		}
	}
}

func TestStandInsForAddressesAreNotReplacedAgain(t *testing.T) {
	const text = "anvil 6f1d2c3b-aaaa-4bbb-8ccc-123456789abc fd01:0:0:7::5a 52:54:00:12:34:56 pat@kilnworks.com"
	if got, want := replacer(t, text).Replace(text), hostsOnly(t, text); got != want || strings.Contains(got, standInPrefix) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestKeepGivesBackOnlyThoseWords(t *testing.T) {
	const text = "Wheelwright of kilnworks"
	r := replacer(t, text)
	if r.Replace(text); !slices.Equal(r.Words(), []string{"wheelwright", "kilnworks"}) {
		t.Fatal(r.Words())
	}
	if r.Keep([]string{"wheelwright"}); r.Replace(text) != "Wheelwright of anon002" {
		t.Error(r.Replace(text))
	}
}
