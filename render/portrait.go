package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var portraitList figure.DrawList

// Portrait draws a Viking who wears a kit and faces the viewer, with the feet at a pixel. At
// scale 1 it is as large as in play at 720p, about 70 pixels tall; the art is
// sharp up to scale 2.
func Portrait(dst *ebiten.Image, defs *content.Registry, feetX, feetY, scale float64, looks entity.Looks, kit entity.Kit, seconds float64) {
	viking := entity.Actor{Profile: entity.Profile{Prefab: entity.Player, Looks: looks, Kit: kit}, Facing: math.Pi / 2}
	proj := paint.Projection{Offset: physics.V(feetX, feetY), Scale: playScale * scale}
	portraitList.Use(defs)
	portraitList.Seconds = seconds
	portraitList.Actor(figure.Body{Actor: &viking, Material: paint.Plain})
	portraitList.Floor.Flush(dst, portraitList.Atlas, proj)
	portraitList.Standing.Flush(dst, portraitList.Atlas, proj)
	portraitList.Clear()
}

// AnimalPortrait draws an animal from the side, with its coat and all that it wears, as large
// as fits some pixels. Its colours are multiplied by a shade.
func AnimalPortrait(dst *ebiten.Image, defs *content.Registry, pixels image.Rectangle, animal entity.Profile, shade entity.Tint, opacity float64) {
	const usualHeight = 1.3 // metres, by which the sharpest texture is picked
	proj := paint.Projection{Scale: float64(pixels.Dy()) / usualHeight}
	portraitList.Use(defs)
	portraitList.Seconds = 0
	portraitList.Portrait(animal, physics.Rect{Min: proj.World(vec(pixels.Min)), Max: proj.World(vec(pixels.Max))}, paint.Multiplied(paint.Hex(shade)).Fade(opacity))
	portraitList.Unlit.Flush(dst, portraitList.Atlas, proj)
}
