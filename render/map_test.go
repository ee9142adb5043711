package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// exploredMeadow is 128 m of Meadows in the sea, explored east of x = -32.
func exploredMeadow() *view.View {
	view := landOf(contenttest.Biome("Meadows")).View
	view.Overview = view.Terrain.Overview()
	for y := -300.0; y < 300; y += terrain.ExploredScale {
		for x := -16.0; x < 300; x += terrain.ExploredScale {
			view.Journal.Explored.Add(physics.V(x, y))
		}
	}
	return view
}

// doorMarker returns the middle of the town portal's blue.
func (p screenshot) doorMarker() (middle physics.Vec, pixels int) {
	pixels = count(p.Rect, func(x, y int) bool {
		hit := gap(p.RGBAAt(x, y), color.RGBA{0x2b, 0x86, 0xff, 0xff}) < 20
		if hit {
			middle = middle.Add(physics.V(float64(x)+0.5, float64(y)+0.5))
		}
		return hit
	})
	return middle.Scale(1 / float64(pixels)), pixels
}

func TestMinimapMarksTheDoorWhereItIsOrOnTheRim(t *testing.T) {
	seen, r, rect := exploredMeadow(), New(), image.Rect(100, 60, 300, 260)
	seen.Motion.Body.At = physics.V(10, 5)
	radius := 100 * rimInside / rimOutside
	for _, across := range []float64{40, 160, 640} {
		for _, offset := range []physics.Vec{{X: 12, Y: -6}, {X: -50, Y: 30}, {X: 600, Y: 700}} {
			door := view.Marker{Kind: view.MarkTownPortal, At: seen.Motion.Body.At.Add(offset), Label: "Astrid's town portal"}
			shot := capture(t, testSize, func(dst *ebiten.Image) { r.Minimap(dst, rect, seen, []view.Marker{door}, across) })
			want, slack := offset.Scale(2*radius/across), 1.0
			if want.Len() > radius {
				want, slack = want.Limit(radius), 7
			}
			if want.Len() < 20 {
				slack = 4 // the arrow covers one side of it
			}
			if got, pixels := shot.doorMarker(); pixels < 40 || got.Dist(middle(rect).Add(want)) > slack {
				t.Errorf("%v m across, door at %v: %d blue pixels at %v, want %v", across, offset, pixels, got, middle(rect).Add(want))
			}
		}
	}
}

func TestTheArrowShowsOverADoorAndTheDoorRoundIt(t *testing.T) {
	seen := exploredMeadow()
	draw := func(markers ...view.Marker) screenshot {
		return capture(t, testSize, func(dst *ebiten.Image) { New().Map(dst, everywhere, seen, markers, Camera{PixelsPerMetre: 1}) })
	}
	white := func(c color.RGBA) bool { return brightness(c) > 235 }
	alone, both, middle := draw(), draw(view.Marker{Kind: view.MarkTownPortal}), image.Rect(194, 154, 206, 166)
	if _, pixels := both.doorMarker(); pixels < 40 || both.having(middle, white) < alone.having(middle, white) {
		t.Errorf("%d pixels of the door show, and %d of the arrow's %d", pixels, both.having(middle, white), alone.having(middle, white))
	}
}

func TestMapShowsOnlyExploredLandButEveryMarker(t *testing.T) {
	seen, camera := exploredMeadow(), Camera{PixelsPerMetre: 1}
	door := view.Marker{Kind: view.MarkTownPortal, At: physics.V(-150, 100)}
	shot := capture(t, testSize, func(dst *ebiten.Image) { New().Map(dst, everywhere, seen, []view.Marker{door}, camera) })
	at := func(x, y int) color.RGBA { return shot.mean(image.Rect(195+x, 155+y, 205+x, 165+y)) }
	if land := at(30, -30); land.G <= land.R || land.G <= land.B {
		t.Errorf("explored Meadows are %v", land)
	}
	if sea := at(150, 0); !blue(sea) {
		t.Errorf("explored sea is %v", sea)
	}
	if land, sea := at(-56, 0), at(-150, 0); gap(land, sea) > 12 || land.R <= land.G {
		t.Errorf("unexplored land is %v and unexplored sea %v; both should be parchment", land, sea)
	}
	if got, _ := shot.doorMarker(); !(got.Dist(physics.V(50, 260)) < 1) {
		t.Errorf("the door's marker is at %v", got)
	}
}

func TestEveryKindOfMarkerHasItsOwnShape(t *testing.T) {
	silhouettes := map[view.MarkerKind]screenshot{}
	for kind := view.MarkPin; kind <= view.MarkStairs; kind++ {
		shot := capture(t, image.Pt(100, 100), func(dst *ebiten.Image) {
			marker := []view.Marker{{Kind: kind, At: physics.V(70, 70)}}
			s := mapLayout{proj: Camera{Centre: physics.V(50, 50), PixelsPerMetre: 1}.projection(dst.Bounds()), bounds: dst.Bounds(), markerSize: 40}
			New().drawMarkers(dst, &view.View{Content: contenttest.Base()}, marker, s)
		})
		for other, earlier := range silhouettes {
			apart := count(shot.Rect, func(x, y int) bool { return (shot.RGBAAt(x, y).A > 128) != (earlier.RGBAAt(x, y).A > 128) })
			if apart < 100 {
				t.Errorf("markers %d and %d differ in only %d pixels of outline", kind, other, apart)
			}
		}
		silhouettes[kind] = shot
	}
}

func TestLabelsOfACrowdStayApartAndInside(t *testing.T) {
	var markers []view.Marker
	for i := range 12 {
		at := physics.Heading(float64(i)).Scale(math.Pow(1.7, float64(i)))
		markers = append(markers, view.Marker{Kind: view.MarkTownPortal, At: at, Label: strings.Repeat("Þóра", 1+i%4)})
	}
	r := New()
	capture(t, testSize, func(dst *ebiten.Image) { r.Map(dst, everywhere, exploredMeadow(), markers, Camera{PixelsPerMetre: 1}) })
	labels := r.labels.placed[len(markers)+1:]
	if len(labels) < 9 {
		t.Errorf("only %d labels were written", len(labels))
	}
	for i, rect := range labels {
		if !rect.In(everywhere) {
			t.Errorf("the label at %v is cut off", rect)
		}
		for _, other := range r.labels.placed[:len(markers)+1+i] {
			if rect.Overlaps(other) {
				t.Errorf("the label at %v covers %v", rect, other)
			}
		}
	}
}

func TestTheMinimapLeavesOutFarStairsAndNamesOneBoss(t *testing.T) {
	s := mapLayout{proj: paint.Projection{Offset: physics.V(50, 50), Scale: 1}, bounds: image.Rect(0, 0, 100, 100), radius: 50, fewLabels: true}
	near, far := view.Marker{Kind: view.MarkStairs, At: physics.V(20, 0)}, view.Marker{Kind: view.MarkStairs, At: physics.V(200, 0)}
	boss, other := view.Marker{Kind: view.MarkBoss, At: physics.V(300, 0), Label: "A"}, view.Marker{Kind: view.MarkBoss, At: physics.V(0, 400), Label: "B"}
	want := []view.Marker{{Kind: view.MarkBoss, At: other.At}, near, boss}
	if got := s.worthShowing(nil, []view.Marker{other, far, near, boss}); !slices.Equal(got, want) {
		t.Errorf("it shows %v, want %v", got, want)
	}
}
