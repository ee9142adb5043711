package bot

import (
	"slices"

	"hearthbond/gameplay/core"
)

// Hold takes an item in hand, moving it to the hotbar if need be. Without the
// item it does nothing.
func (p *Pilot) Hold(item core.Item) error {
	slot := p.slotOf(item)
	if slot < 0 || p.view().Self.Held() == item {
		return nil
	}
	if slot >= core.HotbarSlots {
		spare := p.slotOf("")
		if spare < 0 || spare >= core.HotbarSlots {
			spare = core.HotbarSlots - 1
		}
		if err := p.seat.Do(core.Shift{From: core.Slot{Index: slot}, To: core.Slot{Index: spare}}); err != nil {
			return err
		}
		if slot = spare; p.view().Self.Held() == item {
			return nil
		}
	}
	return p.seat.Do(core.Hold{Index: slot})
}

// EmptyHands puts away whatever is in hand.
func (p *Pilot) EmptyHands() error {
	if p.view().Self.Held() == "" {
		return nil
	}
	return p.seat.Do(core.Sheathe{})
}

// Drop lays down all of an item.
func (p *Pilot) Drop(item core.Item) error {
	return p.eachStack(item, func(slot core.Slot) core.Intent { return core.Drop{From: slot} })
}

// Eat eats one of an item. Without the item it does nothing.
func (p *Pilot) Eat(item core.Item) error {
	if slot := p.slotOf(item); slot >= 0 {
		return p.seat.Do(core.Eat{Index: slot})
	}
	return nil
}

// Put moves all of an item into a container, as far as it fits.
func (p *Pilot) Put(container Target, item core.Item) error {
	return p.rummage(container, func() error {
		return p.eachStack(item, func(slot core.Slot) core.Intent { return core.QuickMove{From: slot} })
	})
}

// Take empties a container into the pack, as far as it fits.
func (p *Pilot) Take(container Target) error {
	return p.rummage(container, func() error { return p.seat.Do(core.TakeAll{}) })
}

// rummage opens a container for as long as some work takes.
func (p *Pilot) rummage(container Target, work func() error) error {
	if p.view().Self.Opened != container.ID {
		// Plain Use on a cart or boat would take it for a drive.
		open := core.Use{Target: container.ID, Alt: p.view().Actor(container.ID) != nil}
		if err := p.DoAt(container, open); err != nil || p.view().Self.Opened != container.ID {
			return err
		}
	}
	if err := work(); err != nil {
		return err
	}
	return p.seat.Do(core.Close{})
}

func (p *Pilot) eachStack(item core.Item, intent func(core.Slot) core.Intent) error {
	for i, stack := range p.view().Self.Pack {
		if stack.Item != item {
			continue
		}
		if err := p.seat.Do(intent(core.Slot{Index: i})); err != nil {
			return err
		}
	}
	return nil
}

func (p *Pilot) slotOf(item core.Item) int {
	return slices.IndexFunc(p.pack(), func(stack core.Stack) bool { return stack.Item == item })
}
