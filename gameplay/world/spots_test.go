package world

import (
	"maps"
	"math"
	"slices"
	"testing"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/creature"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/travel"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/death"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/stuck"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

func (s *fixture) flood(x1, y1, x2, y2 float64) {
	s.t.Helper()
	if err := s.Flood(physics.Rect{Min: physics.V(x1, y1), Max: physics.V(x2, y2)}); err != nil {
		s.t.Fatalf("flooding: %v", err)
	}
}

// reopenedAfter returns the world as its disk has it, with an edit to the records.
func (s *fixture) reopenedAfter(edit func(*worldsave.Save)) *fixture {
	s.commit()
	save := s.disk.read(s.t)
	edit(&save)
	s.disk.write(s.t, save)
	return s.reopened()
}

func TestADenInAPondSpawnsOnDryGround(t *testing.T) {
	s := flatFixture(t)
	s.flood(96, 96, 104, 104)
	s = s.reopenedAfter(func(save *worldsave.Save) {
		save.Header.Dens = []worldsave.DenRecord{{Den: worldgen.Den{Prefab: "Deer", At: physics.V(100, 100), Count: 20}}}
	})
	s.join("Astrid", 100, 140)
	for _, b := range s.Snapshot().Creatures {
		if s.store.Land.Terrain.At(b.At).Wet() {
			t.Errorf("a deer stands in the water at %v", b.At)
		}
	}
	if s.store.CreatureCount() != 20 {
		t.Errorf("%d were spawned, want 20", s.store.CreatureCount())
	}
}

func TestAGraveTakesOnlyItsOwnMarkerWithIt(t *testing.T) {
	s := flatFixture(t)
	for _, x := range []float64{70, 70, 90} {
		death.KillPlayer(s.store, s.join("Astrid", x, 70, hammer))
	}
	p := s.store.EditPlayer(s.Join(arrivalOf("Astrid")))
	things.Destroy(s.store, s.store.ThingsTouching(physics.Circle(physics.V(70, 70), 1), store.AnyLayer, nil)[0])
	var marked []float64
	for _, pin := range p.Journal.Pins {
		marked = append(marked, pin.At.X)
	}
	if slices.Sort(marked); !slices.Equal(marked, []float64{70, 90}) {
		t.Errorf("markers at x = %v, want those of the two graves that are left", marked)
	}
}

func TestAGraveWithoutAMarkerGetsOneOnLoading(t *testing.T) {
	s := flatFixture(t)
	for range 2 {
		death.KillPlayer(s.store, s.join("Astrid", 70, 70, hammer))
	}
	loaded := s.reopenedAfter(func(save *worldsave.Save) { save.Players[0].Journal.Pins = nil })
	marker := view.Marker{Kind: view.MarkGrave, At: physics.V(70, 70)}
	if pins := loaded.Journal(loaded.Join(arrivalOf("Astrid"))).Pins; !slices.Equal(pins, []view.Marker{marker, marker}) {
		t.Errorf("markers = %v, want one for each of two graves", pins)
	}
}

func TestPortalsSavedWithoutATagOrderGoByTheOrderOfBuilding(t *testing.T) {
	s := flatFixture(t)
	p := s.join("Astrid", 0, 20)
	var ids []entity.ID
	for i := range 4 {
		ids = append(ids, s.place("portal_wood", 100*float64(i+1), 0, p))
	}
	for _, id := range slices.Backward(ids[1:]) {
		portals.Tag(s.store, s.store.Thing(id), "ore")
	}
	loaded := s.reopenedAfter(func(save *worldsave.Save) {
		for i := range save.Things {
			save.Things[i].Tagged = 0
		}
	})
	portals.Tag(loaded.store, loaded.store.Thing(ids[0]), "ore")
	loaded.run(1)
	if want := map[entity.ID]entity.ID{ids[1]: ids[2], ids[2]: ids[1]}; !maps.Equal(loaded.store.PortalLinks(), want) {
		t.Errorf("pairs = %v, want %v", loaded.store.PortalLinks(), want)
	}
}

func TestASwimmerSavedWithoutALastLandComesBackOnTheNearestShore(t *testing.T) {
	s := flatFixture(t)
	s.flood(20, -200, 120, 200)
	s.join("Astrid", 100, 0)
	loaded := s.reopenedAfter(func(save *worldsave.Save) { save.Players[0].LastLand = physics.Vec{} })
	if at := loaded.Motion(loaded.Join(arrivalOf("Astrid"))).Body.At; at.X < 120 || at.Dist(physics.V(120, 0)) > 10 {
		t.Errorf("came back at %v", at)
	}
}

func TestAnAnimalAboardIsNoMateForOneAshore(t *testing.T) {
	s := flatFixture(t)
	s.flood(20, -30, 80, 30)
	p := s.join("Astrid", 19, 0)
	aboard, ashore := s.store.EditCreature(s.place("Boar", 18, 0, p)), s.store.EditCreature(s.place("Boar", 19, 1, p))
	aboard.Taming.Order = entity.Follow
	aboard.Taming.Courted, ashore.Taming.Courted = clock.Minute*5, clock.Minute*5
	s.do(p, intent.Use{Target: s.place("Raft", 21, 0, p)})
	s.run(3 * clock.Second)
	if len(p.Tames) != 2 {
		t.Errorf("%d tames, want the two parents alone", len(p.Tames))
	}
}

// expectFreeAndDry fails unless a body fits at a place.
func (s *fixture) expectFreeAndDry(at physics.Vec, radius float64) {
	s.t.Helper()
	if s.store.Land.Terrain.At(at).Wet() || s.store.Land.Space.Touches(physics.Circle(at, radius-0.01), physics.Solid) {
		s.t.Fatalf("%v is wet or taken", at)
	}
}

func TestAPlayerWakesOnFreeGroundWhenTheUsualSpotIsTaken(t *testing.T) {
	for name, wake := range map[string]func(s *fixture, p *store.Player, bed *store.Thing){
		"after death": func(s *fixture, p *store.Player, _ *store.Thing) { death.KillPlayer(s.store, p) },
		"after sleep": func(s *fixture, p *store.Player, bed *store.Thing) {
			s.store.Time = s.store.Time.Next(23)
			s.do(p, intent.Use{Target: bed.ID()})
			if p.SleepsIn != bed {
				s.t.Fatalf("did not lie down: %v", s.said)
			}
			bodies.GetUp(s.store, p)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := flatFixture(t)
			p := s.join("Astrid", 102, 100)
			bed := s.store.Thing(s.place("bed", 100, 100, p))
			s.do(p, intent.Use{Target: bed.ID()})
			wake(s, p, bed)
			s.place("Beech", p.Body.At.X, p.Body.At.Y, nil)
			wake(s, p, bed)
			s.expectFreeAndDry(p.Body.At, content.PlayerRadius)
			if p.Body.At.Dist(bed.At()) > 4 {
				t.Errorf("woke at %v, far from the bed", p.Body.At)
			}
		})
	}
}

func TestTheYoungAreBornDryAndOnTheirMothersSideOfAWall(t *testing.T) {
	for name, bar := range map[string]func(*fixture, *store.Player){
		"water": func(s *fixture, _ *store.Player) { s.flood(100, 90, 120, 110) },
		"wall":  func(s *fixture, p *store.Player) { s.enclose("woodwall", physics.V(96, 100), 4, p) },
	} {
		for _, facing := range []float64{math.Pi / 2, -math.Pi / 2} {
			t.Run(name, func(t *testing.T) {
				s := flatFixture(t)
				p := s.join("Astrid", 95, 100)
				bar(s, p)
				sow := s.store.EditCreature(s.place("Boar", 99.3, 100, p))
				hog := s.store.EditCreature(s.place("Boar", 97, 100, p))
				sow.Facing, sow.Taming.Courted, hog.Taming.Courted = facing, 5*clock.Minute, 5*clock.Minute
				s.store.Tick += creature.CourtEvery - (s.Tick()+clock.Tick(sow.ID))%creature.CourtEvery // her turn
				s.store.WakeZones()
				husbandry.Step(s.store, &s.finder)
				if len(p.Tames) != 3 {
					t.Fatalf("%d tames, want the parents and one young", len(p.Tames))
				}
				young := p.Tames[2].Presence()
				s.expectFreeAndDry(young.At, young.Radius)
				if young.At.X > 100 {
					t.Errorf("born at %v, on the far side", young.At)
				}
			})
		}
	}
}

// BenchmarkEscape is the one tick in which a stuck player on a generated island is freed.
func BenchmarkEscape(b *testing.B) {
	s := newFixture(b, worldsave.Spec{Seed: 5})
	p := s.join("Astrid", 150, 150)
	for b.Loop() {
		p.Stuck = travel.Wait(p.Body.At, s.Tick())
		s.store.Tick += travel.StuckWait
		stuck.Step(s.store, p)
	}
}
