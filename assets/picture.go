package assets

import (
	"image"
	"path"
	"slices"

	"hearthbond/assets/internal/sheet"
)

// Picture is a sprite that is not yet in an atlas.
type Picture struct {
	Name  string
	Image *image.NRGBA
	// Anchor and Pivot are points in the image's own coordinates.
	Anchor, Pivot [2]float64
}

// Trim returns an image without its empty margins, in the same coordinates.
func Trim(picture *image.NRGBA) *image.NRGBA { return sheet.Trim(picture) }

// Without returns the atlas less the parts of some drawings.
func (a *Atlas) Without(drawings ...string) *Atlas {
	less := *a
	less.sprites = slices.DeleteFunc(slices.Clone(a.sprites), func(s Sprite) bool { return slices.Contains(drawings, path.Dir(s.Name)) })
	less.indexNames()
	return &less
}

// With returns the atlas with more pictures, which have different names. One with a
// sprite's name replaces it, and if it is of the same size, takes its very place.
// New parts of a drawing come in front of those that it has.
func (a *Atlas) With(pictures []Picture) (*Atlas, error) {
	var items []sheet.Item
	for _, p := range pictures {
		if _, inPlace := a.placeOf(p); !inPlace {
			items = append(items, sheet.Item{Name: p.Name, Size: p.Image.Rect.Size()})
		}
	}
	places, height, err := sheet.Arrange(items, a.height)
	if err != nil {
		return nil, err
	}
	more := &Atlas{sprites: slices.Clone(a.sprites), height: height, added: slices.Clone(a.added)}
	for _, p := range pictures {
		at, inPlace := a.placeOf(p)
		if !inPlace {
			at, places = places[0], places[1:]
		}
		more.added = append(more.added, placed{at, p.Image})
		if i := slices.IndexFunc(more.sprites, func(s Sprite) bool { return s.Name == p.Name }); i >= 0 {
			more.sprites[i] = p.sprite(at)
		} else {
			more.sprites = append(more.sprites, p.sprite(at))
		}
	}
	more.indexNames()
	return more, nil
}

// placeOf returns the place of the sprite that a picture replaces, if the picture fits it exactly.
func (a *Atlas) placeOf(p Picture) (image.Rectangle, bool) {
	old, replaces := a.Find(p.Name)
	return old.Rect, replaces && old.Rect.Size() == p.Image.Rect.Size()
}

func (p Picture) sprite(at image.Rectangle) Sprite {
	corner := p.Image.Rect.Min
	return Sprite{
		Name: p.Name, Rect: at, Brightness: sheet.Brightness(p.Image),
		AnchorX: p.Anchor[0] - float64(corner.X), AnchorY: p.Anchor[1] - float64(corner.Y),
		PivotX: p.Pivot[0] - p.Anchor[0], PivotY: p.Pivot[1] - p.Anchor[1],
	}
}
