// Package render draws what one player knows of a world: the world itself, the
// minimap and the map. It only reads the view, and decides nothing.
//
// Everything here belongs to the goroutine of Ebitengine's game loop.
package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/effect"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/ground"
	"hearthbond/render/internal/paint"
)

// Frame is what one picture of the world shows.
type Frame struct {
	View   *core.View
	Camera Camera
	// Seconds is the clock of every animation. It should not run backward.
	Seconds float64
	// Hover is outlined in white, and the Doomed in red.
	Hover  core.ID
	Doomed []core.ID
	Ghost  *Ghost
	// LowEffects draws the world with pixels twice as wide, and leaves out weather,
	// motes, shadows, haloes and the shading of daylight, for machines that draw in software.
	LowEffects bool
	// Calm softens flashes and stops the ground from shaking.
	Calm bool
}

// Ghost is a piece, cart or boat that is about to be placed.
type Ghost struct {
	Thing core.Thing
	// Fits makes it green; otherwise it is red.
	Fits bool
}

// Renderer draws views, and keeps the animations and caches that last from one
// frame to the next.
type Renderer struct {
	stage   figure.Stage
	ground  ground.Ground
	effects effect.Playing
	cast    cast
	night   night
	small   scratch // the picture at half size, with low effects
	chart   chart
	labels  labels
	things  []*core.Thing // those in the picture, by ID
	haunts  []haunt
}

// New returns a Renderer. It is cheap: the atlas, fonts and shaders are shared
// by the whole process.
func New() *Renderer { return &Renderer{} }

// Cue starts the visual effect of a cue, if it has one, at a time on the clock of Frame.Seconds.
func (r *Renderer) Cue(cue core.Cue, seconds float64) { r.effects.Start(cue, seconds) }

// World covers dst with a picture of the world.
func (r *Renderer) World(dst *ebiten.Image, f Frame) {
	f.Camera.Centre = f.Camera.Centre.Add(r.tremor(&f))
	if f.LowEffects {
		size := dst.Bounds().Size()
		small, camera := r.small.sized((size.X+1)/2, (size.Y+1)/2), f.Camera.sane()
		camera.PixelsPerMetre /= 2
		r.paint(small, &f, camera)
		r.small.double(dst)
	} else {
		r.paint(dst, &f, f.Camera)
	}
	r.nameTags(dst, &f, f.Camera.lens(dst.Bounds()))
}

func (r *Renderer) paint(dst *ebiten.Image, f *Frame, camera Camera) {
	lens := camera.lens(dst.Bounds())
	lens.Coarse = f.LowEffects
	r.compose(f, seen(lens, dst.Bounds()))
	r.ground.Draw(dst, r.stage.Terrain, lens, f.Seconds)
	r.stage.Floor.Flush(dst, lens)
	r.stage.Standing.Flush(dst, lens)
	r.night.fall(dst, &r.stage.Lights, lens, r.daylight(f))
	r.stage.Air.Flush(dst, lens)
}

// openSea stands in for the terrain of a view that has none yet.
var openSea core.Terrain

// prepare brings the stage and the cast up to the frame's time.
func (r *Renderer) prepare(f *Frame) {
	r.stage.Seconds, r.stage.Terrain = f.Seconds, f.View.Terrain
	if r.stage.Terrain == nil {
		r.stage.Terrain = &openSea
	}
	r.effects.Expire(f.Seconds)
	r.cast.update(f.View, &r.effects, f.Seconds)
}

// compose fills the stage with everything in an area. It draws nothing.
func (r *Renderer) compose(f *Frame, area physics.Rect) {
	r.prepare(f)
	r.stage.Dark, r.stage.Sparing = gloom(r.daylight(f)), f.LowEffects
	r.watch(f)
	ground.Scatter(&r.stage.Floor, r.stage.Terrain, area.Grow(1), f.Seconds, f.LowEffects)
	if !f.LowEffects {
		effect.Ambience(&r.stage, area, darkness(f.View.Time), Rainfall(f.View.Time))
	}
	r.addThings(f, area)
	r.addTrails(area)
	r.addActors(f, area)
	r.addGhost(f.Ghost)
	r.effects.Draw(&r.stage, f.View, f.Calm)
}

func (r *Renderer) tremor(f *Frame) physics.Vec {
	const reach = 0.16
	if f.Calm {
		return physics.Vec{}
	}
	return physics.V(math.Sin(f.Seconds*61), math.Sin(f.Seconds*47)).Scale(reach * r.effects.Tremor(f.Camera.Centre, f.Seconds))
}

// Rainfall returns how hard it rains at a time, from 0 to 1. It is the same for
// every player, and changes no rule.
func Rainfall(t core.WorldTime) float64 { return effect.Rainfall(t) }

func (r *Renderer) daylight(f *Frame) paint.Color {
	light := ambient(f.View.Time)
	if !f.LowEffects {
		light = light.Mix(overcast, Rainfall(f.View.Time)*(1-darkness(f.View.Time)))
	}
	return light.Mix(midnight, 0.8*r.effects.Hush(f.Camera.Centre, f.Seconds))
}
