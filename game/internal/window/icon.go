package window

import (
	"image"

	"golang.org/x/image/draw"

	"hearthbond/assets"
)

// icons returns the game's emblem in the sizes that desktops ask for.
func icons() []image.Image {
	emblem := assets.Emblem()
	shape := emblem.Bounds().Size()
	var sizes []image.Image
	for _, side := range []int{16, 32, 48, 128} {
		icon := image.NewRGBA(image.Rect(0, 0, side, side))
		margin := icon.Rect.Size().Sub(shape.Mul(side).Div(max(shape.X, shape.Y))).Div(2)
		draw.CatmullRom.Scale(icon, image.Rectangle{Min: margin, Max: icon.Rect.Max.Sub(margin)}, emblem, emblem.Bounds(), draw.Src, nil)
		sizes = append(sizes, icon)
	}
	return sizes
}
