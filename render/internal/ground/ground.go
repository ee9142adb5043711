// Package ground draws land and water, and all that lies still on them.
//
// The costly land shader runs once for each tile of the screen, into a cache that wraps
// round as the camera moves. A second cache has the land with its surf, grass, floors and
// shadows. A frame redraws only a few tiles of that, which a software renderer can afford.
package ground

import (
	_ "embed"
	"image"
	"iter"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

const (
	// tileSize is the side of a tile, in pixels.
	tileSize = 128
	// Grass sways by a few pixels a second, so the tiles take turns: each is redrawn once in
	// so many frames, and at the latest after so many seconds.
	turnFrames, longestWait = 8, 0.5
)

var (
	//go:embed surf.kage
	surfKage []byte

	surfShader = paint.Shader(surfKage)
)

// Scene is what the ground shows.
type Scene struct {
	Content *content.Registry
	Atlas   *paint.Atlas
	Terrain *terrain.Terrain
	// Still lies over the grass. Each change in it redraws the tiles that it touches.
	Still *paint.Batch
	// Projection's offset must be in whole pixels.
	Projection paint.Projection
	Seconds    float64
}

// Ground keeps the picture of a terrain. The zero Ground is ready.
type Ground struct {
	land, dressed *ebiten.Image
	slots         []slot
	cols, rows    int
	// offset is the pixel of the picture at which the world's origin is.
	offset image.Point
	frame  int

	stale   landPasses
	samples []sample
	due     []*slot
	mesh    paint.Mesh
	scatter scatter
	cover   paint.Batch
}

// tile is all that a square of the land depends on.
type tile struct {
	at    image.Point // in tiles from the world's origin
	scale float64
	zones [4]*terrain.Ground // under its corners
}

// slot is a square of both caches.
type slot struct {
	tile
	surf          bool // some of it lies where foam runs
	land, dressed *ebiten.Image
	// drawn is what dressed shows, as of drawnAt, and wanted what it is to show.
	drawn, wanted dressing
	drawnAt       float64
}

// dressing is what lies on a tile's land. The zero dressing is none yet.
type dressing struct {
	content *content.Registry
	sparse  bool
	digest  uint64 // of the still sprites
}

// Draw covers dst with the ground.
func (g *Ground) Draw(dst *ebiten.Image, scene Scene) {
	proj, shown := scene.Projection, dst.Bounds()
	g.growCache(shown.Size())
	g.offset, g.frame = image.Pt(int(proj.Offset.X), int(proj.Offset.Y)), g.frame+1
	tiles := g.tilesUnder(shown)
	for at := range points(tiles) {
		want, s := tile{at: at, scale: proj.Scale}, g.slotOf(at)
		if want.zones = zonesUnder(scene.Terrain, want.area().Grow(blendRadius+1)); s.tile != want {
			s.tile, s.surf, s.drawn = want, g.repaint(scene.Content, scene.Terrain, want.area(), s.land.Bounds().Min), dressing{}
		}
		s.wanted = dressing{content: scene.Content, sparse: proj.LowQuality}
	}
	g.stale.flush(g.land, scene.Content)
	for bounds, digest := range scene.Still.Digests {
		touched := image.Rectangle{Min: pixelUnder(proj.Pixel(bounds.Min)), Max: pixelUnder(proj.Pixel(bounds.Max)).Add(image.Pt(1, 1))}
		for at := range points(g.tilesUnder(touched).Intersect(tiles)) {
			g.slotOf(at).wanted.digest += digest
		}
	}
	g.due = g.due[:0]
	for at := range points(tiles) {
		s := g.slotOf(at)
		waited, turn := math.Abs(scene.Seconds-s.drawnAt), (at.X+3*at.Y+g.frame)%turnFrames == 0
		if sways := waited > longestWait || turn && !proj.LowQuality; s.drawn != s.wanted || waited > 0 && (sways || s.surf) {
			s.drawn, s.drawnAt, g.due = s.wanted, scene.Seconds, append(g.due, s)
		}
	}
	g.dress(scene)
	g.copyTo(dst)
}

// copyTo covers dst from the cache, in up to four parts, since that wraps round.
func (g *Ground) copyTo(dst *ebiten.Image) {
	shown, cache := dst.Bounds(), g.dressed.Bounds()
	first := shown.Min.Sub(shown.Min.Sub(g.offset).Mod(cache))
	for wraps := range points(image.Rect(0, 0, 2, 2)) {
		whole := cache.Add(first).Add(image.Pt(wraps.X*cache.Dx(), wraps.Y*cache.Dy()))
		if part := whole.Intersect(shown); !part.Empty() {
			corners := paint.Rectangle(part, part.Sub(whole.Min))
			g.mesh.Add(&corners)
		}
	}
	g.mesh.Copy(dst, g.dressed)
}

// dress redraws the tiles that are due, a layer at a time, so that their draw calls merge.
func (g *Ground) dress(scene Scene) {
	// The widest of the scatter reaches so many metres from where it stands.
	const reach = 1.5
	for _, s := range g.due {
		if s.surf {
			g.queueSurf(s, scene.Seconds)
			continue
		}
		options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		options.GeoM.Translate(float64(s.land.Bounds().Min.X), float64(s.land.Bounds().Min.Y))
		g.dressed.DrawImage(s.land, &options)
	}
	g.mesh.Flush(g.dressed, surfShader(), &ebiten.DrawTrianglesShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{g.land}})
	for _, s := range g.due {
		g.scatter.draw(&g.cover, scene, s.area().Grow(reach))
		g.cover.Flush(s.dressed, scene.Atlas, s.projection())
	}
	for _, s := range g.due {
		scene.Still.Render(s.dressed, scene.Atlas, s.projection())
	}
}

// projection places the world in the caches.
func (s *slot) projection() paint.Projection {
	offset := s.land.Bounds().Min.Sub(s.at.Mul(tileSize))
	return paint.Projection{Offset: physics.V(float64(offset.X), float64(offset.Y)), Scale: s.scale, LowQuality: s.drawn.sparse}
}

// growCache makes the caches large enough for a picture of the given size.
func (g *Ground) growCache(size image.Point) {
	cols, rows := size.X/tileSize+2, size.Y/tileSize+2
	if cols <= g.cols && rows <= g.rows {
		return
	}
	if g.land != nil {
		g.land.Deallocate()
		g.dressed.Deallocate()
	}
	g.cols, g.rows = max(cols, g.cols), max(rows, g.rows)
	grid := image.Rect(0, 0, g.cols, g.rows)
	g.land, g.dressed = paint.NewTexture(grid.Max.Mul(tileSize)), paint.NewTexture(grid.Max.Mul(tileSize))
	g.slots = make([]slot, 0, g.cols*g.rows)
	for at := range points(grid) {
		square := image.Rect(0, 0, tileSize, tileSize).Add(at.Mul(tileSize))
		g.slots = append(g.slots, slot{land: g.land.SubImage(square).(*ebiten.Image), dressed: g.dressed.SubImage(square).(*ebiten.Image)})
	}
}

func (g *Ground) slotOf(tile image.Point) *slot {
	place := tile.Mod(image.Rect(0, 0, g.cols, g.rows))
	return &g.slots[place.Y*g.cols+place.X]
}

// tilesUnder returns the tiles that some pixels of the picture lie on.
func (g *Ground) tilesUnder(pixels image.Rectangle) image.Rectangle {
	one := image.Pt(1, 1)
	return image.Rectangle{Min: tileUnder(pixels.Min.Sub(g.offset)), Max: tileUnder(pixels.Max.Sub(one).Sub(g.offset)).Add(one)}
}

// points yields those of a rectangle, row by row.
func points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func pixelUnder(p physics.Vec) image.Point {
	return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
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

// queueSurf queues a tile for the surf shader. The time travels in the vertices
// because uniforms would allocate on every frame.
func (g *Ground) queueSurf(s *slot, seconds float64) {
	const period = 20 * math.Pi // every wave in the shader repeats in this many seconds
	corners := paint.Rectangle(s.land.Bounds(), s.land.Bounds())
	for i := range corners {
		v := &corners[i]
		at := s.projection().World(physics.V(float64(v.DstX), float64(v.DstY)))
		v.ColorR, v.ColorG, v.ColorB = float32(at.X), float32(at.Y), float32(math.Mod(seconds, period))
	}
	g.mesh.Add(&corners)
}
