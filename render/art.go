package render

import (
	"bytes"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"hearthbond/assets"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/figure"
	"hearthbond/render/internal/paint"
)

var subImages = map[string]*ebiten.Image{}

// Sprite returns the part of the atlas with a name such as "icon/Wood", or nil
// if there is none. The image is shared: draw from it, never on it.
func Sprite(name string) *ebiten.Image {
	if image, ok := subImages[name]; ok {
		return image
	}
	sprite, ok := assets.Find(name)
	if !ok {
		return nil
	}
	subImages[name], _ = paint.Texture().SubImage(sprite.Rect).(*ebiten.Image)
	return subImages[name]
}

var mediumFont, boldFont = font(assets.FontMedium), font(assets.FontBold)

func font(ttf []byte) func() *text.GoTextFaceSource {
	return sync.OnceValue(func() *text.GoTextFaceSource {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
		if err != nil {
			panic("render: built with a damaged font: " + err.Error())
		}
		return source
	})
}

type faceKey struct {
	size float64
	bold bool
}

var faces = map[faceKey]text.Face{}

// Face returns the game's typeface at a size in pixels, rounded to the nearest
// half. Its figures are as tall as capitals and of one width, so that a
// countdown does not jitter.
func Face(size float64, bold bool) text.Face {
	key := faceKey{math.Round(size*2) / 2, bold}
	if face, ok := faces[key]; ok {
		return face
	}
	face := &text.GoTextFace{Source: mediumFont(), Size: key.size}
	if bold {
		face.Source = boldFont()
	}
	face.SetFeature(text.MustParseTag("lnum"), 1)
	face.SetFeature(text.MustParseTag("tnum"), 1)
	faces[key] = face
	return face
}

// LooksRange returns the number of choices that each field of Looks has.
func LooksRange() core.Looks { return figure.LooksRange() }

var portraitStage figure.Stage

// Portrait draws a Viking who faces the viewer, with the feet at a pixel. At
// scale 1 it is as large as in play at 720p, about 70 pixels tall; the art is
// sharp up to scale 2.
func Portrait(dst *ebiten.Image, feetX, feetY, scale float64, looks core.Looks, seconds float64) {
	viking := core.Actor{Profile: core.Profile{Prefab: content.Player, Looks: looks}, Facing: math.Pi / 2}
	lens := paint.Lens{Offset: physics.V(feetX, feetY), Scale: playScale * scale}
	portraitStage.Seconds = seconds
	portraitStage.Actor(figure.Body{Actor: &viking, Ink: paint.Plain})
	portraitStage.Floor.Flush(dst, lens)
	portraitStage.Standing.Flush(dst, lens)
	portraitStage.Clear()
}
