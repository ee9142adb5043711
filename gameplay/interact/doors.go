package interact

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// Case returns what the search for a door's spot would be given here and now.
func (s Player) Case() townportal.Case {
	caster := entity.Presence{ID: s.me(), Prefab: entity.Player, At: s.at(), Radius: s.view.Motion.Ability.Radius}
	area, own := townportal.Area(s.at(), s.rules.Portal), s.ownDoor()
	var things []entity.Thing
	for _, t := range s.thingsTouching(physics.Circle(s.at(), area.Max.Dist(s.at())+content.PortalDisc)) {
		if t.ID != own.ID {
			things = append(things, *t)
		}
	}
	var bodies []entity.Presence
	for _, a := range s.view.Actors {
		switch {
		case a.ID == s.mount() && a.Driver == s.me():
			caster.Prefab = a.Prefab
		case a.ID != s.me() && a.ID != s.mount():
			bodies = append(bodies, s.view.Content.BodyOf(&a))
		}
	}
	return townportal.Case{Patch: navigate.NewPatch(s.view.Content, s.view.Terrain, area, things, bodies), Caster: caster, Facing: s.view.Motion.Body.Facing}
}

func (s Player) doorOf(caster entity.ID) view.Door {
	doors := s.view.Globals.Doors
	if i := slices.IndexFunc(doors, func(door view.Door) bool { return door.Caster == caster }); i >= 0 {
		return doors[i]
	}
	return view.Door{}
}

func (s Player) ownDoor() view.Door { return s.doorOf(s.me()) }
