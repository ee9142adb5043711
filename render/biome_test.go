package render

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/terrain"
	"hearthbond/physics"
	"hearthbond/render/internal/ground"
	"hearthbond/render/internal/paint"
)

const stripes = 12

func stripeColour(i int) color.RGBA {
	return color.RGBA{uint8(40 + 60*(i%4)), uint8(50 + 80*(i%3)), uint8(220 - 15*i), 0xff}
}

// stripedContent adds biomes that are each of one plain colour, and returns the number of the first.
func stripedContent(t testing.TB) (*content.Registry, terrain.Biome) {
	var source string
	for i := range stripes {
		c := stripeColour(i)
		source += fmt.Sprintf("biome.B%d.ground = { colour = '%[2]s', light = '%[2]s', dark = '%[2]s', paths = '%[2]s' }\n", i, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
	}
	defs := contenttest.With(t, source, "")
	return defs, defs.BiomeNamed("B0").Number
}

// stripedLand has a stripe of each added biome, from west to east, round the origin.
func stripedLand(t testing.TB, width float64) *scene {
	defs, first := stripedContent(t)
	s := sceneOn(func(p physics.Vec) terrain.Cell {
		stripe := min(max(math.Floor(p.X/width)+stripes/2, 0), stripes-1)
		return terrain.Cell{Biome: first + terrain.Biome(stripe), Shore: math.MaxInt8}
	})
	s.Content = defs
	return s
}

func groundOf(s *scene, proj paint.Projection) ground.Scene {
	return ground.Scene{Content: s.Content, Atlas: paint.AtlasOf(s.Content), Terrain: s.Terrain, Still: new(paint.Batch), Projection: proj}
}

func groundShot(t testing.TB, s *scene, size image.Point, camera Camera) screenshot {
	return capture(t, size, func(dst *ebiten.Image) {
		New().ground.Draw(dst, groundOf(s, camera.projection(dst.Bounds())))
	})
}

func TestTwelveMoreBiomesEachHaveTheirColourAndBlendedEdges(t *testing.T) {
	const width, scale = 8, 10
	shot := groundShot(t, stripedLand(t, width), image.Pt(stripes*width*scale, 300), Camera{PixelsPerMetre: scale})
	column := func(metres int) color.RGBA { return shot.mean(image.Rect(metres*scale-1, 0, metres*scale+1, 300)) }
	for i := range stripes {
		own := stripeColour(i)
		if got := column(i*width + width/2); gap(got, own) > 6 {
			t.Errorf("biome %d is %v, want %v", i, got, own)
		}
		if i == 0 {
			continue
		}
		west, edge := stripeColour(i-1), column(i*width)
		if whole := float64(gap(west, own)); min(float64(gap(edge, west)), float64(gap(edge, own))) < whole/8 || float64(gap(edge, west)+gap(edge, own)) > whole+8 {
			t.Errorf("between %v and %v the ground is %v", west, own, edge)
		}
	}
}

// Which biomes share a draw call depends on what else is in sight.
func TestGroundLooksTheSameWhateverIsDrawnBesideIt(t *testing.T) {
	const scale = 16
	s := stripedLand(t, 3)
	wide := groundShot(t, s, image.Pt(40*scale, 128), Camera{PixelsPerMetre: scale})
	east := groundShot(t, s, image.Pt(8*scale, 128), Camera{Centre: physics.V(12, 0), PixelsPerMetre: scale})
	if n := count(east.Rect, func(x, y int) bool { return gap(east.RGBAAt(x, y), wide.RGBAAt(x+28*scale, y)) > 3 }); n > 0 {
		t.Errorf("%d pixels differ", n)
	}
}

func TestWhereManyBiomesMeetTheGroundHasNoHoles(t *testing.T) {
	defs, first := stripedContent(t)
	s := sceneOn(func(p physics.Vec) terrain.Cell {
		return terrain.Cell{Biome: first + terrain.Biome(math.Mod(p.Angle()/(2*math.Pi)+1, 1)*stripes), Shore: math.MaxInt8}
	})
	s.Content = defs
	shot := groundShot(t, s, testSize, testCamera)
	if n := shot.having(everywhere, func(c color.RGBA) bool { return c.R < 30 || c.G < 40 || c.B < 45 }); n > 0 {
		t.Errorf("%d pixels are darker than any biome", n)
	}
}

func TestTheMapShowsEachAddedBiomeInItsColour(t *testing.T) {
	s := stripedLand(t, 10)
	s.Overview = s.Terrain.Overview()
	for _, p := range squaresIn(physics.Around(physics.Vec{}, 128)) {
		s.Journal.Explored.Add(p)
	}
	shot := capture(t, testSize, func(dst *ebiten.Image) { New().Map(dst, everywhere, s.View, nil, Camera{PixelsPerMetre: 3}) })
	for i := range stripes - 2 {
		x := testSize.X/2 + 3*(10*(i+1-stripes/2)+4)
		if got, want := shot.mean(image.Rect(x-1, 40, x+1, 100)), stripeColour(i+1); gap(got, want) > 12 {
			t.Errorf("biome %d is %v, want %v", i+1, got, want)
		}
	}
}

func TestBelowTheSurfaceTheMapShowsNoneOfIt(t *testing.T) {
	seen, floor := exploredMeadow(), terrain.Layer(1).Bounds()
	for _, p := range squaresIn(terrain.Surface.Bounds()) {
		seen.Journal.Explored.Add(p)
	}
	seen.Motion.Body.At = floor.Min
	shot := capture(t, testSize, func(dst *ebiten.Image) {
		New().Map(dst, everywhere, seen, nil, Camera{Centre: floor.Min, PixelsPerMetre: 1})
	})
	if c := shot.mean(image.Rect(0, 0, 100, 100)); c.R <= c.G || c.G <= c.B {
		t.Errorf("the map is %v, and not parchment", c)
	}
}

// squaresIn returns a point in each of an area's explorable squares.
func squaresIn(area physics.Rect) (points []physics.Vec) {
	for y := area.Min.Y; y < area.Max.Y; y += terrain.ExploredScale {
		for x := area.Min.X; x < area.Max.X; x += terrain.ExploredScale {
			points = append(points, physics.V(x, y))
		}
	}
	return points
}

// BenchmarkRepaintGround draws all of a screen's ground anew, as after a trip.
func BenchmarkRepaintGround(b *testing.B) {
	for name, s := range map[string]*scene{"1 biome": landOf(contenttest.Biome("Meadows")), "an edge": stripedLand(b, 100), "12 biomes": stripedLand(b, 2.5)} {
		b.Run(name, func(b *testing.B) {
			r, camera := New(), Camera{PixelsPerMetre: 40}
			capture(b, image.Pt(1280, 720), func(dst *ebiten.Image) {
				for b.Loop() {
					camera.PixelsPerMetre = 80.001 - camera.PixelsPerMetre
					r.ground.Draw(dst, groundOf(s, camera.projection(dst.Bounds())))
					dst.At(0, 0)
				}
			})
		})
	}
}

// BenchmarkMap draws the map screen's land, at rest and while it is dragged.
func BenchmarkMap(b *testing.B) {
	for name, speed := range map[string]float64{"still": 0, "moving": 1} {
		b.Run(name, func(b *testing.B) {
			r, seen, camera := New(), exploredMeadow(), Camera{PixelsPerMetre: 1.6}
			capture(b, image.Pt(1280, 720), func(dst *ebiten.Image) {
				for b.Loop() {
					camera.Centre.X = speed - camera.Centre.X
					r.Map(dst, dst.Bounds(), seen, nil, camera)
					dst.At(0, 0)
				}
			})
		})
	}
}
