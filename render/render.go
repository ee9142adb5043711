// Package render draws what one player knows of a world: the world itself, the
// minimap and the map. It only reads the view, and decides nothing.
//
// Everything here belongs to the goroutine of Ebitengine's game loop.
package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/colorm"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/effect"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/ground"
	"hearthbond/render/internal/paint"
)

// Frame is what one picture of the world shows.
type Frame struct {
	View   *view.View
	Camera Camera
	// Seconds is the clock of every animation. It should not run backward.
	Seconds float64
	// Hover, which Use goes to, is outlined in white, and the Doomed in red. What the
	// hammer points at is only tinted, so that an outline never means two things.
	Hover, Hammered entity.ID
	Doomed          []entity.ID
	Ghost           *Ghost
	// Dragged is the rest of a row or an area, after Ghost.
	Dragged []Ghost
	// Drained takes the colour out of the picture, from 0 to 1.
	Drained float64
	Options
}

// Options are how a player likes the world drawn.
type Options struct {
	// LowEffects draws the world with pixels twice as wide, and leaves out weather,
	// particles, shadows, glows and the shading of daylight, for machines that draw in software.
	LowEffects bool
	// ReducedFlashing softens flashes, and ReducedShaking keeps the camera still.
	ReducedFlashing, ReducedShaking bool
	// Exposure makes the picture half as bright at -1, and a dark one twice as bright at 1.
	Exposure float64
}

// Ghost is a piece, cart or boat that is about to be placed.
type Ghost struct {
	Thing entity.Thing
	// Fits makes it green; otherwise it is red.
	Fits bool
}

// Renderer draws views, and keeps the animations and caches that last from one
// frame to the next.
type Renderer struct {
	list       figure.DrawList
	ground     ground.Ground
	effects    effect.System
	actors     actorStates
	lighting   lighting
	undrained  renderTarget // the picture, before its colour is taken out
	halfSize   renderTarget // the picture at half size, with low effects
	mapTexture mapTexture
	floorPlans floorPlans
	markers    []view.Marker // those of the map being drawn
	labels     labels
	things     []*entity.Thing // those in the picture, by ID
	trailEnds  []trailEnd
}

// New returns a Renderer. It is cheap: the atlas, fonts and shaders are shared
// by the whole process.
func New() *Renderer { return &Renderer{} }

// Cue starts the visual effect of a cue, if it has one, at a time on the clock of Frame.Seconds.
func (r *Renderer) Cue(cue cue.Cue, seconds float64) { r.effects.Start(cue, seconds) }

// World covers dst with a picture of the world.
func (r *Renderer) World(dst *ebiten.Image, f Frame) {
	if f.Drained > 0 {
		r.drawDrained(dst, f)
		return
	}
	f.Camera.Centre = f.Camera.Centre.Add(r.cameraShake(&f)).Add(r.cameraKick(&f))
	if f.LowEffects {
		size := dst.Bounds().Size()
		small, camera := r.halfSize.sized((size.X+1)/2, (size.Y+1)/2), f.Camera.sanitised()
		camera.PixelsPerMetre /= 2
		r.drawWorld(small, &f, camera)
		r.halfSize.copyTo(dst, dst.Bounds().Min, 2)
	} else {
		r.drawWorld(dst, &f, f.Camera)
	}
	r.nameTags(dst, &f, f.Camera.projection(dst.Bounds()))
	r.signs(dst, &f, f.Camera.projection(dst.Bounds()))
}

func (r *Renderer) drawDrained(dst *ebiten.Image, f Frame) {
	var grey colorm.ColorM
	grey.ChangeHSV(0, 1-0.9*f.Drained, 1-0.25*f.Drained)
	bounds, options := dst.Bounds(), colorm.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(bounds.Min.X), float64(bounds.Min.Y))
	picture := r.undrained.sized(bounds.Dx(), bounds.Dy())
	f.Drained = 0
	r.World(picture, f)
	colorm.DrawImage(dst, picture, grey, &options)
}

func (r *Renderer) drawWorld(dst *ebiten.Image, f *Frame, camera Camera) {
	proj := camera.projection(dst.Bounds())
	proj.LowQuality = f.LowEffects
	r.buildDrawList(f, proj.Area(dst.Bounds()))
	r.ground.Draw(dst, ground.Scene{
		Content: r.list.Content, Atlas: r.list.Atlas, Terrain: r.list.Terrain, Still: &r.list.Still, Projection: proj, Seconds: f.Seconds,
	})
	r.list.Still.Clear()
	r.list.Floor.Flush(dst, r.list.Atlas, proj)
	r.list.Standing.Flush(dst, r.list.Atlas, proj)
	r.lighting.apply(dst, &r.list.Lights, r.list.Atlas, proj, r.list.Daylight)
	r.list.Unlit.Flush(dst, r.list.Atlas, proj)
	r.lighting.expose(dst, f.Exposure, r.list.Darkness)
}

// emptyTerrain stands in for the terrain of a view that has none yet.
var emptyTerrain terrain.Terrain

// prepare brings the draw list and the actors up to the frame's time.
func (r *Renderer) prepare(f *Frame) {
	r.list.Use(f.View.Content)
	r.list.Seconds, r.list.Terrain = f.Seconds, f.View.Terrain
	if r.list.Terrain == nil {
		r.list.Terrain = &emptyTerrain
	}
	r.effects.Expire(f.Seconds)
	r.actors.update(f.View, &r.effects, f.Seconds)
}

// buildDrawList fills the draw list with everything in an area. It draws nothing.
func (r *Renderer) buildDrawList(f *Frame, area physics.Rect) {
	r.prepare(f)
	r.list.Daylight, r.list.LowEffects = r.daylight(f), f.LowEffects
	r.list.Darkness = lightStrength(r.list.Daylight)
	r.listKeepVisible(f)
	r.list.Rock.Survey(f.View, f.Camera.sanitised().Centre, r.list.Players)
	if !f.LowEffects && r.gloom(f) == 0 {
		effect.Clouds(&r.list, area)
	}
	r.addThings(f, area)
	r.list.SealedRock(area)
	if !f.LowEffects && r.gloom(f) == 0 {
		effect.Ambience(&r.list, area, darkness(f.View.Time), RainIntensity(f.View.Time))
	}
	r.addTrails(area)
	r.addActors(f, area)
	r.addGhosts(f)
	r.effects.Draw(&r.list, f.View, f.ReducedFlashing)
}

func (r *Renderer) cameraShake(f *Frame) physics.Vec {
	const reach = 0.16
	if f.ReducedShaking {
		return physics.Vec{}
	}
	return physics.V(math.Sin(f.Seconds*61), math.Sin(f.Seconds*47)).Scale(reach * r.effects.Shake(f.Camera.Centre, f.Seconds))
}

// RainIntensity returns how hard it rains at a time, from 0 to 1. It is the same for
// every player, and changes no rule.
func RainIntensity(t clock.WorldTime) float64 { return effect.RainIntensity(t) }

func (r *Renderer) daylight(f *Frame) paint.Colour {
	light, sight := ambient(f.View.Time), f.View.Self.Gift.NightSight
	if gloom := r.gloom(f); gloom > 0 {
		// Night sight lifts half as much here, so that a lantern is still worth carrying.
		return paint.White.Mix(underground, gloom*(1-sight/2))
	}
	if !f.LowEffects {
		light = light.Mix(overcast, RainIntensity(f.View.Time)*(1-darkness(f.View.Time)))
	}
	light = light.Mix(paint.White, sight*darkness(f.View.Time))
	return light.Mix(midnight, 0.8*r.effects.Dimming(f.Camera.Centre, f.Seconds))
}

// gloom is how dark it is at any hour where the camera is, and 0 under the sky.
func (r *Renderer) gloom(f *Frame) float64 {
	centre := f.Camera.sanitised().Centre
	return r.list.BiomeAt(terrain.LayerOf(centre).Bounds().Grow(-1).Clamp(centre)).Dark
}
