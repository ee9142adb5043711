package placementcase

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

// OfTrace returns the case that a trace was made of. A trace does not keep the
// biome, so the land is Meadows, or the floor that goes with its rock.
func OfTrace(defs *content.Registry, trace *townportal.Trace) *Case {
	c := ofPatch(defs, &trace.Case.Patch)
	c.Caster, c.Facing = trace.Case.Caster, trace.Case.Facing
	c.Rules.SearchRadius, c.Rules.YawOffset = trace.Radius, trace.YawOffset
	return c
}

// OfHome returns the far end of a door, with the caster where they would arrive.
func OfHome(defs *content.Registry, home *townportal.Home) *Case {
	c := ofPatch(defs, &home.Patch)
	c.Home = home.ID
	for _, arrival := range c.HomeEnd().Arrivals {
		c.Caster.At, c.Facing = arrival.Spot, arrival.Landing.Front.Angle()
	}
	return c
}

func ofPatch(defs *content.Registry, p *navigate.Patch) *Case {
	c := New(defs, nil, p.Area.Min.Lerp(p.Area.Max, 0.5))
	c.Things, c.Bodies = slices.Clone(p.Things), slices.Clone(p.Bodies)
	c.layBareGround()
	// The cells at the edge are drawn out, so that no false shore shows there.
	edge := p.Area.Grow(-0.5)
	c.Flood(p.Area.Grow(shoreReach), func(at physics.Vec) bool {
		return p.Wet(physics.V(min(max(at.X, edge.Min.X), edge.Max.X), min(max(at.Y, edge.Min.Y), edge.Max.Y)))
	})
	return c
}

// OfView returns what a player knows of the ground round a case of their own:
// enough to land by the door, and at home if that is near. The player's own
// door and field are left out, as a new door would replace them.
func OfView(view *view.View, own *townportal.Case, r townportal.Rules) *Case {
	c := &Case{Content: view.Content, Terrain: view.Terrain, Bodies: own.Patch.Bodies, Caster: own.Caster, Facing: own.Facing, Home: view.Self.Bed, Rules: r}
	near := travel.Area(own.Caster.At).Grow(r.SearchRadius)
	for _, thing := range view.Things {
		kind := view.Content.KindOf(thing)
		ownEnd := thing.Owner == view.Self.ID && (kind.TownDoor || kind.ReturnField)
		if near.Overlaps(view.Content.Outline(thing).Bounds()) && !ownEnd {
			c.Things = append(c.Things, *thing)
		}
	}
	slices.SortFunc(c.Things, func(a, b entity.Thing) int { return cmp.Compare(a.ID, b.ID) })
	return c
}
