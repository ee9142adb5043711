package paint

import (
	"cmp"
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
	// pages holds each page at its whole size and then, for a camera that is far, at a half and a quarter.
	pages  [][3]*ebiten.Image
	images map[string]*ebiten.Image
	// decoded brings the pixels, if they are being preloaded.
	decoded chan *image.RGBA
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
	for _, page := range a.pages {
		for _, texture := range page {
			if texture != nil {
				texture.Deallocate()
			}
		}
	}
	a.pages = nil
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
			page := sprite.Rect.Min.Y / assets.PageSize
			a.images[name], _ = a.texture(page, 0).SubImage(sprite.Rect.Sub(image.Pt(0, page*assets.PageSize))).(*ebiten.Image)
		}
	}
	return a.images[name]
}

// Preload begins to decode the pixels in the background, unless that has been done.
func (a *Atlas) Preload() {
	if a.pages == nil && a.decoded == nil {
		decoded := make(chan *image.RGBA, 1)
		a.decoded = decoded
		go func() { decoded <- a.source.Pixels() }()
	}
}

// texture returns a page of the atlas, halved so many times.
func (a *Atlas) texture(page, halvings int) *ebiten.Image {
	if a.pages == nil {
		a.Preload()
		pixels := <-a.decoded
		a.decoded = nil
		for rows := range slices.Chunk(pixels.Pix, assets.PageSize*pixels.Stride) {
			whole := NewTexture(image.Pt(assets.PageSize, len(rows)/pixels.Stride))
			whole.WritePixels(rows)
			a.pages = append(a.pages, [3]*ebiten.Image{whole})
		}
	}
	if a.pages[page][halvings] == nil {
		larger := a.texture(page, halvings-1)
		half := NewTexture(larger.Bounds().Size().Add(image.Pt(1, 1)).Div(2))
		options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true, Blend: ebiten.BlendCopy}
		options.GeoM.Scale(0.5, 0.5)
		half.DrawImage(larger, &options)
		a.pages[page][halvings] = half
	}
	return a.pages[page][halvings]
}
