package bot

import (
	"slices"

	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
)

// Hold takes an item in hand, moving it to the hotbar if need be. Without the
// item it does nothing.
func (p *Pilot) Hold(item entity.Item) error {
	slot := p.slotOf(item)
	if slot < 0 || p.view().Self.Held() == item {
		return nil
	}
	if slot >= entity.HotbarSlots {
		spare := p.slotOf("")
		if spare < 0 || spare >= entity.HotbarSlots {
			spare = entity.HotbarSlots - 1
		}
		if err := p.seat.Do(intent.MoveStack{From: intent.Slot{Index: slot}, To: intent.Slot{Index: spare}}); err != nil {
			return err
		}
		if slot = spare; p.view().Self.Held() == item {
			return nil
		}
	}
	return p.seat.Do(intent.Hold{Index: slot})
}

// EmptyHands puts away whatever is in hand.
func (p *Pilot) EmptyHands() error {
	if p.view().Self.Held() == "" {
		return nil
	}
	return p.seat.Do(intent.Sheathe{})
}

// Drop lays down all of an item.
func (p *Pilot) Drop(item entity.Item) error {
	return p.eachStack(item, func(slot intent.Slot) intent.Intent { return intent.Drop{From: slot} })
}

// Eat eats one of an item. Without the item it does nothing.
func (p *Pilot) Eat(item entity.Item) error {
	if slot := p.slotOf(item); slot >= 0 {
		return p.seat.Do(intent.Eat{Index: slot})
	}
	return nil
}

// Put moves all of an item into a container, as far as it fits.
func (p *Pilot) Put(container Target, item entity.Item) error {
	return p.rummage(container, func() error {
		return p.eachStack(item, func(slot intent.Slot) intent.Intent { return intent.QuickMove{From: slot} })
	})
}

// Take empties a container into the pack, as far as it fits.
func (p *Pilot) Take(container Target) error {
	return p.rummage(container, func() error { return p.seat.Do(intent.TakeAll{}) })
}

// rummage opens a container for as long as some work takes.
func (p *Pilot) rummage(container Target, work func() error) error {
	if p.view().Self.Opened != container.ID {
		// Plain Use on a cart or boat would take it for a drive.
		open := intent.Use{Target: container.ID, Alt: p.view().Actor(container.ID) != nil}
		if err := p.DoAt(container, open); err != nil || p.view().Self.Opened != container.ID {
			return err
		}
	}
	if err := work(); err != nil {
		return err
	}
	return p.seat.Do(intent.Close{})
}

func (p *Pilot) eachStack(item entity.Item, asked func(intent.Slot) intent.Intent) error {
	for i, stack := range p.view().Self.Pack {
		if stack.Item != item {
			continue
		}
		if err := p.seat.Do(asked(intent.Slot{Index: i})); err != nil {
			return err
		}
	}
	return nil
}

func (p *Pilot) slotOf(item entity.Item) int {
	return slices.IndexFunc(p.pack(), func(stack entity.Stack) bool { return stack.Item == item })
}
