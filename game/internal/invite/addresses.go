package invite

import (
	"net/netip"

	"hearthbond/gameplay/text"
)

// Reach is how far off a friend can be, and still join by a code.
type Reach uint8

// The reaches, from the least.
const (
	ThisMachine Reach = iota
	ThisNetwork
	OverIPv6 // and this network
	Anywhere // as far as the host can tell
)

// sharedSpace is where a provider puts customers who share an address, and some VPNs their members.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

// Addresses lists where a socket can be reached on a machine with some interfaces: at most
// three IPv4 addresses and two IPv6 ones, or with none loopback.
func Addresses(listening netip.AddrPort, interfaces []netip.Addr) (found []string) {
	if !listening.Addr().IsUnspecified() {
		return []string{listening.String()}
	}
	add := func(most int, wanted func(netip.Addr) bool) {
		for _, address := range interfaces {
			if most > 0 && address.IsGlobalUnicast() && wanted(address) {
				found, most = append(found, netip.AddrPortFrom(address, listening.Port()).String()), most-1
			}
		}
	}
	add(3, netip.Addr.Is4)
	add(2, netip.Addr.Is6)
	if found == nil {
		return []string{netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), listening.Port()).String()}
	}
	return found
}

// Public reports whether an address is one that the whole internet can send to.
func Public(address netip.Addr) bool {
	return address.IsGlobalUnicast() && !address.IsPrivate() && !sharedSpace.Contains(address)
}

// Reach judges the code by its addresses. A name is taken to be public.
func (c Code) Reach() (reach Reach) {
	for _, written := range c.Addresses {
		switch address, err := netip.ParseAddrPort(written); {
		case err != nil:
			return Anywhere
		case address.Addr().IsLoopback():
		case !Public(address.Addr()):
			reach = max(reach, ThisNetwork)
		case address.Addr().Is6():
			reach = max(reach, OverIPv6)
		default:
			return Anywhere
		}
	}
	return reach
}

// Text says who can join.
func (r Reach) Text() text.Message {
	return text.Say([...]text.Key{"$reach_machine", "$reach_network", "$reach_ipv6", "$reach_anywhere"}[r])
}
