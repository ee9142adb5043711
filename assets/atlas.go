// Package assets embeds the game's pictures and typeface.
//
// Every picture is an SVG file, art/GROUP/NAME.svg, drawn at 40 units to the
// metre with its feet at the origin. "go generate ./assets" bakes them all into
// one atlas, which is committed so that playing needs no tool. A file is one
// sprite, "GROUP/NAME", unless it is cut into parts, "GROUP/NAME/PART";
// art/README.md tells how.
package assets

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"path"
	"slices"
	"sync"

	"hearthbond/assets/internal/index"
)

//go:generate go run ./internal/bake

// PixelsPerMetre is the scale of the atlas.
const PixelsPerMetre = index.UnitsPerMetre * index.PixelsPerUnit

var (
	//go:embed atlas.png
	atlasPNG []byte
	//go:embed atlas.json
	atlasJSON []byte
)

// Sprite is a picture in the atlas. Its figures are in atlas pixels.
type Sprite struct {
	Name string
	Rect image.Rectangle
	// AnchorX and AnchorY are the drawing's origin, from Rect.Min. The parts of
	// one body share an origin, so drawing them at one point assembles it.
	AnchorX, AnchorY float64
	// PivotX and PivotY are the joint that a part turns about, from the anchor.
	PivotX, PivotY float64
}

// Atlas decodes the picture that holds every sprite. It is large and is decoded
// anew on each call, so call it once and keep only the texture.
func Atlas() *image.RGBA {
	decoded, err := png.Decode(bytes.NewReader(atlasPNG))
	atlas, ok := decoded.(*image.NRGBA)
	if !ok {
		panic(fmt.Sprintf("assets: atlas.png is damaged (%v); run go generate ./assets", err))
	}
	// Multiplying by alpha in place spares a second copy.
	for pixel := range slices.Chunk(atlas.Pix, 4) {
		if alpha := uint(pixel[3]); alpha != 0xff {
			for i, c := range pixel[:3] {
				pixel[i] = uint8((uint(c)*alpha + 0x7f) / 0xff)
			}
		}
	}
	return (*image.RGBA)(atlas)
}

// Find returns the sprite with a name such as "icon/Wood" or "creature/Boar/head".
func Find(name string) (Sprite, bool) {
	s, ok := loadIndex().byName[name]
	return s, ok
}

// Parts returns the parts of a file such as "creature/Boar", from back to front,
// or the uncut sprites of a group such as "icon". An unknown name has none.
func Parts(name string) []Sprite {
	return slices.Clone(loadIndex().byParent[name])
}

type spriteIndex struct {
	digest   string
	byName   map[string]Sprite
	byParent map[string][]Sprite
}

var loadIndex = sync.OnceValue(func() spriteIndex {
	var listing index.Index
	if err := json.Unmarshal(atlasJSON, &listing); err != nil {
		panic("assets: atlas.json is damaged; run go generate ./assets: " + err.Error())
	}
	c := spriteIndex{digest: listing.Digest, byName: map[string]Sprite{}, byParent: map[string][]Sprite{}}
	for _, e := range listing.Entries {
		x, y, w, h := e.Rect[0], e.Rect[1], e.Rect[2], e.Rect[3]
		s := Sprite{
			Name: e.Name, Rect: image.Rect(x, y, x+w, y+h),
			AnchorX: e.Anchor[0], AnchorY: e.Anchor[1], PivotX: e.Pivot[0], PivotY: e.Pivot[1],
		}
		parent := path.Dir(e.Name)
		c.byName[e.Name], c.byParent[parent] = s, append(c.byParent[parent], s)
	}
	return c
})
