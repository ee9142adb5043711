// Package paint draws sprites from the atlas, sorted by depth, in as few draw
// calls as their shaders allow. Its lengths are metres.
package paint

import (
	"path"

	"hearthbond/assets"
	"hearthbond/physics"
)

// Sprite is a picture in the atlas. The zero Sprite draws nothing.
type Sprite struct {
	// Name is the last element of its name in the atlas.
	Name string
	// Bounds and Pivot are measured from the anchor.
	Bounds physics.Rect
	Pivot  physics.Vec

	left, top, right, bottom float32
	// falloff is set on a sprite that is computed, and is not in the atlas. See soft.kage.
	falloff *[3]float32
}

// Glow fades from its middle outward, and Disc is solid but for a soft edge. Both are white, and a metre in radius.
var (
	Glow = softSprite(0.02, 1.8, -0.82)
	Disc = softSprite(3.5, -1.1, 0)
)

func softSprite(linear, square, cubic float32) *Sprite {
	const r = assets.PixelsPerMetre
	return &Sprite{Bounds: physics.Around(physics.Vec{}, 1), left: -r, top: -r, right: r, bottom: r, falloff: &[3]float32{linear, square, cubic}}
}

// MustFind returns a sprite that the program itself draws, and panics if the game has
// none of that name. Calling it at the top level makes every test catch a slip. The
// sprite is good in every [Atlas], since a pack can only paint over it.
func MustFind(name string) *Sprite {
	s, ok := assets.Base().Find(name)
	if !ok {
		panic("paint: the atlas has no sprite " + name + "; run go generate ./assets")
	}
	return fromAtlas(s)
}

// Parts is [MustFind] for the parts of a drawing, in order.
func Parts(name string) []*Sprite { return spritesOf(assets.Base(), name) }

func spritesOf(atlas *assets.Atlas, name string) (sprites []*Sprite) {
	for _, s := range atlas.Sprites(name) {
		sprites = append(sprites, fromAtlas(s))
	}
	return sprites
}

func fromAtlas(s assets.Sprite) *Sprite {
	const metres = 1.0 / assets.PixelsPerMetre
	corner := physics.V(-s.AnchorX, -s.AnchorY).Scale(metres)
	size := physics.V(float64(s.Rect.Dx()), float64(s.Rect.Dy())).Scale(metres)
	return &Sprite{
		Name:   path.Base(s.Name),
		Bounds: physics.Rect{Min: corner, Max: corner.Add(size)},
		Pivot:  physics.V(s.PivotX, s.PivotY).Scale(metres),
		left:   float32(s.Rect.Min.X), top: float32(s.Rect.Min.Y),
		right: float32(s.Rect.Max.X), bottom: float32(s.Rect.Max.Y),
	}
}

// Size returns the sprite's width and height.
func (s *Sprite) Size() physics.Vec { return s.Bounds.Max.Sub(s.Bounds.Min) }

// Rows returns the band of the sprite between two fractions of its height.
func (s *Sprite) Rows(from, to float64) Sprite {
	band, height := *s, s.Size().Y
	band.Bounds.Min.Y, band.Bounds.Max.Y = s.Bounds.Min.Y+height*from, s.Bounds.Min.Y+height*to
	band.top, band.bottom = s.top+(s.bottom-s.top)*float32(from), s.top+(s.bottom-s.top)*float32(to)
	return band
}

// Crop returns the part of the sprite between two of its own points, which become its
// top left and its bottom right. Cut from inside the ink, crops abut with no seam.
func (s *Sprite) Crop(from, to physics.Vec) Sprite {
	// This far in from each edge, the filter reads nothing of the gutter even at half size.
	inside := s.Bounds.Grow(-2.0 / assets.PixelsPerMetre)
	crop := Sprite{Name: s.Name, Bounds: physics.Rect{Min: from, Max: to}, falloff: s.falloff}
	crop.left, crop.top = s.texel(inside.Clamp(from))
	crop.right, crop.bottom = s.texel(inside.Clamp(to))
	return crop
}

// texel returns where in the atlas one of the sprite's own points is.
func (s *Sprite) texel(p physics.Vec) (x, y float32) {
	p = p.Sub(s.Bounds.Min).Scale(assets.PixelsPerMetre)
	return s.left + float32(p.X), s.top + float32(p.Y)
}

// Above returns what the sprite has above its own line y.
func (s *Sprite) Above(y float64) Sprite {
	return s.Rows(0, min(max((y-s.Bounds.Min.Y)/s.Size().Y, 0), 1))
}

// Column returns one column of the sprite's pixels, for DrawQuad to spread out. It
// lies at the fraction x of the width, between two fractions of the height.
func (s *Sprite) Column(x, from, to float64) Sprite {
	column := s.Rows(from, to)
	column.left += (s.right - s.left) * float32(x)
	column.right = column.left
	return column
}
