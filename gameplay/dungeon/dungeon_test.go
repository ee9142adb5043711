package dungeon

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

var seeds = flag.Int("seeds", 4, "how many floors of each kind and depth are walked")

// walk is a floor as a body of some size meets it.
type walk struct {
	defs *content.Registry
	Floor
	radius float64
}

// reach returns a test of whether the body, from the stairs up, gets near enough to use a thing.
func (w *walk) reach() func(*entity.Thing) bool {
	patch := navigate.NewPatch(w.defs, w.Terrain, w.Layer.Bounds(), w.Things, nil)
	region := navigate.Flood(w.defs, &patch, navigate.Walker{From: w.Up, Radius: w.radius, Range: terrain.FloorSize})
	space := physics.NewSpace()
	for _, collider := range patch.Colliders(w.defs) {
		space.Insert(collider)
	}
	return func(thing *entity.Thing) bool {
		for i := range 64 {
			at := thing.At.Add(physics.Heading(float64(i) * math.Pi / 8).Scale(float64(i / 16)))
			if !space.Touches(physics.Circle(at, w.radius), physics.Solid) && region.Has(at) && movement.InReach(space, at, w.radius, thing.ID, w.defs.Outline(thing)) {
				return true
			}
		}
		return false
	}
}

func (w *walk) all(has func(*content.ThingKind) bool) (found []*entity.Thing) {
	for i := range w.Things {
		if has(w.defs.KindOf(&w.Things[i])) {
			found = append(found, &w.Things[i])
		}
	}
	return found
}

func (w *walk) open(t *testing.T, by content.Opener) {
	t.Helper()
	locks := w.all(func(k *content.ThingKind) bool { return k.Lock != nil && k.Lock.OpensTo == by })
	if reaches := w.reach(); len(locks) != 1 || !reaches(locks[0]) {
		t.Fatalf("there is not one lock in reach that opens to %v: %v", by, locks)
	}
	locks[0].Open = true
}

func eachFloor(t *testing.T, check func(t *testing.T, w *walk, depth Depth)) {
	t.Helper()
	defs := contenttest.Base()
	for _, id := range defs.Dungeons() {
		t.Run(string(id), func(t *testing.T) {
			t.Parallel()
			for seed := range *seeds {
				depth := Depth(seed % 3)
				w := &walk{defs, Generate(defs, defs.Dungeon(id), terrain.Layer(1+seed%128), depth, rand.New(rand.NewPCG(uint64(seed), 0))), defs.Dungeon(id).Fits - 0.1}
				for i := range w.Things {
					w.Things[i].ID = entity.ID(i + 1)
				}
				if check(t, w, depth); t.Failed() {
					t.Fatalf("with the seed %d", seed)
				}
			}
		})
	}
}

func TestEveryFloorCanBeFinishedAndOnlyWithItsKey(t *testing.T) {
	eachFloor(t, func(t *testing.T, w *walk, depth Depth) {
		keys := w.all(func(k *content.ThingKind) bool { return k.Key })
		goals := w.all(func(k *content.ThingKind) bool { return k.Guarded > 0 || k.Stairs != nil && !k.Stairs.Up })
		if len(keys) != 1 || len(goals) != 1 || (depth == Lowest) != (w.Down == physics.Vec{}) {
			t.Fatalf("keys %v, goals %v, stairs down at %v", keys, goals, w.Down)
		}
		if reaches := w.reach(); !reaches(keys[0]) || reaches(goals[0]) {
			t.Errorf("before the gate: the key %v, the goal %v", reaches(keys[0]), reaches(goals[0]))
		}
		if w.open(t, content.ByKey); !w.reach()(goals[0]) {
			t.Error("an animal that fits the stairs does not get to the goal")
		}
		w.radius = content.PlayerRadius
		usable := w.all(func(k *content.ThingKind) bool { return !k.Inert() })
		for _, by := range []content.Opener{content.ByHand, content.ByTame} {
			if reaches := w.reach(); !slices.ContainsFunc(usable, func(thing *entity.Thing) bool { return !reaches(thing) }) {
				t.Errorf("the lock that opens to %v hides nothing", by)
			}
			w.open(t, by)
		}
		reaches := w.reach()
		for _, thing := range usable {
			if !reaches(thing) {
				t.Errorf("%s at %v cannot be reached", thing.Prefab, thing.At)
			}
		}
	})
}

func TestAVaultsPrizeLiesOnEachFloorOfTheLowerHalf(t *testing.T) {
	defs, random := contenttest.Base(), rand.New(rand.NewPCG(1, 0))
	for floors, want := range map[int][]int{1: {1}, 2: {2}, 3: {2, 3}, 4: {3, 4}} {
		var got []int
		for floor := 1; floor <= floors; floor++ {
			things := Generate(defs, defs.Dungeon("RaiderHold"), 1, DepthOf(floor, floors), random).Things
			if slices.ContainsFunc(things, func(thing entity.Thing) bool { return thing.Prefab == "HoldCoffer" }) {
				got = append(got, floor)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("of %d floors it is on %v, want %v", floors, got, want)
		}
	}
}

func TestRockIsWholeAndCoversNothingElse(t *testing.T) {
	eachFloor(t, func(t *testing.T, w *walk, _ Depth) {
		space := physics.NewSpace()
		for i := range w.Things {
			outline := w.defs.Outline(&w.Things[i])
			if space.Touches(physics.Circle(outline.Center, 0.1), physics.Wall) {
				t.Errorf("%s at %v lies in something else", w.Things[i].Prefab, outline.Center)
			}
			space.Insert(physics.Collider{Shape: outline, Layer: physics.Wall})
		}
		rim := w.Layer.Bounds().Grow(-1)
		for along := 0.0; along < terrain.FloorSize-1; along += content.TileSize {
			for _, at := range []physics.Vec{rim.Min.Add(physics.V(along, 0)), rim.Min.Add(physics.V(0, along)), rim.Max.Sub(physics.V(along, 0)), rim.Max.Sub(physics.V(0, along))} {
				if !space.Touches(physics.Circle(at, 0.1), physics.Wall) {
					t.Errorf("the edge is open at %v", at)
				}
			}
		}
	})
}

func TestTheLargestWebHasRoomForEverySideRoom(t *testing.T) {
	kind := *contenttest.Base().Dungeon("Barrow")
	kind.Rooms = content.Span[int]{3, 12}
	for seed := range uint64(3000) {
		w := planWeb(&kind, Upper, rand.New(rand.NewPCG(seed, 0)))
		if want := w.plain + 2 + content.MaxVaults; len(w.rooms) != want || slices.Contains(w.distances(0), len(w.rooms)) {
			t.Fatalf("seed %d: %d rooms of %d, at distances %v", seed, len(w.rooms), want, w.distances(0))
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	defs := contenttest.Base()
	for _, id := range defs.Dungeons() {
		b.Run(string(id), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 0))
			for b.Loop() {
				Generate(defs, defs.Dungeon(id), 1, Upper, random)
			}
		})
	}
}
