package world

import (
	"errors"
	"fmt"
	"math"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/building"
	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/ledger"
	"hearthbond/gameplay/terrain"
	"hearthbond/gameplay/world/internal/husbandry"
	"hearthbond/gameplay/world/internal/items"
	"hearthbond/gameplay/world/internal/portals"
	"hearthbond/gameplay/world/internal/spawning"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/gameplay/world/internal/things"
	"hearthbond/gameplay/world/internal/zones"
	"hearthbond/gameplay/worldgen"
	"hearthbond/physics"
)

// Edit is a change that no player could make, by a scenario, a tool or an admin.
// One of its fields is set.
type Edit struct {
	Place *Placement `cbor:"1,keyasint,omitempty"`
	// Remove destroys a thing or creature, with all that it holds but for panniers and
	// their load. Either end of a town portal takes the other with it.
	Remove entity.ID `cbor:"2,keyasint,omitempty"`
	// Flood makes a rectangle with whole-metre corners open water.
	Flood *physics.Rect `cbor:"3,keyasint,omitempty"`
	// SkipTo moves the sun on to an hour of the day, unless it is there.
	SkipTo *float64 `cbor:"4,keyasint,omitempty"`
	// Populate grows the trees and rocks around a place, as a player's coming would.
	Populate *physics.Vec `cbor:"5,keyasint,omitempty"`
	// Floor covers a layer below the surface with ground.
	Floor *Floor `cbor:"6,keyasint,omitempty"`
	// Give puts a stack in the pack of a player who is online, and the rest at their feet,
	// or else what fits of it in a container, cart, boat or panniers.
	Give *Gift `cbor:"7,keyasint,omitempty"`
	// Bequeath passes on a player's animals and pieces.
	Bequeath *Bequest `cbor:"8,keyasint,omitempty"`
}

// Gift is a stack for a player.
type Gift struct {
	To    entity.ID    `cbor:"1,keyasint"`
	Stack entity.Stack `cbor:"2,keyasint"`
}

// Floor asks for the ground of a layer to be all of one biome.
type Floor struct {
	Layer terrain.Layer   `cbor:"1,keyasint"`
	Biome terrain.BiomeID `cbor:"2,keyasint"`
}

// Placement asks for a thing, a creature or one loose item exactly somewhere, for free.
type Placement struct {
	Prefab entity.Prefab `cbor:"1,keyasint"`
	At     physics.Vec   `cbor:"2,keyasint"`
	Yaw    float64       `cbor:"3,keyasint,omitempty"`
	Size   float64       `cbor:"4,keyasint,omitempty"`
	// By is a piece's builder or an animal's owner.
	By entity.ID `cbor:"5,keyasint,omitempty"`
	// Stars and Genes are an animal's. With no genes it has its kind's first coat.
	Stars entity.Stars `cbor:"6,keyasint,omitempty"`
	Genes entity.Genes `cbor:"7,keyasint,omitzero"`
	// Panniers are those that an owner's pack animal wears. Any other placement passes over them.
	Panniers entity.Item `cbor:"8,keyasint,omitempty"`
}

// EditResult is the ID of what an Edit placed, or why the Edit changed nothing.
type EditResult struct {
	ID  entity.ID
	Err error
}

// maxSize bounds Placement.Size.
const maxSize = 32

// maxGift bounds the count of a Gift.
const maxGift = 1000

func applyEdit(s *store.Store, edit Edit) (entity.ID, error) {
	switch {
	case edit.Place != nil:
		return place(s, *edit.Place)
	case edit.Flood != nil:
		return 0, flood(s, *edit.Flood)
	case edit.Floor != nil:
		return 0, layFloor(s, *edit.Floor)
	case edit.Give != nil:
		return 0, give(s, *edit.Give)
	case edit.Bequeath != nil:
		return 0, bequeath(s, *edit.Bequeath)
	case edit.SkipTo != nil:
		s.Time = s.Time.Next(*edit.SkipTo)
	case edit.Populate != nil:
		zones.PopulateAround(s, *edit.Populate)
	default:
		return 0, remove(s, edit.Remove)
	}
	return 0, nil
}

func place(s *store.Store, p Placement) (entity.ID, error) {
	switch {
	case !terrain.Inside(p.At):
		return 0, fmt.Errorf("%v %v is outside the world", p.At.X, p.At.Y)
	case !(p.Size >= 0 && p.Size <= maxSize):
		return 0, fmt.Errorf("a size must be from 0 to %d", maxSize)
	case p.By != 0 && !s.IsPlayer(p.By):
		return 0, errors.New("its builder or owner has never joined this world")
	}
	if err := checkHeredity(s.Content, p); err != nil {
		return 0, err
	}
	zones.PopulateAround(s, p.At)
	if s.Content.Creature(p.Prefab) != nil {
		return placeCreature(s, p)
	}
	thing := entity.Thing{Prefab: p.Prefab, At: p.At, Yaw: p.Yaw, Size: p.Size}
	kind, isStone := bond.StoneKind(p.Prefab)
	switch stone, hasStone := s.Rules.Bond.Stone(s.Content, kind); {
	case isStone && hasStone:
		thing = building.Ghost(stone, p.At, p.Yaw)
	case s.Content.IsItem(entity.Item(p.Prefab)):
		one := entity.Stack{Item: entity.Item(p.Prefab), Count: 1}
		s.Source(ledger.Edit, one)
		return things.Create(s, entity.Thing{Prefab: s.Content.Game.LooseItem, At: p.At, Owner: p.By, Stack: one}).ID(), nil
	case !s.Content.Placeable(p.Prefab):
		return 0, fmt.Errorf("%q is not a prefab that can be placed", p.Prefab)
	}
	thing.Builder = p.By
	return things.Create(s, thing).ID(), nil
}

func checkHeredity(defs *content.Registry, p Placement) error {
	switch kind := defs.Creature(p.Prefab); {
	case p.Stars > entity.MaxStars:
		return fmt.Errorf("an animal has at most %d stars", entity.MaxStars)
	case p.Stars > 0 && (kind == nil || kind.Tameable == nil):
		return fmt.Errorf("%q cannot be tamed, so it has no stars", p.Prefab)
	}
	for _, gene := range p.Genes {
		if gene != "" && defs.Coats(p.Prefab).Find(gene).ID != gene {
			return fmt.Errorf("%q has no coat %q", p.Prefab, gene)
		}
	}
	return nil
}

func placeCreature(s *store.Store, p Placement) (entity.ID, error) {
	kind := s.Content.Creature(p.Prefab)
	if p.By != 0 && kind.Tameable == nil && !kind.Vehicle() {
		return 0, fmt.Errorf("%q cannot be tamed", p.Prefab)
	}
	c := s.AddCreature(p.Prefab, p.At)
	c.Facing, c.Stars, c.Genes = p.Yaw, p.Stars, p.Genes
	if p.By != 0 && kind.Tameable != nil {
		husbandry.Adopt(s, c, p.By)
	}
	if worn := (entity.Stack{Item: p.Panniers, Count: 1}); p.By != 0 && kind.PackAnimal && s.Content.Item(worn.Item).Panniers != nil {
		s.Source(ledger.Edit, worn)
		s.FitPanniers(c, worn)
	}
	return c.ID, nil
}

func give(s *store.Store, gift Gift) error {
	p, slots := s.OnlinePlayer(gift.To), s.EditSlots(gift.To)
	switch {
	case p == nil && len(slots) == 0:
		return errors.New("its receiver is not in the world, or has no slots")
	case !s.Content.IsItem(gift.Stack.Item):
		return fmt.Errorf("%q is not an item", gift.Stack.Item)
	case gift.Stack.Count < 1 || gift.Stack.Count > maxGift:
		return fmt.Errorf("a count must be from 1 to %d", maxGift)
	}
	if p != nil {
		items.Give(s, p, gift.Stack)
	} else {
		gift.Stack.Count -= slots.Add(s.Content, gift.Stack).Count
	}
	s.Source(ledger.Edit, gift.Stack)
	return nil
}

func remove(s *store.Store, id entity.ID) error {
	held := s.Holdings(id, nil)
	switch t, c := s.Thing(id), s.EditCreature(id); {
	case c != nil:
		spawning.Despawn(s, c)
		held = c.Holdings(nil)
	case t == nil:
		return errors.New("it is neither a thing nor a creature")
	case t.Derived():
		caster := s.EditPlayer(t.Visible().Owner)
		portals.SetCaster(s, caster, caster.Caster.Closed())
	default:
		things.Destroy(s, t)
	}
	s.Sink(ledger.Edit, held...)
	return nil
}

func layFloor(s *store.Store, floor Floor) error {
	biome := s.Content.BiomeNamed(floor.Biome)
	switch {
	case floor.Layer == terrain.Surface || floor.Layer >= terrain.LayerCount:
		return fmt.Errorf("the layers below the surface go from 1 to %d", terrain.LayerCount-1)
	case biome == nil || biome.Number == terrain.Sea:
		return fmt.Errorf("%q is no kind of land", floor.Biome)
	}
	ground := worldgen.BareSquare(floor.Layer.Bounds(), biome.Number)
	for id := range terrain.ZonesIn(floor.Layer.Bounds()) {
		s.SetGround(id, ground[id])
	}
	return nil
}

func flood(s *store.Store, area physics.Rect) error {
	for _, edge := range [...]float64{area.Min.X, area.Min.Y, area.Max.X, area.Max.Y} {
		if edge != math.Trunc(edge) {
			return errors.New("the corners of water must be whole metres")
		}
	}
	if layer := terrain.LayerOf(area.Min).Bounds(); !layer.Contains(area.Min) || !layer.Contains(area.Max) {
		return errors.New("the corners of water must be inside the world, and on one layer")
	}
	if area.Min.X >= area.Max.X || area.Min.Y >= area.Max.Y {
		return errors.New("the water covers no ground")
	}
	lake := physics.Box(area.Min.Lerp(area.Max, 0.5), area.Max.Sub(area.Min).Scale(0.5), 0)
	for id := range terrain.ZonesIn(area.Grow(math.MaxInt8 / terrain.ShoreSteps)) {
		if s.Land.Terrain[id] == nil {
			continue
		}
		ground := *s.Land.Terrain[id]
		for i := range ground {
			middle := id.Rect().Min.Add(physics.V(float64(i%terrain.ZoneSize)+0.5, float64(i/terrain.ZoneSize)+0.5))
			shore := min(lake.Distance(middle)*terrain.ShoreSteps, float64(ground[i].Shore))
			ground[i].Shore = int8(max(shore, math.MinInt8))
		}
		s.SetGround(id, &ground)
	}
	return nil
}
