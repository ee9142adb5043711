package paint

import (
	_ "embed"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/assets"
)

// filter is how the atlas is read between its pixels.
type filter int

const (
	nearest filter = iota
	quick
	bilinear
)

var (
	//go:embed nearest.kage
	nearestKage []byte
	//go:embed quick.kage
	quickKage []byte
	//go:embed bilinear.kage
	bilinearKage []byte
	//go:embed plain.kage
	plainKage []byte
	//go:embed sprite.kage
	spriteKage []byte
	//go:embed soft.kage
	softKage []byte

	// A software renderer runs every line of a shader for every pixel, so each sprite gets the shortest that will do.
	plainShaders, spriteShaders = withEachFilter(plainKage), withEachFilter(spriteKage)
	softShader                  = Shader(softKage)
)

func withEachFilter(fragment []byte) (shaders [bilinear + 1]func() *ebiten.Shader) {
	for f, texel := range [...][]byte{nearest: nearestKage, quick: quickKage, bilinear: bilinearKage} {
		shaders[f] = Shader(slices.Concat(fragment, texel))
	}
	return shaders
}

// pass is what the sprites of one draw call have in common.
type pass struct {
	soft, plain bool
	filter      filter
	// page and halvings name a texture of the atlas.
	page, halvings int
}

// sampler turns a run of quads into draw calls.
type sampler struct {
	dst   *ebiten.Image
	atlas *Atlas
	proj  Projection
	mesh  *Mesh
	// halvings picks the copy of the atlas whose pixels are nearest in size to the picture's.
	halvings int

	pass pass
	// wasted is how many pixels the pass has drawn that a plain one could have.
	wasted float32
}

func newSampler(dst *ebiten.Image, atlas *Atlas, proj Projection, mesh *Mesh) sampler {
	s := sampler{dst: dst, atlas: atlas, proj: proj, mesh: mesh}
	if proj != ScreenSpace {
		s.halvings = halvingsFor(proj.Scale/assets.PixelsPerMetre, proj.LowQuality)
	}
	return s
}

// halvingsFor returns how often to halve the atlas for sprites that are drawn at a scale. That keeps
// outlines whole when the camera is far, and a software renderer reads a quarter of the memory.
func halvingsFor(scale float64, coarse bool) int {
	halfUpTo := 0.5
	if coarse {
		halfUpTo = 0.7
	}
	switch {
	case scale <= halfUpTo/2:
		return 2
	case scale <= halfUpTo:
		return 1
	}
	return 0
}

func (s *sampler) add(q *quad) {
	// A draw call costs about what the longer shader does over so many pixels.
	const worthACall = 20_000
	page := int(q.texels[0][1]) / assets.PageSize
	needs := pass{soft: true}
	if q.falloff == nil {
		needs = pass{page: page}
		needs.filter, needs.halvings = s.readingOf(q)
	}
	corners := q.vertices(s.proj, float32(page*assets.PageSize), 1/float32(int(1)<<needs.halvings))
	longer := needs
	if needs.plain = !needs.soft && isPlain(&corners[0]); needs.plain && s.pass == longer && !s.mesh.Empty() {
		if s.wasted += area(&corners); s.wasted < worthACall {
			needs = longer
		}
	}
	if needs != s.pass {
		s.flush()
		s.pass, s.wasted = needs, 0
	}
	s.mesh.Add(&corners)
}

func (s *sampler) flush() {
	if s.mesh.Empty() {
		return
	}
	var options ebiten.DrawTrianglesShaderOptions
	shader := softShader
	if !s.pass.soft {
		options.Images[0] = s.atlas.texture(s.pass.page, s.pass.halvings)
		if shader = spriteShaders[s.pass.filter]; s.pass.plain {
			shader = plainShaders[s.pass.filter]
		}
	}
	s.mesh.Flush(s.dst, shader(), &options)
}

// readingOf returns the cheapest filter and copy of the atlas that draw a quad well enough.
func (s *sampler) readingOf(q *quad) (_ filter, halvings int) {
	const largest = 1.4 // of the picture's pixels to one of the texture's
	limit := largest / (s.proj.Scale * float64(int(1)<<s.halvings))
	enlarges := func(corner int) bool {
		x, y := q.texels[corner][0]-q.texels[0][0], q.texels[corner][1]-q.texels[0][1]
		return q.corners[corner].DistSq(q.corners[0]) > limit*limit*float64(x*x+y*y)
	}
	switch {
	case s.proj.LowQuality:
		return nearest, s.halvings
	case s.halvings == 0 || enlarges(1) || enlarges(2):
		return bilinear, max(s.halvings-1, 0)
	}
	return quick, s.halvings
}

// isPlain reports whether a vertex's material only multiplies, and by too little to burn a colour out.
func isPlain(v *ebiten.Vertex) bool {
	return v.Custom0 == 0 && v.Custom1 == 0 && v.Custom2 == 0 && v.Custom3 == 0 && max(v.ColorR, v.ColorG, v.ColorB) <= 1.05
}

// area returns the pixels that a quad covers.
func area(q *[4]ebiten.Vertex) float32 {
	twice := (q[3].DstX-q[0].DstX)*(q[2].DstY-q[1].DstY) - (q[3].DstY-q[0].DstY)*(q[2].DstX-q[1].DstX)
	return max(twice, -twice) / 2
}
