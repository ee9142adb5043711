// Package relay makes a host reachable from behind any NAT, by way of a machine with a public address.
//
// A host registers from its game port, and keeps doing so. A friend asks the relay for that host.
// The relay tells each the other's outside address, and each sends to the other, which opens most
// pairs of NATs. Where it does not, the friend sends the same QUIC packets to the relay, which
// passes them on and cannot read them.
//
// Requests and answers are STUN messages with private methods. There is no ICE agent, since the
// racing QUIC handshakes are the connectivity checks, and prove the host's key too. There is no
// TURN, whose purpose is to send to any address that a client names.
package relay

// DefaultPort is the UDP port of a relay whose address names none.
const DefaultPort = 2457

// MaxPacket is more than any packet of the game's with a frame's header, and less than any path's MTU allows.
const MaxPacket = 1232
