package bond

import (
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"strings"

	"hearthbond/gameplay/entity"
)

// Signer is what a world signs its bonds with.
type Signer struct {
	World  entity.WorldID
	Secret [32]byte
}

// Sign returns the bond of a character with a kind, at a rank, signed.
func (s Signer) Sign(holder entity.Identity, kind entity.Prefab, rank entity.Rank) entity.Bond {
	mac := hmac.New(sha256.New, s.Secret[:])
	mac.Write(slices.Concat(s.World[:], holder[:], []byte(kind)))
	if rank > entity.FirstRank {
		mac.Write([]byte{0, byte(rank)})
	}
	return entity.Bond{World: s.World, Kind: kind, Rank: rank, Signature: mac.Sum(nil)}
}

// Verify reports whether this world signed the bond for this character.
func (s Signer) Verify(holder entity.Identity, b entity.Bond) bool {
	return b.World == s.World && !strings.ContainsRune(string(b.Kind), 0) && // or a rank could pass for the end of a kind
		hmac.Equal(b.Signature, s.Sign(holder, b.Kind, b.Rank).Signature)
}
