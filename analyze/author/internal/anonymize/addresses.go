package anonymize

import (
	"cmp"
	"math/big"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"winnow/parsers/lazy"
)

// addresses moves each network to a reserved range, so that addresses which shared one still do.
type addresses struct {
	networks map[netip.Prefix]netip.Addr // to the start of its stand-in
	// interfaces numbers the low halves of IPv6 addresses, which may hold a hardware address.
	interfaces map[[8]byte]uint16
}

var (
	addressLike  = lazy.Regexp(`[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:]*(?:\.\d+){0,3}|\d+(?:\.\d+){3,}`)
	prefixLength = lazy.Regexp(`^/(\d{1,3})\b`)
	versionLead  = lazy.Regexp(`(?i)(?:version|release|firmware|\bver)[\\"]*[:= ] ?[\\"]*$`)

	// The first two are the API and DNS services of a default cluster.
	wellKnown = []string{"172.30.0.1/32", "172.30.0.10/32", "0.0.0.0/8", "169.254.0.0/16", "224.0.0.0/3", "fe80::/128"}
)

type placedAddress struct {
	netip.Addr
	start, end int
}

func addressesIn(text string) []placedAddress {
	var all []placedAddress
	for at := 0; at < len(text); {
		found := addressLike().FindStringIndex(text[at:])
		if found == nil {
			break
		}
		start, end := at+found[0], at+found[1]
		address, ok := readAddress(text, start, end)
		switch colon := strings.IndexByte(text[start:end], ':'); {
		case ok && !isWellKnown(address.Addr):
			all, at = append(all, address), address.end
		case !ok && colon >= 0 && end-start < 100:
			at = start + colon + 1 // a label or a time may stand before the address
		default:
			at = end
		}
	}
	return all
}

func readAddress(text string, start, end int) (placedAddress, bool) {
	if escape := strings.LastIndex(text[max(0, start-2):start], `\`); escape >= 0 {
		start = max(start, afterEscape(text, max(0, start-2)+escape+1, end))
	}
	word := text[start:end]
	address, err := netip.ParseAddr(word)
	if separator := strings.LastIndexAny(word, ":."); err != nil && separator > 0 && (word[separator] == ':' || len(word)-separator > 4) {
		end = start + separator // without the port
		address, err = netip.ParseAddr(text[start:end])
	}
	switch {
	case err != nil, !startsWord(text, start), end < len(text) && isAlphanumeric(text[end]):
		return placedAddress{}, false
	case address.Is4In6():
		return placedAddress{address.Unmap(), start + strings.LastIndexByte(text[start:end], ':') + 1, end}, strings.Contains(word, ".")
	case address.Is6():
		return placedAddress{address, start, end}, strings.IndexByte(word, ':') == 4
	}
	return placedAddress{address, start, end}, address.IsPrivate() || !isVersion(text, start, end)
}

// isVersion recognises four numbers that belong to a package or a release.
func isVersion(text string, start, end int) bool {
	before, after := text[max(0, start-16):start], text[end:min(len(text), end+3)]
	inName := len(before) > 1 && strings.HasSuffix(before, "-") && before[len(before)-2]-'0' >= 10
	return versionLead().MatchString(before) || inName && len(after) > 1 && strings.ContainsAny(after[:1], "-+") && isAlphanumeric(after[1])
}

func isWellKnown(address netip.Addr) bool {
	return address.IsLoopback() || address.IsMulticast() ||
		slices.ContainsFunc(wellKnown, func(prefix string) bool { return netip.MustParsePrefix(prefix).Contains(address) })
}

// An address in no network that the texts name counts as in one of the usual size.
func bitsRange(address netip.Addr) (widest, usual int) {
	if address.Is4() {
		return 8, 24
	}
	return 40, 64
}

func newAddresses(text string) *addresses {
	a := &addresses{networks: map[netip.Prefix]netip.Addr{}, interfaces: map[[8]byte]uint16{}}
	var prefixes []netip.Prefix
	for _, address := range addressesIn(text) {
		widest, bits := bitsRange(address.Addr)
		if written := prefixLength().FindStringSubmatch(text[address.end:]); written != nil {
			length, _ := strconv.Atoi(written[1]) // the pattern allows only digits
			bits = min(bits, max(length, widest))
		}
		prefixes = append(prefixes, netip.PrefixFrom(address.Addr, bits).Masked())
	}
	// Widest first, so that each block starts on its own boundary.
	slices.SortFunc(prefixes, func(a, b netip.Prefix) int { return cmp.Or(a.Bits()-b.Bits(), a.Addr().Compare(b.Addr())) })
	free := map[bool]netip.Addr{true: netip.MustParseAddr("240.0.0.0"), false: netip.MustParseAddr("2001:db8::")}
	for _, prefix := range prefixes {
		if _, ok := a.networkOf(prefix.Addr()); !ok {
			four := prefix.Addr().Is4()
			a.networks[prefix] = free[four]
			free[four] = offset(free[four], new(big.Int).Lsh(big.NewInt(1), uint(prefix.Addr().BitLen()-prefix.Bits())))
		}
	}
	return a
}

func (a *addresses) networkOf(address netip.Addr) (netip.Prefix, bool) {
	widest, usual := bitsRange(address)
	for bits := widest; bits <= usual; bits++ {
		if prefix := netip.PrefixFrom(address, bits).Masked(); a.networks[prefix].IsValid() {
			return prefix, true
		}
	}
	return netip.Prefix{}, false
}

func number(address netip.Addr) *big.Int { return new(big.Int).SetBytes(address.AsSlice()) }

// offset wraps around at the end of the address space.
func offset(base netip.Addr, by *big.Int) netip.Addr {
	sum := new(big.Int).Add(number(base), by).FillBytes(make([]byte, base.BitLen()/8+1))
	moved, _ := netip.AddrFromSlice(sum[1:]) // the length is that of base
	return moved
}

func (a *addresses) standIn(address netip.Addr) netip.Addr {
	network, ok := a.networkOf(address)
	if !ok {
		return address
	}
	moved := offset(a.networks[network], new(big.Int).Sub(number(address), number(network.Addr())))
	if address.Is4() {
		return moved
	}
	if address.IsLinkLocalUnicast() {
		moved = address
	}
	octets := moved.As16()
	if low := [8]byte(octets[8:]); low != [8]byte{} {
		if a.interfaces[low] == 0 {
			a.interfaces[low] = uint16(len(a.interfaces) + 1)
		}
		copy(octets[8:], []byte{6: byte(a.interfaces[low] >> 8), 7: byte(a.interfaces[low])})
	}
	return netip.AddrFrom16(octets)
}

func (a *addresses) replace(text string) string {
	var out strings.Builder
	at := 0
	for _, address := range addressesIn(text) {
		out.WriteString(text[at:address.start] + a.standIn(address.Addr).String())
		at = address.end
	}
	return out.String() + text[at:]
}
