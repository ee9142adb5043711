package relay

import (
	"crypto/ed25519"
	"net/netip"
	"slices"

	"github.com/pion/stun/v3"

	"hearthbond/gameplay/entity"
)

const methodRegister, methodIntroduce stun.Method = 0x8B1, 0x8B2

// The kinds of message. A request is answered by a challenge, and once it bears that nonce, by success.
var (
	register       = stun.NewType(methodRegister, stun.ClassRequest)
	introduce      = stun.NewType(methodIntroduce, stun.ClassRequest)
	announceFriend = stun.NewType(methodIntroduce, stun.ClassIndication) // to the host, with the friend's address
)

const attrHost, attrKey, attrProof stun.AttrType = 0x4B01, 0x4B02, 0x4B03

// nonce proves that a sender hears at its address. A first request bears a zero one, and so is longer than its challenge.
type nonce [16]byte

// message is any request or answer. Fields that its kind lacks are zero.
type message struct {
	kind  stun.MessageType
	id    [stun.TransactionIDSize]byte
	nonce nonce
	// host is who a friend asks for.
	host entity.Fingerprint
	// key is a registering host's, and proof its signature of the nonce.
	key   entity.Identity
	proof [ed25519.SignatureSize]byte
	// peer is the other side's outside address.
	peer netip.AddrPort
}

func (m message) answer(class stun.MessageClass) message {
	return message{kind: stun.NewType(m.kind.Method, class), id: m.id}
}

// statement is what a host signs, so that another who has the token cannot take its place.
func (m message) statement() []byte { return slices.Concat([]byte("hearthbond relay\x00"), m.nonce[:]) }

// encode seals a message with the token, unless that is empty, as it is between a relay and a friend.
func (m message) encode(token string) []byte {
	out := stun.MustBuild(m.kind, stun.NewTransactionIDSetter(m.id))
	out.Add(stun.AttrNonce, m.nonce[:])
	switch m.kind {
	case register:
		out.Add(attrKey, m.key[:])
		out.Add(attrProof, m.proof[:])
	case introduce:
		out.Add(attrHost, m.host[:])
	}
	// Neither of these can fail, on a valid address and a message with no fingerprint.
	if m.peer.IsValid() {
		_ = stun.XORMappedAddress{IP: m.peer.Addr().AsSlice(), Port: int(m.peer.Port())}.AddToAs(out, stun.AttrXORPeerAddress)
	}
	if token != "" {
		_ = stun.NewShortTermIntegrity(token).AddTo(out)
	}
	return out.Raw
}

// decode reads a message, and reports whether the token has sealed it. What is no message has the zero kind.
func decode(packet []byte, token string) (m message, sealed bool) {
	var in stun.Message
	if !stun.IsMessage(packet) || stun.Decode(packet, &in) != nil {
		return message{}, false
	}
	m = message{kind: in.Type, id: in.TransactionID}
	fill := func(field []byte, attribute stun.AttrType) bool {
		value, _ := in.Get(attribute)
		return copy(field, value) == len(field)
	}
	if !fill(m.nonce[:], stun.AttrNonce) ||
		m.kind == register && (!fill(m.key[:], attrKey) || !fill(m.proof[:], attrProof)) ||
		m.kind == introduce && !fill(m.host[:], attrHost) {
		return message{}, false
	}
	var peer stun.XORMappedAddress
	if peer.GetFromAs(&in, stun.AttrXORPeerAddress) == nil {
		address, _ := netip.AddrFromSlice(peer.IP)
		m.peer = netip.AddrPortFrom(address.Unmap(), uint16(peer.Port))
	}
	return m, token != "" && stun.NewShortTermIntegrity(token).Check(&in) == nil
}
