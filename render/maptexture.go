package render

import (
	_ "embed"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

//go:embed map.kage
var mapKage []byte

var mapShader = paint.Shader(mapKage)

// mapTexture draws the land of the map and the minimap, from two textures that it
// keeps in step with the view.
type mapTexture struct {
	land, fog *ebiten.Image
	source    *terrain.Overview
	explored  terrain.Explored
	mesh      paint.Mesh
	// disc is the minimap's land as it was last drawn, through discProj. It
	// moves by whole pixels, and so changes only a few times a second.
	disc     renderTarget
	discProj paint.Projection
}

const fogSize = 2 * terrain.Extent / terrain.ExploredScale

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
	c.mesh.Flush(dst, mapShader(), &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{c.land, c.fog}})
}

func (c *mapTexture) update(view *view.View) {
	if c.land == nil {
		c.land, c.fog = ebiten.NewImage(terrain.OverviewSize, terrain.OverviewSize), ebiten.NewImage(fogSize, fogSize)
	}
	if view.Overview != c.source {
		c.discProj = paint.Projection{}
		if c.source = view.Overview; c.source == nil {
			c.land.Clear()
		} else {
			c.land.WritePixels(landPixels(c.source))
		}
	}
	if view.Journal.Explored != c.explored {
		c.explored, c.discProj = view.Journal.Explored, paint.Projection{}
		c.fog.WritePixels(fogPixels(&c.explored))
	}
}

// landPixels turns an overview into four smooth fields, whose contours the shader
// draws sharply at any zoom: land, nearness to land, forest, and a fourth that
// is low on the Plains and high in the Mountains.
func landPixels(source *terrain.Overview) []byte {
	const full, half = 0xff, 0x80
	fields := [...][4]byte{
		terrain.Ocean:       {0, 0, 0, half},
		terrain.Meadows:     {full, full, 0, half},
		terrain.BlackForest: {full, full, full, half},
		terrain.Mountains:   {full, full, half, full},
		terrain.Plains:      {full, full, 0, 0},
	}
	pixels := make([]byte, 0, 4*len(source))
	for _, biome := range source {
		pixels = append(pixels, fields[int(biome)%len(fields)][:]...)
	}
	const pixel, row = 4, 4 * terrain.OverviewSize
	spare := make([]byte, len(pixels))
	for channel, radius := range [...]int{1, 5, 1, 1} {
		blur(spare[channel:], pixels[channel:], pixel, row, radius)
		blur(pixels[channel:], spare[channel:], row, pixel, radius)
	}
	return pixels
}

// blur averages each value of an overview-sized grid with those within radius along
// one axis. The strides are to the next value on that axis and to the next line.
func blur(dst, src []byte, along, across, radius int) {
	for line := range terrain.OverviewSize {
		value := func(i int) int { return int(src[line*across+min(max(i, 0), terrain.OverviewSize-1)*along]) }
		sum := 0
		for i := -radius; i <= radius; i++ {
			sum += value(i)
		}
		for i := range terrain.OverviewSize {
			dst[line*across+i*along] = byte(sum / (2*radius + 1))
			sum += value(i+radius+1) - value(i-radius)
		}
	}
}

func fogPixels(explored *terrain.Explored) []byte {
	pixels := make([]byte, 4*fogSize*fogSize)
	for i := range fogSize * fogSize {
		square := physics.V(float64(i%fogSize)+0.5, float64(i/fogSize)+0.5)
		if explored.Has(square.Scale(terrain.ExploredScale).Sub(physics.V(terrain.Extent, terrain.Extent))) {
			pixels[4*i+3] = 0xff
		}
	}
	return pixels
}
