package bond

import (
	"crypto/hmac"
	"crypto/sha256"
	"slices"

	"hearthbond/gameplay/core"
)

// Signet is what a world signs its bonds with.
type Signet struct {
	World  core.WorldID
	Secret [32]byte
}

// Seal returns the bond of a character with a kind, signed.
func (s Signet) Seal(holder core.Identity, kind core.Prefab) core.Bond {
	mac := hmac.New(sha256.New, s.Secret[:])
	mac.Write(slices.Concat(s.World[:], holder[:], []byte(kind)))
	return core.Bond{World: s.World, Kind: kind, Seal: mac.Sum(nil)}
}

// Honours reports whether this world signed the bond for this character.
func (s Signet) Honours(holder core.Identity, b core.Bond) bool {
	return b.World == s.World && hmac.Equal(b.Seal, s.Seal(holder, b.Kind).Seal)
}
