package manager_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthbond/config"
	"hearthbond/game/client"
	"hearthbond/game/input"
	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/physics"
	"hearthbond/render"
	"hearthbond/scenes/internal/scenetest"
	"hearthbond/scenes/manager"
)

// benchWindow shows one frame for each function that it is sent, until it is closed. For a nil
// one it is an empty window, which Ebitengine clears and shows as it does by default.
type benchWindow struct {
	render.Screen
	frames chan func(screen *ebiten.Image)
}

var (
	window    = &benchWindow{frames: make(chan func(*ebiten.Image))}
	benchOver = make(chan struct{})
)

func (*benchWindow) Layout(w, h int) (int, int) { return w, h }

func (w *benchWindow) Draw(offscreen *ebiten.Image) {
	select {
	case draw := <-w.frames:
		if draw == nil {
			w.DrawStill(offscreen, (*ebiten.Image).Clear)
		} else {
			w.Screen.Draw(offscreen, draw)
		}
	case <-benchOver:
	}
}

func (*benchWindow) Update() error {
	select {
	case <-benchOver:
		return ebiten.Termination
	default:
		return nil
	}
}

// TestMain opens a window for benchmarks. The tests need none.
func TestMain(m *testing.M) {
	if flag.Parse(); flag.Lookup("test.bench").Value.String() == "" {
		m.Run()
		return
	}
	go func() {
		defer close(benchOver)
		m.Run()
	}()
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetScreenClearedEveryFrame(false) // as in the game
	if err := ebiten.RunGame(window); err != nil {
		panic(err)
	}
}

// busyBase is a base at night with 8 players, 50 animals and 3 doors in sight,
// in a wood of 5,000 trees.
func busyBase() *scenetest.Fake {
	seen := &view.View{
		Content: contenttest.Base(), Terrain: new(terrain.Terrain), Things: map[entity.ID]*entity.Thing{}, Space: physics.NewSpace(),
		Motion: entity.Motion{Health: 42, Ability: entity.Ability{Radius: content.PlayerRadius, MaxStamina: 100}},
		Self:   view.Self{ID: scenetest.PlayerID, MaxHealth: 50},
	}
	for zone := range terrain.ZonesIn(physics.Around(physics.Vec{}, 96)) {
		seen.Terrain[zone] = new(terrain.Ground)
		for i := range seen.Terrain[zone] {
			seen.Terrain[zone][i] = terrain.Cell{Biome: contenttest.Biome("Meadows"), Shore: 100}
		}
	}
	seen.Overview = seen.Terrain.Overview()
	for i, item := range contenttest.Base().Items()[:entity.HotbarSlots] {
		seen.Self.Pack[i] = entity.Stack{Item: item, Count: 1 + i}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	within := func(x, y float64) physics.Vec { return physics.V(x*(2*rng.Float64()-1), y*(2*rng.Float64()-1)) }
	for i := range entity.ID(58) {
		a := entity.Actor{Profile: entity.Profile{ID: scenetest.PlayerID + i}, At: within(15, 8), Speed: 3, Health: 1}
		if a.Prefab, a.Keeper, a.Care.Tamed = []entity.Prefab{"Boar", "Wolf", "Hen", "Lox"}[i%4], scenetest.PlayerID, true; i < 8 {
			a.Profile = entity.Profile{ID: a.ID, Prefab: entity.Player, Name: fmt.Sprint("Viking ", i), Held: "AxeFlint"}
			seen.Roster = append(seen.Roster, view.RosterEntry{ID: a.ID, Name: a.Name, At: a.At})
		}
		seen.Actors = append(seen.Actors, a)
	}
	put := func(prefab entity.Prefab, at physics.Vec) *entity.Thing {
		t := &entity.Thing{ID: entity.ID(100 + len(seen.Things)), Prefab: prefab, At: at, Builder: scenetest.PlayerID}
		seen.Things[t.ID] = t
		for _, collider := range contenttest.Base().Colliders(nil, t) {
			seen.Space.Insert(collider)
		}
		return t
	}
	for _, fellow := range seen.Roster[:3] {
		door, field := put(townportal.DoorPrefab, within(15, 8)), put(townportal.FieldPrefab, within(15, 8))
		seen.Globals.Doors = append(seen.Globals.Doors, view.Door{
			Caster: fellow.ID, Name: fellow.Name, ID: door.ID, At: door.At, Field: field.ID, FieldAt: field.At, Ends: 600_000,
		})
	}
	for prefab, count := range []int{60, 40, 12, 4} {
		for range count {
			put([]entity.Prefab{"woodwall", "wood_floor", "piece_chest_wood", "fire_pit"}[prefab], within(15, 8)).Yaw = 6 * rng.Float64()
		}
	}
	for range 5000 {
		if at := within(96, 96); at.Len() > 14 {
			put("Beech", at)
		}
	}
	return &scenetest.Fake{Config: config.Defaults(), ClientState: client.Playing, World: seen}
}

// frameTimer returns a function that updates and draws the play screen, with the
// player walking in a circle through the base, and returns the CPU time that it took.
func frameTimer(lowEffects config.AutoSwitch) func(*ebiten.Image) time.Duration {
	w := busyBase()
	w.Config.Player.Video.LowEffects = lowEffects
	s := manager.New(contenttest.Base(), w, w)
	s.Enter(w)
	seconds := 0.0
	return func(screen *ebiten.Image) time.Duration {
		const radius = 4
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		start := cpuTime(syscall.RUSAGE_THREAD)
		seconds += 1.0 / 60
		at := physics.Heading(seconds * content.WalkSpeed / radius).Scale(radius)
		w.World.Actors[0].At, w.World.Motion.Body.At = at, at
		w.World.Now, w.Moves = clock.WallTime(seconds*1000), w.Moves[:0]
		s.Step(input.Reading{}, screen.Bounds().Size(), seconds)
		u, scene := s.Inspect(0)
		scene.Draw(screen, &u.Canvas)
		return cpuTime(syscall.RUSAGE_THREAD) - start
	}
}

// cost is the time that some frames took, on the wall and in the whole process.
type cost struct{ wall, cpu time.Duration }

func (c *cost) add(frames int, draw func(*ebiten.Image)) {
	// A frame is taken only when the one before it has been drawn.
	window.frames <- draw
	window.frames <- draw
	wall, used := time.Now(), cpuTime(syscall.RUSAGE_SELF)
	for range frames {
		window.frames <- draw
	}
	c.wall, c.cpu = c.wall+time.Since(wall), c.cpu+cpuTime(syscall.RUSAGE_SELF)-used
	window.frames <- nil // draw is not running after this
}

func cpuTime(of int) time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(of, &usage) // it fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkBusyBase plays the busiest scene in a real window, in turns with an
// empty one. An op is 30 frames of each. It reports the CPU time to build a frame,
// the frame rate as a share of the empty window's, by the clock and by CPU
// time, and how much the live heap has grown.
func BenchmarkBusyBase(b *testing.B) {
	const turn, warmUp = 30, 30
	for _, effects := range []string{"full", "low"} {
		b.Run(effects, func(b *testing.B) {
			var (
				empty, busy cost
				frame       = frameTimer(map[string]config.AutoSwitch{"full": config.Off, "low": config.On}[effects])
				building    time.Duration
				built       int
			)
			draw := func(screen *ebiten.Image) { building, built = building+frame(screen), built+1 }
			new(cost).add(warmUp, draw)
			building, built = 0, 0
			heap := liveHeap()
			for b.Loop() {
				empty.add(turn, nil)
				busy.add(turn, draw)
			}
			frames := float64(b.N * turn)
			b.ReportMetric(building.Seconds()*1000/float64(built), "build-ms/frame")
			b.ReportMetric(frames/empty.wall.Seconds(), "empty-fps")
			b.ReportMetric(frames/busy.wall.Seconds(), "fps")
			b.ReportMetric(empty.wall.Seconds()/busy.wall.Seconds(), "of-empty")
			b.ReportMetric(empty.cpu.Seconds()/busy.cpu.Seconds(), "of-empty-by-cpu")
			b.ReportMetric(busy.cpu.Seconds()*1000/frames, "cpu-ms/frame")
			b.ReportMetric((liveHeap()-heap)/1024, "heap-growth-KB")
			runtime.KeepAlive(draw)
		})
	}
}
