package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"hearthbond/gameplay/entity"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// The measures of ordinary play at 720p, from which other sizes are scaled.
const (
	playScale  = 40
	playHeight = 720
)

// labels draws short outlined texts. Each is shaped once and kept as a picture.
type labels struct {
	cache map[drawnLabel]*ebiten.Image
	// placed is the rectangles that the labels of the current picture have taken.
	placed []image.Rectangle
}

type label struct {
	line string
	size int // in pixels
}

// drawnLabel has the face too, since that changes when a fallback font has been found.
type drawnLabel struct {
	label
	face text.Face
}

// cached returns the label, drawn in parchment with a dark edge.
func (l *labels) cached(of label) *ebiten.Image {
	const maxCached = 256
	key := drawnLabel{of, Face(of.line, float64(of.size), true)}
	if img, ok := l.cache[key]; ok {
		return img
	}
	if l.cache == nil || len(l.cache) >= maxCached {
		l.cache = map[drawnLabel]*ebiten.Image{}
	}
	l.cache[key] = key.render()
	return l.cache[key]
}

func (l drawnLabel) render() *ebiten.Image {
	const longest, copies = 48, 12
	line := l.line
	if letters := []rune(line); len(letters) > longest {
		line = string(letters[:longest-1]) + "…"
	}
	size := float64(l.size)
	face, edge := l.face, max(size/9, 1.2)
	img := ebiten.NewImage(int(text.AdvanceAt(line, len(line), face)+2*edge)+2, int(size*1.15+2*edge))
	write := func(shift physics.Vec, c color.Color) {
		var options text.DrawOptions
		options.GeoM.Translate(math.Ceil(edge)+shift.X, math.Round(edge+size*0.87-face.Metrics().HAscent)+shift.Y)
		options.ColorScale.ScaleWithColor(c)
		text.Draw(img, line, face, &options)
	}
	for i := range copies {
		write(physics.Heading(2*math.Pi*float64(i)/copies).Scale(edge), color.RGBA{0x22, 0x17, 0x13, 0xff})
	}
	write(physics.Vec{}, color.RGBA{0xf6, 0xec, 0xd4, 0xff})
	return img
}

// place finds room for a label of a size beside a point, at least gap away,
// inside bounds and clear of everything placed so far. It tries above, below,
// right and left, and then, if it must be shown, rows further out.
func (l *labels) place(size, at image.Point, gap int, bounds image.Rectangle, required bool) (image.Rectangle, bool) {
	const adjacent = 4
	for i, corner := range [...]image.Point{
		{-size.X / 2, -gap - size.Y}, {-size.X / 2, gap}, {gap, -size.Y / 2}, {-gap - size.X, -size.Y / 2},
		{-size.X / 2, -gap - 2*size.Y}, {-size.X / 2, gap + size.Y},
		{-size.X / 2, -gap - 3*size.Y}, {-size.X / 2, gap + 2*size.Y},
	} {
		if i == adjacent && !required {
			break
		}
		corner = corner.Add(at)
		corner.X = max(min(corner.X, bounds.Max.X-size.X), bounds.Min.X)
		rect := image.Rectangle{Min: corner, Max: corner.Add(size)}
		if rect.In(bounds) && !l.taken(rect) {
			l.placed = append(l.placed, rect)
			return rect, true
		}
	}
	return image.Rectangle{}, false
}

func (l *labels) taken(rect image.Rectangle) bool {
	for _, other := range l.placed {
		if rect.Overlaps(other) {
			return true
		}
	}
	return false
}

// draw draws a label beside a pixel, unless there is no room for it.
func (l *labels) draw(dst *ebiten.Image, key label, at physics.Vec, gap float64, bounds image.Rectangle, required bool) {
	img := l.cached(key)
	if rect, ok := l.place(img.Bounds().Size(), point(at), int(math.Ceil(gap)), bounds, required); ok {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(rect.Min.X), float64(rect.Min.Y))
		dst.DrawImage(img, &options)
	}
}

func point(v physics.Vec) image.Point { return image.Pt(int(math.Round(v.X)), int(math.Round(v.Y))) }

// uiScale is how many times larger than at 720p text and markers are drawn on dst.
func uiScale(dst *ebiten.Image) float64 { return max(float64(dst.Bounds().Dy())/playHeight, 0.8) }

// nameTags writes the names of other players and of named animals over their
// heads, and never across a player's face.
func (r *Renderer) nameTags(dst *ebiten.Image, f *Frame, proj paint.Projection) {
	const size, clearance, faceHeight, faceRadius = 15, 0.28, 1.25, 0.3
	r.labels.placed = r.labels.placed[:0]
	for _, feet := range r.list.Players {
		face := physics.Around(paint.Raise(feet, faceHeight), faceRadius)
		r.labels.placed = append(r.labels.placed, image.Rectangle{Min: point(proj.Pixel(face.Min)), Max: point(proj.Pixel(face.Max))})
	}
	for _, body := range r.actors.bodies {
		head := paint.Raise(body.At, r.list.Height(body))
		if body.Prefab != entity.Player && body.Health < 1 {
			head.Y -= clearance
		}
		at := proj.Pixel(head)
		if body.Name != "" && body.ID != f.View.Self.ID && body.Driver == 0 && point(at).In(dst.Bounds()) {
			r.labels.draw(dst, label{body.Name, int(size * uiScale(dst))}, at, 2, dst.Bounds(), true)
		}
	}
}

// signs writes what each sign says over it, and the name of each chest that is near the
// player. They give way to the name tags, so call it after those.
func (r *Renderer) signs(dst *ebiten.Image, f *Frame, proj paint.Projection) {
	const signSize, chestSize, near = 15, 13, 5
	for _, t := range r.things {
		if t.Label == "" || r.list.Roofs.Hides(t.At) {
			continue
		}
		size := signSize
		switch kind := f.View.Content.KindOf(t); {
		case kind.Sign:
		case kind.Stores() && t.At.Dist(f.View.Motion.Body.At) < near:
			size = chestSize
		default:
			continue
		}
		if at := proj.Pixel(r.list.Top(t)); point(at).In(dst.Bounds()) {
			r.labels.draw(dst, label{t.Label, int(float64(size) * uiScale(dst))}, at, 0, dst.Bounds(), false)
		}
	}
}
