package main

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"slices"

	"hearthbond/assets/internal/index"
)

const (
	// maxSide is the largest texture that every supported graphics card takes.
	maxSide = 4096
	// gutter keeps a sprite's neighbours out of reach of the texture filter, even
	// in a copy of a quarter the size.
	gutter = 4
)

// pack lays the sprites out in rows, tallest first. The entries keep the order
// of the sprites.
func pack(sprites []sprite) (*image.NRGBA, []index.Entry, error) {
	order := make([]int, len(sprites))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(sprites[b].picture.Rect.Dy(), sprites[a].picture.Rect.Dy())
	})
	places := make([]image.Rectangle, len(sprites))
	at, bottom := image.Pt(gutter, gutter), gutter
	for _, i := range order {
		size := sprites[i].picture.Rect.Size()
		if at.X+size.X+gutter > maxSide {
			at = image.Pt(gutter, bottom)
		}
		places[i] = image.Rectangle{Min: at, Max: at.Add(size)}
		at.X += size.X + gutter
		bottom = max(bottom, at.Y+size.Y+gutter)
		if at.X > maxSide || bottom > maxSide {
			return nil, nil, fmt.Errorf("%s does not fit in %d by %d pixels; make drawings smaller", sprites[i].name, maxSide, maxSide)
		}
	}
	atlas := image.NewNRGBA(image.Rect(0, 0, maxSide, bottom))
	entries := make([]index.Entry, len(sprites))
	for i, s := range sprites {
		place, corner := places[i], s.picture.Rect.Min
		draw.Draw(atlas, place, s.picture, corner, draw.Src)
		entries[i] = index.Entry{
			Name:   s.name,
			Rect:   [4]int{place.Min.X, place.Min.Y, place.Dx(), place.Dy()},
			Anchor: [2]float64{s.origin[0] - float64(corner.X), s.origin[1] - float64(corner.Y)},
			Pivot:  s.pivot,
		}
	}
	return atlas, entries, nil
}
