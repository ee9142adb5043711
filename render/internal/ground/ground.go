// Package ground draws land and water.
//
// The costly shader runs once for each tile of the screen, into a cache that
// wraps round as the camera moves. A frame only copies the cache and adds surf,
// which a software renderer can afford.
package ground

import (
	_ "embed"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// tileSize is the side of a tile, in pixels.
const tileSize = 128

var (
	//go:embed surf.kage
	surfKage []byte
	//go:embed copy.kage
	copyKage []byte

	surfShader = paint.Shader(surfKage)
	copyShader = paint.Shader(copyKage)
)

// Ground draws a terrain. The zero Ground is ready.
type Ground struct {
	cache      *ebiten.Image
	slots      []slot
	cols, rows int

	stale         landPasses
	shores, plain paint.Mesh
	samples       []sample
}

// tile is all that a square of the cache depends on.
type tile struct {
	at    image.Point // in tiles from the world's origin
	scale float64
	zones [4]*terrain.Ground // under its corners
}

// slot is a square of the cache.
type slot struct {
	tile
	surf bool // some of it lies where foam runs
}

// Draw covers dst with the terrain. The projection's offset must be in whole pixels.
func (g *Ground) Draw(dst *ebiten.Image, defs *content.Registry, ground *terrain.Terrain, proj paint.Projection, seconds float64) {
	bounds := dst.Bounds()
	g.growCache(bounds.Size())
	offset := image.Pt(int(proj.Offset.X), int(proj.Offset.Y))
	first, last := tileUnder(bounds.Min.Sub(offset)), tileUnder(bounds.Max.Sub(offset))
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			want := tile{at: image.Pt(x, y), scale: proj.Scale}
			want.zones = zonesUnder(ground, want.area().Grow(blendRadius+1))
			place := want.at.Mod(image.Rect(0, 0, g.cols, g.rows))
			have := &g.slots[place.Y*g.cols+place.X]
			if have.tile != want {
				*have = slot{want, g.repaint(defs, ground, want.area(), place.Mul(tileSize))}
			}
			g.queueTile(have, place.Mul(tileSize), offset, seconds)
		}
	}
	g.stale.flush(g.cache, defs)
	fromCache := ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{g.cache}}
	g.plain.Flush(dst, copyShader(), &fromCache)
	g.shores.Flush(dst, surfShader(), &fromCache)
}

// growCache makes the cache large enough for a picture of the given size.
func (g *Ground) growCache(size image.Point) {
	cols, rows := size.X/tileSize+2, size.Y/tileSize+2
	if cols <= g.cols && rows <= g.rows {
		return
	}
	if g.cache != nil {
		g.cache.Deallocate()
	}
	g.cols, g.rows = max(cols, g.cols), max(rows, g.rows)
	g.slots = make([]slot, g.cols*g.rows)
	g.cache = ebiten.NewImageWithOptions(image.Rect(0, 0, g.cols*tileSize, g.rows*tileSize), &ebiten.NewImageOptions{Unmanaged: true})
}

func tileUnder(pixel image.Point) image.Point {
	return image.Pt(int(math.Floor(float64(pixel.X)/tileSize)), int(math.Floor(float64(pixel.Y)/tileSize)))
}

// area returns the part of the world that the tile shows.
func (t tile) area() physics.Rect {
	side := tileSize / t.scale
	corner := physics.V(float64(t.at.X), float64(t.at.Y)).Scale(side)
	return physics.Rect{Min: corner, Max: corner.Add(physics.V(side, side))}
}

func zonesUnder(ground *terrain.Terrain, area physics.Rect) [4]*terrain.Ground {
	return [4]*terrain.Ground{
		ground[terrain.ZoneOf(area.Min)], ground[terrain.ZoneOf(physics.V(area.Max.X, area.Min.Y))],
		ground[terrain.ZoneOf(area.Max)], ground[terrain.ZoneOf(physics.V(area.Min.X, area.Max.Y))],
	}
}

// repaint queues a tile for the land shader, as a grid of samples of the terrain,
// and reports whether surf reaches it.
func (g *Ground) repaint(defs *content.Registry, ground *terrain.Terrain, area physics.Rect, place image.Point) (surf bool) {
	const (
		spacing         = 0.5     // metres between samples, at most
		surfOut, surfIn = -3, 0.6 // metres from the waterline
	)
	side := area.Max.X - area.Min.X
	n := int(math.Ceil(side / spacing))
	g.samples = g.samples[:0]
	home := defs.BiomeNamed(defs.Game.Island.Home).Number
	for row := range n + 1 {
		for col := range n + 1 {
			part := physics.V(float64(col), float64(row)).Scale(1 / float64(n))
			at := area.Min.Add(part.Scale(side))
			shore := shoreAt(ground, at)
			offset, width := pathAt(at)
			surf = surf || shore > surfOut && shore < surfIn
			g.samples = append(g.samples, sample{blend: blendAt(ground, at, home), vertex: ebiten.Vertex{
				DstX: float32(place.X) + float32(part.X*tileSize), DstY: float32(place.Y) + float32(part.Y*tileSize),
				SrcX: float32(at.X), SrcY: float32(at.Y),
				Custom0: float32(shore), Custom1: float32(offset), Custom2: float32(width),
			}})
		}
	}
	for row := range n {
		for col := range n {
			s := g.samples[row*(n+1)+col:]
			g.stale.add([4]*sample{&s[0], &s[1], &s[n+1], &s[n+2]})
		}
	}
	return surf
}

// queueTile queues a tile for the picture. The time travels in the vertices
// because uniforms would allocate on every frame.
func (g *Ground) queueTile(t *slot, place, offset image.Point, seconds float64) {
	const period = 20 * math.Pi // every wave in the shader repeats in this many seconds
	var corners [4]ebiten.Vertex
	for i := range corners {
		corner := image.Pt(i%2, i/2).Mul(tileSize)
		pixel, src := t.at.Mul(tileSize).Add(corner), place.Add(corner)
		corners[i] = ebiten.Vertex{
			DstX: float32(pixel.X + offset.X), DstY: float32(pixel.Y + offset.Y), SrcX: float32(src.X), SrcY: float32(src.Y),
			ColorR: float32(float64(pixel.X) / t.scale), ColorG: float32(float64(pixel.Y) / t.scale),
			ColorB: float32(math.Mod(seconds, period)),
		}
	}
	if t.surf {
		g.shores.Add(&corners)
	} else {
		g.plain.Add(&corners)
	}
}
