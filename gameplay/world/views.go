package world

import (
	"math"
	"slices"

	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// Overview returns the map of the whole world. It must not be changed.
func (w *World) Overview() *terrain.Overview {
	if w.overview == nil {
		w.overview = w.land.Terrain.Overview()
	}
	return w.overview
}

// Ground returns a zone's ground, or nil for deep sea.
func (w *World) Ground(id terrain.ZoneID) *terrain.Ground { return w.land.Terrain[id] }

// ThingsIn appends the things of a zone to dst.
func (w *World) ThingsIn(id terrain.ZoneID, dst []entity.Thing) []entity.Thing {
	for _, t := range w.zones[id].things {
		dst = append(dst, t.Thing)
	}
	return dst
}

// Motion returns the state of a player's own body. Here and below, the player
// must have joined at some time.
func (w *World) Motion(player entity.ID) entity.Motion {
	p := w.players[player]
	return entity.Motion{Body: p.Body, Ability: p.ability, Health: p.Health, Epoch: p.epoch}
}

// Self returns what a player carries and is. It stays as it is once returned.
func (w *World) Self(player entity.ID) view.Self { return w.players[player].shown.self }

// SelfRevision rises whenever Self changes.
func (w *World) SelfRevision(player entity.ID) uint64 { return w.players[player].shown.selfRev }

// Journal returns a copy of what a player has learnt and won.
func (w *World) Journal(player entity.ID) view.Journal {
	p := w.players[player]
	journal := p.journal()
	journal.Tames = slices.Clone(p.shown.tames)
	return journal
}

func (p *player) journal() view.Journal {
	j := p.Journal
	j.Known, j.Skills, j.Pins = slices.Clone(j.Known), slices.Clone(j.Skills), slices.Clone(j.Pins)
	return j
}

// JournalRevision rises whenever Journal changes. It is never zero.
func (w *World) JournalRevision(player entity.ID) uint64 {
	return w.players[player].shown.journalRev + 1
}

// Globals returns what every player is told.
func (w *World) Globals() view.Globals {
	globals := view.Globals{Keys: slices.Clone(w.head.Keys), Landmarks: w.head.Landmarks, NoBuild: w.head.NoBuild, BossAwake: w.bossAwake}
	for _, p := range w.casters {
		if p.Caster.Door.ID != 0 {
			globals.Doors = append(globals.Doors, p.Caster.Door)
		}
	}
	for _, portal := range w.portals {
		if !travel.Blank(portal.Label) {
			globals.Portals = append(globals.Portals, view.Marker{Kind: view.MarkWoodPortal, At: portal.At, Label: portal.Label})
		}
	}
	return globals
}

// GlobalsRevision rises whenever Globals changes.
func (w *World) GlobalsRevision() uint64 { return w.globalsRev }

// Sighting is an actor's pose, and the revision of its profile.
type Sighting struct {
	Pose     entity.Pose
	Revision uint32
	Player   bool
}

// Players appends the players who are online to dst.
func (w *World) Players(dst []Sighting) []Sighting {
	for _, p := range w.online {
		dst = append(dst, Sighting{w.poseOfPlayer(p), p.shown.profileRev, true})
	}
	return dst
}

// CreaturesIn appends the creatures and vehicles of a zone to dst.
func (w *World) CreaturesIn(id terrain.ZoneID, dst []Sighting) []Sighting {
	for _, b := range w.zones[id].creatures {
		dst = append(dst, Sighting{Pose: w.poseOf(b), Revision: b.profileRev})
	}
	return dst
}

// Profile returns the profile of a player or creature, or zero for neither.
func (w *World) Profile(actor entity.ID) entity.Profile {
	if b := w.creatures[actor]; b != nil {
		return b.profile
	}
	if p := w.players[actor]; p != nil {
		return p.shown.profile
	}
	return entity.Profile{}
}

func healthByte(share float64) uint8 { return uint8(math.Ceil(min(max(share, 0), 1) * math.MaxUint8)) }

func (w *World) poseOfPlayer(p *player) entity.Pose {
	pose := entity.Pose{ID: p.ID, At: p.Body.At, Facing: p.Body.Facing, Act: p.Body.Act, Health: healthByte(p.Health / p.shown.self.MaxHealth)}
	if act, swinging := p.swing.Act(w.head.Tick); swinging {
		pose.Act, pose.Facing = act, p.swing.Aim
	}
	if p.sleepsIn != nil {
		pose.Act = entity.Sleeping
	}
	return pose
}

func (w *World) poseOf(b *beast) entity.Pose {
	pose := entity.Pose{ID: b.ID, At: b.At, Facing: b.Facing, Health: math.MaxUint8}
	if b.Damage > 0 {
		pose.Health = healthByte(1 - b.Damage/b.maxHealth())
	}
	act, swinging := b.Swing.Act(w.head.Tick)
	switch {
	case b.Aboard != 0 || b.kind.Vehicle():
	case w.busy(b) && b.driver == nil:
		pose.Act = b.Busy
	case swinging && act == entity.Striking:
		pose.Act = act
	case b.Mind.Plan.Urge == creature.Graze:
		pose.Act = entity.Eating
	case !b.leeway.holds(b.At) && w.land.Terrain.At(b.At).Wet():
		pose.Act = entity.Swimming
	}
	return pose
}

// actorsNear returns the players and creatures that touch a disc, in the form
// that rule sets take from host and client alike.
func (w *World) actorsNear(at physics.Vec, radius float64) []entity.Actor {
	var actors []entity.Actor
	for _, p := range w.online {
		if p.Body.At.Dist(at) <= radius+p.radius() {
			actors = append(actors, entity.Actor{Profile: p.profile(w.content), At: p.Body.At})
		}
	}
	for _, b := range w.beastsNear(at, radius) {
		actors = append(actors, entity.Actor{Profile: w.profileOf(b), At: b.At})
	}
	return actors
}
