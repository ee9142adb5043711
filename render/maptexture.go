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
	// revision rises whenever a texture changes.
	revision    int
	disc, sheet mapPicture
}

// mapPicture is the land of the minimap or the map as it was last drawn. It moves by
// whole pixels, and so changes only a few times a second, or while the map is moved.
type mapPicture struct {
	renderTarget
	drawn mapPictureKey
}

// mapPictureKey is all that a mapPicture depends on.
type mapPictureKey struct {
	revision int
	pixels   physics.Rect
	proj     paint.Projection
}

// drawDisc draws a round map of a radius, and returns the projection that it used,
// which lies within half a pixel of the one given.
func (c *mapTexture) drawDisc(dst *ebiten.Image, view *view.View, centre physics.Vec, radius float64, proj paint.Projection) paint.Projection {
	half := int(math.Ceil(radius))
	rect := image.Rectangle{Min: point(centre), Max: point(centre)}.Inset(-half)
	proj.Offset = vec(point(proj.Offset))
	c.show(dst, view, &c.disc, rect, physics.Around(physics.V(float64(half), float64(half)), radius), proj)
	return proj
}

// drawSheet covers a rectangle with the map.
func (c *mapTexture) drawSheet(dst *ebiten.Image, view *view.View, rect image.Rectangle, proj paint.Projection) {
	if !rect.Empty() {
		c.show(dst, view, &c.sheet, rect, physics.Rect{Max: vec(rect.Size())}, proj)
	}
}

// show puts a picture in a rectangle, and first draws some of its own pixels anew if it is out of date.
func (c *mapTexture) show(dst *ebiten.Image, view *view.View, picture *mapPicture, rect image.Rectangle, pixels physics.Rect, proj paint.Projection) {
	c.update(view)
	img, corner := picture.sized(rect.Dx(), rect.Dy()), vec(rect.Min)
	if key := (mapPictureKey{c.revision, pixels, paint.Projection{Offset: proj.Offset.Sub(corner), Scale: proj.Scale}}); key != picture.drawn {
		picture.drawn = key
		c.draw(img, pixels, key.proj, picture == &c.disc)
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(corner.X, corner.Y)
	dst.DrawImage(img, &options)
}

// draw covers the rectangle of pixels, or the disc inside it if round is set.
func (c *mapTexture) draw(dst *ebiten.Image, pixels physics.Rect, proj paint.Projection, round bool) {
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
		c.colours = ebiten.NewImage(biomeNumbers, 2)
	}
	if view.Content != c.content {
		c.content, c.revision = view.Content, c.revision+1
		c.colours.WritePixels(colourPixels(c.content))
	}
	if view.Overview != c.source {
		c.revision++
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
		c.explored, c.revision = explored, c.revision+1
		c.fog.WritePixels(fogPixels(&c.explored))
	}
}
