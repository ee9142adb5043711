package loading

import (
	"cmp"
	"slices"

	"hearthbond/gameplay/bond"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/world/internal/loose"
	"hearthbond/gameplay/world/worldsave"
)

// The content may have changed since a save was made: a pack may have gone, or
// redefined something. A record that no longer fits its definition is hidden whole. A
// stack of an unknown item is hidden within its holder. Both come back at the first
// load that has a place for them.

// noteUnless notes an identifier as missing unless ok, and returns ok.
func noteUnless[ID ~string](l *loader, ok bool, id ID) bool {
	if !ok {
		l.missing[string(id)] = true
	}
	return ok
}

func (l *loader) hasCreature(prefab entity.Prefab) bool {
	return noteUnless(l, l.s.Content.Creature(prefab) != nil, prefab)
}

func (l *loader) hasItem(stack entity.Stack) bool {
	return stack.Item == "" || noteUnless(l, l.s.Content.IsItem(stack.Item), stack.Item)
}

func (l *loader) thingFits(record *worldsave.ThingRecord) bool {
	if species, isStone := bond.StoneKind(record.Prefab); isStone {
		_, hasModel := l.s.Content.Thing(record.Model)
		_, restyled := l.s.Rules.Bond.Stone(l.s.Content, species)
		refundable := !slices.ContainsFunc(record.Paid, func(paid entity.Stack) bool { return !l.hasItem(paid) })
		return l.hasCreature(species) && noteUnless(l, hasModel || restyled, record.Model) && refundable
	}
	kind, defined := l.s.Content.Thing(record.Prefab)
	fits := defined && !kind.TownDoor && !kind.ReturnField && kind.Loose == (record.Stack.Item != "")
	return noteUnless(l, fits, record.Prefab) && l.hasItem(record.Stack)
}

func (l *loader) creatureFits(record *worldsave.CreatureRecord) bool {
	if !l.hasCreature(record.Prefab) {
		return false
	}
	kind, taming := l.s.Content.Creature(record.Prefab), record.Taming
	taming.Tameness.Restore(record.Tameness)
	return noteUnless(l, (kind.Tameable != nil || taming.Untouched(kind)) && (kind.Rideable != nil || !taming.Saddled), record.Prefab)
}

// panniers takes off those that an animal can no longer wear. They go among its hidden
// stacks, and so fitAllSlots lays them on the ground, unless their item has gone.
func (l *loader) panniers(record *worldsave.CreatureRecord) {
	worn := record.Panniers
	l.checkStacks(record.ID, worn)
	fits := record.Tameness.Domesticated && l.s.Content.Creature(record.Prefab).PackAnimal && l.s.Content.Item(worn.Item).Panniers != nil
	if worn.Count > 0 && !fits {
		record.Panniers, record.Hidden = entity.Stack{}, append(record.Hidden, worldsave.HiddenStack{Stack: worn})
	}
}

// fitAllSlots fits what every holder has to the items and the room that the content defines.
// What a container has no room for is spilled beside it. A player's waits until they join.
func (l *loader) fitAllSlots() {
	s := l.s
	for _, t := range slices.Collect(s.AllThings()) {
		if size, record := t.Kind().Container.Size(), t.Record(); !l.slotsFit(record.Slots, record.Hidden, size) {
			slots, hidden, overflow := l.fitSlots(record.Slots, record.Hidden, size)
			s.UpdateThing(t, func(r *worldsave.ThingRecord) { r.Slots, r.Hidden = slots, hidden })
			loose.Spill(s, overflow, t.At())
		}
	}
	for ref := range s.AllCreatures() {
		record := ref.Record()
		if size := cmp.Or(ref.Kind().Container, s.Content.Item(record.Panniers.Item).Panniers).Size(); !l.slotsFit(record.Cargo, record.Hidden, size) {
			c := s.Edit(ref)
			var overflow []entity.Stack
			c.Cargo, c.Hidden, overflow = l.fitSlots(c.Cargo, c.Hidden, size)
			loose.Spill(s, overflow, c.At)
		}
	}
	for _, ref := range s.AllPlayers() {
		p := s.EditPlayer(ref.ID())
		slots, hidden, overflow := l.fitSlots(p.Slots(), p.Hidden, entity.PackSlots)
		for _, stack := range overflow {
			hidden = append(hidden, worldsave.HiddenStack{Stack: stack})
		}
		p.Pack, p.Hidden = [entity.PackSlots]entity.Stack(slots), hidden
	}
}

func (l *loader) slotsFit(slots inventory.Slots, hidden []worldsave.HiddenStack, size int) bool {
	return len(slots) == size && len(hidden) == 0 && !slices.ContainsFunc(slots, func(stack entity.Stack) bool { return !l.hasItem(stack) })
}

// fitSlots sorts a holder's stacks into so many slots, each in its own if that is free,
// those that must be hidden, and those that find no room.
func (l *loader) fitSlots(old inventory.Slots, wasHidden []worldsave.HiddenStack, size int) (slots inventory.Slots, hidden []worldsave.HiddenStack, overflow []entity.Stack) {
	var all []worldsave.HiddenStack
	for i, stack := range old {
		if stack.Count > 0 {
			all = append(all, worldsave.HiddenStack{Slot: i, Stack: stack})
		}
	}
	slots = make(inventory.Slots, size)
	var displaced []entity.Stack
	for _, held := range append(all, wasHidden...) {
		switch {
		case !l.hasItem(held.Stack):
			hidden = append(hidden, held)
		case held.Slot >= 0 && held.Slot < size && slots[held.Slot].Count == 0:
			slots[held.Slot] = held.Stack
		default:
			displaced = append(displaced, held.Stack)
		}
	}
	for _, stack := range displaced {
		if rest := slots.Add(l.s.Content, stack); rest.Count > 0 {
			overflow = append(overflow, rest)
		}
	}
	return slots, hidden, overflow
}
