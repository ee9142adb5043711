package render

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

var (
	markerSprites = map[view.MarkerKind]*paint.Sprite{
		view.MarkPin:        paint.MustFind("map/marker/pin"),
		view.MarkTownPortal: paint.MustFind("map/marker/door"),
		view.MarkWoodPortal: paint.MustFind("map/marker/portal"),
		view.MarkBed:        paint.MustFind("map/marker/home"),
		view.MarkGrave:      paint.MustFind("map/marker/grave"),
		view.MarkTame:       paint.MustFind("map/marker/tame"),
		view.MarkGame:       paint.MustFind("map/marker/game"),
		view.MarkPlayer:     paint.MustFind("map/marker/player"),
		view.MarkTrader:     paint.MustFind("map/marker/trader"),
		view.MarkBoss:       paint.MustFind("map/marker/boss"),
		view.MarkTemple:     paint.MustFind("map/marker/temple"),
		view.MarkWaystone:   paint.MustFind("map/waystone"),
		view.MarkPing:       paint.MustFind("map/ping"),
		view.MarkStairs:     paint.MustFind("map/stairs"),
	}
	selfMarker = paint.MustFind("map/marker/self")
	minimapRim = paint.MustFind("map/frame/rim")
)

// The minimap's drawing, in the metres of the atlas.
const (
	rimInside  = 2.25
	rimOutside = 2.55
)

// The layers of a map, from the bottom.
const (
	wallDepth = iota
	floorDepth
	symbolDepth
	rimDepth
	markerDepth
	doorDepth
	selfDepth
)

// mapLayout is how markers are laid on one map.
type mapLayout struct {
	proj paint.Projection
	// Markers are pinned inside within and, if it is not zero, within radius of its middle.
	bounds image.Rectangle
	radius float64
	// self is where the player's arrow goes.
	self physics.Vec
	// labelBounds bounds the labels.
	labelBounds image.Rectangle
	// markerSize and textSize are in pixels.
	markerSize, textSize float64
	// fewLabels labels only the town portals and the boss.
	fewLabels bool
}

// Minimap draws a round map, rim and all, in the middle of rect, centred on the
// player and showing metresAcross, or less below ground. A marker that is out of
// range is pinned to the rim. Only town portals and the nearest boss are labelled.
func (r *Renderer) Minimap(dst *ebiten.Image, rect image.Rectangle, view *view.View, markers []view.Marker, metresAcross float64) {
	outer := float64(min(rect.Dx(), rect.Dy())) / 2
	if outer < 1 {
		return
	}
	radius, centre := outer*rimInside/rimOutside, middle(rect)
	scale := 2 * radius / max(metresAcross, 1)
	if terrain.LayerOf(view.Motion.Body.At) != terrain.Surface {
		scale *= planZoom
	}
	proj := paint.Projection{Offset: centre.Sub(view.Motion.Body.At.Scale(scale)), Scale: scale}
	proj = r.mapTexture.drawDisc(dst, view, centre, radius, proj)
	r.list.Unlit.SetDepth(rimDepth)
	r.list.Unlit.Draw(minimapRim, paint.Upright(centre).Scale(outer/rimOutside), paint.Plain)
	r.drawMarkers(dst, view, markers, mapLayout{
		proj: proj, bounds: rect, radius: radius * 0.94, fewLabels: true, self: proj.World(centre),
		labelBounds: rect.Inset(int(outer * 0.26)),
		markerSize:  outer * 0.19, textSize: outer * 0.135,
	})
}

// Map fills rect with the map as the camera sees it. What the player has not
// explored is blank parchment. Markers, but for stairs, are pinned to the edge when they
// lie beyond it. Labels never overlap: one that finds no room is left out, those
// of town portals last.
func (r *Renderer) Map(dst *ebiten.Image, rect image.Rectangle, view *view.View, markers []view.Marker, camera Camera) {
	proj, ui := camera.projection(rect), uiScale(dst)
	r.mapTexture.drawSheet(dst, view, rect, proj)
	r.drawMarkers(dst, view, markers, mapLayout{
		proj: proj, bounds: rect.Inset(int(14 * ui)), labelBounds: rect, markerSize: 24 * ui, textSize: 15 * ui,
		self: view.Motion.Body.At,
	})
}

// drawMarkers draws the markers, with town portals over the rest and the player's arrow over all, and then the labels.
func (r *Renderer) drawMarkers(dst *ebiten.Image, seen *view.View, markers []view.Marker, s mapLayout) {
	const (
		drawnSize = 0.6 // of a marker in the atlas
		iconSize  = 1.25 * drawnSize
		doorScale = 1.5 // so that it shows round the arrow
	)
	r.labels.placed = r.labels.placed[:0]
	r.list.Use(seen.Content)
	r.addMapSymbols(seen, &s)
	r.addFloorPlan(seen, &s)
	r.markers = s.worthShowing(r.markers[:0], markers)
	markers = r.markers
	place := func(at physics.Vec, angle, depth float64) paint.Transform {
		pixel, reach := s.clampedPixel(at), int(s.markerSize/2)
		r.list.Unlit.SetDepth(depth)
		// On the minimap a label would have to stray far to miss every marker.
		if !s.fewLabels || depth > markerDepth {
			r.labels.placed = append(r.labels.placed, image.Rectangle{Min: point(pixel), Max: point(pixel)}.Inset(-reach))
		}
		return paint.OnGround(pixel, angle).Scale(s.markerSize / drawnSize)
	}
	for _, m := range markers {
		switch sprite := markerSprites[m.Kind]; {
		case m.Kind == view.MarkTownPortal:
			r.list.Unlit.Draw(sprite, place(m.At, 0, doorDepth).Scale(doorScale), paint.Plain)
		case seen.Content.IsItem(m.Icon):
			r.list.Icon(&r.list.Unlit, m.Icon, place(m.At, 0, markerDepth), iconSize, paint.Plain)
		case sprite != nil:
			r.list.Unlit.Draw(sprite, place(m.At, 0, markerDepth), paint.Plain)
		}
	}
	r.list.Unlit.Draw(selfMarker, place(s.self, seen.Motion.Body.Facing, selfDepth), paint.Plain)
	r.list.Unlit.Flush(dst, r.list.Atlas, paint.ScreenSpace)

	for _, doors := range [...]bool{true, false} {
		for _, m := range markers {
			if m.Label != "" && doors == (m.Kind == view.MarkTownPortal) && (doors || !s.fewLabels || m.Kind == view.MarkBoss) {
				key := label{m.Label, int(s.textSize)}
				rect := widened(s.labelBounds, r.labels.cached(key).Bounds().Dx()).Intersect(dst.Bounds())
				r.labels.draw(dst, key, s.clampedPixel(m.At), s.markerSize/2, rect, doors || s.fewLabels)
			}
		}
	}
}

// worthShowing appends the markers that do not crowd the edge. The stairs of the surface are too
// many to pin there, and the minimap has room to name only the nearest boss.
func (s *mapLayout) worthShowing(shown, markers []view.Marker) []view.Marker {
	for _, m := range markers {
		if m.Kind == view.MarkStairs && terrain.LayerOf(m.At) == terrain.Surface && !s.shows(m.At) {
			continue
		}
		nearer := func(o view.Marker) bool { return o.Kind == view.MarkBoss && o.At.DistSq(s.self) < m.At.DistSq(s.self) }
		if s.fewLabels && m.Kind == view.MarkBoss && slices.ContainsFunc(markers, nearer) {
			m.Label = ""
		}
		shown = append(shown, m)
	}
	return shown
}

// shows reports whether a place is on the map.
func (s *mapLayout) shows(at physics.Vec) bool {
	return s.clampedPixel(at).DistSq(s.proj.Pixel(at)) < 1
}

// widened returns a rectangle grown, if need be, to a width. It grows to the
// left, where the minimap has room.
func widened(r image.Rectangle, width int) image.Rectangle {
	r.Min.X = min(r.Min.X, r.Max.X-width)
	return r
}

// clampedPixel returns the pixel of a place, drawn in toward the middle if it is off the map.
func (s *mapLayout) clampedPixel(at physics.Vec) physics.Vec {
	centre := middle(s.bounds)
	out := s.proj.Pixel(at).Sub(centre)
	if s.radius > 0 {
		return centre.Add(out.Limit(s.radius))
	}
	beyond := max(math.Abs(out.X)/float64(max(s.bounds.Dx()/2, 1)), math.Abs(out.Y)/float64(max(s.bounds.Dy()/2, 1)), 1)
	return centre.Add(out.Scale(1 / beyond))
}
