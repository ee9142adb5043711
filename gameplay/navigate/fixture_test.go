package navigate

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
)

// TestMain fixes the property tests' cases; the -rapid flags still override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// meadow is dry land within 256 m of the origin, and what stands on it.
type meadow struct {
	terrain terrain.Terrain
	things  []entity.Thing
}

func newMeadow() *meadow {
	m := new(meadow)
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, 255)) {
		m.terrain[zone] = new(terrain.Ground)
	}
	return m
}

func (m *meadow) put(prefab entity.Prefab, at physics.Vec, yaw, size float64) *meadow {
	m.things = append(m.things, entity.Thing{ID: entity.ID(len(m.things) + 1), Prefab: prefab, At: at, Yaw: yaw, Size: size})
	return m
}

func (m *meadow) flood(west, north, east, south int) *meadow {
	for y := north; y < south; y++ {
		for x := west; x < east; x++ {
			ground := m.terrain[terrain.ZoneOf(physics.V(float64(x), float64(y)))]
			ground[(y+terrain.Extent)%terrain.ZoneSize*terrain.ZoneSize+(x+terrain.Extent)%terrain.ZoneSize].Shore = -1
		}
	}
	return m
}

// barrier builds a 40 m wall through middle, with a gap there.
func (m *meadow) barrier(middle physics.Vec, yaw, gap float64) *meadow {
	for out := gap/2 + 1; out < 20; out += 2 {
		arm := physics.Heading(yaw).Scale(out)
		m.put("woodwall", middle.Add(arm), yaw, 0).put("woodwall", middle.Sub(arm), yaw, 0)
	}
	return m
}

// forest plants trees at random, but not on the given places.
func (m *meadow) forest(dice *rand.Rand, reach float64, trees int, spare ...physics.Vec) *meadow {
	for range trees {
		at := physics.V(dice.Float64()*2-1, dice.Float64()*2-1).Scale(reach)
		nearest := math.Inf(1)
		for _, place := range spare {
			nearest = min(nearest, place.Dist(at))
		}
		if nearest > 1.5 {
			m.put("Pine", at, 0, 0)
		}
	}
	return m
}

func (m *meadow) land() movement.Land {
	space := physics.NewSpace()
	for i := range m.things {
		for _, collider := range contenttest.Base().Colliders(nil, &m.things[i]) {
			space.Insert(collider)
		}
	}
	return movement.Land{Terrain: &m.terrain, Space: space}
}

func (m *meadow) patch() *Patch {
	p := NewPatch(contenttest.Base(), &m.terrain, physics.Around(physics.Vec{}, 9), m.things, nil)
	return &p
}
