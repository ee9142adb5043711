package content

import (
	"cmp"
	"slices"

	"hearthbond/assets"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/text/catalog"
	"hearthbond/gameplay/worldkey"
)

// Registry is all the content of some packs. It never changes once it is loaded, so
// it may be shared, and whatever it returns is only for reading.
type Registry struct {
	Game Game
	// Text has the packs' messages in English, for terminals, logs and scenarios. A
	// screen has its player's own catalog, made from this and [Registry.Translations].
	Text *catalog.Catalog
	// Art has the game's own pictures and the packs'.
	Art *assets.Atlas

	items     table[entity.Item, ItemKind]
	things    table[entity.Prefab, ThingKind]
	creatures table[entity.Prefab, CreatureKind]
	biomes    table[terrain.BiomeID, BiomeKind]
	sites     table[terrain.SiteID, SiteKind]
	spawns    table[string, Spawn]
	quests    table[QuestID, Quest]
	raids     table[RaidID, Raid]
	skills    table[SkillID, Skill]
	music     table[string, Music]
	rooms     table[RoomID, Room]
	dungeons  table[terrain.DungeonID, DungeonKind]

	biomesByNumber []*BiomeKind
	spawnsInOrder  []*Spawn
	questsInOrder  []*Quest
	recipes        []Recipe
	pieces         []Piece
	worldKeys      worldkey.Set
	unknownItem    ItemKind
	unknownThing   ThingKind

	packs  []*Pack // the base first
	titles map[*Pack]string
	edits  map[*Pack][]Edit
	hash   Hash
	// baseTranslations are kept out of the base pack, and so out of every hash: builds
	// that differ only in them play together, and replay each other's recordings.
	baseTranslations []catalog.File
}

// Packs lists the packs that were loaded after the base, in order.
func (r *Registry) Packs() []*Pack { return r.packs[1:] }

// Title returns the name that a pack gives itself, or else that of its folder.
func (r *Registry) Title(pack *Pack) string { return cmp.Or(r.titles[pack], pack.Name) }

// Hash tells registries apart: it covers every file of every pack, and all of the base but its translations.
func (r *Registry) Hash() Hash { return r.hash }

// BaseHash covers the game's own content alone.
func (r *Registry) BaseHash() Hash { return r.packs[0].Hash() }

// WorldKeys lists every key that the rules read or a boss sets.
func (r *Registry) WorldKeys() worldkey.Set { return r.worldKeys }

// index derives the lists that cut across the tables.
func (r *Registry) index() {
	r.unknownItem = ItemKind{Stack: 1, Teleportable: true, Precious: true}
	r.unknownThing = ThingKind{Shape: Shape{Collides: collidesAsItem}}
	r.unknownThing.asStone = &ThingKind{Shape: r.unknownThing.Shape, BondStone: true}
	r.worldKeys = worldkey.All()
	r.indexLooks()
	r.indexBiomes()
	r.indexSpawns()
	r.indexQuests()
	for id, raid := range r.raids.byID {
		raid.ID = id
	}
	for id, skill := range r.skills.byID {
		skill.ID = id
	}
	for id, kind := range r.dungeons.byID {
		kind.ID = id
	}

	for _, item := range r.items.written {
		if recipe := r.Item(item).Recipe; recipe != nil {
			recipe.Item = item
			r.recipes = append(r.recipes, *recipe)
		}
	}
	order := map[entity.Prefab]int{}
	addPiece := func(prefab entity.Prefab, of *Definition, piece *Piece) {
		if piece != nil {
			piece.Prefab, order[prefab] = prefab, of.order
			r.pieces = append(r.pieces, *piece)
		}
	}
	for _, prefab := range r.things.written {
		kind := r.things.byID[prefab]
		kind.asStone = &ThingKind{Shape: kind.Shape, BondStone: true}
		addPiece(prefab, &kind.Definition, kind.Piece)
	}
	for _, prefab := range r.creatures.written {
		kind := r.Creature(prefab)
		addPiece(prefab, &kind.Definition, kind.Piece)
		if kind.Boss != nil && kind.Boss.Sets != "" && !r.worldKeys.Has(kind.Boss.Sets) {
			r.worldKeys = append(r.worldKeys, kind.Boss.Sets)
		}
	}
	slices.SortFunc(r.pieces, func(a, b Piece) int { return cmp.Compare(order[a.Prefab], order[b.Prefab]) })
}
