package travel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

const loxRadius = 0.9

// homestead is dry ground round 0, 0. Its first thing is the destination.
type homestead struct {
	terrain terrain.Terrain
	things  []entity.Thing
	bodies  []entity.Presence
}

func newHomestead(destination entity.Prefab, at physics.Vec, yaw float64) *homestead {
	h := new(homestead)
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, 1)) {
		h.terrain[zone] = new(terrain.Ground)
	}
	return h.put(destination, at, yaw)
}

func (h *homestead) put(prefab entity.Prefab, at physics.Vec, yaw float64) *homestead {
	h.things = append(h.things, entity.Thing{ID: entity.ID(len(h.things) + 1), Prefab: prefab, At: at, Yaw: yaw})
	return h
}

// room walls in the rectangle that reaches half from 0, 0.
func (h *homestead) room(wall entity.Prefab, half physics.Vec) *homestead {
	for x := 1 - half.X; x < half.X; x += 2 {
		h.put(wall, physics.V(x, half.Y), 0).put(wall, physics.V(x, -half.Y), 0)
	}
	for y := 1 - half.Y; y < half.Y; y += 2 {
		h.put(wall, physics.V(half.X, y), math.Pi/2).put(wall, physics.V(-half.X, y), math.Pi/2)
	}
	return h
}

// shore floods all that lies south of y.
func (h *homestead) shore(y int) *homestead {
	for ; y < 20; y++ {
		for x := -20; x < 20; x++ {
			ground := h.terrain[terrain.ZoneOf(physics.V(float64(x), float64(y)))]
			ground[(y+terrain.Extent)%terrain.ZoneSize*terrain.ZoneSize+(x+terrain.Extent)%terrain.ZoneSize].Shore = -1
		}
	}
	return h
}

func (h *homestead) patch() navigate.Patch {
	return navigate.NewPatch(contenttest.Base(), &h.terrain, Area(h.things[0].At), h.things, h.bodies)
}

func (h *homestead) landing(radius float64) Landing {
	return Landing{At: h.things[0].At, Of: h.things[0].ID, Front: h.things[0].Front(), Radius: radius}
}

// arrive lands a body, and fails unless it is free, dry and outside every opening.
func (h *homestead) arrive(t *testing.T, l Landing) physics.Vec {
	t.Helper()
	at, ok := Arrive(contenttest.Base(), h.patch(), l)
	if !ok || !h.terrain.Dry(at, l.Radius) {
		t.Fatalf("landed: %v, at %v, which must be dry", ok, at)
	}
	for i := range h.things {
		thing := &h.things[i]
		for _, c := range contenttest.Base().Colliders(nil, thing) {
			if c.Layer&physics.Solid != 0 && c.Shape.Distance(at) < l.Radius {
				t.Fatalf("landed at %v, in %v", at, thing)
			}
		}
		if contenttest.Base().KindOf(thing).Portal() && InOpening(thing, at, l.Radius+narrowMargin/2) {
			t.Fatalf("landed at %v, in an opening", at)
		}
	}
	h.bodies = append(h.bodies, entity.Presence{ID: entity.ID(1000 + len(h.bodies)), At: at, Radius: l.Radius})
	return at
}

func inside(half, at physics.Vec) bool { return math.Abs(at.X) < half.X && math.Abs(at.Y) < half.Y }

func TestATravellerLandsInFront(t *testing.T) {
	for _, prefab := range []entity.Prefab{"bed", "portal_wood", "TownPortal_Door", "Vegvisir"} {
		for _, radius := range []float64{content.PlayerRadius, loxRadius} {
			h := newHomestead(prefab, physics.V(0.3, 0.1), 2)
			offset := h.arrive(t, h.landing(radius)).Sub(h.things[0].At)
			if offset.Len() > 2.3 || offset.Unit().Dot(h.things[0].Front()) < 0.49 {
				t.Errorf("%s, radius %v: landed %v from it", prefab, radius, offset)
			}
		}
	}
}

func TestABedIsLandedBesideAndAPortalBefore(t *testing.T) {
	for prefab, side := range map[entity.Prefab]physics.Vec{"bed": {X: 1}, "portal_wood": {Y: 1}} {
		h := newHomestead(prefab, physics.Vec{}, 0)
		l := To(contenttest.Base(), &h.things[0], content.PlayerRadius)
		if at, behind := h.arrive(t, l), h.arrive(t, l.Toward(side.Scale(-2))); at.Unit().Dot(side) < 0.99 || behind.Unit().Dot(side) > -0.99 {
			t.Errorf("%s: landed at %v, and toward its other side at %v", prefab, at, behind)
		}
	}
}

func TestATravellerLandsOnTheDestinationsSideOfAWall(t *testing.T) {
	for name, c := range map[string]struct {
		home *homestead
		wall entity.Prefab
		half physics.Vec
	}{
		"a bed with its foot to the wall": {newHomestead("bed", physics.V(0, 0.85), 0), "woodwall", physics.V(2, 2)},
		"a bed in a corner":               {newHomestead("bed", physics.V(1.3, 0.85), 0), "woodwall", physics.V(2, 2)},
		"a bed behind shut doors":         {newHomestead("bed", physics.V(0, 0.85), 0), "wood_door", physics.V(2, 2)},
		"a bed in a pen":                  {newHomestead("bed", physics.V(0, 0.85), 0), "wood_fence", physics.V(2, 2)},
		"a bed that all but fills a cell": {newHomestead("bed", physics.V(0, 0), math.Pi/2), "woodwall", physics.V(2, 1)},
		"a portal that faces the wall":    {newHomestead("portal_wood", physics.V(0, 1.6), 0), "woodwall", physics.V(2, 2)},
		"a portal in a corridor":          {newHomestead("portal_wood", physics.V(0, 0), 0), "woodwall", physics.V(2, 1)},
	} {
		t.Run(name, func(t *testing.T) {
			h := c.home.room(c.wall, c.half)
			for range 12 { // more than the room holds
				if at := h.arrive(t, h.landing(content.PlayerRadius)); !inside(c.half, at) || at.Dist(h.things[0].At) > nearThing {
					t.Fatalf("landed at %v", at)
				}
			}
		})
	}
}

func TestALoneWallHasSidesToo(t *testing.T) {
	h := newHomestead("portal_wood", physics.Vec{}, 0).put("woodwall", physics.V(0, 0.4), 0)
	if at := h.arrive(t, h.landing(content.PlayerRadius)); at.Y > 0 {
		t.Errorf("landed at %v, beyond the wall", at)
	}
}

func TestWaterInFrontSendsATravellerElsewhere(t *testing.T) {
	h := newHomestead("TownPortal_Door", physics.V(0, 0.5), 0).shore(1)
	if at := h.arrive(t, h.landing(content.PlayerRadius)); at.Len() > nearThing {
		t.Errorf("landed at %v", at)
	}
}

func TestNothingLandsWhereThereIsNoGround(t *testing.T) {
	h := newHomestead("bed", physics.Vec{}, 0).shore(-20)
	if at, ok := Arrive(contenttest.Base(), h.patch(), h.landing(content.PlayerRadius)); ok {
		t.Errorf("landed at %v", at)
	}
	if at := FieldSpot(contenttest.Base(), h.patch(), h.landing(0)); at != h.things[0].At {
		t.Errorf("the field stands at %v, not on the bed", at)
	}
}

func TestAnAnimalTooBigForTheRoomLandsJustOutside(t *testing.T) {
	half := physics.V(2, 2)
	h := newHomestead("bed", physics.Vec{}, 0).room("woodwall", half)
	owner := h.arrive(t, h.landing(content.PlayerRadius))
	if at := h.arrive(t, Landing{At: owner, Radius: 0.45}); !inside(half, at) {
		t.Errorf("the wolf landed outside, at %v", at)
	}
	if at := h.arrive(t, Landing{At: owner, Radius: loxRadius}); inside(half, at) || at.Dist(owner) > 2.5 {
		t.Errorf("the lox landed at %v, and its owner at %v", at, owner)
	}
}

func TestAPartySpreadsOutWhileThereIsRoom(t *testing.T) {
	h := newHomestead("bed", physics.Vec{}, 0).put("TownPortal_Field", physics.V(0, 1.6), 0)
	taken := []physics.Shape{contenttest.Base().Outline(&h.things[1])}
	for i := range 40 {
		l, limit := h.landing(content.PlayerRadius), float64(nearThing)
		if i >= 10 {
			l, limit = Landing{At: h.bodies[0].At, Radius: 0.45}, nearOwner
		}
		body := physics.Circle(h.arrive(t, l), l.Radius)
		if slices.ContainsFunc(taken, body.Overlaps) || body.Center.Dist(l.At) > limit {
			t.Fatalf("body %d landed at %v", i, body.Center)
		}
		taken = append(taken, body)
	}
}

func TestFieldsStandBesideTheBedAndApartWhileThereIsRoom(t *testing.T) {
	half := physics.V(2, 2)
	h := newHomestead("bed", physics.Vec{}, 0).room("woodwall", half)
	var fields []physics.Vec
	for i := range 20 {
		at := FieldSpot(contenttest.Base(), h.patch(), h.landing(0))
		crowded := slices.ContainsFunc(fields, func(other physics.Vec) bool { return other.Dist(at) < fieldSpacing })
		if !inside(half, at) || contenttest.Base().Outline(&h.things[0]).Distance(at) < 0.45 || crowded && i < 6 {
			t.Fatalf("field %d stands at %v, after %v", i, at, fields)
		}
		fields = append(fields, at)
		h.put("TownPortal_Field", at, 0)
	}
}

func TestClutterNeverPutsATravellerOutOfTheRoom(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	anywhere := func() physics.Vec { return physics.V(dice.Float64()-0.5, dice.Float64()-0.5).Scale(4) }
	half, furniture := physics.V(3, 3), []entity.Prefab{"bed", "portal_wood", "piece_chest_wood", "piece_workbench"}
	for range 200 {
		h := newHomestead(furniture[dice.IntN(2)], anywhere(), dice.Float64()*7).room("woodwall", half)
		for range dice.IntN(8) {
			h.put(furniture[dice.IntN(4)], anywhere(), dice.Float64()*7)
		}
		patch := h.patch()
		slices.Reverse(patch.Things)
		reversed, _ := Arrive(contenttest.Base(), patch, h.landing(content.PlayerRadius))
		if at := h.arrive(t, h.landing(content.PlayerRadius)); !inside(half, at) || at != reversed {
			t.Fatalf("landed at %v, or at %v with the things reversed, among %v", at, reversed, h.things)
		}
	}
}

func TestTheOpeningLiesBetweenThePosts(t *testing.T) {
	portal := &entity.Thing{Prefab: "portal_wood", At: physics.V(5, 7), Yaw: 0.7}
	for _, c := range []struct {
		along, across, radius float64
		want                  bool
	}{
		{0, 0, 0.4, true}, {0.3, 0.24, 0.4, true}, {-0.3, -0.24, 0.4, true}, {0, 0.26, 0.4, false},
		{0.99, 0, 0.4, true}, {1.01, 0, 0.4, false}, {0, 0.24, 0.25, true},
		{0, 0.47, loxRadius, true}, // as near as the posts let a lox come
		{0, 0.76, loxRadius, false},
	} {
		at := portal.At.Add(physics.V(c.along, c.across).Rotate(portal.Yaw))
		if got := InOpening(portal, at, c.radius); got != c.want || Opening(portal, c.radius).Distance(at) <= 0 != c.want {
			t.Errorf("%+v: in the opening = %v", c, got)
		}
	}
}

func BenchmarkArrive(b *testing.B) {
	hut := newHomestead("bed", physics.Vec{}, 0).room("woodwall", physics.V(2, 2))
	for name, radius := range map[string]float64{"player": content.PlayerRadius, "too big": loxRadius} {
		b.Run(name, func(b *testing.B) {
			patch := hut.patch()
			for b.Loop() {
				Arrive(contenttest.Base(), patch, hut.landing(radius))
			}
		})
	}
}
