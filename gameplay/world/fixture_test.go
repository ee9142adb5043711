package world

import (
	"bytes"
	"flag"
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/fxamacker/cbor/v2"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world/internal/bodies"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// Every run tries the same cases, unless the flags say otherwise.
func init() {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "30")
	_ = flag.Set("rapid.nofailfile", "true")
}

// failer is what testing.TB and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// fixture is a world with a clock, a disk and a record of what was said.
type fixture struct {
	*World
	Editor
	t      failer
	clock  clock.WallTime
	logged *bytes.Buffer
	disk   disk
	said   []text.Key
	heard  []cue.Kind
}

func newFixture(t failer, spec worldsave.Spec) *fixture {
	return newFixtureWith(t, contenttest.Base(), spec)
}

func newFixtureWith(t failer, defs *content.Registry, spec worldsave.Spec) *fixture {
	s := blankFixture(t)
	s.World = New(defs, spec, rules.Defaults(), s.logger())
	return s
}

func blankFixture(t failer) *fixture {
	s := &fixture{t: t, clock: 1e12, logged: new(bytes.Buffer)}
	s.Editor = s.apply
	return s
}

func flatFixture(t failer) *fixture {
	return newFixture(t, worldsave.Spec{Flat: true, ID: entity.WorldID{1}, Secret: [32]byte{2}})
}

func (s *fixture) logger() *slog.Logger { return slog.New(slog.NewTextHandler(s.logged, nil)) }

func arrivalOf(name string) Arrival {
	arrival := Arrival{Name: name, Admin: true}
	copy(arrival.Identity[:], name)
	return arrival
}

// join brings a player in, and stands them at a place with some items.
func (s *fixture) join(name string, x, y float64, stacks ...entity.Stack) *store.Player {
	p := s.store.EditPlayer(s.Join(arrivalOf(name)))
	bodies.Teleport(s.store, p, physics.V(x, y))
	items.Give(s.store, p, stacks...)
	s.run(1)
	return p
}

func (s *fixture) place(prefab entity.Prefab, x, y float64, by *store.Player) entity.ID {
	s.t.Helper()
	placement := Placement{Prefab: prefab, At: physics.V(x, y)}
	if by != nil {
		placement.By = by.ID
	}
	id, err := s.Place(placement)
	if err != nil {
		s.t.Fatalf("placing %s: %v", prefab, err)
	}
	return id
}

// apply steps the world, and notes what was said and heard.
func (s *fixture) apply(in Input) Output {
	out := s.Step(in)
	for _, told := range out.Notices {
		s.said = append(s.said, told.Notice.Text.Key)
	}
	for _, heard := range out.Cues {
		s.heard = append(s.heard, heard.Cue.Kind)
	}
	return out
}

func (s *fixture) step(moves []intent.MoveCommand, requests []intent.Request) {
	s.clock = s.clock.Add(time.Second / clock.TickRate)
	s.apply(Input{Now: s.clock, Moves: moves, Intents: requests})
}

func (s *fixture) run(ticks clock.Tick) {
	for range ticks {
		s.step(nil, nil)
	}
}

// do has a player ask for something, and forgets what was said before.
func (s *fixture) do(p *store.Player, asked intent.Intent) {
	s.said, s.heard = nil, nil
	s.step(nil, []intent.Request{{Player: p.ID, Intent: asked}})
}

func (s *fixture) walk(p *store.Player, stick physics.Vec, buttons intent.Buttons, ticks clock.Tick) {
	for range ticks {
		s.step([]intent.MoveCommand{{Player: p.ID, Move: intent.Steer(stick, 0, buttons)}}, nil)
	}
}

func (s *fixture) expectSaid(key text.Key) {
	s.t.Helper()
	if !slices.Contains(s.said, key) {
		s.t.Fatalf("said %v, want %s", s.said, key)
	}
}

func (s *fixture) commit() {
	s.disk.write(s.t, s.Flush())
	s.apply(Input{Paused: true, Saved: s.Tick()})
}

// reopened returns the world as its disk has it, with nobody in it.
func (s *fixture) reopened() *fixture {
	s.t.Helper()
	return s.reopenedWith(s.store.Content)
}

func (s *fixture) reopenedWith(defs *content.Registry) *fixture {
	s.t.Helper()
	next := blankFixture(s.t)
	next.clock = s.clock
	var faults []error
	if next.World, faults = Load(defs, s.disk.read(s.t), s.store.Rules, next.logger()); faults != nil {
		s.t.Fatalf("loading: %v", faults)
	}
	next.disk.write(s.t, s.disk.read(s.t))
	return next
}

// disk keeps flushes as a world file does: each record encoded, under its ID.
type disk struct {
	header                     []byte
	grounds                    []worldsave.GroundRecord
	things, creatures, players map[entity.ID][]byte
}

func encode[T any](t failer, value T) []byte {
	mode, _ := cbor.CoreDetEncOptions().EncMode()
	encoded, err := mode.Marshal(value)
	if err != nil {
		t.Fatalf("encoding %T: %v", value, err)
	}
	return encoded
}

func decode[T any](t failer, encoded []byte) (value T) {
	if err := cbor.Unmarshal(encoded, &value); err != nil {
		t.Fatalf("decoding %T: %v", value, err)
	}
	return value
}

func decodeAll[T any](t failer, records map[entity.ID][]byte) (values []T) {
	for _, id := range slices.Sorted(maps.Keys(records)) {
		values = append(values, decode[T](t, records[id]))
	}
	return values
}

func (d *disk) write(t failer, save worldsave.Save) {
	if d.things == nil {
		d.things, d.creatures, d.players = map[entity.ID][]byte{}, map[entity.ID][]byte{}, map[entity.ID][]byte{}
	}
	d.header, d.grounds = encode(t, save.Header), append(d.grounds, save.Grounds...)
	for _, r := range save.Things {
		d.things[r.ID] = encode(t, r)
	}
	for _, r := range save.Creatures {
		d.creatures[r.ID] = encode(t, r)
	}
	for _, r := range save.Players {
		d.players[r.ID] = encode(t, r)
	}
	for _, id := range save.Gone {
		delete(d.things, id)
		delete(d.creatures, id)
	}
}

func (d *disk) read(t failer) worldsave.Save {
	return worldsave.Save{
		Header: decode[worldsave.Header](t, d.header), Grounds: d.grounds, Things: decodeAll[worldsave.ThingRecord](t, d.things),
		Creatures: decodeAll[worldsave.CreatureRecord](t, d.creatures), Players: decodeAll[worldsave.PlayerRecord](t, d.players),
	}
}

func some(item entity.Item, count int) entity.Stack { return entity.Stack{Item: item, Count: count} }

var (
	tome   = some(townportal.Tome, 1)
	hammer = some("Hammer", 1)
	east   = physics.V(1, 0)
)
