package relay

import (
	"encoding/binary"
	"net"
	"net/netip"
)

// Between a relay and a host, a friend's packet has a header: frameMark, and the friend's address and port.
// The mark begins no QUIC packet and none of the messages.
const (
	frameMark   = 0x3F
	frameHeader = 1 + net.IPv6len + 2
)

func appendFrame(to []byte, friend netip.AddrPort, packet []byte) []byte {
	address := friend.Addr().As16()
	to = append(append(to, frameMark), address[:]...)
	return append(binary.BigEndian.AppendUint16(to, friend.Port()), packet...)
}

func cutFrame(frame []byte) (friend netip.AddrPort, packet []byte, ok bool) {
	if len(frame) <= frameHeader || frame[0] != frameMark {
		return netip.AddrPort{}, nil, false
	}
	address := netip.AddrFrom16([net.IPv6len]byte(frame[1:])).Unmap()
	return netip.AddrPortFrom(address, binary.BigEndian.Uint16(frame[1+net.IPv6len:])), frame[frameHeader:], true
}

// isQUIC looks at the bit that every QUIC packet has set.
func isQUIC(packet []byte) bool { return len(packet) > 0 && packet[0]&0x40 != 0 }

// plain returns a UDP address in the one form in which addresses are compared.
func plain(address netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(address.Addr().Unmap().WithZone(""), address.Port())
}
