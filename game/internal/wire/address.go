package wire

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"strconv"
	"strings"
)

// defaultPort is the UDP port of an address that names none.
const defaultPort = 2456

// maxPerFamily bounds how many of a name's IPv4 addresses are tried, and how many of its IPv6 ones.
const maxPerFamily = 4

// fullAddress adds the default port to an address that has none.
func fullAddress(address string) string { return WithPort(address, defaultPort) }

// WithPort adds a port to an address that has none.
func WithPort(address string, port int) string {
	address = strings.TrimSpace(address)
	if _, _, err := net.SplitHostPort(address); err == nil {
		return address
	}
	return net.JoinHostPort(strings.Trim(address, "[]"), strconv.Itoa(port))
}

// lookupFunc is [net.Resolver.LookupNetIP].
type lookupFunc func(ctx context.Context, network, name string) ([]netip.Addr, error)

// resolve returns the addresses to try for what a player typed, or why there
// are none. An address that names no machine means this one.
func resolve(ctx context.Context, lookup lookupFunc, typed string) ([]netip.AddrPort, DisconnectReason) {
	name, portText, err := net.SplitHostPort(fullAddress(typed))
	literal, notLiteral := netip.ParseAddr(name)
	if err != nil || notLiteral != nil && strings.ContainsAny(name, " /:@,") || strings.Contains(portText, "/") {
		return nil, DisconnectReason{BadAddress, strings.TrimSpace(typed)}
	}
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil || port == 0 {
		return nil, DisconnectReason{BadPort, portText}
	}
	found := []netip.Addr{literal}
	if name == "" || literal.IsUnspecified() {
		found[0] = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	} else if notLiteral != nil {
		found, err = lookup(ctx, "ip", name)
	}
	if failure, ok := errors.AsType[*net.DNSError](err); ok && failure.IsNotFound {
		return nil, DisconnectReason{UnknownName, name}
	}
	if err != nil || len(found) == 0 {
		return nil, DisconnectReason{LookupFailed, name}
	}
	return alternate(found, uint16(port)), DisconnectReason{}
}

// alternate lets the two families take turns. IPv4 goes first, being what a forwarded port usually is.
func alternate(found []netip.Addr, port uint16) (remotes []netip.AddrPort) {
	var v4, v6 []netip.Addr
	for _, address := range found {
		if address = address.Unmap(); address.Is4() {
			v4 = append(v4, address)
		} else {
			v6 = append(v6, address)
		}
	}
	for i := range maxPerFamily {
		for _, family := range [][]netip.Addr{v4, v6} {
			if i < len(family) {
				remotes = append(remotes, netip.AddrPortFrom(family[i], port))
			}
		}
	}
	return remotes
}
