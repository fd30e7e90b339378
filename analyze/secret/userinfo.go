package secret

import "strings"

// longestUserinfo bounds how far each at sign looks back.
const longestUserinfo = 2048

// findUserinfo finds the password in user:password@host. People do not escape what they put there,
// so a user may hold an at sign, and a password a slash.
func findUserinfo(s string) []Span {
	var spans []Span
	start, read := 0, 0
	var earlier [4]int // the ends of the last at signs; no userinfo holds them all
	for {
		next := strings.IndexByte(s[read:], '@')
		if next < 0 {
			return spans
		}
		at := read + next
		if host := s[at+1:]; !strings.HasPrefix(host, "sha256:") && !strings.HasPrefix(host, "sha512:") {
			start = max(start, at-longestUserinfo, earlier[0])
			start += strings.LastIndexAny(s[start:at], " \t\r\n\"'`") + 1
			if length, kind := secretBeforeHost(s[start:at], host); length > 0 && !isPlaceholder(s[at-length:at]) {
				spans = append(spans, Span{at - length, at, kind})
			}
		}
		read = at + 1
		earlier = [4]int{earlier[1], earlier[2], earlier[3], read}
	}
}

// secretBeforeHost gives the length of the secret that ends the word before an at sign.
func secretBeforeHost(word, host string) (int, Kind) {
	scheme := strings.LastIndex(word, "://")
	if scheme >= 0 {
		word = word[scheme+len("://"):]
	}
	user, password, paired := strings.Cut(word, ":")
	_, afterAt, _ := strings.Cut(password, "@")
	switch afterPort := strings.TrimLeft(password, "0123456789"); {
	case scheme < 0:
		if !paired || strings.ContainsAny(password, ":@") || !isEndpoint(host) && !strings.Contains(strings.ToLower(user), "proxy=") {
			return 0, ""
		}
	case strings.ContainsAny(user, "/["), strings.ContainsAny(afterAt, "/,"):
		return 0, "" // the at sign is in a path
	case !paired || password == "x-oauth-basic":
		const shortestToken = 16
		if len(user) < shortestToken || !isGenerated(user) {
			return 0, ""
		}
		return len(word), Token
	case afterPort != password && strings.IndexAny(afterPort, "/?,") == 0:
		return 0, "" // a host, its port and a path
	}
	return len(password), Password
}

// isEndpoint recognises host:port, and the address in a data source name of Go's MySQL driver.
func isEndpoint(s string) bool {
	end := nameEnd(s, 0)
	host, rest := s[:end], s[end:]
	return (host == "tcp" || host == "unix") && strings.HasPrefix(rest, "(") ||
		host != "" && strings.HasPrefix(rest, ":") && skip(rest, 1, "0123456789") > 2
}
