// Package world holds the state of one world, and the step that applies the
// rule sets to it. It decides nothing itself.
//
// A World is not safe for concurrent use. The same seed and the same inputs
// give the same world, and so does saving and loading it at any tick.
package world

import (
	"log/slog"
	"math/rand/v2"
	"slices"

	"hearthbond/gameplay/clock"
	"hearthbond/gameplay/combat"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/gameplay/movement"
	"hearthbond/gameplay/navigate"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/worldgen"
	"hearthbond/gameplay/worldkey"
	"hearthbond/physics"
)

// Spec is what a world is made from.
type Spec struct {
	ID entity.WorldID `cbor:"1,keyasint"`
	// Secret signs the world's bonds.
	Secret [32]byte `cbor:"2,keyasint"`
	Seed   int64    `cbor:"3,keyasint"`
	// Flat makes a bare stage where nothing spawns, for scenarios.
	Flat bool `cbor:"4,keyasint,omitempty"`
	// Keys are set from the start. worldkey.QuickStart brings worldkey.BondStones with it.
	Keys worldkey.Set `cbor:"5,keyasint,omitempty"`
}

// Header is the state that belongs to the world as a whole.
type Header struct {
	Spec   Spec            `cbor:"1,keyasint"`
	Tick   clock.Tick      `cbor:"2,keyasint"`
	Time   clock.WorldTime `cbor:"3,keyasint"`
	LastID entity.ID       `cbor:"4,keyasint"`
	Keys   worldkey.Set    `cbor:"5,keyasint,omitempty"`
	Temple entity.ID       `cbor:"6,keyasint"`
	// The key 7 belongs to format 1.
	Landmarks []terrain.Landmark `cbor:"20,keyasint,omitempty"`
	NoBuild   []terrain.Area     `cbor:"21,keyasint,omitempty"`
	Clearings []terrain.Area     `cbor:"8,keyasint,omitempty"`
	Populated []terrain.ZoneID   `cbor:"9,keyasint,omitempty"`
	Dens      []den              `cbor:"10,keyasint,omitempty"`
	Missiles  []combat.Missile   `cbor:"11,keyasint,omitempty"`
	Hazards   []combat.Hazard    `cbor:"12,keyasint,omitempty"`
}

// World is one world, with everything in it.
type World struct {
	content *content.Registry
	head    Header
	rules   rules.Set
	log     *slog.Logger
	lap     func(phase string)
	now     clock.WallTime

	land     movement.Land  // the ground, and the colliders of things
	crowd    *physics.Space // the colliders of creatures
	overview *terrain.Overview
	// biomes are the registry's, and then those of the ground whose packs have gone.
	biomes terrain.Palette
	zones  [terrain.ZoneCount]zone

	things    map[entity.ID]*thing
	creatures map[entity.ID]*beast
	players   map[entity.ID]*player

	// Each of these lists is in a fixed order, so that no outcome depends on a map's.
	awake   []terrain.ZoneID
	active  []*beast // those in the awake zones
	online  []*player
	casters []*player // those with a door or a resting tome
	claimed []*beast  // those being tamed
	bosses  []*beast
	portals []*thing // of wood
	stones  []*thing
	pairs   map[entity.ID]entity.ID

	bossAwake  bool
	globalsRev uint64
	containers map[entity.Prefab]bool // the prefabs that LogChestPrefabs has logged
	finder     navigate.Finder
	pathNodes  int // searched in this tick

	outbox  outbox
	unsaved unsaved
	scratch scratch
}

// scratch holds buffers that a query fills and its caller is done with at once.
type scratch struct {
	colliders []physics.Collider
	beasts    []*beast
	things    []*thing
	// These are copies to go through while making other queries.
	tended  []*thing
	swungAt []*beast
}

func empty(defs *content.Registry, head Header, set rules.Set, log *slog.Logger) *World {
	return &World{
		content: defs, head: head, rules: set, log: log, lap: func(string) {},
		land:       movement.Land{Terrain: new(terrain.Terrain), Space: physics.NewSpace()},
		crowd:      physics.NewSpace(),
		biomes:     defs.Biomes(),
		things:     map[entity.ID]*thing{},
		creatures:  map[entity.ID]*beast{},
		players:    map[entity.ID]*player{},
		containers: map[entity.Prefab]bool{},
		globalsRev: 1,
	}
}

// New generates a world.
func New(defs *content.Registry, spec Spec, set rules.Set, log *slog.Logger) *World {
	var island worldgen.Island
	var hour float64
	if spec.Flat {
		island, hour = worldgen.Flat(defs), defs.Game.Flat.StartHour
	} else {
		island, hour = worldgen.Generate(defs, spec.Seed), defs.Game.Island.StartHour
	}
	for _, spawn := range island.Lacks {
		log.Warn("the new world has no room for as many as a spawn needs", "spawn", spawn)
	}
	w := empty(defs, Header{
		Spec: spec, Time: clock.WorldTime(0).Next(hour), Keys: slices.Clone(spec.Keys),
		Landmarks: island.Landmarks, NoBuild: island.NoBuild, Clearings: island.Clearings,
	}, set, log)
	for id, ground := range island.Terrain {
		if ground != nil {
			w.setGround(terrain.ZoneID(id), ground)
		}
	}
	w.head.Temple = w.head.LastID + 1
	w.furnish(island.Things)
	for _, site := range island.Dens {
		w.head.Dens = append(w.head.Dens, den{Den: site})
	}
	w.indexDens()
	if spec.Keys.Has(worldkey.QuickStart) {
		w.setKey(worldkey.BondStones)
		chest := w.create(entity.Thing{Prefab: defs.Game.QuickStart.Chest, At: defs.Game.QuickStart.ChestAt.Vec(), Fixed: true})
		chest.Rolled = true
		w.stow(chest, defs.Game.QuickStart.Gifts...)
	}
	w.outbox.take()
	w.announceGate()
	return w
}

// Step advances the world by one tick. Each stride moves its player once.
func (w *World) Step(now clock.WallTime, strides []intent.MoveCommand, orders []intent.Request) {
	w.head.Tick++
	w.head.Time++
	w.runTimers(now)
	w.expireClaims()
	w.movePlayers(strides)
	w.lap("players")
	w.wakeZones()
	w.lap("zones")
	w.obey(orders)
	w.lap("orders")
	w.think()
	w.lap("think")
	w.moveCreatures()
	w.carryPassengers()
	w.lap("move")
	w.fight()
	w.lap("fight")
	w.tendAnimals()
	w.tendBosses()
	w.tendPlayers()
	w.tendZones()
	w.expireLoot()
	w.lap("tend")
	w.publish()
	w.lap("publish")
}

// OnLap has Step call lap as each of its phases ends, with the phase's name.
// That is how a world, which has no clock, is timed. lap must not touch the world.
func (w *World) OnLap(lap func(phase string)) { w.lap = lap }

// Pause stands in for Step while play is paused. Only the wall clock runs.
func (w *World) Pause(now clock.WallTime) {
	w.runTimers(now)
	w.expireClaims()
	w.publish()
}

// SetRules puts new settings in force.
func (w *World) SetRules(set rules.Set) {
	gateWasOn := w.rules.Bond.GateEnabled
	w.rules = set
	w.restyleStones()
	for i := range w.zones {
		w.zones[i].due = 0
	}
	if gateWasOn {
		w.announceGate()
	}
}

func (w *World) announceGate() {
	if !w.rules.Bond.GateEnabled {
		w.log.Warn("the bond gate is off: every gathered tame travels")
	}
}

// ID returns the world's ID.
func (w *World) ID() entity.WorldID { return w.head.Spec.ID }

// Tick returns the number of steps taken.
func (w *World) Tick() clock.Tick { return w.head.Tick }

// Time returns the time of day.
func (w *World) Time() clock.WorldTime { return w.head.Time }

func (w *World) newID() entity.ID {
	w.head.LastID++
	return w.head.LastID
}

// purpose tells an entity's random streams apart.
type purpose uint64

const (
	forLoot purpose = iota + 1
	forTome
	forMind
	forSpawning
)

// stream returns the random stream of one entity, for one purpose, on one
// occasion. It depends on nothing else, so there is nothing to save.
func (w *World) stream(id entity.ID, use purpose, occasion int64) *rand.Rand {
	dice := w.dice(id, use, occasion)
	return rand.New(&dice)
}

func (w *World) dice(id entity.ID, use purpose, occasion int64) rand.PCG {
	// The odd multipliers spread neighbouring numbers over the whole seed.
	return *rand.NewPCG(
		uint64(w.head.Spec.Seed)+uint64(id)*0x9e3779b97f4a7c15,
		uint64(use)*0xbf58476d1ce4e5b9+uint64(occasion)*0x94d049bb133111eb,
	)
}

// every reports whether this tick is an entity's turn for work that it does
// once in a period. Turns are spread over the period by ID.
func (w *World) every(period clock.Tick, id entity.ID) bool {
	return (w.head.Tick+clock.Tick(id))%period == 0
}
