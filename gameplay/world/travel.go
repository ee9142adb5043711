package world

import (
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/travel"
	"hearthbond/physics"
)

// travel is the one way through a wood portal, a town door or a return field.
// It moves a traveller and their tames, or changes nothing and says why not.
func (w *World) travel(p *player, to travel.Landing) core.Text {
	if why := travel.Check(w.head.Keys, w.bossAwake, p.Pack[:]); !why.Empty() {
		return why
	}
	from := p.Body.At
	party := travel.Gather(p.ID, from, w.actorsNear(from, travel.GatherRadius), w.rules.Bond.Gate(p.Bonds))
	mounted := slices.ContainsFunc(party, func(c travel.Companion) bool { return c.Driver == p.ID && c.Stays.Empty() })
	to.Radius = content.PlayerRadius
	if mounted {
		to.Radius = p.radius()
	}
	spot, ok := w.landing(to, p.ID, p.Mount)
	if !ok {
		return core.Say("$msg_no_landing")
	}

	w.getUp(p)
	if !mounted {
		w.unseat(p)
	}
	if away := spot.Sub(to.At); away != (physics.Vec{}) {
		p.Body.Facing = away.Angle()
	}
	w.putAt(p, spot)
	w.sound(core.CueTravel, from)
	w.cue(core.Cue{Kind: core.CueTravel, At: spot, Who: p.ID})
	for _, companion := range party {
		w.bringAlong(p, w.creatures[companion.ID], companion.Stays)
	}
	return core.Text{}
}

// bringAlong sets a gathered tame down by its owner, or has it wait.
func (w *World) bringAlong(p *player, tame *beast, stays core.Text) {
	if stays.Empty() && tame.driver == nil {
		if spot, ok := w.landing(travel.Landing{At: p.Body.At, Radius: tame.kind.Radius}, tame.ID); ok {
			w.relocate(tame, spot)
			tame.Path = tame.Path[:0]
			tame.Mind.Settle(spot)
		} else {
			stays = core.Say("$stays_no_room", tame.called())
		}
	}
	if stays.Empty() {
		p.achieve(core.TravelledWithTame)
		return
	}
	w.halt(tame)
	w.tell(p, core.Refusal, stays)
	p.achieve(core.LeftTameBehind)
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
	if !travel.Enters(p.ability.Carriage) {
		return nil
	}
	w.scratch.colliders = w.land.Space.Overlap(physics.Circle(p.Body.At, p.radius()), physics.PieceNonsolid, w.scratch.colliders[:0])
	var first *thing
	for _, collider := range w.scratch.colliders {
		t := w.things[core.ID(collider.Owner)]
		if t.role.IsPortal() && travel.InOpening(&t.Thing, p.Body.At, p.radius()) && (first == nil || t.ID < first.ID) {
			first = t
		}
	}
	return first
}

func (w *World) enter(p *player, portal *thing) core.Text {
	if portal.role == content.RoleTownDoor {
		return w.enterDoor(p, portal)
	}
	partner := w.things[w.pairs[portal.ID]]
	if partner == nil {
		return core.Say("$msg_unlinked")
	}
	return w.travel(p, travel.Beyond(&partner.Thing, p.Body.Facing))
}

// linkPortals derives the pairs of wood portals from their tags.
func (w *World) linkPortals() {
	portals := make([]core.Thing, len(w.portals))
	for i, portal := range w.portals {
		portals[i] = portal.Thing
	}
	w.pairs = travel.Pairs(portals)
	for _, portal := range w.portals {
		w.light(portal, w.pairs[portal.ID] != 0)
	}
	w.globalsRev++
}

func landingAt(t *thing) travel.Landing { return travel.Landing{At: t.At, Of: t.ID, Front: t.Front()} }

// start returns the starting stones as a destination.
func (w *World) start() travel.Landing {
	return travel.Landing{Of: w.head.Temple, Front: physics.V(0, 1)}
}

// homeOf returns a player's claimed bed as a destination, or else the start.
func (w *World) homeOf(p *player) travel.Landing {
	if bed := w.things[p.Bed]; bed != nil {
		return travel.To(&bed.Thing, content.PlayerRadius)
	}
	return w.start()
}

// landing finds where a body is set down, leaving out of account those that are about to move.
func (w *World) landing(to travel.Landing, without ...core.ID) (physics.Vec, bool) {
	return travel.Arrive(w.survey(travel.Area(to.At), without...), to)
}

// arrivalAt is landing for a player who must end up somewhere, room or not.
func (w *World) arrivalAt(to travel.Landing, radius float64, who core.ID) physics.Vec {
	to.Radius = radius
	if spot, ok := w.landing(to, who); ok {
		return spot
	}
	return w.land.Space.Slide(to.At, radius, physics.Vec{}, physics.Solid)
}

// widestBody is more than the radius of any creature or portal's disc.
const widestBody = 2

// survey copies a piece of the world for a rule to look at, loading it if need be.
func (w *World) survey(area physics.Rect, without ...core.ID) navigate.Patch {
	centre, half := area.Min.Lerp(area.Max, 0.5), area.Max.Sub(area.Min).Scale(0.5).Add(physics.V(widestBody, widestBody))
	w.Wake(centre)
	var things []core.Thing
	for _, t := range w.thingsTouching(physics.Box(centre, half, 0), anyLayer) {
		if !slices.Contains(without, t.ID) {
			things = append(things, t.Thing)
		}
	}
	var bodies []core.Presence
	for _, actor := range w.actorsNear(centre, half.Len()) {
		if !slices.Contains(without, actor.ID) {
			bodies = append(bodies, content.BodyOf(&actor))
		}
	}
	return navigate.Survey(w.land.Terrain, area, things, bodies)
}
