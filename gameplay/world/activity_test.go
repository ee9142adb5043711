package world

import (
	"bytes"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// activity plays a world at random, through Inputs alone.
type activity struct {
	*World
	rng   *rand.Rand
	clock clock.WallTime
	// online has the IDs of the three characters, with zero for one who is away.
	online [3]entity.ID
	known  []entity.ID // those who have ever joined
	sticks [3]physics.Vec
	// script is what one player is about to ask, a tick at a time.
	script []intent.Request
}

// camps are far enough apart for each to sleep while the players are at the other.
var camps = [...]physics.Vec{{X: 0, Y: 6}, {X: 200, Y: 40}}

var scenery = []entity.Prefab{
	"Boar", "Boar", "Wolf", "Lox", "Hen", "Deer", "Greydwarf", "Cart", "Raft", "Beech", "RaspberryBush", "bed", "woodwall", "wood_door",
	"piece_chest_wood", "piece_workbench", "piece_trough", "smelter", "portal_wood", "portal_wood", "TreasureChest_meadows", "Haldor", "Raspberry",
}

func activityWorld(spec worldsave.Spec) *World {
	return New(contenttest.Base(), spec, rules.Defaults(), slog.New(slog.DiscardHandler))
}

func newActivity(spec worldsave.Spec, seed uint64) *activity {
	return &activity{World: activityWorld(spec), rng: rand.New(rand.NewPCG(seed, 0)), clock: 1e12}
}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

func (a *activity) oneIn(n int) bool { return a.rng.IntN(n) == 0 }

func (a *activity) near(at physics.Vec, within float64) physics.Vec {
	return at.Add(physics.Heading(7 * a.rng.Float64()).Scale(within * a.rng.Float64()))
}

// step draws an Input and applies it.
func (a *activity) step() (Input, Output) {
	a.clock = a.clock.Add(time.Second / clock.TickRate)
	if a.oneIn(400) {
		a.clock = a.clock.Add(6 * time.Minute)
	}
	in := Input{Now: a.clock, Paused: a.oneIn(40)}
	a.drawHostEvents(&in)
	who := a.rng.IntN(len(a.online))
	switch id := a.online[who]; {
	case id == 0 && a.oneIn(10):
		in.Joins = []Arrival{arrivalOf(fmt.Sprint("Player ", who))}
	case id != 0 && a.oneIn(150):
		in.Leaves, a.online[who] = []entity.ID{id}, 0
	case id != 0 && len(a.script) == 0:
		a.sticks[who] = pick(a.rng, physics.Vec{}, physics.Vec{}, a.near(physics.Vec{}, 1))
		a.plan(id, a.drawIntents(id)...)
	}
	for i, id := range a.online {
		in.Moves = append(in.Moves, intent.MoveCommand{Player: id, Move: intent.Steer(a.sticks[i], 0, 0)})
	}
	if len(a.script) > 0 && !in.Paused {
		in.Intents, a.script = a.script[:1:1], a.script[1:]
	}
	out := a.Step(in)
	for _, id := range out.Joined {
		a.online[who], a.known = id, append(a.known, id)
		a.plan(id, typed("devcommands"), typed("give Hammer"), typed("give "+string(townportal.Tome)), typed("give Wood 40"), typed("give AxeFlint"))
	}
	return in, out
}

func typed(line string) intent.Intent { return intent.Console{Line: line} }

func goTo(at physics.Vec) intent.Intent { return typed(fmt.Sprint("goto ", at.X, " ", at.Y)) }

func (a *activity) plan(player entity.ID, asked ...intent.Intent) {
	for _, one := range asked {
		a.script = append(a.script, intent.Request{Player: player, Intent: one})
	}
}

func (a *activity) drawHostEvents(in *Input) {
	camp := pick(a.rng, camps[:]...)
	switch roll := a.rng.IntN(200); {
	case roll < 12 && len(a.known) > 0:
		placement := Placement{Prefab: pick(a.rng, scenery...), At: a.near(camp, 14), By: pick(a.rng, 0, pick(a.rng, a.known...))}
		in.Edits = []Edit{{Place: &placement}}
	case roll == 12:
		target, _ := a.drawTarget()
		in.Edits = []Edit{{Remove: target}}
	case roll == 13 && a.oneIn(4):
		pond := physics.Around(camp.Add(physics.V(float64(8+a.rng.IntN(6)), 0)), 2)
		in.Edits = []Edit{{Flood: &pond}, {SkipTo: new(24 * a.rng.Float64())}, {Populate: new(a.near(camp, 100))}}
	case roll == 14:
		set := rules.Defaults()
		set.Downed, set.Bond.UnlistedFree, set.Portal.DropChance = a.oneIn(2), a.oneIn(2), a.rng.Float64()
		in.Rules = &set
	case roll == 15:
		in.SaveFault, in.Admins = "the disk is full", []AdminChange{{Player: pick(a.rng, a.online[:]...), Admin: true}}
	case roll < 20:
		in.Saved = a.Tick()
	}
}

// drawTarget returns a thing or creature at one of the camps, and where it is.
func (a *activity) drawTarget() (entity.ID, physics.Vec) {
	camp := pick(a.rng, camps[:]...)
	var ids []entity.ID
	for _, t := range a.store.ThingsTouching(physics.Circle(camp, 16), store.AnyLayer, nil) {
		ids = append(ids, t.ID())
	}
	for _, c := range a.store.CreaturesNear(camp, 30, nil) {
		ids = append(ids, c.ID())
	}
	if len(ids) == 0 {
		return 0, camp
	}
	id := pick(a.rng, ids...)
	at, _, _ := a.Locate(id)
	return id, at
}

// drawIntents has a player go up to something, and try one thing or a few with it.
func (a *activity) drawIntents(player entity.ID) []intent.Intent {
	target, at := a.drawTarget()
	beside := at.Add(physics.V(-1.2, 0))
	use, slot := intent.Use{Target: target}, intent.Slot{Index: a.rng.IntN(6), InContainer: a.oneIn(3)}
	food := pick[entity.Item](a.rng, "Raspberry", "RawMeat", "Cloudberry", "SaddleLox", "CopperOre")
	gift := typed("give " + string(food) + " 2")
	hammerSlot := slices.IndexFunc(new(a.Self(player)).Pack[:], func(stack entity.Stack) bool { return stack.Item == "Hammer" })
	return append([]intent.Intent{goTo(beside)}, pick(a.rng, [][]intent.Intent{
		{use},
		{use, intent.QuickMove{From: slot}, intent.MoveStack{From: slot, To: intent.Slot{InContainer: true}}, intent.Sort{Container: true}},
		{use, intent.TakeAll{}, intent.Close{}},
		{intent.Use{Target: target, Alt: true}, intent.QuickMove{From: slot}},
		{gift, intent.Apply{Target: target, Item: food}, intent.Tend{Target: target, Action: intent.Ride}},
		{intent.Tend{Target: target, Action: intent.TendAction(a.rng.IntN(4)), To: pick(a.rng, a.known...)}},
		{intent.Label{Target: target, Text: pick(a.rng, "north", "south")}, intent.Whistle{}},
		{intent.Hold{Index: hammerSlot}, intent.Build{Piece: pick[entity.Prefab](a.rng, "piece_workbench", "woodwall", "bed"), At: a.near(beside, 4)}},
		{intent.Hold{Index: hammerSlot}, intent.Repair{Target: target}, intent.Dismantle{Target: target}},
		{intent.Hold{Index: slot.Index}, intent.Attack{}},
		{gift, intent.Drop{From: slot}, intent.Eat{Index: slot.Index}},
		{intent.PickUp{}, intent.Craft{Item: "Club"}, intent.Pin{At: at, Remove: a.oneIn(2)}},
		{intent.OpenDoor{}, intent.AskTrace{}},
		{goTo(physics.V(0, 2)), typed("spawn Boar"), typed("tame"), intent.Use{Target: a.Temple(), Alt: true, Sacrifices: []entity.ID{a.store.LastID + 1}}},
		{typed(pick(a.rng, "die", "stuck", "save", "tame", "time 23:00", "townportal_clear", "give Wood 40", "give Hammer"))},
	}...)...)
}

// forEachActivity runs a test on flat worlds and on an island.
func forEachActivity(t *testing.T, test func(t *testing.T, spec worldsave.Spec, a *activity)) {
	for seed, spec := range []worldsave.Spec{{Flat: true}, {Flat: true, Seed: 1}, {Seed: 5}} {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { test(t, spec, newActivity(spec, uint64(seed))) })
	}
}

const activityTicks = 2 * clock.Minute

// expectSameSave fails unless two disks hold the same records.
func expectSameSave(t *testing.T, got, want *disk) {
	t.Helper()
	for name, records := range map[string][2]map[entity.ID][]byte{
		"thing": {got.things, want.things}, "creature": {got.creatures, want.creatures}, "player": {got.players, want.players},
	} {
		for _, side := range records {
			for id := range side {
				if !bytes.Equal(records[0][id], records[1][id]) {
					t.Fatalf("%s %d is\n%x, want\n%x", name, id, records[0][id], records[1][id])
				}
			}
		}
	}
	grounds := func(d *disk) (latest terrain.Terrain) {
		for _, record := range d.grounds {
			latest[record.Zone] = record.Ground
		}
		return latest
	}
	sameGround := func(a, b *terrain.Ground) bool { return a == b || a != nil && b != nil && *a == *b }
	if !bytes.Equal(got.header, want.header) || !slices.EqualFunc(new(grounds(got))[:], new(grounds(want))[:], sameGround) {
		t.Fatal("the headers or the grounds differ")
	}
}

func diskOf(t failer, save worldsave.Save) *disk {
	d := new(disk)
	d.write(t, save)
	return d
}
