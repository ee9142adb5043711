package content_test

import (
	"maps"
	"slices"
	"testing"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/content/contenttest"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/worldkey"
)

// reach is all that a player can come by, from bare hands in a generated world.
type reach struct {
	defs  *content.Registry
	items map[entity.Item]bool
	// met has the things that are found or built, and the creatures that are found or woken.
	met  map[entity.Prefab]bool
	keys map[worldkey.Key]bool
	// barred names the items, pieces and creatures that must be done without.
	barred []string
}

func reachWithout(defs *content.Registry, barred ...string) *reach {
	r := &reach{defs, map[entity.Item]bool{townportal.MysteriousTome: true}, map[entity.Prefab]bool{}, map[worldkey.Key]bool{}, barred}
	r.explore()
	for before := -1; before < len(r.items)+len(r.met); {
		before = len(r.items) + len(r.met)
		for _, prefab := range slices.Collect(maps.Keys(r.met)) {
			if kind := defs.Creature(prefab); kind != nil {
				r.hunt(kind)
			} else if kind, known := defs.Thing(prefab); known {
				r.use(kind)
			}
		}
		r.make()
	}
	return r
}

func (r *reach) meet(prefabs ...entity.Prefab) {
	for _, prefab := range prefabs {
		if prefab != "" && !slices.Contains(r.barred, string(prefab)) {
			r.met[prefab] = true
		}
	}
}

func (r *reach) gain(item entity.Item) {
	if !slices.Contains(r.barred, string(item)) {
		r.items[item] = true
	}
}

func (r *reach) take(loot []content.Loot) {
	for _, line := range loot {
		r.gain(line.Item)
	}
}

func (r *reach) explore() {
	sites := []*content.SiteKind{r.defs.Site(r.defs.Game.Island.Start)}
	for _, spawn := range r.defs.Spawns() {
		for _, wild := range r.defs.BiomeNamed(spawn.Biome).Wilds {
			r.meet(wild.Thing)
		}
		if r.meet(spawn.Creature); spawn.Site != "" {
			sites = append(sites, r.defs.Site(spawn.Site))
		}
	}
	for _, site := range sites {
		for _, step := range site.Layout {
			// A station that stands in a site is no reason to count on one.
			if kind, _ := r.defs.Thing(step.Put); kind.Piece == nil {
				r.meet(step.Put)
			}
			if r.meet(step.Ring, step.Scatter, step.Den); step.House != nil {
				r.meet(step.House.Chest, step.House.Store)
			}
		}
	}
}

func (r *reach) hunt(kind *content.CreatureKind) {
	r.take(kind.Loot)
	if yield := kind.Produces; yield != nil && (yield.Tool == "" || r.items[yield.Tool]) {
		r.gain(yield.Item)
	}
	if kind.Boss != nil {
		r.keys[kind.Boss.Sets] = true
	}
}

func (r *reach) use(kind *content.ThingKind) {
	if kind.Resource == nil || r.holds(func(k *content.ItemKind) bool {
		return k.Weapon != nil && k.Weapon.Tool == kind.Resource.Tool && k.Weapon.Tier >= kind.Resource.Tier
	}) {
		r.take(kind.Loot)
	}
	for _, brood := range kind.Lair {
		r.meet(brood.Creature)
	}
	switch {
	case kind.Produces != nil:
		r.gain(kind.Produces.Item)
	case kind.Smelter != nil:
		for _, conversion := range kind.Smelter.Makes {
			if r.items[conversion.From] {
				r.gain(conversion.To)
			}
		}
	case kind.Trader != nil:
		for _, ware := range kind.Trader.Wares {
			if ware.After == "" || r.keys[ware.After] {
				r.gain(ware.Item)
			}
		}
	case kind.Altar != nil && r.items[r.defs.Creature(kind.Altar.Summons).Boss.Offering.Item]:
		r.meet(kind.Altar.Summons)
	case kind.Stairs != nil && kind.Stairs.Dungeon != "":
		for _, letter := range r.defs.Dungeon(kind.Stairs.Dungeon).Legend {
			r.meet(letter.Thing)
		}
		for _, vault := range r.defs.Dungeon(kind.Stairs.Dungeon).Vaults {
			r.meet(vault.Lock)
		}
	}
}

func (r *reach) make() {
	for _, recipe := range r.defs.Recipes() {
		if r.affords(recipe.Cost, recipe.Station, recipe.Level) {
			r.gain(recipe.Item)
		}
	}
	for _, piece := range r.defs.Pieces() {
		if r.affords(piece.Cost, piece.Station, piece.Level) {
			r.meet(piece.Prefab)
		}
	}
	if r.holds(func(k *content.ItemKind) bool { return k.Rod }) {
		for _, spawn := range r.defs.Spawns() {
			r.take(r.defs.BiomeNamed(spawn.Biome).Fish)
		}
	}
}

func (r *reach) holds(wanted func(*content.ItemKind) bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(r.items)), func(item entity.Item) bool { return wanted(r.defs.Item(item)) })
}

func (r *reach) affords(cost []entity.Stack, station entity.Prefab, level int) bool {
	if slices.ContainsFunc(cost, func(s entity.Stack) bool { return !r.items[s.Item] }) {
		return false
	}
	return station == "" || r.met[station] && r.level(station) >= level
}

func (r *reach) level(station entity.Prefab) int {
	level := 1
	for _, piece := range r.defs.Pieces() {
		if kind, _ := r.defs.Thing(piece.Prefab); kind.Improves == station && r.met[piece.Prefab] {
			level++
		}
	}
	return level
}

func TestTheGameHasItsVariety(t *testing.T) {
	defs, creatures, bosses := contenttest.Base(), 0, 0
	for _, prefab := range defs.Creatures() {
		kind := defs.Creature(prefab)
		if !kind.Vehicle() {
			creatures++
		}
		if kind.Boss != nil {
			bosses++
		}
	}
	for what, count := range map[string]struct{ got, least int }{
		"items": {len(defs.Items()), 160}, "recipes": {len(defs.Recipes()), 90}, "pieces": {len(defs.Pieces()), 70},
		"creatures": {creatures, 36}, "bosses": {bosses, 4},
	} {
		if count.got < count.least {
			t.Errorf("there are %d %s, want at least %d", count.got, what, count.least)
		}
	}
}

func TestEverythingCanBeReachedFromBareHands(t *testing.T) {
	defs := contenttest.Base()
	r := reachWithout(defs)
	for _, item := range defs.Items() {
		if !r.items[item] {
			t.Errorf("%s cannot be had", item)
		}
	}
	for _, piece := range defs.Pieces() {
		if !r.met[piece.Prefab] {
			t.Errorf("%s cannot be built", piece.Prefab)
		}
	}
	for _, prefab := range defs.Creatures() {
		if !r.met[prefab] && defs.Creature(prefab).Adult == "" {
			t.Errorf("%s is never met", prefab)
		}
	}
}

func TestEachBossOpensAWorkbenchLevel(t *testing.T) {
	for boss, want := range map[string]int{"gd_king": 3, "RimeWyrm": 4, "MireMother": 5, "ForgeGiant": 6} {
		if got := reachWithout(contenttest.Base(), boss).level("piece_workbench"); got != want {
			t.Errorf("without %s a workbench reaches level %d, want %d", boss, got, want)
		}
	}
}

func TestTheLastBossTakesEveryKeepersPrize(t *testing.T) {
	for _, keeper := range []string{"OldBurl", "StoneWarden", "Warlord", "OldCroaker", "Wrecker", "CinderSmith"} {
		if reachWithout(contenttest.Base(), keeper).met["ForgeGiant"] {
			t.Errorf("the Forge Giant can be woken without %s", keeper)
		}
	}
}

// The offering in a hoard is left out, since one serves a whole party.
func TestAWorldsDungeonsHoldAPrizeForEachOfEight(t *testing.T) {
	defs := contenttest.Base()
	for _, spawn := range defs.Spawns() {
		if spawn.Site == "" {
			continue
		}
		entrance, _ := defs.Thing(defs.Site(spawn.Site).Layout[0].Put)
		if entrance.Stairs == nil {
			continue
		}
		dungeon := defs.Dungeon(entrance.Stairs.Dungeon)
		expect := func(loot []content.Loot, times int) {
			for _, line := range loot {
				if got := line.Min * times; defs.Item(line.Item).Precious && (got < 8 || line.Chance < 1) {
					t.Errorf("%s is sure to give only %d of %s", dungeon.ID, got, line.Item)
				}
			}
		}
		for _, letter := range dungeon.Legend {
			thing, _ := defs.Thing(letter.Thing)
			if thing.Guarded == 0 {
				expect(thing.Loot, spawn.Needed*dungeon.Floors[0])
			}
			for _, brood := range thing.Lair {
				expect(defs.Creature(brood.Creature).Loot, 1)
			}
		}
	}
}

// subject returns what a quest's first condition, which is the way that its goal tells of, has a player get, build or kill.
func subject(quest *content.Quest) string {
	switch {
	case len(quest.Until) == 0 || quest.Ending != "":
		return ""
	case quest.Until[0].HasHeld != "":
		return string(quest.Until[0].HasHeld)
	}
	return string(quest.Until[0].Of)
}

func TestNoGoalNeedsWhatALaterOneGives(t *testing.T) {
	defs := contenttest.Base()
	var subjects []string
	for _, quest := range defs.Quests() {
		if s := subject(quest); s != "" && !slices.Contains(subjects, s) {
			subjects = append(subjects, s)
		}
	}
	for i, s := range subjects {
		if r := reachWithout(defs, subjects[i+1:]...); !r.items[entity.Item(s)] && !r.met[entity.Prefab(s)] {
			t.Errorf("%s is asked for before its means", s)
		}
	}
}

// wanted lists the items that something is made of, built of, fed with or woken by.
func wanted(defs *content.Registry) []entity.Item {
	items, costs := []entity.Item{defs.Game.Money, townportal.Tome}, []entity.Stack(nil)
	for _, recipe := range defs.Recipes() {
		costs = append(costs, recipe.Cost...)
		if weapon := defs.Item(recipe.Item).Weapon; weapon != nil {
			items = append(items, weapon.Ammunition)
		}
	}
	for _, piece := range defs.Pieces() {
		costs = append(costs, piece.Cost...)
		if kind, _ := defs.Thing(piece.Prefab); kind.Smelter != nil {
			for _, conversion := range kind.Smelter.Makes {
				items = append(items, conversion.From)
			}
		}
	}
	for _, stone := range bond.Defaults().Stones.Lines {
		costs = append(costs, stone.Cost...)
	}
	for _, prefab := range defs.Creatures() {
		kind := defs.Creature(prefab)
		if items = append(items, kind.Foods()...); kind.Boss != nil {
			items = append(items, kind.Boss.Offering.Item)
		}
		if kind.Produces != nil {
			items = append(items, kind.Produces.Tool)
		}
	}
	for _, stack := range costs {
		items = append(items, stack.Item)
	}
	return items
}

func TestEveryItemHasAUse(t *testing.T) {
	defs := contenttest.Base()
	needed := wanted(defs)
	for _, item := range defs.Items() {
		k := defs.Item(item)
		if !slices.Contains([]bool{
			slices.Contains(needed, item), k.Value > 0, k.Hammer, k.Brush, k.Saddle, k.Rod, k.Food != nil, k.Draught != nil,
			k.Weapon != nil, k.Shield != nil, k.Gear != nil, k.Light != nil, k.Panniers != nil,
		}, true) {
			t.Errorf("%s is good for nothing", item)
		}
	}
}
