package secret

import (
	"encoding/base64"
	"net/url"
	"strings"
	"testing"
)

const (
	random     = "q7Lw2Zr9Kd4Xv8Bn3Ty6Hm1P"
	privateKey = "-----BEGIN RSA PRIVATE KEY-----\nMIIEowIBAAKCAQEA" + random + random + "\n" + random + "==\n-----END RSA PRIVATE KEY-----\n"
)

func b64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func wrapped(text string) string {
	var lines []string
	for ; len(text) > 76; text = text[76:] {
		lines = append(lines, text[:76])
	}
	return strings.Join(append(lines, text), "\n  ")
}

func pullSecret(password string) string {
	return `{"auths":{"registry.kiln.example":{"auth":"` + b64("potter:"+password) + `"}}}`
}

func secretWith(data string) string {
	return "apiVersion: v1\ndata:\n  " + data + "\nkind: Secret\nmetadata: {name: glaze}\n"
}

func TestFindsCredentialsInEveryEncoding(t *testing.T) {
	kubeconfig := "apiVersion: v1\nclusters: []\ncontexts: []\nkind: Config\npreferences: {}\nusers:\n- name: admin\n  user:\n    token: " + random + "\n"
	for name, c := range map[string]struct {
		text string
		line int
	}{
		"token":                {"a\nb\noc login --token=sha256~" + random, 3},
		"folded header":        {"message: (Authorization:\n  Bearer " + random + ")", 2},
		"password in a URL":    {"httpsProxy: http://potter:hunter22@proxy:3128", 1},
		"environment":          {"env:\n- name: DB_PASSWORD\n  value: hunter22\n", 3},
		"private key":          {"x\n" + privateKey, 3},
		"commented-out key":    {"# " + strings.ReplaceAll(privateKey, "\n", "\n# "), 2},
		"key under a name":     {"tls.key: |\n  " + strings.ReplaceAll(privateKey, "\n", "\n  "), 2},
		"Secret data":          {secretWith("anything: " + b64("hunter22")), 3},
		"binary Secret data":   {secretWith("keystore: " + b64("\x00\x01\xfe"+random)), 3},
		"pull secret":          {secretWith(".dockerconfigjson: " + b64(pullSecret(random))), 3},
		"data URL":             {"a: 1\nsource: data:," + url.PathEscape(pullSecret(random)), 2},
		"data URL with a type": {"source: data:text/plain," + url.QueryEscape(pullSecret(random)), 1},
		"base64 data URL":      {"source: data:text/plain;charset=utf-8;base64," + b64(privateKey), 1},
		"gzip data URL":        {"source: data:;base64," + encode(kubeconfig, gzipEncoding, ""), 1},
		"URL around base64":    {"source: data:;base64," + url.QueryEscape(b64("?>?>?>\n"+kubeconfig)), 1},
		"wrapped base64":       {"config: |\n  " + wrapped(b64(kubeconfig)), 2},
		"base64 twice":         {"blob: " + b64(b64(kubeconfig)), 1},
		"stray percent":        {"source: data:,100%+password%3D" + random, 1},
		"ConfigMap":            {"kind: ConfigMap\ndata:\n  note: " + b64("plain words") + "\n  password: hunter22\n", 4},
		"a mark further up":    {"# " + AllowMark + "\na: 1\ntoken: " + random, 3},
		"another's mark":       {"token: " + random + " # " + AllowMark + "\npassword: " + random, 2},
		"a UUID":               {"api_token=6f1d2c3b-aaaa-4bbb-8ccc-123456789abc", 1},
		"short groups":         {"token: q7Lw2-Zr9Kd-4Xv8B", 1},
		"GitLab":               {"cloning with glpat-" + random, 1},
		"Google":               {"using AIza" + random + random[:11], 1},
		"htpasswd":             {"admin:$2y$05$" + random + random, 1},
		"called an example":    {"token: example-" + random, 1},
	} {
		t.Run(name, func(t *testing.T) {
			if leaks := Scan(c.text); len(leaks) != 1 || leaks[0].Line != c.line {
				t.Errorf("got %+v, want one leak on line %d", leaks, c.line)
			}
			if removed := Remove(c.text); len(Scan(removed)) > 0 || strings.Contains(removed, random) || strings.Contains(removed, "hunter22") {
				t.Errorf("Remove left %q", removed)
			}
		})
	}
}

func TestPassesWhatIsNoCredential(t *testing.T) {
	for _, text := range []string{
		secretWith("token: " + b64("1234 bytes long")),
		secretWith("ca.crt: " + b64("-----BEGIN CERTIFICATE-----\n"+random+"\n-----END CERTIFICATE-----\n")),
		secretWith(".dockerconfigjson: " + b64(pullSecret("REDACTED"))),
		secretWith("token: AAAAAAAAAAAAAAAAAAAA"), secretWith(`token: ""`),
		"source: data:," + url.PathEscape(pullSecret("<password>")),
		"items:\n- kind: Secret\n  metadata: {name: a}\n- kind: ConfigMap\n  data:\n    colour: celadon-green\nkind: List\n",
		"password: <password>", "password: '********'", "password: changeme", "token: sha256~REDACTED", "token: [redacted]",
		"token: sha256~xxxxxxxxxxxxxxxxxxxxxxxx", "token: sha256~q7Lw2Zr9...", "apiKey: your-api-key", "password: ${DB_PASSWORD}",
		"operator.openshift.io/dep-kiln.etcd-client.secret: 9fKq2A==", "passwd: sss files systemd", "secret: self.spec.secretName.or(self.name)",
		"failed to get token: connection refused", "image: quay.io/kiln@sha256:" + strings.Repeat("4f", 32),
		"token: " + random + " # " + AllowMark, "# " + AllowMark + "\ntoken: " + random,
		"# " + AllowMark + "\ntls.key: |\n  " + strings.ReplaceAll(privateKey, "\n", "\n  "),
	} {
		if leaks := Scan(text); len(leaks) > 0 {
			t.Errorf("%q: %+v", text, leaks)
		}
	}
}

func TestRemoveTakesWeakAndMarkedCredentialsToo(t *testing.T) {
	for _, text := range []string{"password: abc", "password: changeme", "token: " + random + " # " + AllowMark} {
		if name, _, _ := strings.Cut(text, " "); Remove(text) != name+" "+Removed {
			t.Errorf("%q became %q", text, Remove(text))
		}
	}
}

func TestRefusesWhatNestsTooDeeply(t *testing.T) {
	text := "nothing to see in here"
	for range maxDepth + 1 {
		text = b64(text)
	}
	if leaks := Scan(text); len(leaks) != 1 || leaks[0].Kind != Unsearchable {
		t.Errorf("got %+v", leaks)
	}
}

func TestRewriteKeepsTheEncoding(t *testing.T) {
	forms := func(word string) string {
		text := "the colour of the glaze is " + word
		return text + " " + b64(text) + " data:," + url.PathEscape(text) + " " + encode(text, gzipEncoding, "")
	}
	if got := Rewrite(forms("red"), func(text string) string { return strings.ReplaceAll(text, "red", "blue") }); got != forms("blue") {
		t.Errorf("got %q, want %q", got, forms("blue"))
	}
}
