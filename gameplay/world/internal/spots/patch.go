package spots

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/zones"
	"hearthbond/physics"
)

// PopulatedPatch is Patch of an area that no player may have come near yet.
func PopulatedPatch(s *store.Store, area physics.Rect, without ...entity.ID) navigate.Patch {
	zones.PopulateAround(s, area.Min.Lerp(area.Max, 0.5))
	return Patch(s, area, without...)
}

// Patch copies a piece of the world for a rule to look at, without some things and bodies.
func Patch(s *store.Store, area physics.Rect, without ...entity.ID) navigate.Patch {
	centre, half := area.Min.Lerp(area.Max, 0.5), area.Max.Sub(area.Min).Scale(0.5).Add(physics.V(store.WidestBody, store.WidestBody))
	var standing []entity.Thing
	for _, t := range s.ThingsTouching(physics.Box(centre, half, 0), store.AnyLayer, nil) {
		if !slices.Contains(without, t.ID()) {
			standing = append(standing, *t.Visible())
		}
	}
	var moving []entity.Presence
	for _, actor := range s.ActorsNear(centre, half.Len()) {
		if !slices.Contains(without, actor.ID) {
			moving = append(moving, s.Content.BodyOf(&actor))
		}
	}
	return navigate.NewPatch(s.Content, s.Land.Terrain, area, standing, moving)
}
