package townportal

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// glade is dry ground with a caster at 0, 0 who faces east.
type glade struct {
	terrain terrain.Terrain
	things  []entity.Thing
	bodies  []entity.Presence
	radius  float64
	facing  float64
	rules   Rules
}

func newGlade() *glade {
	g := &glade{radius: content.PlayerRadius, rules: Defaults()}
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, 1)) {
		g.terrain[zone] = new(terrain.Ground)
	}
	return g
}

func (g *glade) with(change func(*glade)) *glade {
	change(g)
	return g
}

func (g *glade) put(thing entity.Thing) *glade {
	thing.ID = entity.ID(len(g.things) + 1)
	g.things = append(g.things, thing)
	return g
}

func (g *glade) ahead(prefab entity.Prefab) *glade {
	return g.put(entity.Thing{Prefab: prefab, At: physics.V(2.5, 0)})
}

// hut walls in the square that reaches half from the caster, with a door in
// the middle of its east side if half is odd.
func (g *glade) hut(half float64, open bool) *glade {
	for along := 1 - half; along < half; along += 2 {
		east := entity.Thing{Prefab: "woodwall", At: physics.V(half, along), Yaw: math.Pi / 2}
		if along == 0 {
			east.Prefab, east.Open = "wood_door", open
		}
		g.put(east).put(entity.Thing{Prefab: "woodwall", At: physics.V(-half, along), Yaw: math.Pi / 2})
		g.put(entity.Thing{Prefab: "woodwall", At: physics.V(along, half)}).put(entity.Thing{Prefab: "woodwall", At: physics.V(along, -half)})
	}
	return g
}

// flood makes water of the cells whose middles are wet.
func (g *glade) flood(wet func(x, y float64) bool) *glade {
	for y := -40; y < 40; y++ {
		for x := -40; x < 40; x++ {
			if at := physics.V(float64(x)+0.5, float64(y)+0.5); wet(at.X, at.Y) {
				g.terrain[terrain.ZoneOf(at)][(y+terrain.Extent)%terrain.ZoneSize*terrain.ZoneSize+(x+terrain.Extent)%terrain.ZoneSize].Shore = -1
			}
		}
	}
	return g
}

// grid calls add at each crossing of a lattice over the search, but the caster's own.
func (g *glade) grid(spacing float64, add func(g *glade, at physics.Vec)) *glade {
	last := math.Ceil(g.rules.SearchRadius/spacing) + 1
	for y := -last; y <= last; y++ {
		for x := -last; x <= last; x++ {
			if x != 0 || y != 0 {
				add(g, physics.V(x, y).Scale(spacing))
			}
		}
	}
	return g
}

func plantPine(g *glade, at physics.Vec) { g.put(entity.Thing{Prefab: "Pine", At: at}) }

func addBoar(g *glade, at physics.Vec) {
	g.bodies = append(g.bodies, entity.Presence{ID: entity.ID(1000 + len(g.bodies)), Prefab: "Boar", At: at, Radius: 0.45})
}

func (g *glade) searchCase() Case {
	patch := navigate.NewPatch(contenttest.Base(), &g.terrain, Area(physics.Vec{}, g.rules), g.things, g.bodies)
	return Case{Patch: patch, Caster: entity.Presence{Radius: g.radius}, Facing: g.facing}
}

func (g *glade) search() Trace { return Search(contenttest.Base(), g.searchCase(), g.rules) }

func TestInTheOpenTheDoorStandsStraightAhead(t *testing.T) {
	for _, facing := range []float64{0, 0.3, math.Pi / 2, -2.9} {
		for radius, distance := range map[float64]float64{content.PlayerRadius: 1.8, 0.9: 2.2} {
			trace := newGlade().with(func(g *glade) { g.facing, g.radius = facing, radius }).search()
			if want := physics.Heading(facing).Scale(distance); !trace.Found || trace.At.Dist(want) > 1e-9 {
				t.Errorf("facing %v with radius %v: door at %v, want %v", facing, radius, trace.At, want)
			}
		}
	}
}

func TestWhatASpotAheadIsJudgedToBe(t *testing.T) {
	for name, c := range map[string]struct {
		glade *glade
		want  Verdict
	}{
		"a tree":            {newGlade().ahead("Pine"), SpotSolid},
		"a bed":             {newGlade().ahead("bed"), SpotSolid},
		"water":             {newGlade().flood(func(x, _ float64) bool { return x > 3 }), SpotWet},
		"water out of disc": {newGlade().flood(func(x, _ float64) bool { return x > 4 }), SpotClear},
		"a creature":        {newGlade().with(func(g *glade) { addBoar(g, physics.V(3.5, 0)) }), SpotOccupied},
		"a portal's disc":   {newGlade().put(entity.Thing{Prefab: "portal_wood", At: physics.V(4.35, 0), Yaw: math.Pi / 2}), SpotOccupied},
		"a door's disc":     {newGlade().put(entity.Thing{Prefab: DoorPrefab, At: physics.V(4.35, 0), Yaw: math.Pi / 2}), SpotOccupied},
		"a dropped item":    {newGlade().ahead("LooseItem"), SpotClear},
		"a return field":    {newGlade().ahead(FieldPrefab), SpotClear},
		"a bush":            {newGlade().ahead("RaspberryBush"), SpotClear},
		"a floor":           {newGlade().ahead("wood_floor"), SpotClear},
		"a stump":           {newGlade().put(entity.Thing{Prefab: "Pine", At: physics.V(2, 0), Spent: true}), SpotClear},
	} {
		trace := c.glade.search()
		if trace.Verdicts[0] != c.want || !trace.Found || (trace.At == physics.V(minDistance, 0)) != (c.want == SpotClear) {
			t.Errorf("%s: verdict %v, door at %v; want verdict %v", name, trace.Verdicts[0], trace.At, c.want)
		}
	}
}

func TestTheNearestSpotWinsAndThenTheOneMostAhead(t *testing.T) {
	for name, c := range map[string]struct {
		glade    *glade
		distance float64
		within   physics.Rect
	}{
		"beside a tree, not behind the caster": {
			newGlade().ahead("Pine"), 1.8, physics.Rect{Min: physics.V(1, -2), Max: physics.V(2, 2)},
		},
		"through the open door of a hut": {
			newGlade().hut(1, true), 1.98, physics.Rect{Min: physics.V(1.98, -0.3), Max: physics.V(2.4, 0.3)},
		},
		"on the shore, for a caster afloat": {
			newGlade().flood(func(x, _ float64) bool { return x > -3 }), 4.3, physics.Rect{Min: physics.V(-4.6, -2), Max: physics.V(-4.3, 2)},
		},
		"ahead, of two shores as near": {
			newGlade().flood(func(x, _ float64) bool { return math.Abs(x) < 2 }), 3.3, physics.Rect{Min: physics.V(3.3, -0.3), Max: physics.V(3.6, 0.3)},
		},
	} {
		trace := c.glade.search()
		if distance := trace.At.Len(); !trace.Found || distance < c.distance-1e-9 || distance > c.distance+0.25 || !c.within.Contains(trace.At) {
			t.Errorf("%s: found %v at %v, %.2f m away", name, trace.Found, trace.At, distance)
		}
	}
}

// wallAlongX puts a run of walls at y, which reaches half to the east and west.
func (g *glade) wallAlongX(y, half float64) *glade {
	for x := 1 - half; x < half; x += 2 {
		g.put(entity.Thing{Prefab: "woodwall", At: physics.V(x, y)})
	}
	return g
}

func TestASpotBehindAWallIsTakenOnlyIfThereIsNoOther(t *testing.T) {
	lane := func() *glade { return newGlade().wallAlongX(-0.8, 3).wallAlongX(0.8, 3) }
	trace := lane().search()
	if !trace.Found || trace.BehindWall || math.Abs(trace.At.Y) > 0.8 || trace.At.X < 4 || trace.At.X > 4.4 || !slices.Contains(trace.Verdicts, SpotBehindWall) {
		t.Errorf("between two walls: found %v at %v, want it at the lane's end", trace.Found, trace.At)
	}
	trace = lane().with(func(g *glade) { g.rules.SearchRadius = 3.9 }).search()
	if distance := trace.At.Len(); !trace.BehindWall || math.Abs(trace.At.Y) < 2 || distance > 2.45 {
		t.Errorf("with the lane's end out of range: found %v at %v, want the nearest spot behind a wall", trace.Found, trace.At)
	}
}

func TestOnlyWallsHideASpotAndAChinkInThemShowsNone(t *testing.T) {
	ahead := func(g *glade) Verdict {
		// Boars leave nothing nearer than 3 m.
		for turn := range 256 {
			addBoar(g, physics.Heading(float64(turn)*math.Pi/128).Scale(1.25))
		}
		trace := g.search()
		for spot, verdict := range trace.Candidates() {
			if spot.Dist(physics.V(3, 0)) < 1e-6 {
				return verdict
			}
		}
		return SpotSolid
	}
	gap := func(width float64) *glade {
		wall := entity.Thing{Prefab: "woodwall", At: physics.V(0.8, 1+width/2), Yaw: math.Pi / 2}
		g := newGlade().put(wall)
		wall.At.Y = -wall.At.Y
		return g.put(wall)
	}
	for name, c := range map[string]struct {
		glade *glade
		want  Verdict
	}{
		"a tree":  {newGlade().put(entity.Thing{Prefab: "Pine", At: physics.V(1, 0)}), SpotClear},
		"a chink": {gap(0.4), SpotBehindWall},
		"a gap":   {gap(0.6), SpotClear},
	} {
		if got := ahead(c.glade); got != c.want {
			t.Errorf("beyond %s the verdict is %v, want %v", name, got, c.want)
		}
	}
}

func TestAPocketIsFoundIfAndOnlyIfTheDiscFits(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		// Pines at the corners of a square leave a pocket in its middle.
		spare := []float64{-0.005, 0.005}[dice.IntN(2)]
		turn, g := dice.Float64()*2*math.Pi, newGlade()
		g.grid((content.PortalDisc+0.4+spare)*math.Sqrt2, func(g *glade, at physics.Vec) { plantPine(g, at.Rotate(turn)) })
		for _, body := range []physics.Vec{{X: 1.5}, {X: -1.5}, {Y: 1.5}, {Y: -1.5}} {
			addBoar(g, body.Rotate(turn))
		}
		if trace := g.search(); trace.Found != (spare > 0) || trace.At.Len() > 3.9 {
			t.Fatalf("with %v to spare, turned by %v: found %v at %v", spare, turn, trace.Found, trace.At)
		}
	}
}

func TestWhyADoorHasNowhereToOpen(t *testing.T) {
	beyond := func(metres float64) func(x, y float64) bool {
		return func(x, y float64) bool { return max(math.Abs(x), math.Abs(y)) > metres }
	}
	for name, c := range map[string]struct {
		glade *glade
		want  Cause
	}{
		"open water":            {newGlade().flood(beyond(0)), Water},
		"an islet":              {newGlade().flood(beyond(2)), Water},
		"land across a moat":    {newGlade().flood(func(x, y float64) bool { return beyond(1)(x, y) && !beyond(2)(x, y) }), Water},
		"a shut hut":            {newGlade().hut(1, false), Walls},
		"a shut hut in the sea": {newGlade().hut(2, false).flood(beyond(3)), Walls},
		"a thicket":             {newGlade().grid(1.4, plantPine), Walls},
		"a herd":                {newGlade().grid(1.4, addBoar), Crowd},
		"a herd on a shore":     {newGlade().grid(1.4, addBoar).flood(func(x, _ float64) bool { return x > 1 }), Crowd},
		"land past the radius":  {newGlade().flood(func(x, _ float64) bool { return x < 5 }), Water},
		"too small a radius":    {newGlade().with(func(g *glade) { g.rules.SearchRadius = 1.5 }), Walls},
	} {
		if trace := c.glade.search(); trace.Found || trace.Cause != c.want {
			t.Errorf("%s: found %v at %v, cause %v; want cause %v", name, trace.Found, trace.At, trace.Cause, c.want)
		}
	}
}

func TestALargerRadiusReachesFartherLand(t *testing.T) {
	g := newGlade().flood(func(x, _ float64) bool { return x < 5 })
	g.rules.SearchRadius = 6.5
	if trace := g.search(); !trace.Found || trace.At.X < 6.3 || trace.At.Len() > 6.5 {
		t.Errorf("found %v at %v", trace.Found, trace.At)
	}
}

func TestTheFrameFacesTheCasterAndIsNeverEdgeOn(t *testing.T) {
	for _, c := range []struct{ facing, offset, yaw float64 }{
		{270, 0, 0}, {90, 0, 180}, {45, 0, 135}, {135, 0, 225}, {225, 0, 315}, {315, 0, 45},
		{0, 0, 45}, {180, 0, 315}, {10, 0, 135}, {250, 0, 0},
		{270, 180, 180}, {90, 180, 0}, {270, -30, 330}, {270, 725, 5},
	} {
		trace := newGlade().with(func(g *glade) { g.facing, g.rules.YawOffset = c.facing*math.Pi/180, c.offset }).search()
		if got := trace.Yaw * 180 / math.Pi; math.Abs(got-c.yaw) > 1e-9 {
			t.Errorf("facing %v° with offset %v°: yaw %v°, want %v°", c.facing, c.offset, got, c.yaw)
		}
	}
}

func TestTheOrderOfThingsChangesNothing(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for range 50 {
		g := newGlade().grid(2.2, func(g *glade, at physics.Vec) { plantPine(g, at.Add(physics.V(dice.Float64(), dice.Float64()))) })
		c := g.searchCase()
		first := Search(contenttest.Base(), c, g.rules)
		slices.Reverse(c.Patch.Things)
		if again := Search(contenttest.Base(), c, g.rules); !reflect.DeepEqual(again, first) {
			t.Fatalf("the door moved from %v to %v", first.At, again.At)
		}
	}
}

func TestATraceListsEveryCandidateAndSurvivesEncoding(t *testing.T) {
	trace := newGlade().hut(1, false).search()
	listed := 0
	for spot, verdict := range trace.Candidates() {
		listed++
		if spot.Len() < minDistance-1e-9 || spot.Len() > 6+1e-9 || spot.Len() > 3 && verdict != SpotUnreachable {
			t.Fatalf("candidate %v has verdict %v", spot, verdict)
		}
	}
	if listed != len(trace.Verdicts) || listed < 1000 {
		t.Errorf("%d candidates for %d verdicts", listed, len(trace.Verdicts))
	}
	encoded, err := cbor.Marshal(trace)
	if err != nil {
		t.Fatal(err)
	}
	var decoded Trace
	if err := cbor.Unmarshal(encoded, &decoded); err != nil || !reflect.DeepEqual(decoded, trace) {
		t.Errorf("the trace came back changed: %v", err)
	}
}

// BenchmarkSearch times the open, and the worst case: a forest in which every
// gap is just too small, so that all of it is searched closely.
func BenchmarkSearch(b *testing.B) {
	run := func(name string, g *glade, found bool) {
		b.Run(name, func(b *testing.B) {
			c := g.searchCase()
			for b.Loop() {
				if Search(contenttest.Base(), c, g.rules).Found != found {
					b.Fatal("this is not the case that was meant")
				}
			}
		})
	}
	run("open", newGlade(), true)
	run("behind-walls", newGlade().wallAlongX(-0.8, 5).wallAlongX(0.8, 5), true)
	for _, radius := range []float64{6, 12, 24} {
		g := newGlade().with(func(g *glade) { g.rules.SearchRadius = radius }).grid(2.39, plantPine)
		for _, body := range []physics.Vec{{X: 1.5}, {X: -1.5}, {Y: 1.5}, {Y: -1.5}} {
			addBoar(g, body)
		}
		run(fmt.Sprintf("forest/radius=%v", radius), g, false)
	}
}

func TestADoorKeepsOffStairsThatCanBeWalkedOn(t *testing.T) {
	g := newGlade().ahead("BarrowUp")
	if trace := g.search(); !trace.Found || contenttest.Base().Outline(&g.things[0]).Distance(trace.At) < content.PortalDisc-rounding {
		t.Errorf("the stairs are at %v, and the door at %v", g.things[0].At, trace.At)
	}
}
