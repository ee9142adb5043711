package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	markerSprites = map[core.MarkerKind]*paint.Sprite{
		core.MarkPin:        paint.Must("map/marker/pin"),
		core.MarkTownPortal: paint.Must("map/marker/door"),
		core.MarkWoodPortal: paint.Must("map/marker/portal"),
		core.MarkBed:        paint.Must("map/marker/bed"),
		core.MarkGrave:      paint.Must("map/marker/grave"),
		core.MarkTame:       paint.Must("map/marker/tame"),
		core.MarkPlayer:     paint.Must("map/marker/player"),
		core.MarkTrader:     paint.Must("map/marker/trader"),
		core.MarkElder:      paint.Must("map/marker/boss"),
		core.MarkTemple:     paint.Must("map/marker/temple"),
	}
	selfMarker = paint.Must("map/marker/self")
	minimapRim = paint.Must("map/frame/rim")
)

// The minimap's drawing, in the metres of the atlas.
const (
	rimInside  = 2.25
	rimOutside = 2.55
)

// The layers of a map, from the bottom.
const (
	glyphDepth = iota
	rimDepth
	markerDepth
	selfDepth
	doorDepth
)

// sheet is how markers are laid on one map.
type sheet struct {
	lens paint.Lens
	// Markers are pinned inside within and, if it is not zero, within radius of its middle.
	within image.Rectangle
	radius float64
	// self is where the player's arrow goes.
	self physics.Vec
	// labelRoom bounds the labels.
	labelRoom image.Rectangle
	// markerSize and textSize are in pixels.
	markerSize, textSize float64
	// terse labels only the town portals and the Elder.
	terse bool
}

// Minimap draws a round map, rim and all, in the middle of rect, centred on the
// player and showing metresAcross. A marker that is out of range is pinned to the
// rim. Only town portals and the Elder are labelled.
func (r *Renderer) Minimap(dst *ebiten.Image, rect image.Rectangle, view *core.View, markers []core.Marker, metresAcross float64) {
	outer := float64(min(rect.Dx(), rect.Dy())) / 2
	if outer < 1 {
		return
	}
	radius, centre := outer*rimInside/rimOutside, middle(rect)
	scale := 2 * radius / max(metresAcross, 1)
	lens := paint.Lens{Offset: centre.Sub(view.Motion.Body.At.Scale(scale)), Scale: scale}
	lens = r.chart.drawDisc(dst, view, centre, radius, lens)
	r.stage.Air.Depth(rimDepth)
	r.stage.Air.Draw(minimapRim, paint.Upright(centre).Scale(outer/rimOutside), paint.Plain)
	r.mark(dst, view, markers, sheet{
		lens: lens, within: rect, radius: radius * 0.94, terse: true, self: lens.World(centre),
		labelRoom:  rect.Inset(int(outer * 0.26)),
		markerSize: outer * 0.19, textSize: outer * 0.135,
	})
}

// Map fills rect with the map as the camera sees it. What the player has not
// explored is blank parchment. Markers always show, pinned to the edge when they
// lie beyond it. Labels never overlap: one that finds no room is left out, those
// of town portals last.
func (r *Renderer) Map(dst *ebiten.Image, rect image.Rectangle, view *core.View, markers []core.Marker, camera Camera) {
	lens, ui := camera.lens(rect), uiScale(dst)
	r.chart.draw(dst, view, physics.Rect{Min: vec(rect.Min), Max: vec(rect.Max)}, lens, false)
	r.mark(dst, view, markers, sheet{
		lens: lens, within: rect.Inset(int(14 * ui)), labelRoom: rect, markerSize: 24 * ui, textSize: 15 * ui,
		self: view.Motion.Body.At,
	})
}

// mark draws the markers and the player's arrow, with town portals on top, and then the labels.
func (r *Renderer) mark(dst *ebiten.Image, view *core.View, markers []core.Marker, s sheet) {
	const drawnSize = 0.6 // of a marker in the atlas
	r.labels.placed = r.labels.placed[:0]
	r.decorate(view, &s)
	put := func(sprite *paint.Sprite, at physics.Vec, angle, depth float64) {
		pixel, reach := s.pin(at), int(s.markerSize/2)
		r.stage.Air.Depth(depth)
		r.stage.Air.Draw(sprite, paint.Lying(pixel, angle).Scale(s.markerSize/drawnSize), paint.Plain)
		// On the minimap a label would have to stray far to miss every marker.
		if !s.terse || depth > markerDepth {
			r.labels.placed = append(r.labels.placed, image.Rectangle{Min: point(pixel), Max: point(pixel)}.Inset(-reach))
		}
	}
	for _, m := range markers {
		if sprite := markerSprites[m.Kind]; m.Kind == core.MarkTownPortal {
			put(sprite, m.At, 0, doorDepth)
		} else if sprite != nil {
			put(sprite, m.At, 0, markerDepth)
		}
	}
	// The arrow is drawn larger than a door, so that it shows from under one.
	put(selfMarker, s.self, view.Motion.Body.Facing, selfDepth)
	r.stage.Air.Flush(dst, paint.Pixels)

	for _, doors := range [...]bool{true, false} {
		for _, m := range markers {
			if m.Label != "" && doors == (m.Kind == core.MarkTownPortal) && (doors || !s.terse || m.Kind == core.MarkElder) {
				key := label{m.Label, int(s.textSize)}
				room := widened(s.labelRoom, r.labels.picture(key).Bounds().Dx()).Intersect(dst.Bounds())
				r.labels.write(dst, key, s.pin(m.At), s.markerSize/2, room, doors || s.terse)
			}
		}
	}
}

// widened returns a rectangle grown, if need be, to a width. It grows to the
// left, where the minimap has room.
func widened(r image.Rectangle, width int) image.Rectangle {
	r.Min.X = min(r.Min.X, r.Max.X-width)
	return r
}

// pin returns the pixel of a place, drawn in toward the middle if it is off the sheet.
func (s *sheet) pin(at physics.Vec) physics.Vec {
	centre := middle(s.within)
	out := s.lens.Pixel(at).Sub(centre)
	if s.radius > 0 {
		return centre.Add(out.Limit(s.radius))
	}
	beyond := max(math.Abs(out.X)/float64(max(s.within.Dx()/2, 1)), math.Abs(out.Y)/float64(max(s.within.Dy()/2, 1)), 1)
	return centre.Add(out.Scale(1 / beyond))
}
