package menus

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/local"
)

// Backdrop is the picture behind the first menus: a camp on a shore at dusk,
// drawn as any world is. The zero value is ready.
type Backdrop struct {
	view     *view.View
	renderer *render.Renderer
}

// Draw covers dst with the picture.
func (b *Backdrop) Draw(dst *ebiten.Image, defs *content.Registry, s *config.Settings, seconds float64) {
	if b.view == nil {
		b.view, b.renderer = campView(defs), render.New()
	}
	drift := physics.V(math.Sin(seconds/9)*0.5, math.Sin(seconds/13)*0.25)
	b.renderer.World(dst, render.Frame{
		View:    b.view,
		Camera:  render.Camera{Centre: drift, PixelsPerMetre: local.PixelsPerMetre(dst.Bounds().Size()) * 1.4},
		Seconds: seconds, LowEffects: s.Player.Video.LowEffects, ReducedMotion: local.ReducedMotion(s),
	})
}

func campView(defs *content.Registry) *view.View {
	const dusk = 20.55
	view := &view.View{
		Content: defs, Terrain: campGround(), Things: map[entity.ID]*entity.Thing{}, Space: physics.NewSpace(),
		Time: clock.WorldTime(0).Next(dusk),
	}
	var id entity.ID
	for _, thing := range campThings {
		id++
		thing.ID = id
		view.Things[id] = &thing
	}
	for _, actor := range campActors {
		id++
		actor.ID, actor.Health = id, 1
		view.Actors = append(view.Actors, actor)
	}
	view.Self.ID = view.Actors[0].ID
	return view
}

func campGround() *terrain.Terrain {
	land := new(terrain.Terrain)
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, terrain.ZoneSize-1)) {
		ground, corner := new(terrain.Ground), zone.Rect().Min
		for i := range ground {
			at := corner.Add(physics.V(float64(i%terrain.ZoneSize)+0.5, float64(i/terrain.ZoneSize)+0.5))
			inland := 4.6 - at.Y - 0.2*at.X + 0.7*math.Sin(at.X/2.6) + 1.2
			ground[i] = terrain.Cell{Biome: terrain.Meadows, Shore: int8(min(max(inland*terrain.ShoreSteps, -100), 100))}
			if at.Y+0.3*at.X < -5 {
				ground[i].Biome = terrain.BlackForest
			}
		}
		land[zone] = ground
	}
	return land
}

func thingAt(prefab entity.Prefab, x, y float64) entity.Thing {
	return entity.Thing{Prefab: prefab, At: physics.V(x, y)}
}

var campThings = []entity.Thing{
	thingAt(townportal.DoorPrefab, 6.2, -1.2), thingAt("fire_pit", 0.9, 2.4), thingAt("Vegvisir", 1.6, -2.6),
	thingAt("StandingStone", -0.8, -3.2), thingAt("RaspberryBush", 9.6, 0.4), thingAt("Rock", 10.4, 2.6), thingAt("WildMushroom", 3.6, -2.6),
	thingAt("Beech", 10.6, -2.4), thingAt("Birch", 8.4, -4.2), thingAt("Beech", 4.4, -5), thingAt("Pine", 0.6, -5.4),
	thingAt("Pine", -2.8, -4.4), thingAt("Fir", -5.4, -3.2), thingAt("Pine", -7.6, -4.6), thingAt("Fir", -9.8, -2),
	thingAt("Pine", -11.4, 1.4), thingAt("Beech", -10.4, 5.6), thingAt("LooseStone", 2.2, 4),
}

func actorAt(prefab entity.Prefab, x, y, facing float64, act entity.Act) entity.Actor {
	return entity.Actor{Profile: entity.Profile{Prefab: prefab, Care: entity.Care{Tamed: true}}, At: physics.V(x, y), Facing: facing, Act: act}
}

var campActors = []entity.Actor{
	actorAt("Player", 3.9, 0.9, 0, entity.Upright), actorAt("Wolf", 4.4, 2.8, 0, entity.Upright),
	actorAt("Boar", 7.6, 1.5, math.Pi, entity.Upright), actorAt("Boar_piggy", 8.6, 2.1, math.Pi, entity.Eating),
	actorAt("Lox", -0.6, 0, 0, entity.Eating),
}
