// Package loading makes a store from a save. It mends records that make no sense, and
// hides whatever the content in force has no place for.
package loading

import (
	"cmp"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/quest"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/world/internal/beds"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/progress"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/zones"
	"hearthbond/gameplay/world/worldsave"
	"hearthbond/physics"
)

type loader struct {
	s       *store.Store
	faults  []error
	taken   map[entity.ID]bool // the IDs of the records so far
	owners  map[entity.ID]entity.ID
	missing map[string]bool
}

// Load takes the records of a whole save over. The errors are records that make no
// sense or point at another that is not there. None stops the load.
func Load(defs *content.Registry, save worldsave.Save, set rules.Set, log *slog.Logger) (*store.Store, []error) {
	l := restore(defs, save, set, log)
	for _, ref := range l.s.AllPlayers() {
		p := l.s.EditPlayer(ref.ID())
		p.LastLand = cmp.Or(p.LastLand, p.Body.At)
		quest.Upgrade(defs, &p.Journal)
	}
	l.ownedThings()
	zones.Grow(l.s, save)
	l.fitAllSlots() // last, since it may draw new IDs
	return l.finish()
}

// Resume is Load for a running world, whose records are up to date and fit the content.
func Resume(defs *content.Registry, c worldsave.Checkpoint, log *slog.Logger) (*store.Store, []error) {
	l := restore(defs, c.Save, c.Running.Rules, log)
	if l.require(len(c.Sessions) == len(c.Players), "there are %d sessions for %d players", len(c.Sessions), len(c.Players)) && l.faults == nil {
		for i, session := range c.Sessions {
			l.s.RestoreSession(l.s.EditPlayer(c.Players[i].ID), session)
		}
	}
	l.s.RestoreRunning(c.Running)
	return l.finish()
}

func (l *loader) finish() (*store.Store, []error) {
	l.s.Missing = slices.Sorted(maps.Keys(l.missing))
	return l.s, l.faults
}

func restore(defs *content.Registry, save worldsave.Save, set rules.Set, log *slog.Logger) *loader {
	s := store.New(defs, save.Header, set, log)
	l := &loader{s: s, taken: map[entity.ID]bool{}, owners: map[entity.ID]entity.ID{}, missing: map[string]bool{}}
	l.land(save.Grounds)
	for _, record := range save.Players {
		l.player(record)
	}
	for _, record := range save.Things {
		l.thing(record)
	}
	for _, record := range save.Creatures {
		l.creature(record)
	}
	for _, p := range s.AllPlayers() {
		l.belongings(s.EditPlayer(p.ID()))
	}
	return l
}

// require notes a fault unless ok, and returns ok.
func (l *loader) require(ok bool, format string, args ...any) bool {
	if !ok {
		l.faults = append(l.faults, fmt.Errorf(format, args...))
	}
	return ok
}

// takeID checks that a record has an ID of its own and a place in the world.
func (l *loader) takeID(id entity.ID, at physics.Vec) bool {
	l.require(id <= l.s.LastID, "record %d is newer than the world's last, %d", id, l.s.LastID)
	l.s.LastID = max(l.s.LastID, id)
	ok := l.require(id != 0 && !l.taken[id], "two records have the ID %d", id) && l.require(at.Finite(), "record %d stands nowhere", id)
	l.taken[id] = true
	return ok
}

func (l *loader) checkStacks(holder entity.ID, stacks ...entity.Stack) {
	for _, stack := range stacks {
		l.require(stack == entity.Stack{} || stack.Item != "" && stack.Count > 0, "record %d holds %d of the item %q", holder, stack.Count, stack.Item)
	}
}

func (l *loader) land(grounds []worldsave.GroundRecord) {
	for _, ground := range grounds {
		if l.require(ground.Zone < terrain.ZoneCount, "the ground of zone %d lies outside the world", ground.Zone) {
			l.s.RestoreGround(ground.Zone, l.s.Biomes.Import(ground.Ground, ground.Biomes))
		}
	}
	for _, biome := range l.s.Biomes {
		noteUnless(l, l.s.Content.BiomeNamed(biome) != nil, biome)
	}
	for _, id := range l.s.Populated {
		l.require(id < terrain.ZoneCount, "zone %d lies outside the world", id)
	}
	for _, den := range l.s.Dens {
		l.hasCreature(den.Den.Prefab)
	}
}

func (l *loader) player(record worldsave.PlayerRecord) {
	if !l.takeID(record.ID, record.Body.At) {
		return
	}
	l.checkStacks(record.ID, record.Pack[:]...)
	for _, kind := range record.Bonds {
		l.hasCreature(kind)
	}
	record.Hand = min(max(record.Hand, 0), entity.HotbarSlots-1)
	l.s.RestorePlayer(record)
}

func (l *loader) thing(record worldsave.ThingRecord) {
	if !l.takeID(record.ID, record.At) {
		return
	}
	l.owners[record.ID] = record.Owner
	if !l.thingFits(&record) {
		l.s.HideThing(record)
		return
	}
	l.checkStacks(record.ID, record.Slots...)
	l.checkStacks(record.ID, record.Stack)
	if !l.require(record.Owner == 0 || l.s.IsPlayer(record.Owner), "thing %d belongs to the missing player %d", record.ID, record.Owner) {
		record.Owner = 0
	}
	l.s.RestoreThing(record)
}

func (l *loader) creature(record worldsave.CreatureRecord) {
	if !l.takeID(record.ID, record.At) {
		return
	}
	record.Taming.Upgrade()
	if !l.creatureFits(&record) {
		l.s.HideCreature(record)
		return
	}
	l.checkStacks(record.ID, record.Cargo...)
	keeper := record.Taming.Keeper
	if !l.require(keeper == 0 || l.s.IsPlayer(keeper), "creature %d belongs to the missing player %d", record.ID, keeper) {
		record.Taming.Keeper, record.Tameness.Domesticated = 0, false
	}
	if !l.require(record.Den >= 0 && record.Den <= len(l.s.Dens), "creature %d lives in the missing den %d", record.ID, record.Den) {
		record.Den = 0
	}
	if !l.require(record.Stars <= entity.MaxStars, "creature %d has %d stars", record.ID, record.Stars) {
		record.Stars = entity.MaxStars
	}
	l.panniers(&record)
	l.s.RestoreCreature(record)
}

// belongings checks a player's bed, which may be hidden, and raises their door and field.
func (l *loader) belongings(p *store.Player) {
	if !l.require(p.Bed == 0 || l.owners[p.Bed] == p.ID, "the bed of %q, thing %d, is missing", p.Name, p.Bed) {
		p.Bed = 0
	}
	caster := p.Caster
	p.Caster = townportal.Caster{}
	whole := !slices.ContainsFunc(caster.Things(), func(end entity.Thing) bool { return end.Owner != p.ID || !l.takeID(end.ID, end.At) })
	if !l.require(whole, "the town portal of %q is damaged", p.Name) {
		caster = caster.Closed()
	}
	portals.SetCaster(l.s, p, caster)
}

// ownedThings marks each grave on its owner's map, and frees each bed whose owner
// claimed another while it was hidden.
func (l *loader) ownedThings() {
	for t := range l.s.AllThings() {
		switch owner := l.s.EditPlayer(t.Visible().Owner); {
		case owner == nil:
		case t.Kind().Grave:
			progress.MarkGraves(l.s, owner, t.At())
		case t.Kind().Bed && owner.Bed != t.ID():
			beds.Release(l.s, t)
		}
	}
}
