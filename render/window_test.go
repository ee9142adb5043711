package render

import (
	"image"
	"image/color"
	"math"
	"os"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
)

var headless = runtime.GOOS == "linux" && os.Getenv("DISPLAY") == ""

// testLoop runs the tests inside the game loop, the only place where pixels can be read.
type testLoop struct{ m *testing.M }

func (l testLoop) Update() error {
	l.m.Run()
	return ebiten.Termination
}

func (testLoop) Draw(*ebiten.Image) {}

func (testLoop) Layout(w, h int) (int, int) { return w, h }

func TestMain(m *testing.M) {
	if headless {
		m.Run()
		return
	}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(testLoop{m}); err != nil {
		panic(err)
	}
}

// testSize and testCamera show 10 m by 8 m round the origin.
var (
	testSize   = image.Pt(400, 320)
	testCamera = Camera{PixelsPerMetre: 40}
)

// scene is a view under construction, at noon.
type scene struct {
	*view.View
	lastID entity.ID
}

// landOf fills the four zones round the origin with one biome.
func landOf(biome terrain.Biome) *scene {
	return sceneOn(func(physics.Vec) terrain.Cell { return terrain.Cell{Biome: biome, Shore: math.MaxInt8} })
}

func sceneOn(cell func(middle physics.Vec) terrain.Cell) *scene {
	ground := new(terrain.Terrain)
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, 1)) {
		ground[zone] = new(terrain.Ground)
		for i := range ground[zone] {
			ground[zone][i] = cell(zone.Rect().Min.Add(physics.V(float64(i%terrain.ZoneSize)+0.5, float64(i/terrain.ZoneSize)+0.5)))
		}
	}
	return &scene{View: &view.View{Content: contenttest.Base(), Terrain: ground, Things: map[entity.ID]*entity.Thing{}, Time: clock.Day / 2}}
}

func (s *scene) put(prefab entity.Prefab, x, y float64) *entity.Thing {
	s.lastID++
	s.Things[s.lastID] = &entity.Thing{ID: s.lastID, Prefab: prefab, At: physics.V(x, y), Builder: 1}
	return s.Things[s.lastID]
}

// spawn adds an actor. The pointer is good until the next one is added.
func (s *scene) spawn(prefab entity.Prefab, x, y float64) *entity.Actor {
	s.lastID++
	s.Actors = append(s.Actors, entity.Actor{Profile: entity.Profile{ID: s.lastID, Prefab: prefab}, At: physics.V(x, y), Health: 1})
	return &s.Actors[len(s.Actors)-1]
}

func (s *scene) frame() Frame { return Frame{View: s.View, Camera: testCamera, Seconds: 10} }

// screenshot is what was drawn.
type screenshot struct{ *image.RGBA }

func capture(t testing.TB, size image.Point, draw func(dst *ebiten.Image)) screenshot {
	t.Helper()
	if headless {
		t.Skip("picture tests need a display; run them under xvfb-run")
	}
	dst := ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	defer dst.Deallocate()
	draw(dst)
	p := screenshot{image.NewRGBA(dst.Bounds())}
	dst.ReadPixels(p.Pix)
	return p
}

// sharedRenderer keeps its ground between the many pictures that tests take of one terrain.
var sharedRenderer = New()

func screenshotOf(t testing.TB, f Frame) screenshot {
	t.Helper()
	return screenshotWith(t, sharedRenderer, f)
}

func screenshotWith(t testing.TB, r *Renderer, f Frame) screenshot {
	t.Helper()
	return capture(t, testSize, func(dst *ebiten.Image) { r.World(dst, f) })
}

// patch returns the pixels within a distance of a point of the world, as testCamera sees it.
func patch(x, y, reach float64) image.Rectangle {
	px, py := testCamera.ToScreen(physics.V(x, y), testSize)
	at := point(physics.V(px, py))
	return image.Rectangle{Min: at, Max: at}.Inset(-int(math.Ceil(reach * testCamera.PixelsPerMetre)))
}

var everywhere = image.Rectangle{Max: testSize}

// count returns how many pixels of an area pass a test.
func count(area image.Rectangle, pass func(x, y int) bool) int {
	n := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if pass(x, y) {
				n++
			}
		}
	}
	return n
}

func (p screenshot) having(area image.Rectangle, pass func(color.RGBA) bool) int {
	return count(area, func(x, y int) bool { return pass(p.RGBAAt(x, y)) })
}

func (p screenshot) mean(area image.Rectangle) color.RGBA {
	var r, g, b int
	n := p.having(area, func(c color.RGBA) bool {
		r, g, b = r+int(c.R), g+int(c.G), b+int(c.B)
		return true
	})
	return color.RGBA{uint8(r / n), uint8(g / n), uint8(b / n), 0xff}
}

// changed returns how many pixels of an area clearly differ between two pictures.
func (p screenshot) changed(other screenshot, area image.Rectangle) int {
	return count(area, func(x, y int) bool { return gap(p.RGBAAt(x, y), other.RGBAAt(x, y)) > 24 })
}

// gap is the largest difference in one channel.
func gap(a, b color.RGBA) int {
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}

func brightness(c color.RGBA) int { return (int(c.R) + int(c.G) + int(c.B)) / 3 }

func blue(c color.RGBA) bool { return int(c.B) > int(c.R)+40 && c.B > c.G }

// hue is in degrees.
func hue(c color.RGBA) float64 {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	return math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b) * 180 / math.Pi
}
