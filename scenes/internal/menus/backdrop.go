package menus

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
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
	// lost is the seconds that the picture has stood still, up to drawnAt.
	lost, drawnAt float64
}

// Draw covers dst with the picture. It stands still while it is seldom drawn, as in a window at rest.
func (b *Backdrop) Draw(dst *ebiten.Image, defs *content.Registry, options render.Options, seconds float64) {
	const seldom = 0.5 // seconds
	if b.view == nil {
		b.view, b.renderer = campView(defs), render.New()
	} else if seconds-b.drawnAt > seldom {
		b.lost += seconds - b.drawnAt
	}
	b.drawnAt, seconds = seconds, seconds-b.lost
	drift := physics.V(math.Sin(seconds/9)*0.5, math.Sin(seconds/13)*0.25)
	b.renderer.World(dst, render.Frame{
		View:    b.view,
		Camera:  render.Camera{Centre: drift, PixelsPerMetre: local.PixelsPerMetre(dst.Bounds().Size()) * 1.4},
		Seconds: seconds, Options: options,
	})
}

func campView(defs *content.Registry) *view.View {
	const dusk = 20.55
	view := &view.View{
		Content: defs, Terrain: campGround(defs), Things: map[entity.ID]*entity.Thing{}, Space: physics.NewSpace(),
		Time: clock.WorldTime(0).Next(dusk),
	}
	var id entity.ID
	camp := &defs.Game.Backdrop
	for _, thing := range camp.Things {
		id++
		view.Things[id] = &entity.Thing{ID: id, Prefab: thing.Prefab, At: physics.V(thing.At[0], thing.At[1])}
	}
	for _, body := range append([]content.BackdropCreature{{Prefab: entity.Player, At: camp.Player}}, camp.Creatures...) {
		id++
		actor := entity.Actor{Profile: entity.Profile{ID: id, Prefab: body.Prefab, Care: entity.Care{Tamed: true}}, At: physics.V(body.At[0], body.At[1]), Health: 1}
		if body.FacesWest {
			actor.Facing = math.Pi
		}
		if body.Eating {
			actor.Act = entity.Eating
		}
		view.Actors = append(view.Actors, actor)
	}
	view.Self.ID = view.Actors[0].ID
	return view
}

func campGround(defs *content.Registry) *terrain.Terrain {
	home, mainland := defs.BiomeNamed(defs.Game.Island.Home).Number, defs.BiomeNamed(defs.Game.Island.Mainland).Number
	land := new(terrain.Terrain)
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, terrain.ZoneSize-1)) {
		ground, corner := new(terrain.Ground), zone.Rect().Min
		for i := range ground {
			at := corner.Add(physics.V(float64(i%terrain.ZoneSize)+0.5, float64(i/terrain.ZoneSize)+0.5))
			inland := 4.6 - at.Y - 0.2*at.X + 0.7*math.Sin(at.X/2.6) + 1.2
			ground[i] = terrain.Cell{Biome: home, Shore: int8(min(max(inland*terrain.ShoreSteps, -100), 100))}
			if at.Y+0.3*at.X < -5 {
				ground[i].Biome = mainland
			}
		}
		land[zone] = ground
	}
	return land
}
