package simulate

import (
	"math"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// The most that the populator lets gather in sight of one player.
const (
	maxCreatures = 14
	maxThings    = 60
)

// campRadius is how far from a camp the players stray before they turn back, in metres.
const campRadius = 25

// populator keeps the players supplied from the registry, so that an hour sees what would take them weeks.
type populator struct {
	// camps are where things are put, far enough apart for a trip between them to show.
	camps []physics.Vec
	// firstID is the first that the world's own making did not draw. Nothing older is cleared away.
	firstID entity.ID

	things, fixtures    []entity.Prefab
	creatures, tameable []entity.Prefab
	entrances, carriers []entity.Prefab

	// delving and homing weigh the players' wishes to go below ground, and to sit out a raid.
	delving, homing int
	// culling is the share of the foes that each look takes away, so that some parties get to the bottom. Above ground it takes fewer.
	culling float64
}

func newPopulator(defs *content.Registry) (p populator) {
	for _, prefab := range defs.Things() {
		kind, _ := defs.Thing(prefab)
		if kind.Stairs != nil && kind.Stairs.Dungeon != "" { // one that was cleared away would leave its dungeon no way out
			p.entrances = append(p.entrances, prefab)
		} else if defs.Placeable(prefab) {
			p.things = append(p.things, prefab)
		}
		if defs.Placeable(prefab) && (kind.Station || kind.Bell || kind.StartingStone || kind.Sign || kind.Altar != nil || kind.Container != nil && kind.Piece != nil) {
			p.fixtures = append(p.fixtures, prefab)
		}
		if defs.Placeable(prefab) && (kind.Portal() || kind.Bed || kind.Trader != nil || kind.Smelter != nil) {
			p.fixtures = append(p.fixtures, prefab, prefab)
		}
	}
	for _, prefab := range defs.Creatures() {
		p.creatures = append(p.creatures, prefab)
		if defs.Creature(prefab).Tameable != nil {
			p.tameable = append(p.tameable, prefab)
		}
		if kind := defs.Creature(prefab); kind.PackAnimal || kind.Rideable != nil { // these meet the most other rules
			p.tameable = append(p.tameable, prefab, prefab, prefab)
		}
		if kind := defs.Creature(prefab); kind.Rideable != nil || kind.Cart {
			p.carriers = append(p.carriers, prefab, prefab)
		} else if kind.PackAnimal || len(kind.Opens) > 0 {
			p.carriers = append(p.carriers, prefab)
		}
	}
	return p
}

// favour makes a few kinds common. Each seed then goes deep into some corner of the game.
func (p *populator) favour(r random) {
	for _, list := range [...]*[]entity.Prefab{&p.things, &p.things, &p.creatures, &p.tameable} {
		*list = append(*list, slices.Repeat([]entity.Prefab{pick(r, *list)}, len(*list)/2)...)
	}
	p.delving, p.homing, p.culling = pick(r, []int{0, 2, 8, 20}), pick(r, []int{1, 1, 8}), pick(r, []float64{0.2, 0.5, 1, 1})
}

// refresh changes a few things round one player.
func (p *populator) refresh(r *run) {
	online := r.world().Players(nil)
	if len(online) == 0 {
		return
	}
	player := pick(r.random, online).Pose.ID
	p.clear(r, new(r.world().View(player)))
	seen := r.world().View(player)
	for range 3 {
		r.oneOf(
			option{8, func() { p.give(r, &seen) }},
			option{3, func() { p.placeThing(r, &seen, pick(r.random, p.things), seen.Motion.Body.At) }},
			option{3, func() { p.placeThing(r, &seen, pick(r.random, p.fixtures), seen.Motion.Body.At) }},
			option{2, func() { p.placePortal(r, &seen) }},
			option{3, func() { p.placeCreature(r, &seen, pick(r.random, p.tameable)) }},
			option{3, func() { p.placeCreature(r, &seen, pick(r.random, p.carriers)) }},
			option{2, func() { p.placeCreature(r, &seen, pick(r.random, p.creatures)) }},
		)
	}
}

// clear takes some things and creatures away, if there are too many.
func (p *populator) clear(r *run, seen *view.View) {
	var things, creatures, culled []entity.ID
	below := terrain.LayerOf(seen.Motion.Body.At) != terrain.Surface
	for id, t := range seen.Things {
		// Land that was first walked on since has newer trees and rocks, which are nobody's clutter.
		if id >= p.firstID && (!below && t.At.Dist(seen.Motion.Body.At) < campRadius || r.Content.KindOf(t).Loose) {
			things = append(things, id)
		}
	}
	for _, a := range seen.Actors {
		switch {
		case a.Prefab == entity.Player || a.ID < p.firstID || r.world().Raider(a.ID):
		case r.Content.Creature(a.Prefab).Nature == content.Hostile && r.chance(p.culling) && (below || r.chance(0.4)):
			culled = append(culled, a.ID)
		default:
			creatures = append(creatures, a.ID)
		}
	}
	slices.Sort(things)
	surplus := slices.Concat(culled, r.drawSome(things, len(things)-maxThings), r.drawSome(creatures, len(creatures)-maxCreatures))
	for _, id := range surplus {
		_ = r.host.Editor().Remove(id) // one end of a town portal has gone with the other
	}
}

// placePortal puts a wood portal or a waystone at the player's side or at another camp, with something in reach of its opening.
func (p *populator) placePortal(r *run, seen *view.View) {
	portals := slices.DeleteFunc(slices.Clone(p.fixtures), func(prefab entity.Prefab) bool {
		kind, _ := r.Content.Thing(prefab)
		return !kind.Portal()
	})
	if at, placed := p.placeThing(r, seen, pick(r.random, portals), pick(r.random, p.camps)); placed {
		p.placeWithin(r, seen, pick(r.random, p.fixtures), at, 2.5)
	}
}

func (p *populator) placeThing(r *run, seen *view.View, prefab entity.Prefab, near physics.Vec) (physics.Vec, bool) {
	return p.placeWithin(r, seen, prefab, near, 9)
}

// placeWithin places a thing where a player could have built it: on dry ground of the surface, clear of solids and bodies.
func (p *populator) placeWithin(r *run, seen *view.View, prefab entity.Prefab, near physics.Vec, radius float64) (physics.Vec, bool) {
	if terrain.LayerOf(near) != terrain.Surface {
		return physics.Vec{}, false
	}
	for range 8 {
		thing := entity.Thing{Prefab: prefab, At: r.around(near, radius), Yaw: float64(r.IntN(8)) * math.Pi / 4}
		outline := r.Content.Outline(&thing)
		if seen.Terrain.Dry(thing.At, 1) && !seen.Space.Touches(outline, physics.Solid|physics.PieceNonsolid) && !r.world().Occupied(outline) {
			id, err := r.host.Editor().Place(world.Placement{Prefab: prefab, At: thing.At, Yaw: thing.Yaw, By: pick(r.random, []entity.ID{0, seen.Self.ID})})
			if err == nil {
				stock(r, id)
			}
			return thing.At, err == nil
		}
	}
	return physics.Vec{}, false
}

func (p *populator) placeCreature(r *run, seen *view.View, prefab entity.Prefab) {
	kind := r.Content.Creature(prefab)
	placement := world.Placement{Prefab: prefab}
	if kind.Tameable != nil && r.chance(0.6) {
		placement.By, placement.Stars = seen.Self.ID, entity.Stars(r.IntN(int(entity.MaxStars)+1))
		placement.Panniers = pick(r.random, append(itemsWith(r.Content, func(k *content.ItemKind) bool { return k.Panniers != nil }), ""))
	}
	p.placeAround(r, seen, placement, 12)
}

// placeAround places a creature near a player, and hands its owner what goes with it.
func (p *populator) placeAround(r *run, seen *view.View, placement world.Placement, radius float64) {
	kind := r.Content.Creature(placement.Prefab)
	for range 16 {
		placement.At = r.around(seen.Motion.Body.At, radius)
		suits := seen.Terrain.Dry(placement.At, kind.Radius)
		if kind.Boat != nil {
			suits = movement.Afloat(seen.Terrain, placement.At)
		}
		if terrain.LayerOf(placement.At) != terrain.Surface { // no boat comes there, and nothing through a wall
			_, hidden := seen.Space.Raycast(seen.Motion.Body.At, placement.At, physics.Wall, 0)
			suits = suits && !hidden && kind.Boat == nil
		}
		if suits && !seen.Space.Touches(physics.Circle(placement.At, kind.Radius), physics.Solid) {
			if id, err := r.host.Editor().Place(placement); err == nil && r.chance(0.7) { // it fails only off the map
				stock(r, id)
			}
			if placement.By != 0 {
				giveFor(r.Content, kind, func(item entity.Item) { giveTo(r, placement.By, entity.Stack{Item: item, Count: 1}) })
			}
			return
		}
	}
}

// placePair gives a player two tames of a kind, side by side.
func (p *populator) placePair(r *run) {
	if online := r.world().Players(nil); len(online) > 0 {
		seen, prefab := r.world().View(pick(r.random, online).Pose.ID), pick(r.random, p.tameable)
		p.placeAround(r, &seen, world.Placement{Prefab: prefab, By: seen.Self.ID}, 2)
		p.placeAround(r, &seen, world.Placement{Prefab: prefab, By: seen.Self.ID}, 2)
	}
}
