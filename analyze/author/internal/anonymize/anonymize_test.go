package anonymize

import (
	"bytes"
	"crypto/ed25519"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/pem"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

const cluster = `
{apiVersion: v1, kind: Node, metadata: {name: anvil.ocp7.kilnworks.com}}
---
{apiVersion: v1, kind: Node, metadata: {name: ocp7a-x7k2p-worker-b-9lztv}}
---
{apiVersion: v1, kind: Node, metadata: {name: master}}
---
{apiVersion: config.openshift.io/v1, kind: DNS, metadata: {name: cluster}, spec: {baseDomain: ocp7.kilnworks.com}}
---
{apiVersion: glazes.vendor.com/v1, kind: Glaze, metadata: {name: celadon, namespace: pottery}}
---
{apiVersion: v1, kind: Pod, metadata: {name: first-node-check-7d9c5b6f4d-x2k8q, namespace: target}}
`

func replacer(t *testing.T, texts ...string) *Replacer {
	t.Helper()
	g := graph.New()
	g.ClusterID = "6f1d2c3b-aaaa-4bbb-8ccc-123456789abc"
	documents, problems := manifest.Parse([]byte(cluster), manifest.Place{Line: 1})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	for _, document := range documents {
		object, _ := graph.Identify(document.Root, graph.GroupKind{})
		g.Add(&object)
	}
	return New(g, nil, texts)
}

// hostsOnly keeps every word, to show what becomes of hosts and addresses.
func hostsOnly(t *testing.T, text string) string {
	t.Helper()
	r := replacer(t, text)
	r.Replace(text)
	r.Keep(r.Words())
	return r.Replace(text)
}

func TestReplaces(t *testing.T) {
	for text, want := range map[string]string{
		"pods/etcd-anvil.ocp7.kilnworks.com/etcd-anvil.ocp7.kilnworks.com.yaml": "pods/etcd-node-001.cluster1.example/etcd-node-001.cluster1.example.yaml",
		`ANVIL is down\nanvil \u003canvil\u003e anvils`:                         `node-001 is down\nnode-001 \u003cnode-001\u003e anvils`,
		"ocp7a-x7k2p-worker-b-9lztv in ocp7a-x7k2p-vpc of ocp7a":                "node-002 in infra1-vpc of name1",
		"https://console.apps.ocp7.kilnworks.com api-int.ocp7.kilnworks.com":    "https://console.apps.cluster1.example api-int.cluster1.example",
		"vault7.kilnworks.com:8200 and files.partner.co.uk":                     "host2.domain1.example:8200 and host1.domain2.example",
		"https://git.clay.ninja/x and git.clay.ninja":                           "https://host1.domain2.example/x and host1.domain2.example",
		"lookup a.b.svc.cluster.local.clay.net":                                 "lookup a.b.svc.cluster.local.domain2.example",
		"ldap01.lab.redhat.com is ldap01":                                       "host2.host1.redhat.com is host2",
		`drain node "wheel-7": node status`:                                     `drain node "node-003": node status`,
		"lookup db7.vendor.com on":                                              "lookup host1.domain2.example on",
		"123456789012.dkr.ecr.us-east-1.amazonaws.com":                          "host1.dkr.ecr.us-east-1.amazonaws.com",
		"mail Pat.Doe@kilnworks.com now":                                        "mail person1@example.com now",
		"id 6f1d2c3b-aaaa-4bbb-8ccc-123456789abc":                               "id 00000000-0000-4000-8000-000000000001",
		"10.1.2.3:6443 10.1.2.4, ip=52.9.8.7. 10.1.2.3-10.1.2.9":                "240.0.0.3:6443 240.0.0.4, ip=240.0.1.7. 240.0.0.3-240.0.0.9",
		`10.128.0.0/14 holds\n10.129.2.5`:                                       `240.0.0.0/14 holds\n240.1.2.5`,
		"12:00:01:10.1.2.3 ::ffff:10.1.2.3 10.1.2.3.53124":                      "12:00:01:240.0.0.3 ::ffff:240.0.0.3 240.0.0.3.53124",
		"[fd01:0:0:7::5a]:443 node:fd01:0:0:7::5b fe80::5054:ff:fe12:3456":      "[2001:db8::1]:443 node:2001:db8::2 fe80::3",
		"link 52:54:00:12:34:56 on ip-10-0-1-2.ec2.internal":                    "link 02:00:00:00:00:01 on node-002.ec2.internal",
		"data:,server%20anvil%0A10.1.2.3":                                       "data:,server%20node-001%0A240.0.0.3",
		base64.StdEncoding.EncodeToString([]byte("server anvil is down")):       base64.StdEncoding.EncodeToString([]byte("server node-001 is down")),
	} {
		if got := hostsOnly(t, text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestKeeps(t *testing.T) {
	for _, text := range []string{
		"apiVersion: glazes.vendor.com/v1", "celadons.glazes.vendor.com", "apiVersion: other.third.io/v1beta1", "node-role.kubernetes.io/master",
		"https://kubernetes.default.svc:443 https://kiln.pottery.svc.cluster.local http://kiln.pottery:8080", "quay.io/openshift-release-dev/ocp-release",
		"4.14.8 v1.2.3.4 5.14.0-284.30.1.el9_2.x86_64 version: 1.2.3.4 libfoo-1.2.3.4-5.el8", "127.0.0.1 0.0.0.0/0 172.30.0.1:443 255.255.255.0 [::1] ::",
		"2024-05-01T12:00:00.123Z 12:30:45 std::bad_alloc", "getty@tty1.service controller.go:114] setup.sh metadata.name net.ipv4.ip_forward",
		"localhost.localdomain", "csi.vsphere.vmware.com registry.access.redhat.com", "cri-o-1.14.10-0.21.dev.rhaos4.2.el8", "http://potter:REDACTED@proxy:3128",
	} {
		if got := hostsOnly(t, text); got != text {
			t.Errorf("%s\n got %s", text, got)
		}
	}
}

func TestReissuesCertificates(t *testing.T) {
	key := ed25519.NewKeyFromSeed(bytes.Repeat([]byte{7}, ed25519.SeedSize))
	old := &x509.Certificate{
		SerialNumber: big.NewInt(9), Subject: pkix.Name{CommonName: "system:node:anvil", Organization: []string{"Kilnworks"}},
		DNSNames: []string{"*.apps.ocp7.kilnworks.com", "shop.clay.ninja"}, NotAfter: time.Date(2024, 4, 1, 0, 0, 0, 0, time.UTC),
	}
	der, err := x509.CreateCertificate(nil, old, old, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	text := base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
	replaced, _ := base64.StdEncoding.DecodeString(hostsOnly(t, text))
	block, _ := pem.Decode(replaced)
	if block == nil {
		t.Fatalf("no PEM in %s", replaced)
	}
	fresh, err := x509.ParseCertificate(block.Bytes)
	if err != nil {
		t.Fatal(err)
	}
	if fresh.Subject.CommonName != "system:node:node-001" || !fresh.NotAfter.Equal(old.NotAfter) || strings.Contains(string(block.Bytes), "ilnworks") ||
		!slices.Equal(fresh.DNSNames, []string{"*.apps.cluster1.example", "host1.domain2.example"}) {
		t.Errorf("got %v %v %v", fresh.Subject, fresh.DNSNames, fresh.NotAfter)
	}
}
