package world

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// travel is the one way through a wood portal, a town door or a return field.
// It moves a traveller and their tames, or changes nothing and says why not.
func (w *World) travel(p *player, to travel.Landing) text.Message {
	if why := travel.Check(w.content, w.head.Keys, w.bossAwake, p.Pack[:]); !why.Empty() {
		return why
	}
	from := p.Body.At
	party := travel.Gather(w.content, p.ID, from, w.actorsNear(from, travel.GatherRadius), w.rules.Bond.Gate(p.Bonds))
	mounted := slices.ContainsFunc(party, func(c travel.Companion) bool { return c.Driver == p.ID && c.Stays.Empty() })
	to.Radius = content.PlayerRadius
	if mounted {
		to.Radius = p.radius()
	}
	spot, ok := w.findSpot(to, p.ID, p.Mount)
	if !ok {
		return text.Say("$msg_no_landing")
	}

	w.getUp(p)
	if !mounted {
		w.unseat(p)
	}
	if away := spot.Sub(to.At); away != (physics.Vec{}) {
		p.Body.Facing = away.Angle()
	}
	w.putAt(p, spot)
	w.sound(cue.Travel, from)
	w.cue(cue.Cue{Kind: cue.Travel, At: spot, Who: p.ID})
	for _, companion := range party {
		w.bringAlong(p, w.creatures[companion.ID], companion.Stays)
	}
	return text.Message{}
}

// bringAlong sets a gathered tame down by its owner, or has it wait.
func (w *World) bringAlong(p *player, tame *beast, stays text.Message) {
	if stays.Empty() && tame.driver == nil {
		if spot, ok := w.findSpot(travel.Landing{At: p.Body.At, Radius: tame.kind.Radius}, tame.ID); ok {
			w.putDown(tame, spot)
		} else {
			stays = text.Say("$stays_no_room", tame.called())
		}
	}
	if stays.Empty() {
		p.achieve(view.TravelledWithTame)
		return
	}
	w.halt(tame)
	w.tell(p, view.Refusal, stays)
	p.achieve(view.LeftTameBehind)
}

// crossThreshold starts a trip for a player who has just stepped into a portal.
// One who stays in it, refused, is not told again.
func (w *World) crossThreshold(p *player) {
	portal := w.openingAt(p)
	switch {
	case portal == nil:
		p.opening = 0
	case portal.ID != p.opening:
		p.opening = portal.ID
		w.refuse(p, w.enter(p, portal))
	}
}

func (w *World) openingAt(p *player) *thing {
	if !travel.Enters(p.ability.Mode) {
		return nil
	}
	w.scratch.colliders = w.land.Space.Overlap(physics.Circle(p.Body.At, p.radius()), physics.PieceNonsolid, w.scratch.colliders[:0])
	var first *thing
	for _, collider := range w.scratch.colliders {
		t := w.things[entity.ID(collider.Owner)]
		if t.kind.Portal() && travel.InOpening(&t.Thing, p.Body.At, p.radius()) && (first == nil || t.ID < first.ID) {
			first = t
		}
	}
	return first
}

func (w *World) enter(p *player, portal *thing) text.Message {
	if portal.kind.TownDoor {
		return w.enterDoor(p, portal)
	}
	partner := w.things[w.pairs[portal.ID]]
	if partner == nil {
		return text.Say("$msg_unlinked")
	}
	return w.travel(p, travel.Beyond(&partner.Thing, p.Body.Facing))
}

// tag gives a wood portal a tag, and a place behind all that have it already.
func (w *World) tag(portal *thing, tag string) text.Message {
	why := travel.MayTag(w.content, &portal.Thing, tag)
	if why.Empty() && tag != portal.Label {
		portal.Label, portal.Tagged = tag, w.newID()
		w.changed(portal)
		w.linkPortals()
	}
	return why
}

// linkPortals derives the pairs of wood portals from their tags.
func (w *World) linkPortals() {
	firstTagged := func(a, b *thing) int { return cmp.Compare(cmp.Or(a.Tagged, a.ID), cmp.Or(b.Tagged, b.ID)) }
	portals := make([]entity.Thing, len(w.portals))
	for i, portal := range slices.SortedFunc(slices.Values(w.portals), firstTagged) {
		portals[i] = portal.Thing
	}
	w.pairs = travel.Pairs(portals)
	for _, portal := range w.portals {
		w.light(portal, w.pairs[portal.ID] != 0)
	}
	w.globalsRev++
}

// landingAt returns the front of a thing as a player's destination.
func landingAt(t *thing) travel.Landing {
	return travel.Landing{At: t.At, Of: t.ID, Front: t.Front(), Radius: content.PlayerRadius}
}
