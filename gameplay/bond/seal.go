package bond

import (
	"crypto/hmac"
	"crypto/sha256"
	"slices"

	"hearthbond/gameplay/entity"
)

// Signet is what a world signs its bonds with.
type Signet struct {
	World  entity.WorldID
	Secret [32]byte
}

// Seal returns the bond of a character with a kind, signed.
func (s Signet) Seal(holder entity.Identity, kind entity.Prefab) entity.Bond {
	mac := hmac.New(sha256.New, s.Secret[:])
	mac.Write(slices.Concat(s.World[:], holder[:], []byte(kind)))
	return entity.Bond{World: s.World, Kind: kind, Seal: mac.Sum(nil)}
}

// Honours reports whether this world signed the bond for this character.
func (s Signet) Honours(holder entity.Identity, b entity.Bond) bool {
	return b.World == s.World && hmac.Equal(b.Seal, s.Seal(holder, b.Kind).Seal)
}
