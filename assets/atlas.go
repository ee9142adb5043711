// Package assets embeds the game's pictures and typeface.
//
// Every picture is an SVG file, art/GROUP/NAME.svg, drawn at 40 units to the
// metre with its feet at the origin. "go generate ./assets" bakes them all into
// one atlas, which is committed so that playing needs no tool. A file is one
// sprite, "GROUP/NAME", unless it is cut into parts, "GROUP/NAME/PART";
// art/README.md tells how. [Atlas.With] adds the pictures of packs.
package assets

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"image"
	"image/draw"
	"io"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"hearthbond/assets/internal/index"
	"hearthbond/assets/internal/sheet"
)

//go:generate go run ./internal/bake

// PixelsPerMetre is the scale of the atlas.
const PixelsPerMetre = index.UnitsPerMetre * index.PixelsPerUnit

// PageSize is the width of an atlas, and the height of the pages that it can be cut into. No sprite lies on two.
const PageSize = sheet.PageSize

var (
	// atlasPixels is the rows of the atlas as premultiplied RGBA, in Zstandard. That is
	// smaller than a PNG of them, and decodes several times as fast.
	//
	//go:embed atlas.zst
	atlasPixels []byte
	//go:embed atlas.json
	atlasJSON []byte
)

// Sprite is a picture in the atlas. Its lengths are in atlas pixels.
type Sprite struct {
	Name string
	Rect image.Rectangle
	// AnchorX and AnchorY are the drawing's origin, from Rect.Min. The parts of
	// one body share an origin, so drawing them at one point assembles it.
	AnchorX, AnchorY float64
	// PivotX and PivotY are the joint that a part turns about, from the anchor.
	PivotX, PivotY float64
	// Brightness is that of its main colour, from 0 to 1.
	Brightness float64
}

// Atlas lists the sprites of one large picture. It never changes, and what its
// methods return is only for reading.
type Atlas struct {
	sprites []Sprite // parts are from back to front
	// byName has each sprite under its own name, and under that of the drawing that it is part of.
	byName map[string][]Sprite
	height int
	// added are the pictures that are drawn over the game's own, or below them.
	added []placed
}

type placed struct {
	at      image.Rectangle
	picture *image.NRGBA
}

// Base returns the atlas of the game's own pictures.
func Base() *Atlas { return base() }

var base = sync.OnceValue(func() *Atlas {
	a := new(Atlas)
	for _, e := range readIndex().Entries {
		x, y, w, h := e.Rect[0], e.Rect[1], e.Rect[2], e.Rect[3]
		a.sprites = append(a.sprites, Sprite{
			Name: e.Name, Rect: image.Rect(x, y, x+w, y+h), Brightness: e.Brightness,
			AnchorX: e.Anchor[0], AnchorY: e.Anchor[1], PivotX: e.Pivot[0], PivotY: e.Pivot[1],
		})
		a.height = max(a.height, y+h+sheet.Gutter)
	}
	a.indexNames()
	return a
})

func readIndex() (listing index.Index) {
	if err := json.Unmarshal(atlasJSON, &listing); err != nil {
		panic("assets: atlas.json is damaged; run go generate ./assets: " + err.Error())
	}
	return listing
}

func (a *Atlas) indexNames() {
	a.byName = map[string][]Sprite{}
	for _, s := range a.sprites {
		a.byName[s.Name] = append(a.byName[s.Name], s)
		if drawing := path.Dir(s.Name); path.Dir(drawing) != "." {
			a.byName[drawing] = append(a.byName[drawing], s)
		}
	}
}

// Find returns the sprite with a name such as "icon/Wood" or "creature/Boar/head".
func (a *Atlas) Find(name string) (Sprite, bool) {
	if found := a.byName[name]; len(found) > 0 && found[0].Name == name {
		return found[0], true
	}
	return Sprite{}, false
}

// Sprites returns the one sprite with a name, or the parts of a drawing such as
// "creature/Boar" from back to front. An unknown name has none.
func (a *Atlas) Sprites(name string) []Sprite { return a.byName[name] }

// Brightness returns that of the main colour of a sprite, or of the largest part of a drawing.
func (a *Atlas) Brightness(name string) (brightness float64) {
	largest := 0
	for _, s := range a.byName[name] {
		if area := s.Rect.Dx() * s.Rect.Dy(); area > largest {
			brightness, largest = s.Brightness, area
		}
	}
	return brightness
}

// Names lists every name that has [Atlas.Sprites], sorted.
func (a *Atlas) Names() []string { return slices.Sorted(maps.Keys(a.byName)) }

// Pixels decodes the picture that holds every sprite. It is large and is decoded
// anew on each call, so call it once and keep only the textures.
func (a *Atlas) Pixels() *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, PageSize, a.height))
	decodeRows(pixels, 0, Base().height)
	for _, p := range a.added {
		draw.Draw(pixels, p.at, p.picture, p.picture.Rect.Min, draw.Src)
	}
	return pixels
}

// Emblem returns the game's own emblem, without decoding all of the atlas.
func Emblem() image.Image {
	emblem, _ := Base().Find("ui/emblem")
	band := image.NewRGBA(image.Rect(0, emblem.Rect.Min.Y, PageSize, emblem.Rect.Max.Y))
	decodeRows(band, band.Rect.Min.Y, band.Rect.Max.Y)
	return band.SubImage(emblem.Rect)
}

// decodeRows fills the first rows of a picture with those of the game's own atlas, from top up to bottom.
func decodeRows(into *image.RGBA, top, bottom int) {
	rows, err := zstd.NewReader(bytes.NewReader(atlasPixels))
	if err == nil {
		defer rows.Close()
		_, err = io.CopyN(io.Discard, rows, int64(top*into.Stride))
	}
	if err == nil {
		_, err = io.ReadFull(rows, into.Pix[:(bottom-top)*into.Stride])
	}
	if err != nil {
		panic("assets: atlas.zst is damaged; run go generate ./assets: " + err.Error())
	}
}
