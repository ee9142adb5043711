package simulate

import (
	"log/slog"
	"math"
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/difficulty"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// The most that the stage lets gather in sight of one player.
const (
	maxCreatures = 14
	maxThings    = 60
)

// campRadius is how far from a camp the players stray before they turn back, in metres.
const campRadius = 25

// stage keeps the players supplied from the registry, so that an hour sees what would take them weeks.
type stage struct {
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

// signer is that of every simulated world.
var signer = bond.Signer{World: entity.WorldID{1}}

// earlierBonds draws the bonds that a character comes with: as a rule none, and else the deepest with many kinds.
func (s *stage) earlierBonds(d dice, who entity.Identity) (bonds []entity.Bond) {
	if d.chance(0.35) {
		for _, kind := range slices.Compact(slices.Sorted(slices.Values(s.tameable))) {
			bonds = append(bonds, signer.Sign(who, kind, entity.CallRank))
		}
	}
	return bonds
}

// createWorld makes an island for one seed in eight, and for the others a meadow. Each camp has a pond, and the entrance of a dungeon.
func (r *run) createWorld() error {
	spec := worldsave.Spec{ID: signer.World, Secret: signer.Secret, Seed: int64(r.Int32()), Flat: !r.chance(0.125)}
	if r.chance(0.5) {
		spec.Keys = worldkey.Set{worldkey.QuickStart}
	}
	spec.Difficulty = difficulty.All(pick(r.dice, difficulty.Levels()))
	w := world.New(r.Content, spec, r.settings.Rules, slog.New(slog.DiscardHandler))
	r.stage = newStage(r.Content)
	r.stage.favour(r.dice)
	for _, camp := range []physics.Vec{{}, {X: 60}, {Y: 60}} {
		if !w.Land().Terrain.At(camp).Wet() {
			r.stage.camps = append(r.stage.camps, camp)
		}
		world.Editor(w.Step).Populate(camp)
		pond := physics.Rect{Min: camp.Add(physics.V(-8-float64(r.IntN(30)), -16)), Max: camp.Add(physics.V(-6, 4))}
		if err := world.Editor(w.Step).Flood(pond); err != nil {
			return err
		}
		if err := r.stage.placeEntrance(r.dice, w, camp); err != nil {
			return err
		}
	}
	r.stage.firstID = w.LastID() + 1
	file, err := r.disk.folder.CreateWorld(worldName, w.Flush())
	if err != nil {
		return err
	}
	return file.Close()
}

// placeEntrance finds dry, free ground east of a camp, if there is any.
func (s *stage) placeEntrance(d dice, w *world.World, camp physics.Vec) error {
	const room = 3 // metres
	for range 16 {
		at, land := d.around(camp.Add(physics.V(10, 4)), 6), w.Land()
		if len(s.entrances) > 0 && land.Terrain.Dry(at, room) && !land.Space.Touches(physics.Circle(at, room), physics.Solid) {
			_, err := world.Editor(w.Step).Place(world.Placement{Prefab: pick(d, s.entrances), At: at})
			return err
		}
	}
	return nil
}

func newStage(defs *content.Registry) (s stage) {
	for _, prefab := range defs.Things() {
		kind, _ := defs.Thing(prefab)
		if kind.Stairs != nil && kind.Stairs.Dungeon != "" { // one that was cleared away would leave its dungeon no way out
			s.entrances = append(s.entrances, prefab)
		} else if defs.Placeable(prefab) {
			s.things = append(s.things, prefab)
		}
		if defs.Placeable(prefab) && (kind.Station || kind.Bell || kind.StartingStone || kind.Sign || kind.Altar != nil || kind.Container != nil && kind.Piece != nil) {
			s.fixtures = append(s.fixtures, prefab)
		}
		if defs.Placeable(prefab) && (kind.Portal() || kind.Bed || kind.Trader != nil || kind.Smelter != nil) {
			s.fixtures = append(s.fixtures, prefab, prefab)
		}
	}
	for _, prefab := range defs.Creatures() {
		s.creatures = append(s.creatures, prefab)
		if defs.Creature(prefab).Tameable != nil {
			s.tameable = append(s.tameable, prefab)
		}
		if kind := defs.Creature(prefab); kind.PackAnimal || kind.Rideable != nil { // these meet the most other rules
			s.tameable = append(s.tameable, prefab, prefab, prefab)
		}
		if kind := defs.Creature(prefab); kind.Rideable != nil || kind.Cart {
			s.carriers = append(s.carriers, prefab, prefab)
		} else if kind.PackAnimal || len(kind.Opens) > 0 {
			s.carriers = append(s.carriers, prefab)
		}
	}
	return s
}

// favour makes a few kinds common. Each seed then goes deep into some corner of the game.
func (s *stage) favour(d dice) {
	for _, list := range [...]*[]entity.Prefab{&s.things, &s.things, &s.creatures, &s.tameable} {
		*list = append(*list, slices.Repeat([]entity.Prefab{pick(d, *list)}, len(*list)/2)...)
	}
	s.delving, s.homing, s.culling = pick(d, []int{0, 2, 8, 20}), pick(d, []int{1, 1, 8}), pick(d, []float64{0.2, 0.5, 1, 1})
}

// refresh changes a few things round one player.
func (s *stage) refresh(r *run) {
	online := r.world().Players(nil)
	if len(online) == 0 {
		return
	}
	player := pick(r.dice, online).Pose.ID
	s.clear(r, new(r.world().View(player)))
	seen := r.world().View(player)
	for range 3 {
		r.oneOf(
			option{8, func() { s.give(r, &seen) }},
			option{3, func() { s.placeThing(r, &seen, pick(r.dice, s.things), seen.Motion.Body.At) }},
			option{3, func() { s.placeThing(r, &seen, pick(r.dice, s.fixtures), seen.Motion.Body.At) }},
			option{2, func() { s.placePortal(r, &seen) }},
			option{3, func() { s.placeCreature(r, &seen, pick(r.dice, s.tameable)) }},
			option{3, func() { s.placeCreature(r, &seen, pick(r.dice, s.carriers)) }},
			option{2, func() { s.placeCreature(r, &seen, pick(r.dice, s.creatures)) }},
		)
	}
}

// clear takes some things and creatures away, if there are too many.
func (s *stage) clear(r *run, seen *view.View) {
	var things, creatures, culled []entity.ID
	below := terrain.LayerOf(seen.Motion.Body.At) != terrain.Surface
	for id, t := range seen.Things {
		// Land that was first walked on since has newer trees and rocks, which are nobody's clutter.
		if id >= s.firstID && (!below && t.At.Dist(seen.Motion.Body.At) < campRadius || r.Content.KindOf(t).Loose) {
			things = append(things, id)
		}
	}
	for _, a := range seen.Actors {
		switch {
		case a.Prefab == entity.Player || a.ID < s.firstID || r.world().Raider(a.ID):
		case r.Content.Creature(a.Prefab).Nature == content.Hostile && r.chance(s.culling) && (below || r.chance(0.4)):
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

func (d dice) drawSome(ids []entity.ID, count int) []entity.ID {
	if count <= 0 {
		return nil
	}
	d.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
	return ids[:count]
}

// placePortal puts a wood portal or a waystone at the player's side or at another camp, with something in reach of its opening.
func (s *stage) placePortal(r *run, seen *view.View) {
	portals := slices.DeleteFunc(slices.Clone(s.fixtures), func(prefab entity.Prefab) bool {
		kind, _ := r.Content.Thing(prefab)
		return !kind.Portal()
	})
	if at, placed := s.placeThing(r, seen, pick(r.dice, portals), pick(r.dice, s.camps)); placed {
		s.placeWithin(r, seen, pick(r.dice, s.fixtures), at, 2.5)
	}
}

func (s *stage) placeThing(r *run, seen *view.View, prefab entity.Prefab, near physics.Vec) (physics.Vec, bool) {
	return s.placeWithin(r, seen, prefab, near, 9)
}

// placeWithin places a thing where a player could have built it: on dry ground of the surface, clear of solids and bodies.
func (s *stage) placeWithin(r *run, seen *view.View, prefab entity.Prefab, near physics.Vec, radius float64) (physics.Vec, bool) {
	if terrain.LayerOf(near) != terrain.Surface {
		return physics.Vec{}, false
	}
	for range 8 {
		thing := entity.Thing{Prefab: prefab, At: r.around(near, radius), Yaw: float64(r.IntN(8)) * math.Pi / 4}
		outline := r.Content.Outline(&thing)
		if seen.Terrain.Dry(thing.At, 1) && !seen.Space.Touches(outline, physics.Solid|physics.PieceNonsolid) && !r.world().Occupied(outline) {
			id, err := r.host.Editor().Place(world.Placement{Prefab: prefab, At: thing.At, Yaw: thing.Yaw, By: pick(r.dice, []entity.ID{0, seen.Self.ID})})
			if err == nil {
				stock(r, id)
			}
			return thing.At, err == nil
		}
	}
	return physics.Vec{}, false
}

func (s *stage) placeCreature(r *run, seen *view.View, prefab entity.Prefab) {
	kind := r.Content.Creature(prefab)
	placement := world.Placement{Prefab: prefab}
	if kind.Tameable != nil && r.chance(0.6) {
		placement.By, placement.Stars = seen.Self.ID, entity.Stars(r.IntN(int(entity.MaxStars)+1))
		placement.Panniers = pick(r.dice, append(itemsWith(r.Content, func(k *content.ItemKind) bool { return k.Panniers != nil }), ""))
	}
	s.placeAround(r, seen, placement, 12)
}

// placeAround places a creature near a player, and hands its owner what goes with it.
func (s *stage) placeAround(r *run, seen *view.View, placement world.Placement, radius float64) {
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
				giveFor(r.Content, kind, func(item entity.Item) { hand(r, placement.By, entity.Stack{Item: item, Count: 1}) })
			}
			return
		}
	}
}

// placePair gives a player two tames of a kind, side by side.
func (s *stage) placePair(r *run) {
	if online := r.world().Players(nil); len(online) > 0 {
		seen, prefab := r.world().View(pick(r.dice, online).Pose.ID), pick(r.dice, s.tameable)
		s.placeAround(r, &seen, world.Placement{Prefab: prefab, By: seen.Self.ID}, 2)
		s.placeAround(r, &seen, world.Placement{Prefab: prefab, By: seen.Self.ID}, 2)
	}
}

func (d dice) around(centre physics.Vec, radius float64) physics.Vec {
	return centre.Add(physics.V(d.between(-radius, radius), d.between(-radius, radius)))
}
