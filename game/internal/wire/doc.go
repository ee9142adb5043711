// Package wire is what a host and its clients say to each other, and the two
// ways it travels: an in-process pipe and QUIC. Both carry the same bytes.
//
// Whatever must arrive is a Message, in CBOR, on an ordered stream. Whatever
// is soon out of date is a datagram, coded by hand: an Input from the client
// and a Snapshot from the host.
//
// A connection opens with Hello, Challenge, Login and Welcome, and ends with a
// DisconnectReason. A client whose content is not the host's is answered with a
// Manifest in place of the Welcome. It fetches the packs that it lacks, a Chunk
// for each ChunkRequest, and sends its Login again.
package wire

import (
	"fmt"

	"hearthbond/gameplay/rules"
)

// protocol rises whenever a message or a datagram changes its meaning.
const protocol = 4

// Version names this build's protocol and rules. Only equal versions can play together.
func Version() string { return fmt.Sprintf("%d.%d", protocol, rules.Version) }

// The limits on what is sent, in bytes. Each is far above real use.
const (
	// maxDatagram fits a packet of packetSize, with QUIC's own headers.
	maxDatagram = 1150
	// A client's messages are small, and a host reads them at every tick.
	maxClientMessage = 16 << 10
	maxClientBacklog = 64 << 10
	// A host's messages are compressed, and may swell to maxInflated.
	maxHostMessage = 1 << 20
	maxHostBacklog = 2 << 20
	maxInflated    = 8 << 20
	// maxNotice bounds the text of one notice, and the number of its parts.
	maxNotice = 16 << 10
)
