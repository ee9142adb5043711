package world

import (
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/publish"
	"hearthbond/gameplay/world/internal/store"
)

// The queries here are those from which a host tells its clients of the world.

// ID returns the world's ID.
func (w *World) ID() entity.WorldID { return w.store.Spec.ID }

// Tick returns the number of ticks that have passed.
func (w *World) Tick() clock.Tick { return w.store.Tick }

// Time returns the time of day.
func (w *World) Time() clock.WorldTime { return w.store.Time }

// Missing lists, sorted, the identifiers in the world's save that the content does not
// define, or now defines so differently that a record does not fit. What they name is
// hidden and kept, and is back in play when the world is loaded with content that has them.
func (w *World) Missing() []string { return slices.Clone(w.store.Missing) }

// NameOf returns the name under which a character last played here, or false if they never have.
func (w *World) NameOf(who entity.Identity) (string, bool) {
	if p, ok := w.store.PlayerWith(who); ok {
		return p.Name(), true
	}
	return "", false
}

// Overview returns the map of the whole world. It must not be changed.
func (w *World) Overview() *terrain.Overview { return w.store.Overview() }

// Ground returns a zone's ground, or nil for deep sea. It must not be changed.
func (w *World) Ground(id terrain.ZoneID) *terrain.Ground { return w.store.Land.Terrain[id] }

// ThingsIn appends the things of a zone to dst.
func (w *World) ThingsIn(id terrain.ZoneID, dst []entity.Thing) []entity.Thing {
	for _, t := range w.store.Zone(id).Things {
		dst = append(dst, *t.Visible())
	}
	return dst
}

// player returns a character who has joined at some time, as the five queries below need.
func (w *World) player(id entity.ID) store.PlayerRef {
	p, _ := w.store.Player(id)
	return p
}

// Motion returns the state of a player's own body.
func (w *World) Motion(player entity.ID) entity.Motion { return w.player(player).Motion() }

// Self returns what a player carries and is. It stays as it is once returned.
func (w *World) Self(player entity.ID) view.Self { return w.player(player).Published().Self }

// SelfRevision rises whenever Self changes.
func (w *World) SelfRevision(player entity.ID) uint64 {
	return w.player(player).Published().SelfRevision
}

// Journal returns a copy of what a player has learnt and won.
func (w *World) Journal(player entity.ID) view.Journal {
	return publish.Journal(w.store, w.player(player))
}

// Tames returns a copy of the Journal's notes on tames.
func (w *World) Tames(player entity.ID) []view.TameNote {
	return slices.Clone(w.player(player).Published().Tames)
}

// TamesRevision rises whenever Tames changes.
func (w *World) TamesRevision(player entity.ID) uint64 {
	return w.player(player).Published().TamesRevision
}

// JournalRevision rises whenever the rest of Journal changes. It is never zero.
func (w *World) JournalRevision(player entity.ID) uint64 {
	return w.player(player).Published().JournalRevision + 1
}

// Globals returns what every player is told.
func (w *World) Globals() view.Globals { return publish.Globals(w.store) }

// GlobalsRevision rises whenever Globals changes.
func (w *World) GlobalsRevision() uint64 { return w.store.GlobalsRevision() }

// Sighting is an actor's pose, and the revision of its profile.
type Sighting struct {
	Pose     entity.Pose
	Revision uint32
	Player   bool
}

// Players appends the players who are online to dst.
func (w *World) Players(dst []Sighting) []Sighting {
	for _, p := range w.store.Online() {
		dst = append(dst, Sighting{w.store.PlayerPose(p), p.Published.ProfileRevision, true})
	}
	return dst
}

// CreaturesIn appends the creatures and vehicles of a zone to dst.
func (w *World) CreaturesIn(id terrain.ZoneID, dst []Sighting) []Sighting {
	residents := w.store.Zone(id).Creatures
	for i := range residents {
		dst = append(dst, Sighting{Pose: residents[i].Pose, Revision: residents[i].Revision})
	}
	return dst
}

// Profile returns the profile of a player or creature, or zero for neither.
func (w *World) Profile(actor entity.ID) entity.Profile {
	if c, ok := w.store.Creature(actor); ok {
		return c.Published()
	}
	if p, ok := w.store.Player(actor); ok {
		return p.Published().Profile
	}
	return entity.Profile{}
}
