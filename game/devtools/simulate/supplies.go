package simulate

import (
	"cmp"
	"maps"
	"slices"

	"hearthbond/gameplay/content"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/townportal"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world"
)

// give hands a player something, or all that it takes to do something.
func (p *populator) give(r *run, seen *view.View) {
	var stacks []entity.Stack
	defs := r.Content
	some := func(item entity.Item) {
		stacks = append(stacks, entity.Stack{Item: item, Count: 1 + r.IntN(min(defs.Item(item).Stack, 200))})
	}
	anyWith := func(has func(*content.ItemKind) bool) {
		if items := itemsWith(defs, has); len(items) > 0 {
			some(pick(r.random, items))
		}
	}
	r.oneOf(
		option{3, func() { some(pick(r.random, defs.Items())) }},
		option{2, func() { anyWith(func(k *content.ItemKind) bool { return !k.Teleportable }) }},
		option{2, func() { some(townportal.Tome) }},
		option{1, func() { some(defs.Game.Money) }},
		option{2, func() {
			anyWith(func(k *content.ItemKind) bool { return k.Gear != nil || k.Draught != nil || k.Shield != nil })
		}},
		option{3, func() { anyWith(func(k *content.ItemKind) bool { return k.Rod || k.Hammer }) }},
		option{2, func() { stacks = storedNear(r, seen) }},
		option{1, func() {
			weapon := pick(r.random, itemsWith(defs, func(k *content.ItemKind) bool { return k.Weapon != nil }))
			some(weapon)
			some(cmp.Or(defs.WeaponOf(weapon).Ammunition, weapon))
		}},
		option{2, func() { stacks = slices.Repeat(pick(r.random, defs.Recipes()).Cost, 1+r.IntN(3)) }},
		option{3, func() {
			stacks = slices.Repeat(pick(r.random, r.world().Rules().Pieces(defs, seen.Globals.Keys)).Cost, 1+r.IntN(3))
			anyWith(func(k *content.ItemKind) bool { return k.Hammer })
		}},
		option{4, func() { giveFor(defs, defs.Creature(pick(r.random, seen.Actors).Prefab), some) }},
		option{2, func() { giveForThing(defs, pick(r.random, p.things), some) }},
	)
	giveTo(r, seen.Self.ID, stacks...)
}

// storedNear returns what the chests round a player hold, so that there is something to stow.
func storedNear(r *run, seen *view.View) (stacks []entity.Stack) {
	for _, id := range slices.Sorted(maps.Keys(seen.Things)) {
		if t := seen.Things[id]; t.Builder != 0 && t.At.Dist(seen.Motion.Body.At) < errandRange {
			stacks = r.world().Holdings(id, stacks)
		}
	}
	return slices.DeleteFunc(stacks, func(s entity.Stack) bool { return s.Count == 0 })
}

func itemsWith(defs *content.Registry, has func(*content.ItemKind) bool) []entity.Item {
	return slices.DeleteFunc(defs.Items(), func(item entity.Item) bool { return !has(defs.Item(item)) })
}

// giveFor gives what a kind of creature eats, wears and is harvested with.
func giveFor(defs *content.Registry, kind *content.CreatureKind, give func(entity.Item)) {
	if kind == nil {
		return
	}
	if foods := kind.Foods(); len(foods) > 0 {
		give(foods[0])
	}
	if kind.Rideable != nil {
		give(kind.Rideable.Saddle)
	}
	if kind.Produces != nil && kind.Produces.Tool != "" {
		give(kind.Produces.Tool)
	}
	for _, item := range itemsWith(defs, func(k *content.ItemKind) bool { return kind.PackAnimal && k.Panniers != nil }) {
		give(item)
	}
}

// giveForThing gives what a kind of thing works with.
func giveForThing(defs *content.Registry, prefab entity.Prefab, give func(entity.Item)) {
	kind, _ := defs.Thing(prefab)
	if kind.Altar != nil {
		give(defs.Creature(kind.Altar.Summons).Boss.Offering.Item)
	}
	if kind.Smelter != nil {
		give(kind.Smelter.Fuel)
		give(kind.Smelter.Makes[0].From)
	}
	if kind.Trader != nil {
		give(defs.Game.Money)
	}
}

// stock puts into whatever has slots something that portals take, and something that they do not.
func stock(r *run, container entity.ID) {
	for _, teleportable := range []bool{true, false} {
		item := pick(r.random, itemsWith(r.Content, func(k *content.ItemKind) bool { return k.Teleportable == teleportable }))
		giveTo(r, container, entity.Stack{Item: item, Count: 1})
	}
}

// giveTo puts stacks in a player's pack, or in a container.
func giveTo(r *run, to entity.ID, stacks ...entity.Stack) {
	var edits []world.Edit
	for _, stack := range stacks {
		edits = append(edits, world.Edit{Give: &world.Gift{To: to, Stack: stack}})
	}
	r.host.Editor()(world.Input{Paused: true, Edits: edits})
}
