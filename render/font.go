package render

import (
	"bytes"
	"math"
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"hearthbond/assets"
)

var (
	mediumFont = builtIn(assets.FontMedium, func(r *bytes.Reader) (*text.GoTextFaceSource, error) { return text.NewGoTextFaceSource(r) })
	boldFont   = builtIn(assets.FontBold, func(r *bytes.Reader) (*text.GoTextFaceSource, error) { return text.NewGoTextFaceSource(r) })
	// ownLetters tells which letters those two have.
	ownLetters = builtIn(assets.FontMedium, func(r *bytes.Reader) (*font.Face, error) { return font.ParseTTF(r) })
)

func builtIn[T any](ttf []byte, parse func(*bytes.Reader) (T, error)) func() T {
	return sync.OnceValue(func() T {
		parsed, err := parse(bytes.NewReader(ttf))
		if err != nil {
			panic("render: built with a damaged font: " + err.Error())
		}
		return parsed
	})
}

type faceKey struct {
	size float64
	bold bool
	// before and after are the fallbacks that stand before and after the game's own font.
	before *text.GoTextFaceSource
	after  [4]*text.GoTextFaceSource
}

var faces = map[faceKey]text.Face{}

// Face returns the game's typeface for a line of text, at a size in pixels, rounded to
// the nearest half. Its figures are as tall as capitals and of one width, so that a
// countdown does not jitter. See [UseSystemFonts] for the letters that it lacks.
func Face(line string, size float64, bold bool) text.Face {
	const maxFaces = 1024
	key := faceKey{size: math.Round(size*2) / 2, bold: bold}
	key.addFallbacks(line)
	if faces[key] == nil {
		if len(faces) >= maxFaces {
			clear(faces)
		}
		faces[key] = key.face()
	}
	return faces[key]
}

// addFallbacks puts the font of a right-to-left script first, so that it sets the spaces
// too. Otherwise each word would be a run of its own, and they would go from left to right.
func (k *faceKey) addFallbacks(line string) {
	for _, letter := range line {
		if letter < utf8.RuneSelf || fallbacks == nil || hasGlyph(ownLetters(), letter) {
			continue
		}
		switch source, free := fallbacks.fontFor(letter), slices.Index(k.after[:], nil); {
		case k.before == nil && unicode.In(letter, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko):
			k.before = source
		case free >= 0 && source != k.before && !slices.Contains(k.after[:], source):
			k.after[free] = source
		}
	}
}

func (k *faceKey) face() text.Face {
	own := &text.GoTextFace{Source: mediumFont(), Size: k.size}
	if k.bold {
		own.Source = boldFont()
	}
	own.SetFeature(text.MustParseTag("lnum"), 1)
	own.SetFeature(text.MustParseTag("tnum"), 1)
	all := []text.Face{own}
	if k.before != nil {
		all = slices.Insert(all, 0, text.Face(&text.GoTextFace{Source: k.before, Size: k.size}))
	}
	for _, source := range k.after {
		if source != nil {
			all = append(all, &text.GoTextFace{Source: source, Size: k.size})
		}
	}
	if len(all) == 1 {
		return own
	}
	joined, _ := text.NewMultiFace(all...) // it refuses only faces of different directions
	return joined
}
