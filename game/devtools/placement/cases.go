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

// solvedCase is one case, and the game's answer to it.
type solvedCase struct {
	name, title string
	// named cases are pictured and reported even when they pass.
	named   bool
	input   *placementcase.Case
	outcome placementcase.Outcome
}

func solve(name, title string, named bool, s *placementcase.Case) solvedCase {
	return solvedCase{name, title, named, s, s.Follow(s.Search())}
}

// surroundings is how far past the search radius a case of a world reaches:
// far enough for a landing by the door, and for a picture.
const surroundings = 14

// caseAt copies the part of a world that is round a caster on foot.
func caseAt(defs *content.Registry, w *world.World, at physics.Vec, r townportal.Rules) *placementcase.Case {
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

// solvedCases yields the named cases, and then count random ones from the world of a seed.
func solvedCases(defs *content.Registry, seed int64, count int) iter.Seq[solvedCase] {
	return func(yield func(solvedCase) bool) {
		for _, preset := range placementcase.Presets() {
			if !yield(solve(preset.Name, defs.Text.Say(preset.Title), true, preset.Case(defs))) {
				return
			}
		}
		if count == 0 {
			return
		}
		w := world.New(defs, world.Spec{Seed: seed}, rules.Defaults(), slog.New(slog.DiscardHandler))
		for i := 1; i <= count; i++ {
			// Each case has its own stream, so it is the same whatever the count.
			g := generator{rand.New(rand.NewPCG(uint64(seed), uint64(i)))}
			name, title := fmt.Sprintf("random-%05d", i), defs.Text.Say("$place_case_random", text.Number(i))
			if !yield(solve(name, title, false, g.randomCase(defs, w))) {
				return
			}
		}
	}
}

type generator struct{ *rand.Rand }

func (g generator) between(low, high float64) float64 { return low + g.Float64()*(high-low) }
func (g generator) angle() float64                    { return g.between(0, 2*math.Pi) }
func (g generator) chance(p float64) bool             { return g.Float64() < p }

func (g generator) near(at physics.Vec, reach float64) physics.Vec {
	return at.Add(physics.Heading(g.angle()).Scale(reach * math.Sqrt(g.Float64())))
}

func oneOf[T any](g generator, choices ...T) T { return choices[g.IntN(len(choices))] }

// randomCase draws a case. Most of a world is open ground, which proves little,
// so most cases are on a shore or get clutter added.
func (g generator) randomCase(defs *content.Registry, w *world.World) *placementcase.Case {
	for {
		r := townportal.Defaults()
		r.SearchRadius = oneOf(g, 3, 4.5, r.SearchRadius, r.SearchRadius, r.SearchRadius, r.SearchRadius, 8)
		r.YawOffset = oneOf(g, 0, 0, 180, -30.0)
		s := caseAt(defs, w, g.randomSpot(w, g.chance(0.35)), r)
		s.Face(g.angle())
		if g.chance(0.1) {
			s.Ride("Lox")
		}
		if !s.Free(physics.Circle(s.Caster.At, s.Caster.Radius)) {
			continue
		}
		if g.chance(0.7) {
			g.clutter(s)
		}
		bed := entity.Thing{Prefab: "bed", At: g.near(s.Caster.At, 6), Yaw: g.angle()}
		if s.Terrain.Dry(bed.At, 1.2) && s.Free(defs.Outline(&bed)) && !onSomeone(s, defs.Outline(&bed)) {
			s.Home = s.Put(bed)
		}
		return s
	}
}

// randomSpot picks dry land, or ground within 3 m of a waterline on either side of it.
func (g generator) randomSpot(w *world.World, shore bool) physics.Vec {
	var land terrain.Terrain
	for {
		at := physics.V(g.between(-terrain.Extent, terrain.Extent), g.between(-terrain.Extent, terrain.Extent))
		land[terrain.ZoneOf(at)] = w.Ground(terrain.ZoneOf(at))
		if inland := float64(land.At(at).Shore) / terrain.ShoreSteps; shore && math.Abs(inland) <= 3 || !shore && inland > 0 {
			return at
		}
	}
}

func (g generator) clutter(s *placementcase.Case) {
	at := s.Caster.At
	if g.chance(0.3) {
		s.PutHut(g.near(at, 2), oneOf(g, 1, 2, 2, 3.0), oneOf(g, 0, g.angle()), g.chance(0.6))
	}
	for range g.IntN(30) {
		thing := entity.Thing{At: g.near(at, 7), Yaw: g.angle()}
		thing.Prefab = oneOf[entity.Prefab](g, "Pine", "Pine", "Rock", "woodwall", "woodwall", "wood_fence", "piece_chest_wood", townportal.FieldPrefab)
		if thing.Prefab == "Rock" {
			thing.Size = g.between(0.3, 1.6)
		} else if g.chance(0.03) {
			thing.Prefab = "portal_wood"
		}
		s.Put(thing)
	}
	s.Things = slices.DeleteFunc(s.Things, func(thing entity.Thing) bool { return onSomeone(s, s.Content.Outline(&thing)) })
	for range oneOf(g, 0, 0, 4, 24) {
		prefab := oneOf(g, entity.Player, "Boar", "Wolf", "Lox")
		if body := physics.Circle(g.near(at, 6), s.Content.Radius(prefab)); s.Free(body) && !onSomeone(s, body) {
			s.PutBody(prefab, body.Center)
		}
	}
}

func onSomeone(s *placementcase.Case, shape physics.Shape) bool {
	touched := func(body entity.Presence) bool { return shape.Distance(body.At) < body.Radius }
	return touched(s.Caster) || slices.ContainsFunc(s.Bodies, touched)
}
