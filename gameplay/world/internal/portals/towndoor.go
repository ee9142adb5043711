package portals

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/riding"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/zones"
	"hearthbond/gameplay/world/worldsave"
)

// OpenDoor reads the tome.
func OpenDoor(s *store.Store, p *store.Player) text.Message {
	seal := travel.Sealed(s.Keys, s.BossAwake())
	if why := p.Caster.MayOpen(townportal.HasTome(p.Slots()), seal, s.Now); !why.Empty() {
		return why
	}
	old := p.Caster.Door
	caster := p.Presence()
	if p.Seat == riding.AtHelm {
		caster.Prefab = p.Drives.Prefab
	}
	zones.PopulateAround(s, caster.At)
	trace := townportal.Search(s.Content, SearchCase(s, caster, p.Body.Facing, old.ID, p.Mount), s.Rules.Portal)
	p.LastSearch = trace
	if !trace.Found {
		s.Refuse(p, text.Say("$msg_nowhere_to_open"))
		s.Tell(p.ID, view.Refusal, trace.Cause.Text())
		return text.Message{}
	}

	home := spots.Home(s, p)
	home.Radius = content.PlayerRadius
	door := view.Door{
		Caster: p.ID, Name: p.Name, ID: s.NewID(), At: trace.At, Yaw: trace.Yaw,
		Field: s.NewID(), Home: home.Of, HomeAt: home.At,
	}
	// The new door may stand beside the bed, so the field must see it.
	around := spots.PopulatedPatch(s, travel.Area(home.At), old.ID, old.Field)
	around.Things = append(around.Things, townportal.Caster{Door: door}.Things()[0])
	door.FieldAt = travel.FieldSpot(s.Content, around, home)

	SetCaster(s, p, s.Rules.Portal.Open(door, s.Now))
	s.Cue(cue.Cue{Kind: cue.DoorOpen, At: door.At, Who: door.ID})
	progress.Count(p, content.OpenedDoor, "")
	return text.Message{}
}

// SearchCase returns what the search for a door's spot is given.
func SearchCase(s *store.Store, caster entity.Presence, facing float64, without ...entity.ID) townportal.Case {
	patch := spots.Patch(s, townportal.Area(caster.At, s.Rules.Portal), append(without, caster.ID)...)
	return townportal.Case{Patch: patch, Caster: caster, Facing: facing}
}

// SendTrace sends a player their last search, and the ground at its other end.
func SendTrace(s *store.Store, p *store.Player) {
	trace, home := p.LastSearch, spots.Home(s, p)
	trace.Home = townportal.Home{ID: home.Of, Patch: spots.PopulatedPatch(s, travel.Area(home.At), p.ID, p.Caster.Door.Field)}
	s.Changes.Traces = append(s.Changes.Traces, store.AddressedTrace{To: p.ID, Trace: trace})
}

// SetCaster is the one place where a caster's record changes. It makes the
// door and the field agree with it.
func SetCaster(s *store.Store, p *store.Player, caster townportal.Caster) {
	old := p.Caster
	s.SetCaster(p, caster)
	if old.Door.ID != caster.Door.ID {
		for _, end := range old.Things() {
			s.RemoveThing(s.Thing(end.ID))
			s.Cue(cue.Cue{Kind: cue.DoorClose, At: end.At, Who: end.ID, Prefab: end.Prefab})
		}
		for _, other := range s.Online() {
			if s.Rules.Portal.Strands(old.Door, other.ID, other.Body.At) {
				s.Tell(other.ID, view.Refusal, text.Say("$msg_door_closed", text.Verbatim(old.Door.Name)))
			}
		}
	}
	for _, end := range caster.Things() {
		if t := s.Thing(end.ID); t != nil {
			s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Thing = end })
		} else {
			s.AddThing(worldsave.ThingRecord{Thing: end})
		}
	}
}

// ExpireDoors brings every door and resting tome up to the wall clock, whether
// its zone sleeps or its caster is away.
func ExpireDoors(s *store.Store) {
	for _, p := range slices.Backward(s.Casters()) {
		if caster := p.Caster().At(s.Now); caster != p.Caster() {
			SetCaster(s, s.EditPlayer(p.ID()), caster)
		}
	}
}

// ClearDoors ends every town portal and every rest, and returns how many doors stood.
func ClearDoors(s *store.Store) (doors int) {
	for _, p := range slices.Backward(s.Casters()) {
		if p.Caster().Door.ID != 0 {
			doors++
		}
		SetCaster(s, s.EditPlayer(p.ID()), townportal.Caster{})
	}
	s.Changes.SaveNow = true
	return doors
}

// doorOf returns the town portal that a door or a field is an end of.
func doorOf(s *store.Store, end *store.Thing) view.Door {
	caster, _ := s.Player(end.Visible().Owner)
	return caster.Caster().Door
}

// enterDoor takes a traveller from a town door to its caster's home.
func enterDoor(s *store.Store, p *store.Player, end *store.Thing) text.Message {
	if why := s.Rules.Portal.Admits(end.Visible(), p.ID); !why.Empty() {
		return why
	}
	door := doorOf(s, end)
	return pass(s, p, travel.Landing{At: door.HomeAt, Of: door.Home}.Toward(door.FieldAt))
}

// ReturnByField takes a traveller from a field back to its door. The caster's own
// trip closes both.
func ReturnByField(s *store.Store, p *store.Player, field *store.Thing) text.Message {
	door := doorOf(s, field)
	why := pass(s, p, spots.FrontOf(s.Thing(door.ID)))
	if why.Empty() && p.ID == door.Caster {
		SetCaster(s, p, p.Caster.Closed())
		progress.Count(p, content.ReturnedToDoor, "")
	}
	return why
}
