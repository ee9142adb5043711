package world

import (
	"errors"
	"log/slog"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/world/internal/bonding"
	"hearthbond/gameplay/world/internal/loading"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
)

// Checkpoint returns a copy of the running world, with its players as they are. It has no effect on Flush.
func (w *World) Checkpoint() worldsave.Checkpoint { return w.store.Checkpoint() }

// Resume makes a world that has the very future of the one that a Checkpoint was taken
// from, with the same content. It takes the records over, and refuses any that make no sense.
func Resume(defs *content.Registry, c worldsave.Checkpoint, log *slog.Logger) (*World, error) {
	s, faults := loading.Resume(defs, c, log)
	if len(faults) > 0 {
		return nil, errors.Join(faults[:min(len(faults), 5)]...)
	}
	for _, p := range s.Online() {
		bonding.AcceptClaimed(s, p, nil)
	}
	w := open(s)
	for i, session := range c.Sessions { // opening has derived these anew, which a step does only now and then
		s.EditPlayer(c.Players[i].ID).Ability = session.Ability
	}
	return w, nil
}

// EntityHash is the hash of one entity, or with the ID zero of the rest of the world.
type EntityHash = store.EntityHash

// Hash returns a hash of all that a Checkpoint holds, but for the rules, the wall clock
// and what tells one copy of a world from another: its ID, its secret and its players'
// identities. It is the same on every processor.
//
// It appends to changed the entities whose own hashes differ from the last call's, with zero
// for those that are gone, and costs only as much as may have changed. So a world has one
// caller of Hash, who like Flush's must not overlap a query.
func (w *World) Hash(changed []EntityHash) (uint64, []EntityHash) { return w.store.Hash(changed) }
