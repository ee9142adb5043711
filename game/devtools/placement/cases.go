package placement

import (
	"fmt"
	"iter"
	"log/slog"
	"math"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world"
	"hearthbond/physics"
)

// trial is one case, and the game's answer to it.
type trial struct {
	name, title string
	// named cases are pictured and reported even when they pass.
	named   bool
	sketch  *placementcase.Case
	outcome placementcase.Outcome
}

func try(name, title string, named bool, s *placementcase.Case) trial {
	return trial{name, title, named, s, s.Follow(s.Search())}
}

// surroundings is how far past the search radius a case of a world reaches:
// far enough for a landing by the door, and for a picture.
const surroundings = 14

// sketchAt copies the part of a world that is round a caster on foot.
func sketchAt(defs *content.Registry, w *world.World, at physics.Vec, r townportal.Rules) *placementcase.Case {
	s, area := placementcase.New(defs, new(terrain.Terrain), at), physics.Around(at, r.SearchRadius+surroundings)
	s.Rules = r
	w.Wake(at)
	for zone := range terrain.ZonesIn(area.Grow(surroundings)) {
		s.Terrain[zone] = w.Ground(zone)
		for _, thing := range w.ThingsIn(zone, nil) {
			if area.Contains(thing.At) {
				s.Things = append(s.Things, thing)
			}
		}
	}
	s.Bodies = w.Case(at, s.Facing).Patch.Bodies
	s.Home = w.Temple()
	return s
}

// trials yields the named cases, and then count random ones from the world of a seed.
func trials(defs *content.Registry, seed int64, count int) iter.Seq[trial] {
	return func(yield func(trial) bool) {
		for _, preset := range placementcase.Presets() {
			if !yield(try(preset.Name, defs.Text.Say(preset.Title), true, preset.Case(defs))) {
				return
			}
		}
		if count == 0 {
			return
		}
		island := world.New(defs, world.Spec{Seed: seed}, rules.Defaults(), slog.New(slog.DiscardHandler))
		for i := 1; i <= count; i++ {
			// Each case has its own stream, so it is the same whatever the count.
			d := dice{rand.New(rand.NewPCG(uint64(seed), uint64(i)))}
			name, title := fmt.Sprintf("random-%05d", i), defs.Text.Say("$place_case_random", text.Number(i))
			if !yield(try(name, title, false, d.sketch(defs, island))) {
				return
			}
		}
	}
}

type dice struct{ *rand.Rand }

func (d dice) between(low, high float64) float64 { return low + d.Float64()*(high-low) }
func (d dice) angle() float64                    { return d.between(0, 2*math.Pi) }
func (d dice) chance(p float64) bool             { return d.Float64() < p }

func (d dice) near(at physics.Vec, reach float64) physics.Vec {
	return at.Add(physics.Heading(d.angle()).Scale(reach * math.Sqrt(d.Float64())))
}

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// sketch draws a case. Most of a world is open ground, which proves little,
// so most cases are on a shore or get clutter added.
func (d dice) sketch(defs *content.Registry, w *world.World) *placementcase.Case {
	for {
		r := townportal.Defaults()
		r.SearchRadius = oneOf(d, 3, 4.5, r.SearchRadius, r.SearchRadius, r.SearchRadius, r.SearchRadius, 8)
		r.YawOffset = oneOf(d, 0, 0, 180, -30.0)
		s := sketchAt(defs, w, d.place(w, d.chance(0.35)), r)
		s.Face(d.angle())
		if d.chance(0.1) {
			s.Ride("Lox")
		}
		if !s.Free(physics.Circle(s.Caster.At, s.Caster.Radius)) {
			continue
		}
		if d.chance(0.7) {
			d.clutter(s)
		}
		bed := entity.Thing{Prefab: "bed", At: d.near(s.Caster.At, 6), Yaw: d.angle()}
		if s.Terrain.Dry(bed.At, 1.2) && s.Free(defs.Outline(&bed)) && !onSomeone(s, defs.Outline(&bed)) {
			s.Home = s.Put(bed)
		}
		return s
	}
}

// place picks dry land, or ground within 3 m of a waterline on either side of it.
func (d dice) place(w *world.World, shore bool) physics.Vec {
	var ground terrain.Terrain
	for {
		at := physics.V(d.between(-terrain.Extent, terrain.Extent), d.between(-terrain.Extent, terrain.Extent))
		ground[terrain.ZoneOf(at)] = w.Ground(terrain.ZoneOf(at))
		if inland := float64(ground.At(at).Shore) / terrain.ShoreSteps; shore && math.Abs(inland) <= 3 || !shore && inland > 0 {
			return at
		}
	}
}

func (d dice) clutter(s *placementcase.Case) {
	at := s.Caster.At
	if d.chance(0.3) {
		s.PutHut(d.near(at, 2), oneOf(d, 1, 2, 2, 3.0), oneOf(d, 0, d.angle()), d.chance(0.6))
	}
	for range d.IntN(30) {
		thing := entity.Thing{At: d.near(at, 7), Yaw: d.angle()}
		thing.Prefab = oneOf[entity.Prefab](d, "Pine", "Pine", "Rock", "woodwall", "woodwall", "wood_fence", "piece_chest_wood", townportal.FieldPrefab)
		if thing.Prefab == "Rock" {
			thing.Size = d.between(0.3, 1.6)
		} else if d.chance(0.03) {
			thing.Prefab = "portal_wood"
		}
		s.Put(thing)
	}
	s.Things = slices.DeleteFunc(s.Things, func(thing entity.Thing) bool { return onSomeone(s, s.Content.Outline(&thing)) })
	for range oneOf(d, 0, 0, 4, 24) {
		prefab := oneOf(d, entity.Player, "Boar", "Wolf", "Lox")
		if body := physics.Circle(d.near(at, 6), s.Content.Radius(prefab)); s.Free(body) && !onSomeone(s, body) {
			s.PutBody(prefab, body.Center)
		}
	}
}

func onSomeone(s *placementcase.Case, shape physics.Shape) bool {
	touched := func(body entity.Presence) bool { return shape.Distance(body.At) < body.Radius }
	return touched(s.Caster) || slices.ContainsFunc(s.Bodies, touched)
}
