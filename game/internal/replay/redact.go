package replay

import (
	"crypto/sha256"
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
)

// redactor takes out of a recording whatever is private, and nothing that the world's
// hash depends on. The recorded world has the zero ID and secret, and its characters
// have identities that match no real one.
type redactor struct {
	signer bond.Signer // the real world's
}

// checkpoint redacts a Checkpoint in place.
func (r *redactor) checkpoint(c *worldsave.Checkpoint) {
	spec := &c.Header.Spec
	r.signer = bond.Signer{World: spec.ID, Secret: spec.Secret}
	spec.ID, spec.Secret = entity.WorldID{}, [32]byte{}
	for i := range c.Players {
		c.Players[i].Identity = r.identity(c.Players[i].Identity)
	}
}

func (r *redactor) identity(who entity.Identity) entity.Identity {
	return sha256.Sum256(slices.Concat([]byte("hearthbond recording\x00"), r.signer.Secret[:], who[:]))
}

// input returns a redacted copy, which shares nothing that a host reuses.
func (r *redactor) input(in world.Input) world.Input {
	if in.SaveFault != "" {
		in.SaveFault = "the cause is not recorded" // it names files, and so often a user
	}
	in.Admins, in.Leaves, in.Edits = slices.Clone(in.Admins), slices.Clone(in.Leaves), slices.Clone(in.Edits)
	in.Joins, in.Moves, in.Intents = slices.Clone(in.Joins), slices.Clone(in.Moves), slices.Clone(in.Intents)
	for i := range in.Joins {
		r.arrival(&in.Joins[i])
	}
	for i := range in.Intents {
		in.Intents[i].Intent = withoutChat(in.Intents[i].Intent)
	}
	return in
}

// arrival keeps the bonds that the real world signed, and signs them as the recorded one would.
func (r *redactor) arrival(a *world.Arrival) {
	recorded := r.identity(a.Identity)
	var bonds []entity.Bond
	for _, claim := range a.Bonds {
		if claim.World == r.signer.World && r.signer.Verify(a.Identity, claim) {
			bonds = append(bonds, bond.Signer{}.Sign(recorded, claim.Kind, claim.Rank))
		}
	}
	a.Identity, a.Bonds = recorded, bonds
}

// withoutChat empties a line of chat, and a console line that is no command, which may be chat in the wrong box.
func withoutChat(asked intent.Intent) intent.Intent {
	switch asked := asked.(type) {
	case intent.Chat:
		return intent.Chat{}
	case intent.Console:
		if command, fault := console.Parse(asked.Line); !fault.Empty() || command.Verb.Hosting() {
			return intent.Chat{}
		}
	}
	return asked
}
