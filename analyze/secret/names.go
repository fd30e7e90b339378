package secret

import (
	"path"
	"slices"
	"strings"
	"sync"
)

// fieldKeywords has a piece of every name that secretKind knows, and of those of a Secret's data.
const fieldKeywords = "pass pwd dpw tpw _pw -pw .pw token key secret cred auth sig docker data psk cookie"

// secretEndings are the ends of names whose values are secret, with case and
// punctuation removed. The first that fits decides.
var secretEndings = []struct {
	kind    Kind
	endings []string
}{
	{Password, []string{"password", "passwd", "passphrase", "requirepass", "storepass", "keypass", "authpass", "masterauth", "bindpw", "rootpw"}},
	{Token, []string{"token", "tokensecretvalue", "amzsignature", "googsignature", "sharedaccesssignature"}},
	{Key, []string{
		"apikey", "accesskey", "secretkey", "privatekey", "accountkey", "encryptionkey", "signingkey", "masterkey", "appkey",
		"sharedkey", "licensekey", "servicekey", "routingkey", "authkey", "clientkey", "sshkey", "tlskey", "keydata", "clientsecret",
		"integrationkey", "activationkey", "applicationkey", "subscriptionkey", "hmackey", "adminkey", "userkey",
	}},
	{Auth, []string{"dockerconfigjson", "dockercfg"}},
	{Secret, []string{"secret", "credential", "credentials"}},
}

// qualifiers may follow the telling part of a name, and say which secret it is or how it is written.
var qualifiers = []string{"hash", "base", "value", "plain", "plaintext", "enc", "encoded", "old", "new", "prod", "production", "dev", "test", "staging"}

// attributes, after PASSWORD in the name of a variable, make it a setting about passwords.
const attributes = " FILE PATH DIR NAME KEY REF SECRET URL ENV VAR FIELD LENGTH LEN MIN MAX AGE DAYS POLICY TYPE MODE METHOD ALGORITHM ENCRYPTION" +
	" AUTH AUTHENTICATION ENABLED REQUIRED EXPIRY EXPIRATION TIMEOUT TTL RESET COMMAND ACCESS LOCATION "

const tailLength = 3

func tailOf(name string) [tailLength]byte {
	end := name[len(name)-tailLength:]
	return [tailLength]byte{end[0] | 0x20, end[1] | 0x20, end[2] | 0x20}
}

// secretTails rules out most names at the cost of one look-up.
var secretTails = sync.OnceValue(func() map[[tailLength]byte]bool {
	endings := append([]string{"pass", "pwd", "_pw", "-pw", ".pw", "psk", "auth", "authorization", "sig", "cookie"}, qualifiers...)
	for _, group := range secretEndings {
		endings = append(endings, group.endings...)
	}
	tails := map[[tailLength]byte]bool{}
	for _, ending := range endings {
		tails[tailOf(ending)] = true
	}
	return tails
})

// lastWord splits a name before its last word, in snake, kebab or camel case. The word is in lower case.
func lastWord(name string) (before, word string) {
	at := len(name)
	for at > 0 && isAlphanumeric(name[at-1]) {
		if at--; at > 0 && name[at] < 'a' && name[at-1] >= 'a' {
			break
		}
	}
	return name[:at], strings.ToLower(name[at:])
}

// secretKind gives the kind of secret that a field of this name holds, or "".
func secretKind(name string) Kind {
	const longestName = 128
	name = name[max(0, len(name)-longestName):]
	if _, suffix, found := strings.Cut(name, "PASSWORD_"); found &&
		!slices.ContainsFunc(strings.Split(suffix, "_"), func(word string) bool { return strings.Contains(attributes, " "+word+" ") }) {
		return Password
	}
	for name != "" && (!isAlphanumeric(name[len(name)-1]) || name[len(name)-1] <= '9') {
		name = name[:len(name)-1]
	}
	if len(name) < tailLength || !secretTails()[tailOf(name)] {
		return ""
	}
	bare := strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == '.' {
			return -1
		}
		return r
	}, strings.ToLower(name))
	for _, group := range secretEndings {
		if slices.ContainsFunc(group.endings, func(ending string) bool { return strings.HasSuffix(bare, ending) }) {
			return group.kind
		}
	}
	switch before, last := lastWord(name); {
	case last == "pass" && name != "PASS", last == "pwd" && name != "PWD", last == "pw", last == "psk":
		return Password
	case bare == "auth", bare == "authorization", bare == "sig", name == "Cookie", name == "Set-Cookie":
		return Auth
	case strings.HasSuffix(name, "_KEY") && !strings.Contains(name, "PUBLIC"):
		return Key
	case slices.Contains(qualifiers, last):
		// The hash of a password can be cracked. That of anything else is a checksum.
		if kind := secretKind(before); last != "hash" || kind == Password {
			return kind
		}
	}
	return ""
}

// IsPassword reports whether a field of this name holds a password, and so never the name of something.
func IsPassword(name string) bool { return secretKind(name) == Password }

// IsSecretFile reports whether a file's path says that all of it is secret.
func IsSecretFile(file string) bool {
	name := path.Base(file)
	return strings.HasPrefix(file, "/") && (secretKind(name) != "" || name == "shadow" ||
		slices.Contains([]string{".key", ".keys", ".keyfile", ".keyring", ".keytab", ".secrets", ".jks", ".p12", ".pfx"}, path.Ext(name)))
}
