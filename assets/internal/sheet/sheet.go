// Package sheet measures pictures and lays them out on an atlas, for the baker and
// for the pictures of packs alike.
package sheet

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
)

const (
	// PageSize is the width of every atlas, and the height of each of its pages. A page is one
	// texture, and this is the largest that the weakest cards take.
	PageSize = 4096
	// MaxHeight bounds the memory that packs can ask for.
	MaxHeight = 3 * PageSize
	// Gutter keeps a sprite's neighbours out of reach of the texture filter, even
	// in a copy of a quarter the size.
	Gutter = 4
)

// Item is a picture that needs a place.
type Item struct {
	Name string
	Size image.Point
}

// Arrange lays items out in rows from top down, tallest first, and none across the edge of a page. It returns their places
// in the order of the items, and the height of the atlas with them.
func Arrange(items []Item, top int) (places []image.Rectangle, height int, err error) {
	order := make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(items[b].Size.Y, items[a].Size.Y) })
	places, height = make([]image.Rectangle, len(items)), top
	at := image.Pt(Gutter, top)
	for _, i := range order {
		size := items[i].Size
		if at.X+size.X+Gutter > PageSize {
			at = image.Pt(Gutter, height)
		}
		if page := at.Y / PageSize; (at.Y+size.Y+Gutter-1)/PageSize != page {
			at = image.Pt(Gutter, (page+1)*PageSize+Gutter)
		}
		places[i] = image.Rectangle{Min: at, Max: at.Add(size)}
		at.X += size.X + Gutter
		height = max(height, at.Y+size.Y+Gutter)
		if at.X > PageSize || size.Y > PageSize-2*Gutter || height > MaxHeight {
			return nil, 0, fmt.Errorf("%s does not fit in an atlas of %d by %d pixels; make pictures smaller", items[i].Name, PageSize, MaxHeight)
		}
	}
	return places, height, nil
}

// Trim cuts away the empty margins but for one pixel, which keeps edges smooth
// when the sprite is turned.
func Trim(picture *image.NRGBA) *image.NRGBA {
	var opaque image.Rectangle
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if picture.Pix[picture.PixOffset(x, y)+3] != 0 {
				opaque = opaque.Union(image.Rect(x-1, y-1, x+2, y+2))
			}
		}
	}
	trimmed, _ := picture.SubImage(opaque).(*image.NRGBA)
	return trimmed
}

// Brightness returns the median brightness, from 0 to 1, of a picture's opaque pixels.
// Those as dark as an outline do not count.
func Brightness(picture *image.NRGBA) float64 {
	const darkest = 48 // of 255
	var counts [256]int
	total := 0
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			c := picture.NRGBAAt(x, y)
			if level := (30*int(c.R) + 59*int(c.G) + 11*int(c.B)) / 100; c.A >= 0x80 && level >= darkest {
				counts[level]++
				total++
			}
		}
	}
	level := darkest
	for below := counts[level]; 2*below < total; below += counts[level] {
		level++
	}
	return math.Round(float64(level)/0xff*100) / 100
}
