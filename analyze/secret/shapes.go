package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A shape is a secret known by its own look or by what leads up to it.
type shape struct {
	kind     Kind
	keywords []string              // lower case; without one, the pattern cannot match
	pattern  func() *regexp.Regexp // group 1 is the secret
	innocent func(string) bool
}

const pemKeyword = "private key"

var shapes = []shape{
	{PrivateKey, []string{pemKeyword}, lazy(`-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----(?:\s|\\+[nr])*([\w+/](?:[\w+/=:,\s\\]|-[\w+/])*[\w+/=])`), isProse},
	{PrivateKey, []string{pemKeyword}, lazy(`([\w+/=]{16}[\w+/=\s\\]*?)(?:\s|\\+[nr])*-----END [A-Z0-9 ]*PRIVATE KEY`), nil},
	// A PEM private key in base64, as kubeconfigs and Secrets hold it.
	{PrivateKey, []string{"ls0tls1crudjti"}, lazy(`(LS0tLS1CRUdJTi(?:BSU0EgUFJJVkFURS|BQUklWQVRF|BFQyBQUklWQVRF|BPUEVOU1NI)[\w+/=]*)`), nil},
	{Token, []string{"eyj"}, lazy(`(eyJ[\w-]{8,}\.eyJ[\w.-]*|eyJhbGci[\w.-]{8,})`), nil},
	{Auth, []string{"eyjhdxrocy"}, lazy(`(eyJhdXRocy[\w+/=]{8,})`), nil}, // {"auths" in base64
	{Token, []string{"sha256~"}, lazy(`(sha256~[\w-]{8,})`), nil},
	{Auth, []string{"authorization"}, lazy(`(?i)authorization[\\"']*\s*[:=][\s\\"'\[]*(?:bearer|basic|token|negotiate) +([\w.~+/=-]+)`), isErrorWord},
	{Auth, []string{"bearer ", "basic "}, lazy(`\b(?:[Bb]earer|Basic) +([\w.~+/=-]{8,})`), isWords},
	{Password, []string{"@"}, lazy(`://[^\s:/@"'\[]*:([^\s/"']+)@`), nil},
	{Password, []string{"--creds", "--user", "curl "}, lazy(`(?:--creds[= ]|--user[= ]|curl (?:[^\n]*? )?-u ?)["']?[\w.@-]+:([^\s"':]+)(?:[\s"']|$)`), nil},
	{Password, []string{" login "}, lazy(`\b(?:oc|podman|docker|skopeo) login (?:[^\n]*? )?-p[ =]["']?([^\s"']+)`), nil},
	{Key, []string{"akia", "asia"}, lazy(`\b(A[KS]IA[A-Z0-9]{16})\b`), nil},
	{Token, []string{"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"}, lazy(`(gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,})`), nil},
	{Token, []string{"glpat-"}, lazy(`(glpat-[\w-]{20,})`), nil},
	{Key, []string{"aiza"}, lazy(`\b(AIza[\w-]{35})(?:[^\w+/-]|$)`), nil},
	{Password, []string{"$2a$", "$2b$", "$2y$", "$5$", "$6$", "$apr1$"}, lazy(`(\$(?:2[aby]|5|6|apr1)\$[\w./=$]{25,})`), nil}, // a hash, as in htpasswd
	{Token, []string{"xox", "xapp-"}, lazy(`\b((?:xox[a-z]|xapp)-\d[A-Za-z0-9-]{8,})`), nil},
	{Token, []string{"hooks.slack.com"}, lazy(`hooks\.slack\.com/(?:services|workflows|triggers)/([\w/]+)`), nil},
}

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func findShapes(s, lower string) []Span {
	var spans []Span
	for _, sh := range shapes {
		for _, at := range sh.stretches(lower) {
			part := s[at.Start:at.End]
			for _, m := range sh.pattern().FindAllStringSubmatchIndex(part, -1) {
				if value := part[m[2]:m[3]]; !isPlaceholder(value) && (sh.innocent == nil || !sh.innocent(value)) {
					spans = append(spans, Span{at.Start + m[2], at.Start + m[3], sh.kind})
				}
			}
		}
	}
	return spans
}

// stretches spares the pattern most of a file: but for a PEM block, a match lies on its keyword's line or the next.
func (sh shape) stretches(lower string) []Span {
	var all []Span
	for _, keyword := range sh.keywords {
		for from := 0; ; {
			at := strings.Index(lower[from:], keyword)
			if at < 0 {
				break
			}
			if keyword == pemKeyword {
				return []Span{{End: len(lower)}}
			}
			start := from + strings.LastIndexByte(lower[from:from+at], '\n') + 1
			from = until(lower, from+at, "\n")
			all = append(all, Span{Start: start, End: until(lower, min(from+1, len(lower)), "\n")})
		}
	}
	return merge(all)
}

// lowerASCII keeps every byte at its offset.
func lowerASCII(s string) string {
	lower := []byte(s)
	for i, c := range lower {
		if c-'A' < 26 {
			lower[i] = c + 'a' - 'A'
		}
	}
	return string(lower)
}

func containsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}
