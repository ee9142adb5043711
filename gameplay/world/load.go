package world

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/rules"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/townportal"
	"hearthbond/physics"
)

// Load makes a world from its whole Save, and takes the records over. The
// errors are records that make no sense or point at something missing. Each is
// mended or passed over, and none stops the load.
func Load(defs *content.Registry, save Save, set rules.Set, log *slog.Logger) (*World, []error) {
	l := loader{World: empty(defs, save.Header, set, log)}
	for _, ground := range save.Grounds {
		if l.require(ground.Zone < terrain.ZoneCount, "the ground of zone %d lies outside the world", ground.Zone) {
			l.land.Terrain[ground.Zone] = l.biomes.Import(ground.Ground, ground.Biomes)
		}
	}
	for _, id := range l.biomes {
		l.require(defs.BiomeNamed(id) != nil, "some ground is of the unknown biome %q", id)
	}
	for _, id := range l.head.Populated {
		if l.require(id < terrain.ZoneCount, "zone %d lies outside the world", id) {
			l.zones[id].populated = true
		}
	}
	l.indexDens()
	for _, record := range save.Players {
		l.player(record)
	}
	for _, record := range save.Things {
		l.thing(record)
	}
	for _, record := range save.Things {
		if t := l.things[record.ID]; t != nil && t.kind.Grave && t.Owner != 0 {
			l.markGraves(l.players[t.Owner], t.At)
		}
	}
	for _, record := range save.Creatures {
		l.creature(record)
	}
	for _, record := range save.Players {
		if p := l.players[record.ID]; p != nil {
			l.belongings(p)
		}
	}
	l.linkPortals()
	l.restyleStones()
	l.outbox.take()
	l.announceGate()
	return l.World, l.faults
}

type loader struct {
	*World
	faults []error
}

// require notes a fault unless ok, and returns ok.
func (l *loader) require(ok bool, format string, args ...any) bool {
	if !ok {
		l.faults = append(l.faults, fmt.Errorf(format, args...))
	}
	return ok
}

// claim checks that a record has an ID of its own and a place in the world.
func (l *loader) claim(id entity.ID, at physics.Vec) bool {
	l.require(id <= l.head.LastID, "record %d is newer than the world's last, %d", id, l.head.LastID)
	l.head.LastID = max(l.head.LastID, id)
	fresh := id != 0 && l.things[id] == nil && l.creatures[id] == nil && l.players[id] == nil
	return l.require(fresh, "two records have the ID %d", id) && l.require(at.Finite(), "record %d stands nowhere", id)
}

func (l *loader) stacks(holder entity.ID, stacks ...entity.Stack) {
	for _, stack := range stacks {
		sound := stack == entity.Stack{} || l.content.IsItem(stack.Item) && stack.Count > 0
		l.require(sound, "record %d holds %d of the item %q", holder, stack.Count, stack.Item)
	}
}

func (l *loader) player(record PlayerRecord) {
	if l.claim(record.ID, record.Body.At) {
		l.stacks(record.ID, record.Pack[:]...)
		record.Hand = min(max(record.Hand, 0), entity.HotbarSlots-1)
		record.LastLand = cmp.Or(record.LastLand, record.Body.At)
		l.players[record.ID] = &player{PlayerRecord: record}
	}
}

func (l *loader) thing(record ThingRecord) {
	_, known := l.content.Thing(record.Prefab)
	_, stone := bond.StoneKind(record.Prefab)
	if !l.claim(record.ID, record.At) || !l.require(known || stone, "thing %d is of the unknown kind %q", record.ID, record.Prefab) {
		return
	}
	l.stacks(record.ID, record.Slots...)
	l.stacks(record.ID, record.Stack)
	if !l.require(record.Owner == 0 || l.players[record.Owner] != nil, "thing %d belongs to the missing player %d", record.ID, record.Owner) {
		record.Owner = 0
	}
	if t := l.install(record); !l.require(!t.derived(), "thing %d is a town portal without a caster", t.ID) {
		l.destroy(t)
	}
}

func (l *loader) creature(record CreatureRecord) {
	if !l.claim(record.ID, record.At) ||
		!l.require(l.content.Creature(record.Prefab) != nil, "creature %d is of the unknown kind %q", record.ID, record.Prefab) {
		return
	}
	l.stacks(record.ID, record.Cargo...)
	keeper := record.Taming.Keeper
	if !l.require(keeper == 0 || l.players[keeper] != nil, "creature %d belongs to the missing player %d", record.ID, keeper) {
		record.Taming.Keeper, record.Tameness.Domesticated = 0, false
	}
	if !l.require(record.Den >= 0 && record.Den <= len(l.head.Dens), "creature %d lives in the missing den %d", record.ID, record.Den) {
		record.Den = 0
	}
	l.admit(record)
}

// belongings checks a player's bed, and derives their door and field.
func (l *loader) belongings(p *player) {
	bed := l.things[p.Bed]
	if !l.require(p.Bed == 0 || bed != nil && bed.Owner == p.ID, "the bed of %q, thing %d, is missing", p.Name, p.Bed) {
		p.Bed = 0
	}
	caster := p.Caster
	p.Caster = townportal.Caster{}
	whole := !slices.ContainsFunc(caster.Things(), func(end entity.Thing) bool { return end.Owner != p.ID || !l.claim(end.ID, end.At) })
	if !l.require(whole, "the town portal of %q is damaged", p.Name) {
		caster = caster.Closed()
	}
	l.setCaster(p, caster)
}
