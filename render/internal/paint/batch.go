package paint

import (
	"cmp"
	"hash/maphash"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/physics"
)

// minSolidOpacity is the opacity below which a sprite is no part of a silhouette.
const minSolidOpacity = 0.9

// Batch collects sprites and draws them from the least depth to the greatest.
// Those of equal depth keep their order. The zero Batch is ready, at depth 0,
// and it allocates nothing once it has grown to the size of a frame.
type Batch struct {
	quads  []quad
	groups []group
	mesh   Mesh
}

type quad struct {
	corners  [4]physics.Vec
	texels   [4][2]float32 // the x and y in the atlas of each corner
	material Material
	falloff  *[3]float32 // as in Sprite
}

// group is a run of quads at one depth.
type group struct {
	depth      float64
	start, end int
}

// SetDepth sets the depth of the sprites that follow.
func (b *Batch) SetDepth(depth float64) {
	b.groups = append(b.groups, group{depth, len(b.quads), len(b.quads)})
}

// Len returns the number of sprites that wait to be drawn.
func (b *Batch) Len() int { return len(b.quads) }

// Draw adds a sprite.
func (b *Batch) Draw(s *Sprite, p Transform, material Material) {
	lo, hi := s.Bounds.Min, s.Bounds.Max
	b.DrawQuad(s, [4]physics.Vec{p.Apply(lo.X, lo.Y), p.Apply(hi.X, lo.Y), p.Apply(lo.X, hi.Y), p.Apply(hi.X, hi.Y)}, material)
}

// DrawQuad adds a sprite with its corners at any four points: top left, top right,
// bottom left, bottom right.
func (b *Batch) DrawQuad(s *Sprite, corners [4]physics.Vec, material Material) {
	b.add(quad{corners, [4][2]float32{{s.left, s.top}, {s.right, s.top}, {s.left, s.bottom}, {s.right, s.bottom}}, material, s.falloff})
}

// DrawTriangle adds the part of a sprite that lies between three of its own points.
func (b *Batch) DrawTriangle(s *Sprite, p Transform, points [3]physics.Vec, material Material) {
	q := quad{material: material, falloff: s.falloff}
	for i := range q.corners {
		point := points[min(i, 2)]
		q.corners[i] = p.Apply(point.X, point.Y)
		q.texels[i][0], q.texels[i][1] = s.texel(point)
	}
	b.add(q)
}

func (b *Batch) add(q quad) {
	if len(b.groups) == 0 {
		b.SetDepth(0)
	}
	b.quads = append(b.quads, q)
	b.groups[len(b.groups)-1].end++
}

// Mark is a place in a Batch.
type Mark int

// Mark returns the place at which the next call of SetDepth falls.
func (b *Batch) Mark() Mark { return Mark(len(b.groups)) }

// Outline draws one line round all that was added since from, just behind it.
// Glows and other faint sprites are left out of the silhouette.
func (b *Batch) Outline(from Mark, c Colour, width float64) {
	const (
		copies = 8
		behind = 1e-6
	)
	if int(from) == len(b.groups) {
		return
	}
	start, end := b.groups[from].start, len(b.quads)
	b.SetDepth(slices.MinFunc(b.groups[from:], byDepth).depth - behind)
	for n := range copies {
		shift := physics.Heading(2 * math.Pi * float64(n) / copies).Scale(width)
		for _, q := range b.quads[start:end] {
			if q.material.opacity < minSolidOpacity || q.material.translucent {
				continue
			}
			for i := range q.corners {
				q.corners[i] = q.corners[i].Add(shift)
			}
			q.material = Silhouette(c)
			b.quads = append(b.quads, q)
		}
	}
	b.groups[len(b.groups)-1].end = len(b.quads)
}

// Echo draws all that was added since from once more, faintly, at another depth.
func (b *Batch) Echo(from Mark, depth, strength float64) {
	if int(from) == len(b.groups) {
		return
	}
	start, end := b.groups[from].start, len(b.quads)
	b.SetDepth(depth)
	for _, q := range b.quads[start:end] {
		q.material = q.material.Fade(strength)
		b.quads = append(b.quads, q)
	}
	b.groups[len(b.groups)-1].end = len(b.quads)
}

func byDepth(a, b group) int {
	return cmp.Or(cmp.Compare(a.depth, b.depth), a.start-b.start)
}

// Flush draws the batch through a projection and empties it.
func (b *Batch) Flush(dst *ebiten.Image, atlas *Atlas, proj Projection) {
	b.Render(dst, atlas, proj)
	b.Clear()
}

// Render draws the batch through a projection, and keeps it.
func (b *Batch) Render(dst *ebiten.Image, atlas *Atlas, proj Projection) {
	slices.SortFunc(b.groups, byDepth)
	to, visible := newSampler(dst, atlas, proj, &b.mesh), proj.Area(dst.Bounds())
	for _, g := range b.groups {
		for i := g.start; i < g.end; i++ {
			if q := &b.quads[i]; q.bounds().Overlaps(visible) {
				to.add(q)
			}
		}
	}
	to.flush()
}

var digestSeed = maphash.MakeSeed()

// Digests yields where each sprite lies, and a number that changes with its look.
func (b *Batch) Digests(yield func(physics.Rect, uint64) bool) {
	for i := range b.quads {
		if q := &b.quads[i]; !yield(q.bounds(), maphash.Comparable(digestSeed, *q)) {
			return
		}
	}
}

// Clear empties the batch without drawing it.
func (b *Batch) Clear() { b.quads, b.groups = b.quads[:0], b.groups[:0] }

// Covers reports whether p lies inside the corners of a sprite that is not faint.
func (b *Batch) Covers(p physics.Vec) bool {
	return slices.ContainsFunc(b.quads, func(q quad) bool {
		across, down, to := q.corners[1].Sub(q.corners[0]), q.corners[2].Sub(q.corners[0]), p.Sub(q.corners[0])
		u, v := to.Cross(down)/across.Cross(down), across.Cross(to)/across.Cross(down)
		return q.material.opacity >= minSolidOpacity && u >= 0 && u <= 1 && v >= 0 && v <= 1
	})
}

func (q *quad) bounds() physics.Rect {
	c := &q.corners
	return physics.Rect{
		Min: physics.V(min(c[0].X, c[1].X, c[2].X, c[3].X), min(c[0].Y, c[1].Y, c[2].Y, c[3].Y)),
		Max: physics.V(max(c[0].X, c[1].X, c[2].X, c[3].X), max(c[0].Y, c[1].Y, c[2].Y, c[3].Y)),
	}
}

// vertices places the quad, for a texture that begins at a row of the atlas and has a scale.
func (q *quad) vertices(proj Projection, top, texture float32) (corners [4]ebiten.Vertex) {
	material := &q.material
	scale, grey := material.tinted()
	extra := material.add
	if q.falloff != nil {
		scale, extra = material.onWhite(), *q.falloff
	}
	for i, corner := range q.corners {
		at := proj.Pixel(corner)
		corners[i] = ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y), SrcX: q.texels[i][0] * texture, SrcY: (q.texels[i][1] - top) * texture,
			ColorR: scale[0], ColorG: scale[1], ColorB: scale[2], ColorA: material.opacity,
			Custom0: extra[0], Custom1: extra[1], Custom2: extra[2], Custom3: grey,
		}
	}
	return corners
}
