package secret

import "strings"

// issuedPrefixes open the tokens of services that mark theirs, so that they can be known anywhere.
const issuedPrefixes = `
	ghp_ gho_ ghu_ ghs_ ghr_ github_pat_
	glpat- gldt- glrt- glcbt- glptt- glft- glffct- glimt- glagent- gloas- glsoat- GR1348941
	ATATT AKCp cmVmd dckr_pat_ npm_ pypi-AgE rubygems_ CLOJARS_ sgp_ sqp_ squ_ sqa_ PMAK- pul-
	hvs. hvb. hvr. dp.pt. dp.st. ops_eyJ AGE-SECRET-KEY-
	ABSK bedrock-api-key- LTAI GOCSPX- ya29. dop_v1_ doo_v1_ dor_v1_ HRKU- fo1_ fm1a_ fm1r_ fm2_ tk-us-
	glc_ glsa_ eyJrIjoi dt0c01. NRAK- NRII- sntrys_ sntryu_ dapi pscale_tkn_ pscale_pw_ pscale_oauth_ pnu_
	sk-ant- sk-proj- sk-svcacct- sk-admin- hf_ api_org_ pplx- nvapi-
	sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ rk_prod_ whsec_ sq0atp- shpat_ shpca_ shppa_ shpss_
	SG. xkeysib- lin_api_ ntn_ p8e- rdme_ fio-u- EZAK EZTK shippo_live_ duffel_live_ FLWSECK-`

// opensWord allows for the letter of an escaped line break or tab.
func opensWord(s string, at int) bool {
	return at == 0 || !isAlphanumeric(s[at-1]) && s[at-1] != '+' || at > 1 && s[at-2] == '\\'
}

func isAlphanumeric(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' }

// issuedToken reads what follows a prefix, and tells a generated text from a name such as npm_config_registry.
func issuedToken(s string, from int) (end int, isToken bool) {
	for end = from; end < len(s) && (isNameByte(s[end]) || s[end] == '+' || s[end] == '/'); {
		end++
	}
	const shortestIssued = 20
	body := strings.TrimRight(s[from:end], ".")
	if len(body) < shortestIssued || !isGenerated(body) {
		return end, false
	}
	return skip(s, from+len(body), "="), true
}

// isGenerated reports whether text is mostly not words: it changes often between digits, capitals and small letters.
func isGenerated(text string) bool {
	changes, previous := 0, 0
	for _, c := range []byte(text) {
		class := 0
		switch {
		case c >= 'a' && c <= 'z':
			class = 1
		case c >= 'A' && c <= 'Z':
			class = 2
		case c >= '0' && c <= '9':
			class = 3
		}
		if class != previous && class != 0 && previous != 0 {
			changes++
		}
		previous = class
	}
	const longestWord = 20
	return changes*4 >= len(text) || len(text) >= longestWord && changes > 0 && !strings.ContainsAny(text, "_-./")
}
