package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var portraitList figure.DrawList

// Portrait draws a Viking who faces the viewer, with the feet at a pixel. At
// scale 1 it is as large as in play at 720p, about 70 pixels tall; the art is
// sharp up to scale 2.
func Portrait(dst *ebiten.Image, defs *content.Registry, feetX, feetY, scale float64, looks entity.Looks, seconds float64) {
	viking := entity.Actor{Profile: entity.Profile{Prefab: entity.Player, Looks: looks}, Facing: math.Pi / 2}
	proj := paint.Projection{Offset: physics.V(feetX, feetY), Scale: playScale * scale}
	portraitList.Use(defs)
	portraitList.Seconds = seconds
	portraitList.Actor(figure.Body{Actor: &viking, Material: paint.Plain})
	portraitList.Floor.Flush(dst, portraitList.Atlas, proj)
	portraitList.Standing.Flush(dst, portraitList.Atlas, proj)
	portraitList.Clear()
}
