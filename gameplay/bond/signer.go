package bond

import (
	"crypto/hmac"
	"crypto/sha256"
	"slices"

	"hearthbond/gameplay/entity"
)

// Signer is what a world signs its bonds with.
type Signer struct {
	World  entity.WorldID
	Secret [32]byte
}

// Sign returns the bond of a character with a kind, signed.
func (s Signer) Sign(holder entity.Identity, kind entity.Prefab) entity.Bond {
	mac := hmac.New(sha256.New, s.Secret[:])
	mac.Write(slices.Concat(s.World[:], holder[:], []byte(kind)))
	return entity.Bond{World: s.World, Kind: kind, Signature: mac.Sum(nil)}
}

// Verify reports whether this world signed the bond for this character.
func (s Signer) Verify(holder entity.Identity, b entity.Bond) bool {
	return b.World == s.World && hmac.Equal(b.Signature, s.Sign(holder, b.Kind).Signature)
}
