package interact

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// Case returns what the search for a door's spot would be given here and now.
func (p Player) Case() townportal.Case {
	caster := entity.Presence{ID: p.me(), Prefab: entity.Player, At: p.at(), Radius: p.view.Motion.Ability.Radius}
	area, own := townportal.Area(p.at(), p.rules.Portal), p.ownDoor()
	var things []entity.Thing
	for _, t := range p.thingsTouching(physics.Circle(p.at(), area.Max.Dist(p.at())+content.PortalDisc)) {
		if t.ID != own.ID {
			things = append(things, *t)
		}
	}
	var bodies []entity.Presence
	for _, a := range p.view.Actors {
		switch {
		case a.ID == p.mount() && a.Driver == p.me():
			caster.Prefab = a.Prefab
		case a.ID != p.me() && a.ID != p.mount():
			bodies = append(bodies, p.view.Content.BodyOf(&a))
		}
	}
	return townportal.Case{Patch: navigate.NewPatch(p.view.Content, p.view.Terrain, area, things, bodies), Caster: caster, Facing: p.view.Motion.Body.Facing}
}

// Reading is the offer of the tome in hand. It asks before it replaces a door.
func (p Player) Reading() Offer {
	replaces := p.ownDoor().ID != 0 && p.ReadyToRead(p.view.Self.Held())
	return Offer{Intent: intent.OpenDoor{}, Label: text.Say("$ui_open_door"), Question: when(replaces, "$question_replace_door")}
}

func (p Player) doorOf(caster entity.ID) view.Door {
	doors := p.view.Globals.Doors
	if i := slices.IndexFunc(doors, func(door view.Door) bool { return door.Caster == caster }); i >= 0 {
		return doors[i]
	}
	return view.Door{}
}

func (p Player) ownDoor() view.Door { return p.doorOf(p.me()) }

// Party returns the tames that would come along on foot, were the player to travel now.
func (p Player) Party() (party []entity.Presence) {
	gate := p.rules.Gate(p.keys(), p.Bonds())
	for _, tame := range p.gathered() {
		if tame.Driver == 0 && gate(tame.Profile).Empty() {
			party = append(party, entity.Presence{ID: tame.ID, Prefab: tame.Prefab, Radius: p.view.Content.Radius(tame.Prefab)})
		}
	}
	return party
}
