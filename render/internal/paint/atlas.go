package paint

import (
	"cmp"
	_ "embed"
	"image"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/assets"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
)

// Atlas is the sprites of one registry, and their textures, which are made when
// they are first drawn.
type Atlas struct {
	source  *assets.Atlas
	sprites map[content.Picture][]*Sprite
	// textures are the whole size and then, for a camera that is far, a half and a quarter.
	textures [3]*ebiten.Image
	images   map[string]*ebiten.Image
}

var current struct {
	sync.Mutex
	atlas *Atlas
}

// AtlasOf returns a registry's atlas. A window shows one registry at a time, so asking
// for another frees the textures of the last. Registries with no art of their own share one.
func AtlasOf(defs *content.Registry) *Atlas {
	current.Lock()
	defer current.Unlock()
	if current.atlas != nil && current.atlas.source == defs.Art {
		return current.atlas
	}
	if current.atlas != nil {
		current.atlas.release()
	}
	current.atlas = &Atlas{source: defs.Art, sprites: map[content.Picture][]*Sprite{}, images: map[string]*ebiten.Image{}}
	for _, name := range defs.Art.Names() {
		current.atlas.sprites[content.Picture(name)] = spritesOf(defs.Art, name)
	}
	return current.atlas
}

func (a *Atlas) release() {
	for i, texture := range a.textures {
		if texture != nil {
			texture.Deallocate()
			a.textures[i] = nil
		}
	}
	clear(a.images)
}

// Sprites returns the one sprite with a name, or the parts of a drawing in order.
func (a *Atlas) Sprites(name content.Picture) []*Sprite { return a.sprites[name] }

// Sprite returns the first of [Atlas.Sprites], or nil if there are none.
func (a *Atlas) Sprite(name content.Picture) *Sprite {
	if sprites := a.sprites[name]; len(sprites) > 0 {
		return sprites[0]
	}
	return nil
}

// Pick returns one of the sprites of some pictures, of which there must be at least one.
func (a *Atlas) Pick(rng *Rand, pictures []content.Picture) *Sprite {
	count := 0
	for _, name := range pictures {
		count += len(a.sprites[name])
	}
	n := rng.intN(count)
	for ; n >= len(a.sprites[pictures[0]]); pictures = pictures[1:] {
		n -= len(a.sprites[pictures[0]])
	}
	return a.sprites[pictures[0]][n]
}

// Tint returns the tint that turns a picture's main colour into another, or none for zero.
func (a *Atlas) Tint(colour entity.Tint, of content.Picture) Tint {
	const timber = 0.43 // the brightness of what has no one picture
	if colour == 0 {
		return Tint{}
	}
	return Tint{Hex(colour), float32(cmp.Or(a.source.Brightness(string(of)), timber))}
}

// Image returns the part of the texture that holds a sprite, or nil if there is no such sprite.
func (a *Atlas) Image(name string) *ebiten.Image {
	if a.images[name] == nil {
		if sprite, ok := a.source.Find(name); ok {
			a.images[name], _ = a.texture(0).SubImage(sprite.Rect).(*ebiten.Image)
		}
	}
	return a.images[name]
}

// texture returns the atlas halved so many times.
func (a *Atlas) texture(halvings int) *ebiten.Image {
	switch {
	case a.textures[halvings] != nil:
	case halvings == 0:
		pixels := a.source.Pixels()
		a.textures[0] = ebiten.NewImageWithOptions(pixels.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		a.textures[0].WritePixels(pixels.Pix)
	default:
		larger := a.texture(halvings - 1)
		a.textures[halvings] = ebiten.NewImageWithOptions(image.Rectangle{Max: larger.Bounds().Size().Div(2)}, &ebiten.NewImageOptions{Unmanaged: true})
		options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
		options.GeoM.Scale(0.5, 0.5)
		a.textures[halvings].DrawImage(larger, &options)
	}
	return a.textures[halvings]
}

var (
	//go:embed sprite.kage
	spriteKage []byte
	//go:embed smooth.kage
	smoothKage []byte
	//go:embed coarse.kage
	coarseKage []byte

	smoothShader = Shader(slices.Concat(spriteKage, smoothKage))
	coarseShader = Shader(slices.Concat(spriteKage, coarseKage))
)

// sampler is where the pixels of sprites are read from, and how.
type sampler struct {
	texture *ebiten.Image
	scale   float32 // of the texture against the atlas
	shader  *ebiten.Shader
}

// samplerFor picks the texture whose pixels are nearest in size to those of the
// picture, so that outlines do not break up when the camera is far.
func (a *Atlas) samplerFor(proj Projection) sampler {
	s, halfBelow := sampler{a.texture(0), 1, nil}, 0.4*assets.PixelsPerMetre
	if proj.LowQuality {
		s.shader, halfBelow = coarseShader(), 0.7*assets.PixelsPerMetre
	} else {
		s.shader = smoothShader()
	}
	switch {
	case proj == ScreenSpace:
	case proj.Scale < halfBelow/2:
		s.texture, s.scale = a.texture(2), 0.25
	case proj.Scale < halfBelow:
		s.texture, s.scale = a.texture(1), 0.5
	}
	return s
}
