package main

import (
	"image"
	"image/draw"

	"hearthbond/assets/internal/index"
	"hearthbond/assets/internal/sheet"
)

// pack draws the sprites on one atlas. The entries keep the order of the sprites.
func pack(sprites []sprite) (*image.NRGBA, []index.Entry, error) {
	items := make([]sheet.Item, len(sprites))
	for i, s := range sprites {
		items[i] = sheet.Item{Name: s.name, Size: s.picture.Rect.Size()}
	}
	places, height, err := sheet.Arrange(items, sheet.Gutter)
	if err != nil {
		return nil, nil, err
	}
	atlas := image.NewNRGBA(image.Rect(0, 0, sheet.Width, height))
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
