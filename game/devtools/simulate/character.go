package simulate

import (
	"crypto/ed25519"
	"crypto/sha256"
	"slices"

	"hearthbond/gameplay/entity"
)

// character is a client.CharacterStore whose key follows from its name.
type character struct {
	name  string
	key   ed25519.PrivateKey
	bonds []entity.Bond
	// earlier are the bonds that the character came with.
	earlier []entity.Bond
}

func newCharacter(name string) *character {
	seed := sha256.Sum256([]byte(name))
	return &character{name: name, key: ed25519.NewKeyFromSeed(seed[:])}
}

func (c *character) Name() string                       { return c.name }
func (c *character) Looks() entity.Looks                { return entity.Looks{Hair: c.key[0], Tunic: c.key[1]} }
func (c *character) Identity() entity.Identity          { return entity.Identity(c.key[ed25519.SeedSize:]) }
func (c *character) Sign(statement []byte) []byte       { return ed25519.Sign(c.key, statement) }
func (c *character) Bonds(entity.WorldID) []entity.Bond { return slices.Concat(c.earlier, c.bonds) }

func (c *character) SaveBond(bond entity.Bond) error {
	c.bonds = append(slices.DeleteFunc(c.bonds, func(b entity.Bond) bool { return b.Kind == bond.Kind }), bond)
	return nil
}
