// Package world runs one world. [World.Step] is the only way to change it, and lists
// the systems in their order. Each system is a package under internal, and works on the
// entities in internal/store by asking the rule sets.
//
// The same seed and the same Inputs give the same world, and so does saving and loading
// it at any tick. Between calls of Step and Flush, any number of goroutines may query it.
package world

import (
	"log/slog"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/ai"
	"hearthbond/gameplay/world/internal/beds"
	"hearthbond/gameplay/world/internal/bonding"
	"hearthbond/gameplay/world/internal/bosses"
	"hearthbond/gameplay/world/internal/fighting"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/intents"
	"hearthbond/gameplay/world/internal/loading"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/internal/players"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/publish"
	"hearthbond/gameplay/world/internal/raids"
	"hearthbond/gameplay/world/internal/riding"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/internal/zones"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

// Sight is the distance from a player, in metres, within which every zone is
// awake and populated.
const Sight = store.Sight

// LandSight returns the distance within which a player at a place is told of ground and things.
// Below ground, where the way to a near place may lead anywhere, that is the whole floor.
func LandSight(at physics.Vec) float64 {
	if terrain.LayerOf(at) == terrain.Surface {
		return Sight
	}
	return terrain.FloorSize
}

// World is one world, with everything in it.
type World struct {
	store  *store.Store
	ai     ai.System
	upkeep things.Upkeep
	// finder is the memory of the short searches: for a mate, and for a cart's way.
	finder navigate.Finder
	lap    func(phase string)
}

// New generates a world.
func New(defs *content.Registry, spec worldsave.Spec, set rules.Set, log *slog.Logger) *World {
	return open(zones.Generate(defs, spec, set, log))
}

// Load makes a world from its whole Save, and takes the records over. The errors are
// records that make no sense or point at another that is not there. Each is mended or
// passed over, and none stops the load. What the content lacks is no error: see [World.Missing].
func Load(defs *content.Registry, save worldsave.Save, set rules.Set, log *slog.Logger) (*World, []error) {
	s, faults := loading.Load(defs, save, set, log)
	return open(s), faults
}

func open(s *store.Store) *World {
	bonding.RestyleStones(s)
	portals.Link(s)
	publish.Step(s)
	warnIfGateIsOff(s)
	return &World{store: s, lap: func(string) {}}
}

// Step applies an Input and, unless that is paused, advances the world by one tick.
// The Output is valid until the next Step.
func (w *World) Step(in Input) Output {
	s := w.store
	s.ClearChanges()
	out := applyHostEvents(s, &in)
	if in.Now != 0 {
		s.Now = in.Now
		portals.ExpireDoors(s)
		husbandry.ExpireClaims(s)
	}
	if !in.Paused {
		w.tick(in.Moves, in.Intents)
	}
	portals.Link(s)
	publish.Step(s)
	if !in.Paused {
		w.lap("publish")
	}
	out.Changes = s.Changes
	return out
}

func (w *World) tick(moves []intent.MoveCommand, requests []intent.Request) {
	s := w.store
	s.Tick++
	s.Time++

	players.Move(s, moves)
	w.lap("players")

	zones.Wake(s)
	w.lap("zones")

	intents.Apply(s, requests)
	w.lap("orders")

	w.ai.Think(s)
	w.lap("think")

	w.ai.Move(s)
	riding.CarryPassengers(s)
	riding.TowCarts(s, &w.finder)
	w.lap("move")

	fighting.Step(s)
	w.lap("fight")

	husbandry.Step(s, &w.finder)
	bosses.Step(s, &w.ai)
	raids.Step(s, &w.ai)
	players.Step(s)
	spawning.SpawnProwlers(s)
	beds.PassNight(s)
	w.upkeep.Step(s)
	spawning.RefillDens(s)
	loose.Expire(s)
	progress.StepQuests(s)
	w.lap("tend")
}

// OnLap has Step call lap as each phase of a tick ends, with the phase's name.
// That is how a world, which has no clock, is timed. lap must not touch the world.
func (w *World) OnLap(lap func(phase string)) { w.lap = lap }

// Flush returns what has changed since the last Flush, or since New or Load.
// Applied in order, the flushes make the Save that Load takes.
func (w *World) Flush() worldsave.Save { return w.store.Flush() }

// Recycle takes back a Save from Flush that nobody will read again. Every awake creature
// is in every Flush, and fresh memory for them all would take longer than the copying.
func (w *World) Recycle(spent worldsave.Save) { w.store.Recycle(spent) }

// Snapshot returns the whole Save, with each kind of record sorted by ID. It has no effect on Flush.
func (w *World) Snapshot() worldsave.Save { return w.store.Snapshot() }
