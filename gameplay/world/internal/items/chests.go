package items

import (
	"slices"
	"sync"

	"hearthbond/gameplay/building"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/internal/home"
	"hearthbond/gameplay/inventory"
	"hearthbond/gameplay/text"
	"hearthbond/gameplay/view"
	"hearthbond/gameplay/world/internal/spots"
	"hearthbond/gameplay/world/internal/store"
	"hearthbond/physics"
)

// chestsFor lists, oldest first, the chests near a player that they could walk to and open.
func chestsFor(s *store.Store, p *store.Player) []*store.Thing {
	at := p.Body.At
	walksTo := sync.OnceValue(func() func(*entity.Thing) bool {
		return home.WalksTo(s.Content, spots.Patch(s, physics.Around(at, home.WalkRange+1)), at)
	})
	return slices.DeleteFunc(s.ThingsTouching(physics.Circle(at, home.ChestRange), physics.Piece, nil), func(t *store.Thing) bool {
		return !t.Kind().Stores() || t.Visible().Builder == 0 || lockedOut(p, t) || !s.Reaches(p, t.ID()) && !walksTo()(t.Visible())
	})
}

func lockedOut(p *store.Player, t *store.Thing) bool {
	return t != nil && !building.MayOpen(t.Visible(), p.ID, p.TrustedBy).Empty()
}

// WatchOpened returns a function that notes what has since gone from the container that a player has open, if that is another's.
func WatchOpened(s *store.Store, p *store.Player) (noteTaking func()) {
	t := s.Thing(p.Opened)
	if t == nil || !t.BuiltByAnother(p.ID) {
		return func() {}
	}
	before, noted := stockOf([]*store.Thing{t}), len(s.Changes.Deeds)
	return func() {
		if slices.ContainsFunc(s.Changes.Deeds[noted:], func(d store.Deed) bool { return d.Thing.ID == t.ID() }) {
			return
		}
		for i := range before {
			before[i].Count -= t.Slots().Count(before[i].Item)
		}
		if taken := slices.DeleteFunc(before, func(stack entity.Stack) bool { return stack.Count <= 0 }); len(taken) > 0 {
			s.NoteDeed(p, store.Took, t, taken...)
		}
	}
}

// Stock returns how many of each item those chests hold, sorted.
func Stock(s *store.Store, p *store.Player) inventory.Slots { return stockOf(chestsFor(s, p)) }

func stockOf(chests []*store.Thing) (stock inventory.Slots) {
	for _, chest := range chests {
		stock = inventory.Tally(stock, chest.Slots().Clone())
	}
	return stock
}

// Stow moves what lies below the hotbar into the chests that hold some of it already. What does not stack, such as gear, stays.
func Stow(s *store.Store, p *store.Player) text.Message {
	moved, chests := 0, chestsFor(s, p)
	for i := entity.HotbarSlots; i < entity.PackSlots; i++ {
		stack := &p.Pack[i]
		for _, chest := range chests {
			if before := stack.Count; before > 0 && s.Content.Item(stack.Item).Stack > 1 && chest.Slots().Count(stack.Item) > 0 {
				*stack = s.EditSlots(chest.ID()).Add(s.Content, *stack)
				moved += before - stack.Count
			}
		}
	}
	if moved == 0 {
		return text.Say("$msg_nothing_to_stow")
	}
	s.CueAt(cue.Creak, p.Body.At)
	s.Tell(p.ID, view.Feed, text.Say("$msg_stowed", text.Count(moved)))
	return text.Message{}
}
