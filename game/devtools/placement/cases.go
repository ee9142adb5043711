package placement

import (
	"fmt"
	"iter"
	"log/slog"
	"math/rand/v2"

	"hearthbond/game/devtools/internal/embedded"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/placementcase"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world"
	"hearthbond/gameplay/world/worldsave"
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

func solve(name, title string, named bool, c *placementcase.Case) solvedCase {
	c.Bring(c.Props().Animals...)
	return solvedCase{name, title, named, c, c.Follow(c.Search())}
}

// surroundings is how far past the search radius a case of a world reaches:
// far enough for a landing by the door, and for a picture.
const surroundings = 14

// caseAt copies the part of a world that is round a caster on foot.
func caseAt(defs *content.Registry, w *world.World, at physics.Vec, r townportal.Rules) *placementcase.Case {
	c, area := placementcase.New(defs, new(terrain.Terrain), at), physics.Around(at, r.SearchRadius+surroundings)
	c.Rules = r
	world.Editor(w.Step).Populate(at)
	for zone := range terrain.ZonesIn(area.Grow(surroundings)) {
		c.Terrain[zone] = w.Ground(zone)
		for _, thing := range w.ThingsIn(zone, nil) {
			if area.Overlaps(defs.Outline(&thing).Bounds()) {
				c.Things = append(c.Things, thing)
			}
		}
	}
	c.Bodies = w.Case(at, c.Facing).Patch.Bodies
	c.Home = w.Temple()
	return c
}

// solvedCases yields the named cases, and then count random ones: from the world of
// a seed, or from a new floor of each kind of dungeon in turn.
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
		w := world.New(defs, worldsave.Spec{Seed: seed}, rules.Defaults(), slog.New(slog.DiscardHandler))
		kinds := embedded.Decode[randomKinds](randomFile)
		for i := 1; i <= count; i++ {
			// Each case has its own stream, so it is the same whatever the count.
			g := generator{rand.New(rand.NewPCG(uint64(seed), uint64(i))), kinds}
			if !yield(g.solveRandom(defs, w, i)) {
				return
			}
		}
	}
}

// floorOneIn is how seldom a random case is below ground.
const floorOneIn = 3

func (g generator) solveRandom(defs *content.Registry, w *world.World, number int) solvedCase {
	name := fmt.Sprintf("random-%05d", number)
	if number%floorOneIn != 0 {
		return solve(name, defs.Text.Say("$place_case_random", text.Number(number)), false, g.randomCase(defs, w))
	}
	kinds := defs.Dungeons()
	kind := defs.Dungeon(kinds[number/floorOneIn%len(kinds)])
	return solve(name, defs.Text.Say("$place_case_random_floor", text.Number(number), text.Say(kind.Label)), false, g.floorCase(defs, kind))
}
