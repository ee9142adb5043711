package render

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/core"
	"hearthbond/physics"
	"hearthbond/render/internal/paint"
)

// busyBase is a base at night with 8 players, 50 animals and 3 doors in sight,
// among 5,000 trees.
func busyBase() Frame {
	s, dice := landOf(core.Meadows), paint.Dice(1)
	s.Time = 0
	inSight := func() (x, y float64) { return dice.Between(-16, 16), dice.Between(-9, 9) }
	for range 5000 {
		s.put("Beech", dice.Between(-96, 96), dice.Between(-96, 96))
	}
	for prefab, n := range map[core.Prefab]int{"woodwall": 60, "wood_floor": 40, content.Chest: 12, content.FirePit: 4, content.TownDoor: 3, content.Field: 3} {
		dice = paint.Dice(len(prefab))
		for range n {
			x, y := inSight()
			s.put(prefab, x, y).Yaw = dice.Between(0, 6)
		}
	}
	for i := range 58 {
		x, y := inSight()
		a := s.spawn([]core.Prefab{"Boar", "Wolf", "Hen", "Lox"}[i%4], x, y)
		if a.Speed = 3; i < 8 {
			a.Prefab, a.Name, a.Held = content.Player, fmt.Sprint("Viking ", i), content.Hammer
		}
	}
	f := s.frame()
	f.Hover = s.lastID
	return f
}

func TestComposingAFrameAllocatesNothing(t *testing.T) {
	r, f := New(), busyBase()
	frame := func() {
		r.Cue(core.Cue{Kind: core.CueTravel}, f.Seconds)
		f.Seconds += 0.5
		r.compose(&f, physics.Around(physics.Vec{}, 16))
		r.stage.Clear()
	}
	for range 10 {
		frame()
	}
	if n := testing.AllocsPerRun(20, frame); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

// BenchmarkBusyFrame reports as build-ms/op the time that World and Minimap take
// to build a frame's draw calls. Its other figures also count drawing them and
// reading the picture back.
func BenchmarkBusyFrame(b *testing.B) {
	r, f := New(), busyBase()
	f.View.Chart = f.View.Terrain.Chart()
	markers := []core.Marker{{Kind: core.MarkTownPortal, At: physics.V(30, 9), Label: "Astrid's town portal"}}
	capture(b, image.Pt(1280, 720), func(dst *ebiten.Image) {
		corner, _ := dst.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image)
		var pixel [4]byte
		frame := func() time.Duration {
			f.Seconds += 1.0 / 60
			f.Camera.Centre.X += content.WalkSpeed / 60.0
			start := time.Now()
			r.World(dst, f)
			r.Minimap(dst, image.Rect(1084, 14, 1268, 198), f.View, markers, 160)
			built := time.Since(start)
			corner.ReadPixels(pixel[:]) // waits for the picture
			return built
		}
		frame()
		var building time.Duration
		for b.Loop() {
			building += frame()
		}
		b.ReportMetric(building.Seconds()*1000/float64(b.N), "build-ms/op")
	})
}
