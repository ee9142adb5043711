package wire

import (
	"crypto/ed25519"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// Hello opens a connection. Its shape is the same in every version.
type Hello struct {
	Version string `cbor:"1,keyasint"`
}

// Challenge asks a client to prove which character it is.
type Challenge struct {
	Nonce [32]byte       `cbor:"1,keyasint"`
	World entity.WorldID `cbor:"2,keyasint"`
}

// Statement returns what a character signs to meet the challenge. It names the
// host's key, so one host cannot pass a guest's proof on to another.
func (c Challenge) Statement(hostKey entity.Identity) []byte {
	return slices.Concat([]byte("hearthbond login\x00"), hostKey[:], c.World[:], c.Nonce[:])
}

// Login answers a Challenge.
type Login struct {
	Identity entity.Identity `cbor:"1,keyasint"`
	Proof    []byte          `cbor:"2,keyasint"` // the signed Statement
	Name     string          `cbor:"3,keyasint"`
	Looks    entity.Looks    `cbor:"4,keyasint"`
	Bonds    []entity.Bond   `cbor:"5,keyasint,omitempty"` // those of the host's world
	Password string          `cbor:"6,keyasint,omitempty"`
	Content  content.Hash    `cbor:"7,keyasint"` // of the registry that the client would play by
}

// Meets reports whether the login was made by the holder of its identity's
// key, for this challenge from this host.
func (l Login) Meets(c Challenge, hostKey entity.Identity) bool {
	return ed25519.Verify(l.Identity[:], c.Statement(hostKey), l.Proof)
}

// Welcome lets a client in. Its view of the world follows, and is whole at the
// first Snapshot.
type Welcome struct {
	WorldName string `cbor:"1,keyasint"`
}
