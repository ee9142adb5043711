package render

import (
	_ "embed"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

//go:embed map.kage
var mapKage []byte

var mapShader = paint.Shader(mapKage)

// mapTexture draws the land of the map and the minimap, from three textures that it
// keeps in step with the view.
type mapTexture struct {
	land, fog, colours *ebiten.Image
	content            *content.Registry
	source             *terrain.Overview
	explored           terrain.Explored
	mesh               paint.Mesh
	// disc is the minimap's land as it was last drawn, through discProj. It
	// moves by whole pixels, and so changes only a few times a second.
	disc     renderTarget
	discProj paint.Projection
}

// drawDisc draws a round map of a radius, and returns the projection that it used,
// which lies within half a pixel of the one given.
func (c *mapTexture) drawDisc(dst *ebiten.Image, view *view.View, centre physics.Vec, radius float64, proj paint.Projection) paint.Projection {
	side := 2 * int(math.Ceil(radius))
	corner := vec(point(centre).Sub(image.Pt(side/2, side/2)))
	proj.Offset = vec(point(proj.Offset))
	img, own := c.disc.sized(side, side), paint.Projection{Offset: proj.Offset.Sub(corner), Scale: proj.Scale}
	if c.update(view); own != c.discProj {
		c.discProj = own
		c.draw(img, view, physics.Around(middle(img.Bounds()), radius), own, true)
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(corner.X, corner.Y)
	dst.DrawImage(img, &options)
	return proj
}

// draw covers the rectangle of pixels, or the disc inside it if round is set.
func (c *mapTexture) draw(dst *ebiten.Image, view *view.View, pixels physics.Rect, proj paint.Projection, round bool) {
	c.update(view)
	radius := (pixels.Max.X - pixels.Min.X) / 2
	var corners [4]ebiten.Vertex
	for i := range corners {
		at := physics.V([2]float64{pixels.Min.X, pixels.Max.X}[i%2], [2]float64{pixels.Min.Y, pixels.Max.Y}[i/2])
		src := proj.World(at).Add(physics.V(terrain.Extent, terrain.Extent)).Scale(1.0 / terrain.OverviewScale)
		corners[i] = ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(src.X), SrcY: float32(src.Y),
			ColorB: float32(radius), ColorA: float32(proj.Scale * terrain.OverviewScale),
		}
		if round {
			corners[i].ColorR, corners[i].ColorG = float32(i%2*2-1), float32(i/2*2-1)
		}
	}
	c.mesh.Add(&corners)
	c.mesh.Flush(dst, mapShader(), &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{c.land, c.fog, c.colours}})
}

func (c *mapTexture) update(view *view.View) {
	if c.land == nil {
		c.land, c.fog = ebiten.NewImage(terrain.OverviewSize, terrain.OverviewSize), ebiten.NewImage(fogSize, fogSize)
		c.colours = ebiten.NewImage(biomeNumbers, 1)
	}
	if view.Content != c.content {
		c.content, c.discProj = view.Content, paint.Projection{}
		c.colours.WritePixels(colourPixels(c.content))
	}
	if view.Overview != c.source {
		c.discProj = paint.Projection{}
		if c.source = view.Overview; c.source == nil {
			c.land.Clear()
		} else {
			c.land.WritePixels(landPixels(c.source))
		}
	}
	explored := view.Journal.Explored
	if terrain.LayerOf(view.Motion.Body.At) != terrain.Surface {
		explored = terrain.Explored{} // the overview is of the surface alone
	}
	if explored != c.explored {
		c.explored, c.discProj = explored, paint.Projection{}
		c.fog.WritePixels(fogPixels(&c.explored))
	}
}
