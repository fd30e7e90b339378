// Package anonymize replaces what identifies a customer's cluster, in the same way wherever it stands.
package anonymize

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

// Replacer knows the stand-ins for one set of texts.
type Replacer struct {
	// aliases are by lower-case name. A name that is its own alias is protected from shorter ones inside it.
	aliases   map[string]string
	lengths   []int // of the names, longest first
	counts    map[string]int
	addresses *addresses
	words     *words
}

// New learns the names in a cluster's objects, the given host names, and whatever looks like a name in the texts.
// Replace is sound only for those texts and parts of them.
func New(g *graph.Graph, hosts, texts []string) *Replacer {
	var plain []string
	learn := func(text string) string {
		plain = append(append(plain, text), namesInCertificates(text)...)
		return text
	}
	for _, text := range texts {
		secret.Rewrite(text, learn)
	}
	all := strings.Join(plain, "\n")
	r := &Replacer{aliases: map[string]string{}, counts: map[string]int{}, addresses: newAddresses(all)}
	all = strings.ToLower(all)
	r.words = newWords(findChosenNames(g, plain), all)
	known := identify(g, hosts, all)
	r.addCluster(known)
	r.addHostsIn(all, known)
	for _, address := range sorted(emailsIn(all)) {
		r.alias(address, "person", "@example.com")
	}
	for _, address := range sorted(hardwareAddress().FindAllString(all, -1)) {
		r.addHardwareAddress(address)
	}
	for name := range r.aliases {
		r.lengths = append(r.lengths, len(name))
	}
	r.lengths = sorted(r.lengths)
	slices.Reverse(r.lengths)
	return r
}

// Replace also reaches into encoded text and certificates.
func (r *Replacer) Replace(text string) string {
	return secret.Rewrite(text, func(plain string) string {
		return outsideCertificates(plain, r.replacePlain, r.reissue)
	})
}

// replacePlain first gives hosts and addresses stand-ins of their own form, and then replaces the words that are left.
func (r *Replacer) replacePlain(text string) string {
	return r.words.replace(r.addresses.replace(r.replaceNames(text)))
}

// replaceNames makes one pass, so that no alias is replaced again.
func (r *Replacer) replaceNames(text string) string {
	var out strings.Builder
	copied := 0
	for at := 0; at < len(text); at++ {
		if !isAlphanumeric(text[at]) || !startsWord(text, at) {
			continue
		}
		for _, length := range r.lengths {
			end := at + length
			if end > len(text) || end < len(text) && isAlphanumeric(text[end]) {
				continue
			}
			name := strings.ToLower(text[at:end])
			if alias, ok := r.aliases[name]; ok {
				if alias != name {
					out.WriteString(text[copied:at] + alias)
					copied = end
				}
				at = end - 1
				break
			}
		}
	}
	return out.String() + text[copied:]
}

var endingEscape = lazy.Regexp(`\\(?:[nrt]|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2})$`)

// startsWord sees through the escapes of quoted text, such as \n and \u003c.
func startsWord(text string, at int) bool {
	if at == 0 || !isAlphanumeric(text[at-1]) {
		return true
	}
	before := text[max(0, at-len(`\u003c`)):at]
	return strings.Contains(before, `\`) && endingEscape().MatchString(before)
}

func isAlphanumeric(c byte) bool { return (c|0x20)-'a' < 26 || c-'0' < 10 }

func sorted[T cmp.Ordered](items []T) []T { return slices.Compact(slices.Sorted(slices.Values(items))) }

func sortedKeys(set map[string]bool) []string { return slices.Sorted(maps.Keys(set)) }
