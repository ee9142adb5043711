package local

import (
	"image"

	"hearthbond/config"
	"hearthbond/game/input"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render"
)

// Viewport follows the player, and converts between the world and the window.
type Viewport struct {
	Renderer *render.Renderer
	// Size is the picture's, in pixels. Window is zero, unless the picture is one pane of a window of that size.
	Size, Window image.Point

	player Player
	zoom   float64
}

// NewViewport returns a viewport with a renderer of its own, since a renderer
// remembers the bodies that it has drawn.
func NewViewport(player Player) *Viewport {
	return &Viewport{Renderer: render.New(), player: player, zoom: 1}
}

// UpdateZoom zooms as the player asks.
func (v *Viewport) UpdateZoom(in *input.Controls) {
	// At the farthest the picture still lies within what the host sends.
	const factor, farthest, closest = 1.15, 0.6, 2
	if in.Pressed(config.ZoomIn) {
		v.zoom = min(v.zoom*factor, closest)
	}
	if in.Pressed(config.ZoomOut) {
		v.zoom = max(v.zoom/factor, farthest)
	}
}

// Camera returns the camera for the player's present position.
func (v *Viewport) Camera() render.Camera {
	const chestHeight = 0.8
	return render.Camera{Centre: v.player.Position().Sub(physics.V(0, chestHeight)), PixelsPerMetre: v.pixelsPerMetre() * v.zoom}
}

// InPane reports whether the screen is split.
func (v *Viewport) InPane() bool { return v.Window != (image.Point{}) }

func (v *Viewport) pixelsPerMetre() float64 {
	const inPane = 0.7 // between showing as much of the world as the window would, and showing it as large
	if !v.InPane() {
		return PixelsPerMetre(v.Size)
	}
	return inPane * PixelsPerMetre(v.Window)
}

// InterfaceZoom returns the HUD's zoom, for the scale that the player chose. A pane has the
// largest that the HUD fits in, where the whole window would have none.
func (v *Viewport) InterfaceZoom(chosen float64) float64 {
	const largest = 1.5
	if !v.InPane() {
		return chosen
	}
	return largest * min(chosen, 1)
}

// ToWorld returns the ground under a pixel.
func (v *Viewport) ToWorld(pixel physics.Vec) physics.Vec {
	return v.Camera().ToWorld(pixel.X, pixel.Y, v.Size)
}

// Pick returns what is drawn at a pixel, or zero.
func (v *Viewport) Pick(pixel physics.Vec, now float64) entity.ID {
	return v.Renderer.Pick(render.Frame{View: v.player.View, Camera: v.Camera(), Seconds: now}, v.Size, pixel.X, pixel.Y)
}

// PixelsPerMetre shows as much of the world on any display as on one of 1280 by 720.
func PixelsPerMetre(size image.Point) float64 {
	return 40 * max(float64(size.X)/1280, float64(size.Y)/800, min(float64(size.X)/1280, float64(size.Y)/720))
}
