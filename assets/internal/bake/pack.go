package main

import (
	"image"
	"image/draw"
	"strings"

	"hearthbond/assets/internal/index"
	"hearthbond/assets/internal/sheet"
)

// pack draws the sprites on one atlas. The entries keep the order of the sprites.
func pack(sprites []sprite) (*image.RGBA, []index.Entry, error) {
	places, height, err := arrange(sprites)
	if err != nil {
		return nil, nil, err
	}
	atlas := image.NewRGBA(image.Rect(0, 0, sheet.PageSize, height))
	entries := make([]index.Entry, len(sprites))
	for i, s := range sprites {
		place, corner := places[i], s.picture.Rect.Min
		draw.Draw(atlas, place, s.picture, corner, draw.Src)
		entries[i] = index.Entry{
			Name:   s.name,
			Rect:   [4]int{place.Min.X, place.Min.Y, place.Dx(), place.Dy()},
			Anchor: [2]float64{s.origin[0] - float64(corner.X), s.origin[1] - float64(corner.Y)},
			Pivot:  s.pivot,

			Brightness: sheet.Brightness(s.picture),
		}
	}
	return atlas, entries, nil
}

// arrange places the sprites, with those of dungeons last. Each change of page
// ends a draw call, so what is seen together belongs together.
func arrange(sprites []sprite) (places []image.Rectangle, height int, err error) {
	places, height = make([]image.Rectangle, len(sprites)), sheet.Gutter
	for _, below := range []bool{false, true} {
		var (
			items   []sheet.Item
			indices []int
			found   []image.Rectangle
		)
		for i, s := range sprites {
			if strings.HasPrefix(s.name, "dungeon/") == below {
				items, indices = append(items, sheet.Item{Name: s.name, Size: s.picture.Rect.Size()}), append(indices, i)
			}
		}
		if found, height, err = sheet.Arrange(items, height); err != nil {
			return nil, 0, err
		}
		for n, i := range indices {
			places[i] = found[n]
		}
	}
	return places, height, nil
}
