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
	s := ofPatch(defs, &trace.Case.Patch)
	s.Caster, s.Facing = trace.Case.Caster, trace.Case.Facing
	s.Rules.SearchRadius, s.Rules.YawOffset = trace.Radius, trace.YawOffset
	return s
}

// OfHome returns the far end of a door, with the caster where they would arrive.
func OfHome(defs *content.Registry, home *townportal.Home) *Case {
	s := ofPatch(defs, &home.Patch)
	s.Home = home.ID
	for _, arrival := range s.HomeEnd().Arrivals {
		s.Caster.At, s.Facing = arrival.Spot, arrival.Landing.Front.Angle()
	}
	return s
}

func ofPatch(defs *content.Registry, p *navigate.Patch) *Case {
	s := New(defs, nil, p.Area.Min.Lerp(p.Area.Max, 0.5))
	s.Things, s.Bodies = slices.Clone(p.Things), slices.Clone(p.Bodies)
	s.layBareGround()
	// The cells at the edge are drawn out, so that no false shore shows there.
	edge := p.Area.Grow(-0.5)
	s.Flood(p.Area.Grow(shoreReach), func(at physics.Vec) bool {
		return p.Wet(physics.V(min(max(at.X, edge.Min.X), edge.Max.X), min(max(at.Y, edge.Min.Y), edge.Max.Y)))
	})
	return s
}

// OfView returns what a player knows of the ground round a case of their own:
// enough to land by the door, and at home if that is near. The player's own
// door and field are left out, as a new door would replace them.
func OfView(view *view.View, c *townportal.Case, r townportal.Rules) *Case {
	s := &Case{Content: view.Content, Terrain: view.Terrain, Bodies: c.Patch.Bodies, Caster: c.Caster, Facing: c.Facing, Home: view.Self.Bed, Rules: r}
	near := travel.Area(c.Caster.At).Grow(r.SearchRadius)
	for _, thing := range view.Things {
		kind := view.Content.KindOf(thing)
		own := thing.Owner == view.Self.ID && (kind.TownDoor || kind.ReturnField)
		if near.Overlaps(view.Content.Outline(thing).Bounds()) && !own {
			s.Things = append(s.Things, *thing)
		}
	}
	slices.SortFunc(s.Things, func(a, b entity.Thing) int { return cmp.Compare(a.ID, b.ID) })
	return s
}
