// Package portals opens town doors, pairs wood portals, and takes players and their
// tames through both.
package portals

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// trip is the one way through a wood portal, a town door or a return field.
// It moves a traveller and their tames, or changes nothing and says why not.
func trip(s *store.Store, p *store.Player, to travel.Landing) text.Message {
	if why := travel.MayPass(s.Content, s.Keys, s.BossAwake(), p.Pack[:]); !why.Empty() {
		return why
	}
	from := p.Body.At
	party := travel.Gather(s.Content, p.ID, from, s.ActorsNear(from, travel.GatherRadius), s.Rules.Bond.Gate(p.Bonds))
	mounted := slices.ContainsFunc(party, func(c travel.Companion) bool { return c.Driver == p.ID && c.Stays.Empty() })
	to.Radius = content.PlayerRadius
	if mounted {
		to.Radius = p.Radius()
	}
	spot, ok := spots.Find(s, to, p.ID, p.Mount)
	if !ok {
		return text.Say("$msg_no_landing")
	}

	bodies.GetUp(s, p)
	if !mounted {
		bodies.Unseat(s, p)
	}
	if away := spot.Sub(to.At); away != (physics.Vec{}) {
		p.Body.Facing = away.Angle()
	}
	bodies.Teleport(s, p, spot)
	s.CueAt(cue.Travel, from)
	s.Cue(cue.Cue{Kind: cue.Travel, At: spot, Who: p.ID})
	for _, companion := range party {
		bringAlong(s, p, s.EditCreature(companion.ID), companion.Stays)
	}
	return text.Message{}
}

// bringAlong sets a gathered tame down by its owner, or has it wait.
func bringAlong(s *store.Store, p *store.Player, tame *store.Creature, stays text.Message) {
	if stays.Empty() && tame.Driver == nil {
		if spot, ok := spots.Find(s, travel.Landing{At: p.Body.At, Radius: tame.Kind.Radius}, tame.ID); ok {
			bodies.PutDown(s, tame, spot)
		} else {
			stays = text.Say("$stays_no_room", tame.Called())
		}
	}
	if stays.Empty() {
		progress.Count(p, content.BroughtTame, tame.Prefab)
		return
	}
	bodies.Halt(tame)
	s.Tell(p.ID, view.Refusal, stays)
	progress.Count(p, content.LeftTame, tame.Prefab)
}

// EnterIfInside starts a trip for a player who has just stepped into a portal.
// One who stays in it, refused, is not told again.
func EnterIfInside(s *store.Store, p *store.Player) {
	portal := bodies.PortalAt(s, p)
	switch {
	case portal == nil:
		p.InPortal = 0
	case portal.ID() == p.InPortal:
	case portal.Kind().TownDoor:
		p.InPortal = portal.ID()
		s.Refuse(p, enterDoor(s, p, portal))
	default:
		p.InPortal = portal.ID()
		s.Refuse(p, enterWoodPortal(s, p, portal))
	}
}
