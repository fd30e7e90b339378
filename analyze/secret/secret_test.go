package secret

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Secrets stand between « and ».
var secrets = []string{
	`{"user":"bo","password":"«a \"b\" c»","port":5}`,
	`msg="{\"db_password\":\"«s3\\\"cr»\",\"x\":1}"`,
	`{\\\"token\\\": \\\"«abc»\\\"}`,
	`{"password":"«cut sho»`,
	"user: bo\npassword: «correct horse»\nport: 5",
	"a:\r\n  token: «abcdef»\r\n  b: c",
	"password: |\n  «one\n  two»\nport: 5",
	`config "user: bo\npassword: «hunter2»\nport: 5"`,
	`login with password: «swordfish» failed`,
	"password: «access»\nport: 5", `using password: «secret» user: bo`, `run --password «secret»`,
	`got token: «9f8e7d6c5b4a»`,
	`password = «p;a,s&s» user=bo`,
	`Server=db;Pwd=«x1»;Port=5`,
	`run --client-secret=«my-own-words» --token «abc123» --v=2`,
	`["--password","«hunter2»"]`,
	`GET /cb?access_token=«abc»&state=1&sig=«a%2Fb»`,
	`map[password:«hunter2» user:bo apiKey:«k1»]`,
	`map[password:[«hunter2»]]`,
	`{Name:DB_PASSWORD Value:«hunter2» ValueFrom:nil}`,
	`EnvVar{Name:API_TOKEN,Value:«t0k»,ValueFrom:nil,}`,
	`[{"name":"STRIPE_KEY","value":"«k»"},{"name":"PORT","value":"5"}]`,
	"- name: JWT_SECRET\n  value: «my-own-words»\n- name: PORT\n  value: x",
	`{"data":{"a":"«x}»","b":"«eQ==»"},"kind":"Secret"}`,
	`{\"stringData\":{\"url\":\"«x»\"},\"n\":\"1\"}`,
	"data:\n  a: «eA==»\n  b: |\n    «x: y»\nkind: Secret",
	`map[data:map[a:«eA==» b:«eQ==»] kind:Secret]`,
	`&Secret{Data:map[string][]byte{a: «eA==»,},Type:Opaque}`,
	`&Secret{Data:map[string][]byte{a: [«104 101»],b: [«1 2»],},Type:Opaque}`,
	`patch {"data":{"uri":"«aGVsbG8gd29ybGQ=»"}}`,
	`{"data":{"mode":"fast","password":"«x»"},"kind":"ConfigMap"}`,
	`Authorization: Bearer «abc»`,
	`"Authorization":["Basic «Ym86cHc=»"]`,
	`sent Bearer «a1b2c3d4e5»`,
	`saw «eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ4In0.c2ln» here`,
	`saw «sha256~AbCdEfGh_ijk-123»`,
	`postgres://bo:«p@ss»@db:5432/x`,
	`oc login -u bo -p «hunter2» https://api.example.com:6443`,
	"-----BEGIN RSA PRIVATE KEY-----\n«MIIEowIBAAKCAQEA\nabc=»\n-----END RSA PRIVATE KEY-----\nnext",
	`"-----BEGIN PRIVATE KEY-----\n«MIIEow»…`,
	"…«MIIEowIBAAKCAQEAxx\nabc=»\n-----END EC PRIVATE KEY-----",
	`{"auths":{"r.example.com":{"auth":"«Ym86cHc=»","email":"a@example.com"}}}`,
	"id «AKIA" + "ABCDEFGHIJKLMNOP» «ghp" + "_abcdefghij0123456789abcd» «xoxb" + "-1234567890-abc»",
	`http://bo@corp.example:«pw1»@proxy:3128`, `http://bo:«a/b»@proxy:3128/x@y`, `HTTPS_PROXY=bo:«pw1»@proxy`, `via bo:«pw1»@proxy:3128`,
	`open app:«pw1»@tcp(db)/app`, `clone https://«q7Lw2Zr9Kd4Xv8Bn3Ty6»@git.example/a`, `jdbc:oracle:thin:app/«pw1»@db:1521/x`,
	`bindpw=«pw1»`, "uri x\nbindpw «pw1»\n", `adminPass=«pw1»`, `db_pw: «pw1»`, `DB_PASSWORD_EU=«pw1»`, `password2=«pw1»`, `SECRET_KEY_BASE=«k1»`,
	`passwordHash: «abc»`, `core:«$y$j9T$q7Lw2Zr9Kd4X$v8Bn3Ty6Hm1Pq7Lw2Zr9»:1`, `bo:{SHA}«q7Lw2Zr9Kd4Xv8Bn3Ty6Hm1Pabc=»`,
	`<db:password>«a b»</db:password>`, `<add key="Password" value="«pw1»"/>`, `{"password"=>"«pw1»"}`,
	`mysql -u root -p«pw1» app`, `redis-server --requirepass «pw1»`, `redis-cli -h a -a «pw1» ping`, `sshpass -p «pw1» ssh a`,
	`ipmitool -U bo -P «pw1» power`, `keytool -list -storepass «pw1»`, `CREATE USER bo IDENTIFIED BY '«pw1»'`,
	`data:,a%3D1%0Apassword%3D«p%21w»%0Ab%3D2`, `data:,PROXY%3Dhttp%3A%2F%2Fbo%3A«pw1»%40proxy`,
	"data:;base64,«" + b64("node.session.auth.password = pw1") + "»", "data:;base64,«" + encode("token: "+random, gzipEncoding, "") + "»",
	"# -----BEGIN PRIVATE KEY-----\n# «MC4CAQAwBQYDK2Vw\n# abc=»\n# -----END PRIVATE KEY-----",
	"using «hvs." + random + "».", "using «sk_live" + "_" + random + "»",
}

var diagnoses = []string{
	`TOKEN=$(cat /run/token)`, `--token=$token`, `PassCredentials=yes`, `--tls-key=key.pem`, `dep-etcd-client.secret: 9fKq2A==`, `bo ALL=(ALL) NOPASSWD:ALL`,
	"passwd: files systemd", "sshKey: |\n  ssh-rsa AAAAB3Nza bo", `{\"client-key\":[\"/etc/tls/tls.key\"]}`,
	`https://api.example:6443/users/bo@corp.example`, `ssh://git@git.example:22/a@b`, `docker://r.example:5000/a:v1@sha256:ab12`, `mailto:bo@corp.example`,
	`https://firstname.lastname@git.example/a`, `getty@tty1.service`, `DB_PASSWORD_FILE=db`, `PASSWORD_MIN_LENGTH=12`, `secretHash: 5d8f7c`, `bypass=on1`,
	`mysql -u root -p app`, `npm_config_registry_mirror_url=x`, `hf_hub_download_timeout_seconds`, `data:,server%20ntp.example%20iburst`,
	"data:;base64," + b64("server ntp.example iburst"),
	`secret "foo" not found`, `Secret ns/name`, `secretName: x`, `serviceaccount token has expired`,
	`invalid username/password: unauthorized`, `invalid username/password: unauthorized: Please login`,
	`failed to get token: connection refused`, `failed to fetch token: Post "https://a.example.com/token": EOF`,
	`failed to get token: x509: certificate has expired`, `oauth token: 401 Unauthorized`,
	`failed to get password: secret "db" not found`, `ETCDCTL_KEY=/etc/kubernetes/peer-NODE_NAME.key`,
	`oc get secret x -n y`, `r.example.com/a/token:v1@sha256:` + strings.Repeat("ab12", 16),
	`uid 0b5c1c1e-7d0a-4f6e-9a51-3c2f1d9e8b77`, `--from-literal=password=<password>`, `--token=<your token> -n x`,
	`--token=$(TOKEN) password=${PASSWORD}`, `automountServiceAccountToken: false`, `key: node-role.kubernetes.io/master`,
	`MountVolume.SetUp failed for volume "pull-secret" : secret "x" not found`, `"Syncing" secret="openshift-config/pull-secret"`,
	`err="[invalid bearer token, token lookup failed]"`, `--tls-private-key=/etc/tls/tls.key`, `use the --token flag`,
	"secret:\n  secretName: x", "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef: {key: password, name: db}",
	`arn:aws:secretsmanager:r:1:secret:db1`, `{"data":{"mode":"fast"},"kind":"ConfigMap"}`, `Basic authentication failed`,
	`authorization: RBAC: access denied`, `pull r.example.com: no basic auth credentials`, `password: Required value`,
}

func TestSecretsAreMasked(t *testing.T) {
	for _, marked := range secrets {
		in := strings.NewReplacer("«", "", "»", "").Replace(marked)
		want := regexp.MustCompile(`«[^»]*»`).ReplaceAllLiteralString(marked, Mask)
		if got := Text(in); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		if again := Find(want); len(again) > 0 {
			t.Errorf("%s: masked text holds %v", want, again)
		}
	}
}

func TestDiagnosisIsKept(t *testing.T) {
	for _, in := range diagnoses {
		if got := Text(in); got != in {
			t.Errorf("got  %s\nwant %s", got, in)
		}
	}
}

func TestFindGivesOffsetsAndKinds(t *testing.T) {
	if got, want := Find("token=a1 password=b"), []Span{{6, 8, Token}, {18, 19, Password}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSpansAreOrderedInSplicedText(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 2))
	pool := slices.Concat(secrets, diagnoses)
	for range 20000 {
		a, b := pool[source.IntN(len(pool))], pool[source.IntN(len(pool))]
		in := a[:source.IntN(len(a)+1)] + b[source.IntN(len(b)+1):]
		at := 0
		for _, span := range Find(in) {
			if span.Start < at || span.End <= span.Start || span.End > len(in) {
				t.Fatalf("%q: bad span %v", in, span)
			}
			at = span.End
		}
	}
}

func BenchmarkText(b *testing.B) {
	for b.Loop() {
		for _, in := range diagnoses {
			Text(in)
		}
	}
}

func TestPartsOfASecretAreMasked(t *testing.T) {
	_, mask := Parts("get https://bo:hunter2@git.example/a: refused 2 times")
	for part, want := range map[string]string{"bo:hunter2": "bo:" + Mask, "ter2@git": Mask + "@git", "hunt": Mask, "git.example": "git.example", "2": "2", "": ""} {
		if got := mask(part); got != want {
			t.Errorf("%q became %q, want %q", part, got, want)
		}
	}
}

func TestLinesFollowASecret(t *testing.T) {
	var lines Lines
	for _, marked := range []string{
		"-----BEGIN PRIVATE KEY-----", "«" + random + "»", "«abcd»", "-----END PRIVATE KEY-----", random,
		"- name: DB_PASSWORD", "  value: «pw1»", "- name: PORT", "  value: http",
	} {
		line := strings.NewReplacer("«", "", "»", "").Replace(marked)
		want := regexp.MustCompile(`«[^»]*»`).ReplaceAllLiteralString(marked, Mask)
		if got := Line(line, lines.Next([]byte(line))); got != want || want != line && !MayContinue([]byte(line)) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func BenchmarkLogLine(b *testing.B) {
	for name, line := range map[string]string{
		"no cue": `I0418 13:39:02.224359 1 sync.go:149] "Reconciled the object" kind="Deployment" namespace="shop" pod cart-12 is ready`,
		"cue":    `I0418 13:39:02.224359 1 sync.go:149] "Reconciled the object" kind="Secret" key="shop/cart" group=rbac.authorization.k8s.io`,
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(line)))
			for b.Loop() {
				Text(line)
			}
		})
	}
}
