package render

import (
	"bytes"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"hearthbond/assets"
)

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
