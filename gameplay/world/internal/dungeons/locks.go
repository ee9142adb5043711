package dungeons

import (
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// TakeKey lets everyone open the locks of a key's floor. Since nobody carries it, no death
// and no leaving can take it away.
func TakeKey(s *store.Store, p *store.Player, key *store.Thing) {
	s.UpdateThing(key, func(r *worldsave.ThingRecord) { r.Spent = true })
	floor := physics.Around(key.At(), terrain.FloorSize)
	for zone := range terrain.ZonesIn(floor) {
		for _, t := range s.Zone(zone).Things {
			if lock := t.Kind().Lock; lock != nil && lock.OpensTo == content.ByKey {
				things.SetLit(s, t, true)
			}
		}
	}
	s.CueAt(cue.KeyFound, key.At())
	for _, fellow := range s.Online() {
		if floor.Contains(fellow.Body.At) {
			s.Tell(fellow.ID, view.Banner, text.Say("$msg_key_found", text.Verbatim(p.Name)))
		}
	}
}

// Unlock opens a lock for good, with the help of an animal if it takes one.
func Unlock(s *store.Store, p *store.Player, lock *store.Thing, helpers []entity.Actor) {
	s.UpdateThing(lock, func(r *worldsave.ThingRecord) { r.Open = true })
	s.Cue(cue.Cue{Kind: cue.Unlock, At: lock.At(), Prefab: lock.Visible().Prefab})
	progress.Count(p, content.Unlocked, lock.Visible().Prefab)
	for _, helper := range helpers {
		c := s.EditCreature(helper.ID)
		c.Facing = lock.At().Sub(c.At).Angle()
		c.Occupy(entity.Striking, s.Tick+clock.Second/2)
		s.CueOn(cue.Voice, c)
		s.Tell(p.ID, view.Feed, text.Say("$msg_tame_opened", c.Called()))
	}
}
